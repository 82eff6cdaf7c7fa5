package format

import (
	"encoding/json"
	"fmt"
	"reflect"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// rawCharacter is a character whose stats wait until the system is known.
type rawCharacter struct {
	rule.Character
	Stats json.RawMessage `json:"stats"`
}

// DecodeScenario reads a scenario's JSON, without a header. The scenario may be a draft that cannot be played yet.
func DecodeScenario(systems rule.Systems, text []byte) (*rule.Scenario, error) {
	var raw struct {
		rule.Scenario
		Hackers []rawCharacter `json:"hackers"`
		Target  rawCharacter   `json:"target"`
	}
	if err := DecodeStrictly(text, &raw); err != nil {
		return nil, err
	}
	sys, err := FindSystem(systems, raw.System)
	if err != nil {
		return nil, err
	}
	if len(raw.Hackers) > sys.MaxHackers {
		return nil, fmt.Errorf("“hackers” holds at most %d in %s, and has %d", sys.MaxHackers, sys.Name, len(raw.Hackers))
	}
	sc := &raw.Scenario
	if err := checkLists(reflect.ValueOf(sc), "scenario"); err != nil {
		return nil, err
	}
	if sc.Target, err = raw.Target.decode(sys.NewTarget()); err != nil {
		return nil, fmt.Errorf("target: %w", err)
	}
	for i, hacker := range raw.Hackers {
		c, err := hacker.decode(sys.NewHacker())
		if err != nil {
			return nil, fmt.Errorf("hacker %d: %w", i+1, err)
		}
		sc.Hackers = append(sc.Hackers, c)
	}
	return sc, nil
}

// FindSystem is the rule system that a document names.
func FindSystem(systems rule.Systems, id string) (*rule.System, error) {
	if sys := systems.Find(id); sys != nil {
		return sys, nil
	}
	return nil, fmt.Errorf("“system” is “%.40s”, and there is no such rule system", id)
}

// decode reads the stats into a blank of like's type, so that a field left out is zero and not the editor's default.
func (raw rawCharacter) decode(like sheet.Describer) (rule.Character, error) {
	c := raw.Character
	if c.Variant < 0 || c.Variant == 1 {
		return c, fmt.Errorf("“variant” counts from 2, and is %d", c.Variant)
	}
	c.Stats = reflect.New(reflect.TypeOf(like).Elem()).Interface().(sheet.Describer)
	if raw.Stats == nil {
		return c, nil
	}
	if err := DecodeStrictly(raw.Stats, c.Stats); err != nil {
		return c, err
	}
	return c, checkLists(reflect.ValueOf(c.Stats), "stats")
}

// CopyScenario is a copy that shares no memory with sc, and has the same IDs.
func CopyScenario(systems rule.Systems, sc *rule.Scenario) (*rule.Scenario, error) {
	text, err := json.Marshal(sc)
	if err != nil {
		return nil, err
	}
	return DecodeScenario(systems, text)
}

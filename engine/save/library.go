package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// Item is what a list shows of a scenario, a hacker or a run. It holds no secret.
type Item struct {
	Kind, ID     string
	Name, System string
	Touched      int64       // in Unix milliseconds
	Draft        bool        // it cannot be played yet
	Hackers      []string    // a scenario's
	Scenario     string      // a run's, by ID
	Moves        int         // a run's
	Ended        rule.Ending // a run's
	Err          error       // why it cannot be opened
	Unsaved      bool        // a run's latest steps are only in this page's memory
	Briefing     string      // a scenario's

	size int // of a scenario's or hacker's stored text
}

// listed is an item, and the stored text that it was read from.
type listed struct {
	Item
	text string
}

// List is the stored items of a kind, latest first. One that cannot be read is listed with the reason. Only what has
// changed since the last call is decoded.
func (s *Store) List(kind string) []Item {
	var items []Item
	if kind == format.KindRun {
		for _, r := range s.Runs() {
			it := Item{Kind: kind, ID: r.ID, Name: r.Name, System: r.System, Touched: r.Touched, Scenario: r.Scenario, Moves: r.Moves, Ended: r.Ended, Err: r.Err, Unsaved: r.Unsaved}
			items = append(items, it)
		}
		return items
	}
	for _, id := range s.ids(kind) {
		key := itemKey(kind, id)
		if text, _ := s.storage.Get(key); text == "" || s.listed[key].text != text {
			s.listed[key] = listed{glance(kind, id, []byte(text)), text}
		}
		items = append(items, s.listed[key].Item)
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(b.Touched, a.Touched) })
	return items
}

func (s *Store) ids(kind string) []string {
	var ids []string
	for _, key := range s.storage.Keys() {
		if id, ok := strings.CutPrefix(key, kind+"/"); ok && (kind != format.KindRun || !strings.Contains(id, "/")) {
			ids = append(ids, id)
		}
	}
	return ids
}

// glance reads as much of a scenario or hacker as a list needs, and as much as it can of a damaged or newer one.
// No migration changes these fields, so it runs none.
func glance(kind, id string, text []byte) Item {
	var doc struct {
		format.Header
		Touched          int64
		Draft            bool
		Scenario, Hacker struct {
			Name, System, Briefing string
			Hackers                []struct{ Name string }
		}
	}
	err := format.Explain(json.Unmarshal(text, &doc), text)
	if doc.Version > format.Version || err == nil {
		err = doc.Check(kind)
	}
	body := doc.Scenario
	if kind == format.KindHacker {
		body = doc.Hacker
	}
	it := Item{Kind: kind, ID: id, Name: body.Name, System: body.System, Touched: doc.Touched, Draft: doc.Draft, Briefing: body.Briefing, size: len(text)}
	for _, hacker := range body.Hackers {
		it.Hackers = append(it.Hackers, hacker.Name)
	}
	if err != nil {
		it.Err, it.Name = unreadable(err), cmp.Or(it.Name, salvageName(text), "Unreadable "+kind+" "+id)
	}
	return it
}

// salvageName finds the name in a document that is no longer JSON. An item's own name is the first in it.
func salvageName(text []byte) (name string) {
	_, rest, _ := strings.Cut(string(text), `"name":`)
	_ = json.NewDecoder(strings.NewReader(rest)).Decode(&name) // on failure there is none
	return name
}

// Rename changes an item's name.
func (s *Store) Rename(kind, id, name string) error {
	if name = suffixed(strings.TrimSpace(name), ""); name == "" {
		return errors.New("it needs a name")
	}
	it, err := s.open(kind, id)
	if err != nil {
		return err
	}
	_, to := it.label()
	*to = name
	return it.Save()
}

// Duplicate stores a copy of an item and returns its ID. The copy's scenario, target and hackers are new ones, which
// no earlier run has marked.
func (s *Store) Duplicate(kind, id string) (string, error) {
	original, err := s.open(kind, id)
	if err != nil {
		return "", err
	}
	if f, ok := original.(*RunFile); ok && f.Settings.Solo {
		return "", errSoloCopy
	}
	twin, err := original.twin()
	if err != nil {
		return "", err
	}
	newID, name := twin.label()
	*name = suffixed(*name, " (copy)")
	return *newID, twin.put(s, s.now().UnixMilli())
}

// Fresh is a copy of a scenario with new IDs for itself, its target and its hackers.
func Fresh(systems rule.Systems, sc *rule.Scenario) (*rule.Scenario, error) {
	sc, err := format.CopyScenario(systems, sc)
	if err != nil {
		return nil, err
	}
	sc.ID, sc.Target.ID = "", ""
	for i := range sc.Hackers {
		sc.Hackers[i].ID = ""
	}
	sc.Identify(format.NewID)
	return sc, nil
}

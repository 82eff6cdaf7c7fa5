package trial

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// maxValues keeps a large map's list short.
const maxValues = 200

// Names is what a script can refer to, each under the ID that it would use.
type Names struct {
	Values, Rolls, Actions []sheet.Option
}

// NamesFor lists them for one of a scenario's programs, without running it. It changes the scenario.
func NamesFor(sys *rule.System, sc *rule.Scenario, program *rule.Program) (Names, error) {
	names := Names{Rolls: sys.Rolls}
	t, err := setUp(sys, sc, program, func(string) (string, error) { return "{}", nil }, 1)
	if err != nil {
		return names, err
	}
	for _, seat := range []rule.Seat{rule.Hacker, rule.Defender} {
		for _, a := range t.state.Game.Actions(seat) {
			if sheet.Index(names.Actions, a.ID) < 0 {
				names.Actions = append(names.Actions, sheet.Option{ID: a.ID, Label: a.Label})
			}
		}
	}
	var own, others []sheet.Option
	for trail := range sheet.Of(t.state.Game).All() {
		f := trail.Field()
		if f.Kind == sheet.Group || f.Kind == sheet.List {
			continue
		}
		value := sheet.Option{ID: trail.Path(), Label: f.Label, Detail: takes(f)}
		if rest, ok := strings.CutPrefix(value.ID, t.running.Self+"."); ok {
			value.ID = "self." + rest
		} else if rest, ok := strings.CutPrefix(value.ID, t.running.Foe+"."); ok {
			value.ID = "foe." + rest
		} else {
			value.Label = trail.String()
			others = append(others, value)
			continue
		}
		own = append(own, value)
	}
	// Deep values come in dozens, and would bury the holder's own.
	slices.SortStableFunc(own, func(a, b sheet.Option) int { return strings.Count(a.ID, ".") - strings.Count(b.ID, ".") })
	names.Values = append(own, others...)[:min(len(own)+len(others), maxValues)]
	return names, nil
}

func takes(f *sheet.Field) string {
	switch f.Kind {
	case sheet.Number:
		return rule.Numeral(f.Min) + " to " + rule.Numeral(f.Max)
	case sheet.Flag:
		return "true or false"
	case sheet.Choice:
		var ids []string
		for _, o := range f.Options[:min(len(f.Options), 12)] {
			ids = append(ids, `"`+o.ID+`"`)
		}
		return strings.Join(ids, ", ")
	}
	return "text"
}

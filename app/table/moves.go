package table

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

type forecast struct {
	run.Forecast
	err error
}

// move is an action as it would be taken now, with the dials and the free modifier as they stand.
type move struct {
	rule.Action
	command rule.Command
	forecast
}

// weigh readies an action. Arguments in args override the dials.
func (t *Table) weigh(a rule.Action, args rule.Args, modifiers map[string]int) move {
	m := move{Action: a}
	if a.Why != "" {
		return m
	}
	all := t.dialsFor(a)
	maps.Copy(all, args)
	if m.command, m.err = a.Command(all); m.err != nil {
		return m
	}
	m.command.Modifiers = withFirst(modifiers, t.file.Desk.Modifier)
	s, key := t.look(), keyOf(m.command)
	f, known := s.forecasts[key]
	if !known {
		f.Forecast, f.err = s.sight.Forecast(a, m.command)
		s.forecasts[key] = f
		t.revealFailure()
	}
	// A form must still open when its defaults will not do.
	if m.forecast = f; errors.As(f.err, new(rule.Refusal)) && (args != nil || !hasForm(a)) {
		m.Why = f.err.Error()
	}
	return m
}

// keyOf is the same only for equal commands.
func keyOf(c rule.Command) string {
	var settings []string
	for id, value := range c.Args {
		settings = append(settings, id+"="+value)
	}
	for roll, n := range c.Modifiers {
		settings = append(settings, roll+"+"+kit.Itoa(n))
	}
	slices.Sort(settings)
	return strings.Join(append(settings, kit.Itoa(int(c.Seat)), c.Action, c.On), "\x00")
}

func withFirst(modifiers map[string]int, first int) map[string]int {
	if first == 0 && len(modifiers) == 0 {
		return nil
	}
	all := map[string]int{rule.FirstRoll: first}
	maps.Copy(all, modifiers)
	return all
}

// dialsFor is the dials that an action takes. One that it cannot take as it is set goes back to its default.
func (t *Table) dialsFor(a rule.Action) rule.Args {
	args := rule.Args{}
	for _, p := range a.Params {
		value, set := t.dials()[p.ID]
		if !set || !p.Dial {
			continue
		}
		if _, err := (rule.Action{Params: []rule.Param{p}}).Command(t.dials()); err == nil {
			args[p.ID] = value
		}
	}
	return args
}

// dialsOf lists each dial that some of the actions take, once.
func dialsOf(actions []rule.Action) []rule.Param {
	var dials []rule.Param
	for _, a := range actions {
		for _, p := range a.Params {
			if p.Dial && !slices.ContainsFunc(dials, func(d rule.Param) bool { return d.ID == p.ID }) {
				dials = append(dials, p)
			}
		}
	}
	return dials
}

// Forecast implements kit.Table.
func (t *Table) Forecast(a rule.Action, args rule.Args) (run.Forecast, error) {
	m := t.weigh(a, args, nil)
	if m.Why != "" {
		return m.Forecast, rule.Refusal(m.Why)
	}
	return m.Forecast, m.err
}

func hasForm(a rule.Action) bool {
	return slices.ContainsFunc(a.Params, func(p rule.Param) bool { return !p.Dial })
}

// Take implements kit.Table.
func (t *Table) Take(a rule.Action) {
	if a.Why == "" && hasForm(a) {
		t.showAction(a)
		return
	}
	t.confirm(t.weigh(a, nil, nil))
}

// confirm makes a move, after its warning if it has one.
func (t *Table) confirm(m move) {
	switch {
	case m.Why != "":
		t.env.Failed(rule.Refusal(m.Why))
	case m.Warning != "":
		t.env.Confirm(m.Label, m.Warning, "Go ahead", func() { t.do(m.command) })
	default:
		t.do(m.command)
	}
}

func (t *Table) do(c rule.Command) {
	t.step(func() error {
		err := t.file.Do(c)
		if err == nil {
			t.file.Desk.Modifier = 0
			t.env.CloseAll()
		}
		return err
	})
}

// matching is the viewer's actions that pass a test.
func (t *Table) matching(test func(rule.Action) bool) []rule.Action {
	return slices.DeleteFunc(slices.Clone(t.Actions()), func(a rule.Action) bool { return !test(a) })
}

// showsOdds reports whether there is a chance worth showing: dice are rolled, or a mishap is certain without them.
func (m *move) showsOdds() bool {
	risk, _ := m.Risk()
	return m.Exact && m.Why == "" && m.err == nil && (len(m.Rolls) > 0 || risk != "")
}

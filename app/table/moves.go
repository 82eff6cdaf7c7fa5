package table

import (
	h "maragu.dev/gomponents/html"

	"errors"
	"slices"
	"strings"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

type forecast struct {
	view.Forecast
	err error
}

// move is an action as it would be taken now, with the dials and the modifiers as they stand.
type move struct {
	rule.Action
	command rule.Command
	forecast
}

// weigh readies an action. Arguments in args override the dials.
func (t *Table) weigh(a rule.Action, args rule.Args) move {
	m := move{Action: a}
	if a.Why != "" {
		return m
	}
	if m.command, m.err = t.view.Command(a, args); m.err != nil {
		return m
	}
	key := keyOf(m.command)
	f, known := t.forecasts[key]
	if !known {
		f.Forecast, f.err = t.view.Forecast(a, m.command)
		t.forecasts[key] = f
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
	slices.Sort(settings)
	return strings.Join(append(settings, kit.Itoa(int(c.Seat)), c.Action, c.On), "\x00")
}

// Forecast implements kit.Table.
func (t *Table) Forecast(a rule.Action, args rule.Args) (view.Forecast, error) {
	m := t.weigh(a, args)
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
	t.confirm(t.weigh(a, nil))
}

// confirm makes a move, after its warning if it has one.
func (t *Table) confirm(m move) {
	revision := t.view.Revision
	act := func() {
		if !t.env.Failed(t.source.Send(revision, view.Input{Kind: view.Act, Command: m.command})) {
			t.env.CloseAll()
		}
	}
	switch {
	case m.Why != "":
		t.env.Failed(rule.Refusal(m.Why))
	case m.Warning != "":
		t.env.Confirm(m.Label, m.Warning, "Go ahead", act, h.Data("answer", "go-ahead"))
	default:
		act()
	}
}

// matching is the viewer's actions that pass a test.
func (t *Table) matching(test func(rule.Action) bool) []rule.Action {
	return slices.DeleteFunc(slices.Clone(t.view.Actions), func(a rule.Action) bool { return !test(a) })
}

// showsOdds reports whether there is a chance worth showing: dice are rolled, or a mishap is certain without them.
func (m *move) showsOdds() bool {
	risk, _ := m.Risk()
	return m.Exact && m.Why == "" && m.err == nil && (len(m.Rolls) > 0 || risk != "")
}

package aftermath

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/history"
	"hackdeck/engine/run"
)

// heatNames has a word for each level of heat. The last stands for any higher one too.
var heatNames = [...]string{"Calm", "Curious", "Wary", "Alert", "Hunting", "Locked down"}

// HeatOf finds a target's heat among some marks.
func HeatOf(target string, marks []run.FiledMark) int {
	for _, m := range marks {
		if m.Target == target && m.Key == history.HeatKey {
			return m.Value
		}
	}
	return 0
}

// Heat draws a target's heat, and lets the GM change it.
func Heat(env *shell.Env, target string, heat int, changed func()) g.Node {
	top := len(heatNames) - 1
	level := min(heat, top)
	step := func(name string, icon kit.Icon, to int) g.Node {
		return kit.IconButton(name, icon, func() {
			_, err := env.Store.Record("Set by you", history.Heat(target, to-heat))
			env.Failed(err)
			changed()
		}, g.If(to < 0 || to > top, h.Disabled()))
	}
	var bars g.Group
	for i := range top {
		bars = append(bars, h.Span(g.If(i < level, h.Class("lit"))))
	}
	return kit.Div("heat", h.Data("heat", kit.Itoa(heat)),
		kit.Div("heat-gauge",
			kit.Div("line", kit.Eyebrow("Heat"), h.Span(h.Class("heat-name"), h.Role("status"), g.Text(kit.Dotted(heatNames[level], kit.Itoa(heat))))),
			h.Div(h.Class("heat-bars"), h.Aria("hidden", "true"), bars),
		),
		step("Lower the heat", kit.IconMinus, level-1), step("Raise the heat", kit.IconPlus, level+1),
	)
}

// withoutHeat is the marks that can change a run's chances.
func withoutHeat(marks []run.FiledMark) []run.FiledMark {
	return slices.DeleteFunc(slices.Clone(marks), func(m run.FiledMark) bool { return m.Key == history.HeatKey })
}

package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
)

func isMain(a rule.Action) bool { return a.Placement == rule.Main }
func isMore(a rule.Action) bool { return a.Placement == rule.More }

// moves is the dock between actions: the likely ones, and the way to the rest.
func (t *Table) moves() g.Node {
	main := t.main()
	var buttons g.Group
	for _, a := range main {
		buttons = append(buttons, t.actionButton(t.weigh(a, nil), !t.env.Covered(), h.Data("row", kit.Itoa(t.rows.of(a)))))
	}
	for row := range t.rows {
		buttons = append(buttons, g.If(len(main) > 0 && t.rows.vacant(row), kit.Div("action empty-row", h.Data("row", kit.Itoa(row)))))
	}
	return g.Group{
		t.followUp(),
		t.whoseMove(t.view.Name(t.Actor())+"’s move", t.crew(), t.chips(main)),
		kit.Div("moves", buttons),
		kit.Steady("div", "dock-foot", h.Class("dock-foot"), t.moreButton(), t.modifierChip(), g.If(t.device.Improvised(), t.oneRoll())),
	}
}

// moreButton leads to the less likely actions, and for the GM to everything that is not an action.
func (t *Table) moreButton() g.Node {
	more := t.matching(isMore)
	show := func() {
		t.env.Show("More", func() g.Node {
			return t.actionSheet(t.matching(isMore), t.somethingElse(g.If(!t.device.Improvised(), t.oneRoll())))
		})
	}
	// The hint changes from move to move, so it is the button's description and no part of its name.
	hint := firstLabels(more, t.Actor())
	if hint == "" && t.isGM() {
		hint = "Something else"
	}
	return kit.Tap("tile", show, h.ID("more"), h.Aria("description", hint), g.If(len(more) == 0 && !t.isGM(), h.Disabled()),
		h.Span(h.Class("words"), kit.Span("title", "More"), h.Span(h.Class("detail"), h.Aria("hidden", "true"), h.Data("hint", hint))),
		kit.IconNext)
}

// main is the actions under the thumb. Of a crew's, it is only the Actor's.
func (t *Table) main() []rule.Action {
	actor := t.Actor()
	return t.matching(func(a rule.Action) bool { return isMain(a) && (a.Seat == actor || !a.Seat.IsHacker()) })
}

// crew switches between the hackers, where the viewer may act for several.
func (t *Table) crew() g.Node {
	actors, actor := t.actors(), t.Actor()
	return g.If(len(actors) > 1, h.Div(h.Class("chips crew"), h.Role("group"), h.Aria("label", "Who acts"), g.Map(actors, func(seat rule.Seat) g.Node {
		return kit.Chip(t.view.Name(seat), func() { t.actor = seat; t.arrange() }, kit.Pressed(seat == actor))
	})))
}

// firstLabels hints at what a list holds, leaving out what is another hacker's.
func firstLabels(actions []rule.Action, actor rule.Seat) string {
	var labels []string
	for _, a := range actions {
		if a.Why == "" && (a.Seat == actor || !a.Seat.IsHacker()) && len(labels) < 4 {
			labels = append(labels, a.Label)
		}
	}
	return strings.Join(labels, ", ")
}

// Offer implements kit.Table.
func (t *Table) Offer(title string, test func(rule.Action) bool) {
	t.env.Show(title, func() g.Node { return t.Buttons(test) })
}

// Buttons implements kit.Table.
func (t *Table) Buttons(test func(rule.Action) bool) g.Node {
	actions := t.matching(test)
	if len(actions) == 0 {
		return kit.Note("Nothing can be done here now.")
	}
	return t.actionSheet(actions, nil)
}

// actionSheet lists the actions that can be taken, then any other choices, and then the actions that cannot.
func (t *Table) actionSheet(actions []rule.Action, others g.Node) g.Node {
	actor := t.Actor()
	slices.SortStableFunc(actions, func(a, b rule.Action) int { return cmp.Compare(rank(a.Seat, actor), rank(b.Seat, actor)) })
	var words []string
	for _, a := range actions {
		words = append(words, a.Label, a.Detail, a.Why)
	}
	open := slices.DeleteFunc(slices.Clone(actions), func(a rule.Action) bool { return a.Why != "" })
	shut := slices.DeleteFunc(actions, func(a rule.Action) bool { return a.Why == "" })
	nodes := g.Group{kit.Div("chips", t.chips(open))}
	for len(open) > 0 {
		seat, n := open[0].Seat, 1
		for n < len(open) && open[n].Seat == seat {
			n++
		}
		nodes = append(nodes, g.If(seat != actor, kit.Eyebrow(t.view.Name(seat))), t.actionList(open[:n]))
		open = open[n:]
	}
	if nodes = append(nodes, others); len(shut) > 0 {
		nodes = append(nodes, kit.Eyebrow("Not now"), t.actionList(shut))
	}
	return kit.Stack(nodes, t.env.Terms(t.view.System, words...))
}

// rank puts the actor's own actions first.
func rank(seat, actor rule.Seat) int {
	if seat == actor {
		return 0
	}
	return 1
}

func (t *Table) actionList(actions []rule.Action) g.Node {
	return g.Map(actions, func(a rule.Action) g.Node { return t.actionButton(t.weigh(a, nil), true) })
}

// actionButton is an action, and beside it its chance, which opens the odds. One that a sheet covers is not live.
func (t *Table) actionButton(m move, live bool, attrs ...g.Node) g.Node {
	var odds, bar g.Node
	live = live && !t.device.Busy()
	explain := func() { t.showAction(m.Action) }
	switch {
	case m.showsOdds():
		chance := kit.Percent(m.Chance)
		odds, bar = kit.Tap("odds", explain, h.Aria("label", chance+": the odds of "+m.Label), g.Text(chance)), kit.Bar(m.Chance)
	case m.Why == "" && len(m.Rolls) > 0:
		odds = kit.Tap("odds", explain, h.Aria("label", "What is known of "+m.Label), kit.IconInfo)
	}
	class := "action"
	if m.Warning != "" && m.Why == "" {
		class += " warned"
	}
	return kit.Div(class, g.Group(attrs),
		kit.Tap("tile", func() { t.Take(m.Action) }, kit.Once(), g.If(live, m.handles()), g.If(m.Why != "" || !live, h.Disabled()),
			kit.Words(m.Label, m.detail())),
		odds, bar,
	)
}

// handles are the attributes by which people's own tools find an action and its chance.
func (m *move) handles() g.Node {
	return g.Group{
		h.Data("action", m.ID),
		g.If(m.On != "", h.Data("on", m.On)),
		g.If(m.Exact && m.Why == "" && m.err == nil, h.Data("odds", strconv.FormatFloat(m.Chance, 'f', 9, 64))),
	}
}

// detail is the line under an action's label.
func (m *move) detail() string {
	if m.Why != "" {
		return m.Why
	}
	risk := ""
	if name, chance := m.Risk(); name != "" {
		risk = name + " " + kit.Percent(chance)
	}
	return kit.Dotted(m.needs(), risk, m.Detail)
}

// needs words the number of the action's first roll, if that is the actor's to make.
func (m *move) needs() string {
	if len(m.Rolls) == 0 || m.Rolls[0].Minor || m.Rolls[0].By != m.Seat && !skill.Is(m.ID) {
		return ""
	}
	needs := needsOf(m.Rolls[0].Roll, !m.Exact)
	if _, differs := m.firstRollAlone(); differs {
		needs += ", and the target may react"
	}
	return needs
}

// firstRollAlone is the chance of rolling the number that the button names, and whether the other rolls make the
// action's chance a different one.
func (m *move) firstRollAlone() (chance float64, differs bool) {
	const rounding = 1e-9
	if !m.showsOdds() || len(m.Rolls) < 2 || !m.Rolls[0].Under || m.Rolls[0].Opposed {
		return 0, false
	}
	atMost, possible := m.Rolls[0].Needs()
	chance = m.Rolls[0].Dice.Spread().Chance(func(result int) bool { return result <= atMost })
	return chance, possible && math.Abs(chance-m.Chance) > rounding
}

// needsOf words a roll's number. A partial one is only what the viewer knows of it.
func needsOf(r rule.Roll, partial bool) string {
	total := r.Sum.Total()
	switch {
	case r.Dice.Pool():
		return r.Dice.String() + " pool"
	case r.Under && partial:
		return "Skill " + rule.Numeral(total) + ", difficulty unknown"
	case r.Under && r.Opposed:
		return "Contest at " + rule.Numeral(total)
	case r.Under:
		if atMost, possible := r.Needs(); possible {
			return "Needs " + rule.OrLess(atMost, total)
		}
		return "No roll is good enough"
	}
	return r.Dice.String() + rule.Added(total)
}

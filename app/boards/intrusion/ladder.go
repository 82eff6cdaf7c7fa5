package intrusion

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// maxTokens is how many diamonds fit on a rung. The count beside them is always whole.
const maxTokens = 5

var offers = [...]string{
	intrusion.Guest:         "usage log, slowdown",
	intrusion.User:          "database, instability",
	intrusion.Privileged:    "any file, restart",
	intrusion.Administrator: "rootkit, other systems",
}

// ladder is the access levels, the highest on top. A tap on a rung shows what it allows.
func ladder(t kit.Table) g.Node {
	d := session(t)
	var rungs g.Group
	for level := intrusion.Administrator; level > intrusion.Denied; level-- {
		class, note, end := "intrusion-rung", prize(d, level), kit.Span("figure", rule.Signed(level.Penalty()))
		switch {
		case level == d.Access:
			class, note, end = class+" here", holder(t), tokens(d)
		case level < d.Access:
			class, end = class+" held", h.Span(kit.IconTick, kit.Span("spoken", "held"))
		case level == d.Access+1:
			class += " next"
		}
		rungs = append(rungs, kit.Tap(class, func() { t.Offer(level.String()+" access", allowedAt(t, level)) },
			h.Span(kit.Span("title", level.String()), g.Text(" "), kit.Span("detail", note), g.Text(" "), end)))
	}
	if d.Access == intrusion.Denied {
		rungs = append(rungs, kit.Div("intrusion-rung here outside",
			h.Span(kit.Span("title", "Denied"), g.Text(" "), kit.Span("detail", holder(t)), g.Text(" "), tokens(d))))
	}
	return kit.Div("intrusion-shaft", h.Div(h.Class("intrusion-ladder"), h.Role("group"), h.Aria("label", "Access"), rungs))
}

// prize is the best reason to climb to a level.
func prize(d intrusion.Session, level intrusion.Access) string {
	for _, a := range d.Activities {
		if a.Level() == level && !slices.Contains(d.Done, a.ID) {
			return a.Name
		}
	}
	switch {
	case d.Masked() && level == intrusion.User:
		return "sees it is a firewall"
	case d.Firewall && level == d.Gateway():
		return "gets past the firewall"
	}
	return offers[level]
}

// allowedAt picks the actions that a level opens up, and the invasion that would gain it.
func allowedAt(t kit.Table, level intrusion.Access) func(rule.Action) bool {
	return func(a rule.Action) bool {
		d := session(t)
		if a.Seat != d.Seat {
			return false
		}
		switch a.ID {
		case "invade":
			return level == d.Access+1
		case "reboot":
			return level == intrusion.Privileged
		case "drop", "give":
			return level == d.Access
		case "perform":
			return slices.ContainsFunc(d.Activities, func(b intrusion.Activity) bool { return b.ID == a.On && b.Level() == level })
		}
		return slices.ContainsFunc(intrusion.Attacks[:], func(b intrusion.Attack) bool { return b.ID == a.ID && b.Needs == level })
	}
}

// tokens is the vulnerabilities in hand: solid diamonds for those found, and hollow ones for those planted.
func tokens(d intrusion.Session) g.Node {
	var diamonds g.Group
	for i := range min(d.Vulnerabilities+d.Planted, maxTokens) {
		diamonds = append(diamonds, h.I(g.If(i >= d.Vulnerabilities, h.Class("planted"))))
	}
	words := intrusion.Vulnerabilities(d.Vulnerabilities)
	if d.Planted > 0 {
		words = kit.Itoa(d.Vulnerabilities) + " + " + kit.Itoa(d.Planted) + " planted"
	}
	return h.Span(h.Class("intrusion-tokens"), diamonds, h.Span(g.Text(words)))
}

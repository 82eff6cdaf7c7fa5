package kit

import (
	"math"
	"strconv"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/rule"
)

// Itoa is strconv.Itoa, which views need at every turn.
func Itoa(n int) string { return strconv.Itoa(n) }

// Div is a block with a class.
func Div(class string, children ...g.Node) g.Node { return h.Div(h.Class(class), g.Group(children)) }

// Span is a run of text with a class.
func Span(class, text string) g.Node { return h.Span(h.Class(class), g.Text(text)) }

// Stack sets blocks one above another.
func Stack(children ...g.Node) g.Node { return Div("stack", children...) }

// Row sets controls side by side, and wraps them.
func Row(children ...g.Node) g.Node { return Div("row", children...) }

// Card is a panel with a small heading, which may be empty.
func Card(heading string, children ...g.Node) g.Node {
	return Div("card", g.If(heading != "", Eyebrow(heading)), g.Group(children))
}

// Eyebrow is a small heading.
func Eyebrow(text string) g.Node { return h.H2(h.Class("eyebrow"), g.Text(text)) }

// Note is a quiet line of explanation, or nothing if text is empty.
func Note(text string) g.Node { return g.If(text != "", h.P(h.Class("note"), g.Text(text))) }

// Prose is a user's text with its line breaks, or nothing if it is empty.
func Prose(text string) g.Node {
	return g.If(text != "", h.P(h.Class("prose"), g.Attr("dir", "auto"), g.Text(text)))
}

// Alert is an error that stays on the page.
func Alert(text string, children ...g.Node) g.Node {
	return h.Div(h.Class("callout danger"), h.Role("alert"), h.P(g.Text(text)), g.Group(children))
}

// Line is a label with a figure at its right.
func Line(label, figure string) g.Node {
	return Div("line", h.Span(g.Text(label)), Span("figure", figure))
}

// Tap is a bare button with a class.
func Tap(class string, act func(), children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class(class), OnTap(act), g.Group(children))
}

// Button is an ordinary button.
func Button(label string, act func(), attrs ...g.Node) g.Node {
	return Tap("button", act, g.Group(attrs), g.Text(label))
}

// Primary is the one button that a screen leads to.
func Primary(label string, act func(), attrs ...g.Node) g.Node {
	return Tap("button primary", act, g.Group(attrs), g.Text(label))
}

// Chip is a small button that shows a setting.
func Chip(label string, act func(), attrs ...g.Node) g.Node {
	return Tap("chip", act, g.Group(attrs), h.Span(g.Text(label)))
}

// Pressed says whether a button is the one chosen.
func Pressed(on bool) g.Node { return h.Aria("pressed", strconv.FormatBool(on)) }

// IconButton is a button with a picture and a name.
func IconButton(name string, icon Icon, act func(), attrs ...g.Node) g.Node {
	return Tap("icon-button", act, h.Aria("label", name), g.Group(attrs), icon)
}

// Words is a title with a line of detail under it, as tiles hold.
func Words(title, detail string) g.Node {
	return h.Span(h.Class("words"), Span("title", title), g.If(detail != "", g.Group{g.Text(" "), Span("detail", detail)}))
}

// Tile is a wide button with a title and a line of detail.
func Tile(title, detail string, act func(), attrs ...g.Node) g.Node {
	return Tap("tile", act, g.Group(attrs), Words(title, detail), IconNext)
}

// LinkTile is a Tile that leads to a fragment.
func LinkTile(title, detail, fragment string, children ...g.Node) g.Node {
	return h.A(h.Class("tile"), h.Href(fragment), Words(title, detail), g.Group(children), IconNext)
}

// Top is the head of a screen: the way back, a title, a line under it, and any controls. A MainPage has no
// way back.
func Top(back, title, subtitle string, controls ...g.Node) g.Node {
	return h.Header(h.Class("top"),
		g.If(back != "", Back(back)),
		Div("heading", h.H1(g.Text(title)), g.If(subtitle != "", h.P(g.Text(subtitle)))),
		g.Group(controls),
	)
}

// Back is the link to the screen above.
func Back(fragment string) g.Node {
	return h.A(h.Class("icon-button"), h.Href(fragment), h.Aria("label", "Back"), IconBack)
}

// Page is a screen that scrolls under its Top. A Dock among its children stays under the thumb.
func Page(top g.Node, children ...g.Node) g.Node {
	return Div("page", top, h.Main(g.Group(children)))
}

// Dock holds a page's main buttons. It goes last.
func Dock(children ...g.Node) g.Node { return Div("page-dock", children...) }

// Bar draws a share from 0 to 1. It is decoration: put the figure beside it.
func Bar(share float64) g.Node {
	return g.Raw(`<svg class="bar" aria-hidden="true"><rect height="100%" width="` +
		strconv.FormatFloat(100*min(max(share, 0), 1), 'f', 1, 64) + `%"/></svg>`)
}

// Percent writes a chance for a glance. Only what is certain reads as 0% or 100%.
func Percent(chance float64) string { return percent(chance, 0, "<1%", ">99%") }

// FinePercent is Percent with a decimal place.
func FinePercent(chance float64) string { return percent(chance, 1, "<0.1%", ">99.9%") }

func percent(chance float64, places int, tiny, huge string) string {
	const certain = 1e-12 // rounding over many branches leaves less than this
	scale := math.Pow10(places)
	switch rounded := math.Round(100*scale*chance+certain) / scale; {
	case rounded == 0 && chance > 0:
		return tiny
	case rounded == 100 && chance < 1-certain:
		return huge
	default:
		return strconv.FormatFloat(rounded, 'f', places, 64) + "%"
	}
}

// Dotted joins the parts that are not empty: "Mara · Intrusion".
func Dotted(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

// Ago says roughly how long before now something was.
func Ago(now, then time.Time) string {
	switch gap := now.Sub(then); {
	case gap < time.Minute:
		return "just now"
	case gap < time.Hour:
		return rule.Count(int(gap.Minutes()), "minute ago", "minutes ago")
	case gap < 24*time.Hour:
		return rule.Count(int(gap.Hours()), "hour ago", "hours ago")
	default:
		return rule.Count(int(gap.Hours()/24), "day ago", "days ago")
	}
}

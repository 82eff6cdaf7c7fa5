package tutorial

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

const (
	iconScreen kit.Icon = "M3 5h18v11H3zM8 20h8M12 16v4"
	iconPhone  kit.Icon = "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM12 17h.1"
)

// debrief is the tutorial's last page: the GM's side of the run, and the ways to bring a table in.
type debrief struct {
	*session
	picture kit.Picture
	secrets []secret
}

// secret is something that only the GM knew, and where they read it.
type secret struct{ text, where string }

func (s *session) openDebrief() {
	const maxEntries = 4
	gm, d := s.run.View(rule.GM), &debrief{session: s, picture: s.env.Boards[s.view.System].New()}
	d.secrets = []secret{{gm.Story.Notes, "In the GM’s notes"}}
	for _, e := range s.run.Entries(rule.GM, gm.Entries) {
		if !e.For.Has(rule.Hacker) && len(d.secrets) <= maxEntries {
			d.secrets = append(d.secrets, secret{e.Text, "A secret line in the GM’s journal"})
		}
	}
	for _, loot := range gm.Story.Unwon {
		d.secrets = append(d.secrets, secret{plain(loot.Text), "Loot that you missed: " + loot.Name})
	}
	s.debrief = d
}

// plain is loot's text without its bold and italics.
func plain(markdown string) string { return strings.ReplaceAll(markdown, "*", "") }

func (d *debrief) draw() g.Node {
	return kit.Div("debrief", kit.Page(kit.Top("#/", "The GM’s side", "And how to bring your table in"),
		kit.Div("columns",
			kit.Stack(
				h.P(g.Text("GM view shows everything. This was the GM’s board before your first move.")),
				kit.Div("board", d.picture.Draw(stillTable{d.table, d.opening})),
				kit.Card("Hidden from you", h.Ul(h.Class("points secret"), g.Map(d.secrets, func(s secret) g.Node { return point(kit.IconHidden, s.text, s.where) }))),
			),
			waysIn(),
		),
		kit.Dock(kit.Row(
			kit.Button("Play it again", d.restart, kit.Once()),
			kit.Primary("Done", func() { d.env.Browser.Go("#/") }, kit.Once()),
		)),
	))
}

// stillTable shows a board another view than its table's, with no controls.
type stillTable struct {
	kit.Table
	shown *view.View
}

func (t stillTable) View() *view.View { return t.shown }
func (stillTable) Still() bool        { return true }

// waysIn lists the ways to play with other people.
func waysIn() g.Node {
	return kit.Card("Bring your table in",
		h.P(g.Text("Your own runs open in GM view. Tap Invite there, and pick a way.")),
		h.Ul(h.Class("points"),
			point(kit.IconPeople, "Invite", "Players scan a code, and play on their own phones."),
			point(iconScreen, "Table screen", "A TV or a shared window shows what the hackers know."),
			point(iconPhone, "Pass the phone", "A curtain hides your secrets while a player has it."),
			point(kit.IconShare, "Solo link", "The hacker plays alone, and sends you a report."),
		),
	)
}

func point(icon kit.Icon, title, detail string) g.Node { return h.Li(icon, kit.Words(title, detail)) }

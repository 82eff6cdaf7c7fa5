package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

func viewName(seat rule.Seat) string {
	switch seat {
	case rule.GM:
		return "GM view"
	case rule.Defender:
		return "Security view"
	}
	return "Hacker view"
}

func sitter(seat rule.Seat) string {
	switch seat {
	case rule.GM:
		return "the GM"
	case rule.Defender:
		return "the security player"
	}
	return "the hacker"
}

// changeView passes the phone, first asking to whom if there is a choice.
func (t *Table) changeView() {
	switch {
	case t.system().SecuritySeat:
		t.env.Show("Pass the phone", func() g.Node {
			to := func(seat rule.Seat, sees string) g.Node {
				return g.If(seat != t.file.Settings.View, kit.Tile(viewName(seat), sees, func() { t.pass(seat) }))
			}
			return kit.Stack(
				to(rule.Hacker, "Only what the hackers believe"),
				to(rule.Defender, "The target’s defences, and no more of the hackers than it has seen"),
				to(rule.GM, "Everything"),
			)
		})
	case t.isGM():
		t.pass(rule.Hacker)
	default:
		t.pass(rule.GM)
	}
}

// pass lowers the curtain, with another seat's view behind it.
func (t *Table) pass(to rule.Seat) {
	t.clearDesk()
	t.set(func(s *run.Settings) { s.From, s.View, s.Curtain = s.View, min(to, rule.Hacker), true })
}

// handOver is the dock when the run is waiting for somebody else.
func (t *Table) handOver(wanted rule.Seat) g.Node {
	to := func(seat rule.Seat) g.Node {
		return kit.Primary("Pass the phone to "+sitter(seat), func() { t.pass(seat) }, kit.Once())
	}
	if wanted.IsHacker() {
		return g.Group{whoseMove("The hacker’s move"), to(rule.Hacker)}
	}
	// A hacker is not told whether it is a ruling or the defence that is wanted.
	return g.Group{
		whoseMove("The GM’s move"),
		to(rule.GM),
		g.If(t.system().SecuritySeat && t.Sight().Seat.IsHacker(), kit.Button("Pass it to "+sitter(rule.Defender), func() { t.pass(rule.Defender) })),
	}
}

// curtain hides the table while the phone changes hands. It shows only what both sides may see.
func (t *Table) curtain() g.Node {
	s := t.file.Settings
	lift := func(seat rule.Seat) func() {
		return func() { t.set(func(s *run.Settings) { s.View, s.Curtain = seat, false }) }
	}
	both := func(e rule.Entry) bool { return e.For.Has(s.View) && e.For.Has(s.From) }
	return h.Main(h.Class("curtain"),
		kit.Div("drape", kit.IconHidden, h.H1(g.Text("Pass the phone to "+sitter(s.View)))),
		t.log(t.file.Sight(max(s.View, s.From)), both),
		h.Div(h.Class("dock"), g.Attr("data-refocus"),
			kit.Primary("I am "+sitter(s.View), lift(s.View), kit.Once()),
			kit.Button("Back to "+sitter(s.From), lift(s.From), kit.Once()),
		),
	)
}

// showSettings chooses who rolls real dice, and who plays the defence.
func (t *Table) showSettings() {
	var draft run.Settings
	form := kit.Form{ID: "table-", Changed: func() { t.set(func(s *run.Settings) { *s = draft }) }}
	t.env.Show("Dice and defence", func() g.Node {
		draft = t.file.Settings
		s := new(sheet.Sheet)
		s.Flag("hacker", "The hacker rolls real dice", &draft.HackerDice).Explain("Otherwise the app rolls. You can change this at any roll.")
		if !draft.Solo {
			s.Flag("gm", "The GM rolls real dice", &draft.GMDice).Explain("In a player’s view the app makes the secret rolls, so as not to give them away.")
		}
		if draft.HackerDice || draft.GMDice {
			s.Flag("every", "Ask for every die", &draft.EveryDie).Explain("Even for bookkeeping, such as a random pick.")
		}
		if t.isGM() {
			s.Flag("app", "The app plays the defence", &draft.AppDefends).Explain("It decides for the target, knowing only what the target knows.")
		}
		return kit.Stack(form.View(s), kit.Button("Done", t.env.Close))
	})
}

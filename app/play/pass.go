package play

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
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

// person is who sits at a seat.
func person(seat rule.Seat) string {
	switch seat {
	case rule.GM:
		return "the GM"
	case rule.Defender:
		return "the security player"
	}
	return "the hacker"
}

// offerPass passes the phone, first asking to whom if there is a choice.
func (s *session) offerPass() {
	switch {
	case s.HasSecuritySeat():
		s.env.Show("Pass the phone", func() g.Node {
			to := func(seat rule.Seat, sees string) g.Node {
				return g.If(seat != s.seat, kit.Tile(viewName(seat), sees, func() { s.pass(seat) }))
			}
			return kit.Stack(
				to(rule.Hacker, "Only what the hackers believe"),
				to(rule.Defender, "The target’s defences, and what it has seen of the hackers"),
				to(rule.GM, "Everything"),
			)
		})
	case s.isGM():
		s.pass(rule.Hacker)
	default:
		s.pass(rule.GM)
	}
}

// Waiting implements table.Device.
func (s *session) Waiting(wanted rule.Seat) g.Node {
	to := wanted.Team()
	if to == s.seat {
		to = rule.GM
	}
	return g.Group{
		kit.Primary("Pass the phone to "+person(to), func() { s.pass(to) }, kit.Once()),
		g.If(s.HasSecuritySeat() && s.seat == rule.Hacker,
			kit.Button("Pass it to "+person(rule.Defender), func() { s.pass(rule.Defender) })),
	}
}

// pass lowers the curtain, with another seat's table behind it.
func (s *session) pass(to rule.Seat) {
	if to == rule.Defender {
		s.seatSecurity()
	}
	if !s.env.Failed(s.Send(s.file.Seating.Revisions[s.seat], view.Input{Kind: view.HandOver})) {
		hold(s.env, save.Holder{Seat: to, From: s.seat, Curtain: true, Run: s.file.ID}, Link(s.file.ID))
	}
}

// hold notes who has the device, and opens an address for them.
func hold(env *shell.Env, holder save.Holder, fragment string) {
	if err := env.Store.SetHolder(holder); err != nil && holder.Guarded() {
		env.Warn("A reload will lift the curtain, because " + err.Error() + ".")
	}
	env.Browser.Replace(fragment)
}

// keepHolder lets a player who has the device go on to another run with it.
func keepHolder(env *shell.Env, run string) {
	if holder := env.Store.Holder(); holder.Guarded() && !env.Store.IsSolo(run) {
		holder.Run = run
		_ = env.Store.SetHolder(holder) // on failure a reload shows the curtain
	}
}

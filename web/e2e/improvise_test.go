package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func addModifier(p *browser.Phone, reason, value string) {
	p.Tap("Add a modifier")
	p.Fill("Reason", reason)
	p.Fill("Modifier", value)
	p.Tap("Add")
}

// A tap by name fails unless exactly one control in sight has that name, so this checks the handles at both widths.
func TestTheGMImprovisesAndAnAllyHelpsFromTheirOwnPhone(t *testing.T) {
	t.Parallel()
	gm := browser.Open(t, "#/quick/intrusion?skill=16&complexity=4&guardian=0&encryption=0&drill=0", laptop)
	gm.Tap("Start")
	gm.Tap("Allies")
	gm.Tap("Add an ally")
	gm.Fill("Name", "Bram")
	gm.Fill("Good at", "Electronics")
	gm.Tap("Save")
	gm.Shot("improvise-allies")
	gm.Press("Escape")
	links := gm.GoLive(browser.Relay(t).URL())
	hacker, ally := gm.Sit(links.Players, smallPhone), gm.Sit(links.Players, smallPhone)

	addModifier(gm, "Under fire", "-2")
	hacker.Sees("Under fire −2")
	gm.Sees("Needs 7 or less (skill 10)") // 16, less 4 for Complexity and 2, and made by 3

	ally.Tap("Offer help")
	ally.Fill("How", "Loop the cameras")
	ally.Shot("improvise-offer")
	ally.Tap("Offer")
	gm.Sees("Bram offers: Loop the cameras")
	ally.Shot("improvise-offered")
	gm.Shot("improvise-gm")
	gm.Accessible()
	gm.Resize(360, 640)
	gm.Shot("improvise-gm-phone")
	gm.Tap("Accept")
	hacker.Sees("for Hacker.")
	hacker.Shot("improvise-hacker")
	hacker.Accessible()

	addModifier(gm, "Rain", "-1")
	gm.Tap("More")
	gm.Shot("improvise-more")
	gm.Tap("Tell the players")
	gm.Fill("The line", "Boots on the stairs.")
	gm.Tap("Tell them")
	ally.Sees("Boots on the stairs.")

	gm.Tap("More")
	gm.Tap("Ask for a roll")
	gm.Fill("The roll", "Phone the helpdesk")
	gm.Shot("improvise-ask")
	gm.Action("ask-roll")
	hacker.Sees(": Phone the helpdesk.")
	gm.Shot("improvise-asked")
	gm.Tap("Make it a modifier")
	gm.Shot("improvise-modifier")
	gm.Tap("Add")

	gm.Tap("One roll")
	gm.Sees("Roll for me")
	gm.Shot("improvise-one-roll")
	gm.Accessible()
	gm.Tap("Roll for me")
	hacker.WaitFor("[data-ended]")
	hacker.Shot("improvise-ended")
}

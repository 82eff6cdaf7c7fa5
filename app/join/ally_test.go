package join_test

import "testing"

func TestAnAllyOffersHelpFromTheirOwnPhone(t *testing.T) {
	gm := goLive(t, "#/quick/intrusion", "Start")
	hacker, tv := sit(gm, "players"), gm.NewDevice(linkFor(gm, "watchers")).Settle()
	gm.Tap("More").Tap("Allies").Tap("Add an ally").Fill("Name", "Bram").Fill("Good at", "Electronics").Tap("Save").Tap("Close").Tap("Close")
	ally := sit(gm, "players").Lacks("Scan")
	ally.Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Settle().Tap("Done")
	ally.Tap("Offer help").Fill("How", "Loops the cameras").Tap("Offer").Settle().Sees("The GM has your offer")
	gm.Sees("Bram offers: Loops the cameras").Sees("74%").Tap("Accept").Settle().Lacks("Bram offers")
	tv.Sees("Bram is rolling")
	hacker.Lacks("What did 3d6 show?")
	ally.Answer(10).Settle().Sees("Offer help")
	hacker.Sees("Bram: Loops the cameras +1")
	tv.Sees("Bram helps: +1")

	gm.Visit("#/quick/intrusion").Tap("Start").Settle()
	hacker.Find("data-action=scan")
	ally.Tap("Offer help").Tap("Offer").Settle()
	gm.Tap("Decline").Settle()
	ally.Sees("Offer help")
}

package join_test

import (
	"testing"

	"hackdeck/app/apptest"
)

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
	ally.Sees("Against 12").Answer(10).Settle().Sees("rolled 10 against 12").Sees("Offer help")
	hacker.Sees("Bram: Loops the cameras +1")
	tv.Sees("Bram helps: +1")

	gm.Visit("#/quick/intrusion").Tap("Start").Settle()
	hacker.Find("data-action=scan")
	ally.Tap("Offer help").Tap("Offer").Settle()
	gm.Tap("Decline").Settle()
	ally.Sees("Offer help")
}

// addAllies leaves the GM at the list of allies.
func addAllies(gm *apptest.Phone, names ...string) *apptest.Phone {
	gm.Tap("Allies")
	for _, name := range names {
		gm.Tap("Add an ally").Fill("Name", name).Fill("Good at", "Driving").Tap("Save")
	}
	return gm
}

func TestAnAllyKeepsTheirSeatAndTheirOfferWhileTheOthersChange(t *testing.T) {
	gm := goLive(t, "#/quick/crack", "Start")
	addAllies(gm, "Ada", "Bram", "C", "D", "E", "F", "G", "H").Lacks("Add an ally").Tap("Close")
	hacker, ada, bram := sit(gm, "players"), sit(gm, "players"), sit(gm, "players")
	hacker.Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Settle().Tap("Done").Act("crack").Settle()
	bram.Tap("Offer help").Tap("Offer").Settle()
	gm.Sees("Bram offers: Driving").Sees("After this action.")

	gm.Tap("Allies").Tap("Change Ada").Tap("Remove this ally").Tap("Change Bram").Fill("Name", "Bramwell").Tap("Save").Tap("Close").Settle()
	ada.Sees("Pick your seat")
	bram.Sees("The GM has your offer").Tap("Bramwell").Sees("You are playing Bramwell").Tap("Close")
	hacker.Answer(1).Settle()
	gm.Tap("Accept").Settle()
	bram.Answer(10).Settle()
	hacker.Sees("Bramwell: Driving +1")
}

func TestOnlyAHackerIsOfferedADevicesControls(t *testing.T) {
	gm := goLive(t, "#/quick/crack?device=door&intelligence=20&computers=20", "Start")
	addAllies(gm, "Bram").Tap("Close")
	hacker, ally := sit(gm, "players"), sit(gm, "players")
	gm.Tap("One roll").Settle().Tap("Roll for me").Settle()
	ally.Sees("Goal reached").Lacks("Open the door")
	hacker.Tap("Open the door").Settle()
	ally.Sees("Open the door: done.")
}

package join_test

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
)

// crewScenarios is the bundled scenarios for several hackers.
func crewScenarios() []*rule.Scenario {
	return slices.DeleteFunc(content.All(systems.All), func(sc *rule.Scenario) bool { return len(sc.Hackers) == 1 })
}

// move taps the first thing that a device offers, and reports whether there was one.
func move(p *apptest.Phone) bool {
	p.Continue()
	for _, n := range slices.Concat(p.All("data-answer"), p.All("data-action")) {
		if _, disabled := apptest.Attr(n, "disabled"); !disabled {
			p.TapOn(n).Wait(1)
			return true
		}
	}
	return false
}

func TestACrewPlaysToTheEndOnTheirOwnPhones(t *testing.T) {
	for _, sc := range crewScenarios() {
		gm := goLive(t, "#/scenario/"+sc.ID, "Play here")
		gm.Tap("Dice and defence").Fill("The app plays the defence", "on").Tap("Done")
		var phones []*apptest.Phone
		for range sc.Hackers {
			phones = append(phones, sit(gm, "players"))
		}
		moved := map[*apptest.Phone]bool{}
		for turn := 0; turn < 8 && len(gm.Continue().All("data-ended")) == 0; turn++ {
			i := slices.IndexFunc(phones, move)
			if i >= 0 {
				moved[phones[i]] = true
				phones = slices.Concat(phones[i+1:], phones[:i+1])
			} else if !move(gm) {
				t.Fatalf("%s: nobody can move:\n%s", sc.Name, gm.Text())
			}
		}
		if len(moved) != len(phones) {
			t.Errorf("%s: %d of %d players had a move", sc.Name, len(moved), len(phones))
		}
		for len(gm.Continue().All("data-answer")) > 0 {
			move(gm)
		}
		if len(gm.All("data-ended")) == 0 {
			gm.Tap("More").Tap("One roll").Settle().Tap("Roll for me").Settle()
		}
		for _, p := range phones {
			p.Sees("The run is over")
		}
	}
}

func TestACrewPlaysASoloLinkWithASecretModifier(t *testing.T) {
	for _, sc := range crewScenarios() {
		gm := apptest.Open(t, "#/scenario/"+sc.ID).Tap("Play here")
		gm.Tap("Add a modifier").Fill("Reason", "Bad dongle").Fill("Modifier", "-1").Fill("Keep it secret", "on").Tap("Add")
		gm.Tap("Share").Tap("Send to the hacker").Tap("Copy the link")
		player := apptest.Open(t, strings.TrimPrefix(gm.Copied, gm.Address())).Tap("Start")
		for turn := 0; turn < 8 && move(player); turn++ {
			player.Lacks("Bad dongle")
		}
		player.Continue().Tap("Share").Tap("Copy the link")
		gm.Visit(strings.TrimPrefix(player.Copied, player.Address())).Sees(sc.Hackers[1].Name).Tap("Take over the run").Continue()
		taken, err := gm.App.Env.Store.OpenRun(strings.TrimPrefix(gm.Fragment, "#/run/"))
		if err != nil || len(taken.StandingModifiers()) != 1 {
			t.Errorf("%s was not played under the modifier: %v", sc.Name, err)
		}
	}
}

func TestRealDiceStayOnALiveTableAndInACampaign(t *testing.T) {
	realDice := func(p *apptest.Phone) {
		p.Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Settle().Tap("Done")
	}
	gm := goLive(t, "#/quick/crack", "Start")
	player := sit(gm, "players")
	realDice(player)
	gm.Visit("#/").Tap("Door").Settle()
	player.Act("crack").Settle().Sees("What did d10 show?")

	alone := apptest.Open(t, "#/scenario/intrusion-deepest-sympathy").Tap("Play here")
	realDice(alone)
	alone.Visit("#/quick/intrusion").Tap("Start").Act("scan").Lacks("What did 3d6 show?")
	alone.Visit("#/scenario/intrusion-doctor-is-in").Tap("Play here").Act("scan").Sees("What did 3d6 show?")
}

func TestOneRollIsWorkedOutAgainIfAPlayerMovesMeanwhile(t *testing.T) {
	gm := goLive(t, "#/quick/crack?security=20&firewall=4", "Start")
	player := sit(gm, "players")
	gm.Tap("One roll").Settle()
	player.Act("crack").Settle()
	gm.Tap("Roll for me").Sees("moved on").Settle().Tap("Roll for me").Settle()
	player.Find("data-ended")
}

func TestOneRollLeavesHeatAndLootThatUndoTakesBack(t *testing.T) {
	gm := goLive(t, "#/scenario/intrusion-deepest-sympathy", "Play here")
	player, run := sit(gm, "players"), gm.Fragment
	gm.Tap("Add a modifier").Fill("Reason", "Watchful").Fill("Modifier", "6").Fill("On the rolls of", "1").Tap("Add") // so that it notices
	gm.Tap("More").Tap("One roll").Settle().Answer(3).Settle()
	player.Sees("statistically due").Continue().Find("data-ended=won")
	gm.Visit("#/target/intrusion-evenfall").Sees("done, noticed").Sees("The death certificate").Find("data-heat=1")
	gm.Visit(run).Continue().Tap("Undo").Settle()
	player.Lacks("certificate").Find("data-action=scan")
	gm.Visit("#/target/intrusion-evenfall").Lacks("done,").Lacks("The death certificate").Find("data-heat=0")
}

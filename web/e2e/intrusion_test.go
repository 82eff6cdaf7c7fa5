package e2e

import (
	"math"
	"strconv"
	"testing"

	"hackdeck/web/browser"
)

// intrudeWithRealDice starts the scenario on the screen, with the test rolling for both sides.
func intrudeWithRealDice(p *browser.Phone) {
	p.Tap("Play here")
	realDice(p, "The hacker", "The GM")
}

// intrude takes an action, and gives each answer in turn: what the dice show, or a card's place in the hand.
func intrude(p *browser.Phone, action string, answers ...int) {
	p.Action(action)
	for _, answer := range answers {
		p.Answer(strconv.Itoa(answer))
	}
}

func TestIntrusionIsPlayedOfflineThroughAFirewallToTheFile(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Offline()
	p.Reload()
	p.TapText("The night ferry")
	intrudeWithRealDice(p)
	p.Shot("intrusion-start")

	intrude(p, "scan", 7)
	p.Sees("3 vulnerabilities")
	intrude(p, "invade", 10)
	p.Shot("intrusion-guest")
	p.Accessible()
	intrude(p, "invade", 10)
	p.Sees("but a firewall: Quay gateway")
	intrude(p, "invade", 10)
	p.Sees("firewall · passed")
	p.Shot("intrusion-passed")

	intrude(p, "scan", 10, 5)
	p.Sees("Beats a port redirect · loses to a reset")
	p.WaitFor(".intrusion-guard.fighting")
	p.Shot("intrusion-cards")
	p.Accessible()
	p.Reload()
	for _, answer := range []string{"1", "5", "15"} {
		p.Answer(answer)
	}
	p.InSight(".board .intrusion-duel")
	p.Shot("intrusion-showdown")
	p.Accessible()

	for range 3 {
		intrude(p, "invade", 8)
	}
	p.Shot("intrusion-privileged")
	p.Lacks("Edda Voss")
	p.Action("perform")
	p.Sees("Edda Voss")
	p.Tap("Continue")
	p.Sees("Goal reached")
	p.Shot("intrusion-won")
}

func TestIntrusionKeepsTheHackersRungInSightUnderALongResult(t *testing.T) {
	t.Parallel()
	for _, height := range []int{740, 640} {
		p := browser.Open(t, "#/scenario/intrusion-night-ferry", browser.Size(360, height))
		intrudeWithRealDice(p)
		intrude(p, "scan", 7)
		for range 3 {
			intrude(p, "invade", 10)
		}
		intrude(p, "scan", 6, 17)
		p.Sees("Harbour office notices nothing")
		p.Shot("intrusion-squeezed-" + strconv.Itoa(height))
		p.InSight(".intrusion-system[aria-current]")
		p.InSight(".intrusion-token")
		p.InSight(".intrusion-ways")
	}
}

func TestIntrusionOddsOfAScan(t *testing.T) {
	t.Parallel()
	p := browser.New(t)
	for query, want := range map[string]float64{
		"skill=16&complexity=4&guardian=0&encryption=0&drill=0": 3. / 8,
		"skill=16&complexity=4&guardian=4&encryption=0&drill=0": 960409. / 1889568,
		"skill=18&complexity=5&guardian=4&encryption=3&drill=4": 19386803. / 30233088,
		"skill=5&complexity=9&guardian=4&encryption=0&drill=0":  0,
	} {
		p.Go("#/quick/intrusion?" + query)
		p.Tap("Start")
		got, err := strconv.ParseFloat(p.Attr(`[data-action="scan"]`, "data-odds"), 64)
		if err != nil || math.Abs(got-want) > 1e-6 {
			t.Errorf("%s: the odds are %v (%v), want %v", query, got, err, want)
		}
	}
}

func TestIntrusionFirewallsPassForTheirSystemInTheHackersView(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-glass-orchard", browser.Size(320, 640))
	intrudeWithRealDice(p)
	p.WaitFor(".intrusion-guard.unknown")
	p.Shot("intrusion-orchard-gm")
	p.Tap("GM view")
	p.Tap("I am the hacker")
	p.TapText("Greenhouse (line 2)")
	intrude(p, "scan", 5)
	intrude(p, "invade", 9)
	for _, secret := range []string{"firewall", "Gene bank", "Guardian", "Complexity", "data-odds"} {
		p.Lacks(secret)
	}
	p.Shot("intrusion-orchard-hacker")
	p.Fits()
	p.Accessible()
	intrude(p, "invade", 9)
	p.Sees("Staff firewall")
}

func TestIntrusionCounterScanTracesAHackerWhoPressesOn(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-magistrate", browser.Light())
	intrudeWithRealDice(p)
	intrude(p, "scan", 9, 4)
	p.Shot("intrusion-countermeasures")
	p.Accessible()
	p.TapText("Counter-scan")
	p.TapText("DDOS")
	p.Shot("intrusion-counter-scan")
	p.TapText("Press on")
	p.Answer("4")
	p.Sees("Traced")
	p.Shot("intrusion-traced")
}

func TestIntrusionWorkshopImprovesTheHackerForLaterRuns(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-night-ferry")
	p.Tap("Play here")
	p.Sees("Needs 13 or less")
	p.Tap("More")
	p.Shot("intrusion-more")
	p.Action("write")
	p.Choose("Complexity", "4")
	p.Fill("Coders", "2")
	p.Shot("intrusion-workshop")
	p.Action("write")
	p.Sees("96 hours of work")
	p.Sees("Needs 14 or less")

	p.Go("#/scenario/intrusion-night-ferry")
	p.Tap("Play here")
	p.Sees("Needs 14 or less")
}

func TestIntrusionIsPlayedByACrew(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/intrusion-slack-water")
	intrudeWithRealDice(p)
	intrude(p, "scan", 4, 18)
	p.Sees("Bram’s move")
	p.TapText("Watchtower")
	intrude(p, "scan", 7, 18)
	intrude(p, "invade", 8)
	intrude(p, "invade", 8)
	p.Sees("Bram is in as Guest")
	p.Shot("intrusion-crew")
	p.Fits()
	p.Accessible()

	p.Reload()
	intrude(p, "invade", 8)
	p.Sees("Noor is in as User")
	p.Resize(1280, 800)
	p.Shot("intrusion-crew-laptop")
}

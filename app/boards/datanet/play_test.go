package datanet_test

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/rule"
	dn "hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
)

var realDice = view.Settings{HackerDice: true, GMDice: true}

// net is Ada, a plug who comes in by a socket, and a row of nodes that runs on through a hub to a vehicle.
func net(defenders ...dn.Defender) *rule.Scenario {
	ada := &dn.Hacker{Profile: dn.Profile{
		Kind: dn.Plug, Skill: 2, CON: 30, CPU: 12,
		Running: []dn.Copy{{Program: dn.HackAttack, Rating: 4}, {Program: dn.Stealth, Rating: 3}, {Program: dn.Trace, Rating: 3}},
		Store:   []dn.Copy{{Program: dn.Retrieval, Rating: 2}},
	}}
	return &rule.Scenario{
		System: "datanet", Name: "Test", Goal: rule.Goal{Text: "get out unnoticed", Objectives: []string{"silent", "reach:far"}},
		Hackers: []rule.Character{{Name: "Ada", Stats: ada}},
		Target: rule.Character{Name: "Target", Stats: &dn.Target{Defenders: defenders, Nodes: []dn.Plan{
			{ID: "entry", Name: "Entry", Kind: dn.UserNode, Role: dn.Socket, Entry: true},
			{ID: "hub", Name: "Hub", Kind: dn.RoutingNode, X: 1, Links: []string{"entry"}},
			{ID: "car", Name: "Car", Kind: dn.UserNode, Role: dn.Vehicle, X: 2, Links: []string{"hub"}},
			{ID: "far", Name: "Far", Kind: dn.DataNode, X: 3, Links: []string{"car"}},
			{ID: "back", Name: "Back", Kind: dn.DataNode, X: 3, Y: 1, Links: []string{"far"}},
			{ID: "island", Name: "Island", Kind: dn.DataNode, Y: 1},
			{ID: "shore", Name: "Shore", Kind: dn.DataNode, X: 1, Y: 1, Links: []string{"island"}},
		}}},
	}
}

func guard(kind dn.UserKind, duty dn.Duty, at string) dn.Defender {
	return dn.Defender{Name: "Ward", Duty: duty, At: at, Profile: dn.Profile{
		Kind: kind, Skill: 3, CON: 9, CPU: 6, Running: []dn.Copy{{Program: dn.HeadHunt, Rating: 1}},
	}}
}

// at taps a node, and then an action there.
func at(p *apptest.Phone, node, action string) *apptest.Phone {
	return p.TapOn(p.Find("data-node=" + node)).Act(action)
}

func TestATraceLetsAnOperatorsComputerBeBurntOut(t *testing.T) {
	p := apptest.Play(t, net(guard(dn.Operator, dn.Posted, "car")), realDice)
	at(p, "car", "sneak").Answer(6, 1)
	at(p, "car", "trace").Answer(1, 3).Sees("Ada fails to trace Ward") // 1 + 3 + 2 ties with 3 + 3
	at(p, "car", "trace").Answer(2, 3).Sees("Ada traces Ward back to Car")
	at(p, "car", "strike").Tap("Go ahead").Answer(1, 2).Sees("burns out Ward’s computer")
}

func TestCuttingOnesOwnRouteAsksFirst(t *testing.T) {
	p := apptest.Play(t, net(), realDice)
	at(p, "hub", "move")
	at(p, "hub", "switch").Sees("own route").Tap("Go ahead").Sees("switches off Hub")
	at(p, "entry", "move").TapOn(p.Find("data-node=car")).Sees("Nothing can be done here")
}

func TestSwitchingOffASocketDumpsItsPlug(t *testing.T) {
	p := apptest.Play(t, net(), realDice)
	at(p, "entry", "switch").Sees("will be dumped").Tap("Go ahead").Sees("No hacker is left")
}

func TestEveryVehicleEffectCanBeTapped(t *testing.T) {
	sc := net()
	p := at(apptest.Play(t, sc, realDice), "car", "move")
	p.TapOn(p.Find("data-node=car")).Sees("Needs a vehicle specialist")

	sc.Hackers[0].Stats.(*dn.Hacker).Specialist = true
	p = at(apptest.Play(t, sc, realDice), "car", "move")
	pull := func(effect string) *apptest.Phone {
		return p.TapOn(p.Find("data-node=car")).TapOn(p.Find("data-on=" + effect))
	}
	for effect, deed := range map[string]string{
		"locks": "unlocks the doors", "handling": "changes the handling", "turret": "changes the turret’s mode",
		"missiles": "changes the missiles’ mode", "iff": "turns off the IFF", "comms": "cuts the radio",
		"security": "turns off the security systems", "gps": "fakes the GPS", "targets": "adds false targets",
	} {
		pull(effect).Sees("Ada " + deed + " from Car.")
	}
	pull("fire").Tap("Go ahead").Sees("Ada fires the weapons from Car.")
	pull("iff").Sees("Ada turns the IFF back on from Car.")
}

func TestReprogrammingByHandTakesSixTurns(t *testing.T) {
	p := apptest.Play(t, net(), realDice).Tap("More").Act("reprogram").Fill("Run Retrieval", "on").Act("reprogram")
	p.Sees("now runs Hack-Attack 4, Stealth 3, Trace 3, Retrieval 2").Sees("Turn 7")
}

func TestAHackerCannotTellThatTheAppMovesAnUnseenDefender(t *testing.T) {
	for _, settings := range []view.Settings{{Solo: true}, {AppDefends: true}} {
		for _, kind := range []dn.UserKind{dn.Plug, dn.Virus, dn.Operator} {
			alone, watched := apptest.Play(t, net(), settings), apptest.Play(t, net(guard(kind, dn.Rounds, "island")), settings)
			if !settings.Solo {
				alone.PassTo(rule.Hacker)
				watched.PassTo(rule.Hacker)
			}
			for i, step := range []func(*apptest.Phone){
				func(*apptest.Phone) {},
				func(p *apptest.Phone) { at(p, "car", "move") },
				func(p *apptest.Phone) { p.Tap("More").Act("reprogram").Fill("Run Retrieval", "on").Act("reprogram") },
				func(p *apptest.Phone) { p.Tap("More").Act("jack-out").Tap("Go ahead") },
			} {
				step(alone)
				step(watched)
				if alone.HTML() != watched.HTML() {
					t.Errorf("%+v, step %d: with an unseen %v the page reads\n%s\nand without\n%s", settings, i, kind, watched.Text(), alone.Text())
				}
			}
		}
	}
}

func TestTheQuickStartsSneakIsOneTapAtTheRulesOdds(t *testing.T) {
	for i := range 13 * 9 {
		skill, stealth, attack, hunt, patrol := i%13, i%9, i%4*2, i%11, i/13
		passes := 0
		for dice := range 36 {
			if stealth > 0 && dice/6+stealth+skill > dice%6+max(patrol, hunt/2) {
				passes++
			}
		}
		link := fmt.Sprintf("#/quick/datanet?skill=%d&stealth=%d&attack=%d&headhunt=%d&patrol=%d", skill, stealth, attack, hunt, patrol)
		p := apptest.Open(t, link).Tap("Start")
		shown, _ := apptest.Attr(p.Find("data-action=sneak"), "data-odds")
		if odds, err := strconv.ParseFloat(shown, 64); err != nil || math.Abs(odds-float64(passes)/36) > 1e-6 {
			t.Errorf("%s: the odds are %q, want %d in 36", link, shown, passes)
		}
		p.Act("sneak").Lacks("Go ahead")
	}
}

func TestJackOutIsUnderTheThumbOfAHackerCaughtUnarmed(t *testing.T) {
	apptest.Open(t, "#/quick/datanet?stealth=0&attack=0").Tap("Start").Act("sneak").Act("jack-out").Tap("Go ahead").Sees("jacks out")
}

func TestEachSidePansAMapOfItsOwn(t *testing.T) {
	sc := net()
	sc.Target.Stats.(*dn.Target).Nodes[3].X = 9
	keys := map[string]bool{}
	for _, seat := range []rule.Seat{rule.GM, rule.Defender, rule.Hacker} {
		key, _ := apptest.Attr(apptest.Play(t, sc, view.Settings{}).PassTo(seat).Find("data-map"), "data-map")
		keys[key] = true
	}
	if len(keys) != 3 {
		t.Errorf("three sides have the maps %v", keys)
	}
}

func TestAnArmedEntrysCheckIsTheFirstButton(t *testing.T) {
	sc := net()
	sc.Target.Stats.(*dn.Target).Nodes[0].Arm(dn.Patrol, 2)
	p := apptest.Play(t, sc, realDice).Sees("Sneak in at Entry").Act("sneak").Answer(3, 3).Sees("slips past").Sees("Turn 1")
	at(p, "car", "move").Sees("Turn 2")
}

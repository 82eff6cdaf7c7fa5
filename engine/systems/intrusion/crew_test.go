package intrusion

import (
	"encoding/json"
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

const ann, bo, cy = rule.Hacker, rule.Hacker + 1, rule.Hacker + 2

// crewed names a scenario's hacker Ann, and adds others of skill 18.
func crewed(sc *rule.Scenario, names ...string) *rule.Scenario {
	sc.Hackers[0].Name = "Ann"
	for _, name := range names {
		stats := newHacker()
		stats.Skill = 18
		sc.Hackers = append(sc.Hackers, rule.Character{Name: name, Stats: stats})
	}
	return sc
}

func pair(t testing.TB, values ...string) *ruletest.Transcript {
	return ruletest.Sit(t, System, crewed(scenario(t, values...), "Bo"))
}

func offer(tb *ruletest.Transcript, seat rule.Seat, id, on string) rule.Action {
	a, _ := rule.FindAction(tb.Game().Actions(seat), id, on)
	return a
}

func TestEachHackerClimbsTheirOwnLadder(t *testing.T) {
	tb := pair(t)
	want(t, "whose dice", tb.DoAs(bo, "scan").Against("scan", 18-4).Asked("scan").By, bo)
	tb.Roll("scan", 8)
	want(t, "Ann invading", offer(tb, ann, "invade", "").Why, "Scan for a vulnerability first.")
	tb.DoAs(bo, "invade").Roll("invade", 10)
	want(t, "Bo's access", game(tb).Here(bo).Access, Guest)
	want(t, "Ann's", here(tb).Access, Denied)
	tb.Stands("server:guest", rule.Met)
}

func TestAnExpulsionIsOneHackersAndAShutdownEverybodys(t *testing.T) {
	both := func() *ruletest.Transcript {
		tb := pair(t, "guardian=4").Adjust("systems.server.access=user", "systems.server.vulnerabilities=1", "systems.server.hacker2.access=user")
		return tb.DoAs(bo, "scan").Roll("scan", 6)
	}
	tb := lose(both())
	want(t, "Ann's access", here(tb).Access, User)
	tb.DoAs(ann, "scan").Against("scan", 12)

	later := ruletest.Sit(t, System, tb.Scenario, tb.Marks()...)
	want(t, "Bo's penalty in a later run", game(later).Here(bo).ExpulsionPenalty(), -2)
	want(t, "Ann's", here(later).ExpulsionPenalty(), 0)

	tb = meet(both(), "shutdown", "worm").Tells(rule.Hacker, "Ann loses all access")
	want(t, "Ann's access after a shutdown", here(tb).Access, Denied)
	want(t, "her penalty", here(tb).ExpulsionPenalty(), 0)
	want(t, "her vulnerabilities", here(tb).Vulnerabilities, 1)
}

func TestHandingOverIsFreeAndPlantedOnesAreShared(t *testing.T) {
	tb := pair(t).Adjust("systems.server.vulnerabilities=1", "systems.server.planted=1")
	tb.DoAs(ann, "give@2").Tells(rule.Hacker, "Ann gives Bo a vulnerability in Server")
	want(t, "moves", tb.State().Moves, 0)
	want(t, "giving a planted one", offer(tb, ann, "give", "2").Why != "", true)
	tb.DoAs(bo, "invade").Roll("invade", 5).DoAs(bo, "invade").Roll("invade", 5)
	want(t, "Bo's access", game(tb).Here(bo).Access, User)
	want(t, "left for Ann", here(tb).stock(), 0)
}

func TestTheCrewKnowsWhatOneHasFoundButEachMustPassTheFirewall(t *testing.T) {
	tb := ruletest.Sit(t, System, crewed(behind(t, []string{"a"}, firewall("a")), "Bo")).Adjust("systems.a.access=privileged")
	want(t, "the name that Bo knows", believed(tb).Here(bo).Name, "Wall a")
	want(t, "Bo scanning behind it", offer(tb.DoAs(bo, "connect@2"), bo, "scan", "").Why, "There is no contact with it.")
	want(t, "Ann doing so", offer(tb.DoAs(ann, "connect@2"), ann, "scan", "").Why, "")
}

func TestARootkitAnswersOnlyItsOwner(t *testing.T) {
	tb := pair(t).Adjust("systems.server.hacker2.rootkit=installed")
	tb = ruletest.Sit(t, System, tb.Scenario, tb.Marks()...).Stands("server:rootkit", rule.Met)
	want(t, "offered to Ann", offer(tb, ann, "reenter", "1").ID, "")
	want(t, "Bo's access", game(tb.DoAs(bo, "reenter@1")).Here(bo).Access, Administrator)
}

func TestRoundsInAnyOrder(t *testing.T) {
	sc := crewed(scenario(t), "Bo", "Cy")
	sc.Goal.Limit = 3
	tb := ruletest.Sit(t, System, sc)
	for _, step := range []struct {
		actor, next rule.Seat
		rounds      int
	}{{cy, ann, 0}, {ann, bo, 0}, {bo, cy, 1}, {bo, cy, 1}, {bo, cy, 2}, {ann, cy, 2}} {
		tb.DoAs(step.actor, "scan").Roll("scan", 5)
		want(t, "next", tb.Game().Status().Turn, step.next)
		want(t, "rounds used", game(tb).Rounds(), step.rounds)
	}
	tb.Tells(rule.Hacker, "Bo acts again, which starts round 3")
	want(t, "twice in the last round", offer(tb, bo, "invade", "").Why, "This is the last round, and Bo has acted.")
	tb.DoAs(bo, "give@3").DoAs(cy, "pass")
	want(t, "the ending", tb.State().Ended, rule.Late)
}

func TestAHackersTechLevelTellsNothingOfTheTargets(t *testing.T) {
	tb := pair(t).Adjust("hacker2.tl=7")
	want(t, "Bo's scan, as far as he knows", believed(tb).scanSkill(believed(tb).Here(bo), 0).Total(), 18)
	tb.DoAs(bo, "scan").Against("scan", 18-5-4)
}

func TestAHackerWhoCannotScanMayBeSupplied(t *testing.T) {
	// Ann scans at 12 − 4 − 3 = 5, too low to find anything, and Bo at 6. Only her drill brings Administrator up to 3.
	sc := scenario(t, "skill=12")
	server(sc).Hardening, hacker(sc).Programming, hacker(sc).Programs = 3, 0, []Program{{Kind: InvasionDrill, Complexity: 6}}
	ruletest.Sit(t, System, sc).Stands("server:admin", rule.OutOfReach)
	crewed(sc, "Bo").Hackers[1].Stats = &Hacker{Kit: Kit{Skill: 13, TL: 8}}
	ruletest.Sit(t, System, sc).Stands("server:admin", rule.Pending)
}

func TestScriptsFaceTheHackerWhoActs(t *testing.T) {
	sample := func(name string) rule.Program {
		all := content.Samples(System)
		return all[slices.IndexFunc(all, func(s content.Sample) bool { return s.Name == name })].Program
	}
	sc := crewed(scenario(t), "Bo")
	sc.Hackers[1].Stats.(*Hacker).Custom = []rule.Program{
		sample("Zero-day"), {Name: "Boost", Script: `function beforeRoll(ctx) { return ctx.get("foe").vulnerabilities }`},
	}
	server(sc).Custom = []rule.Program{
		sample("Black ICE"), {Name: "Grudge", Script: `function beforeRoll(ctx) { return -ctx.get("foe.injury") }`},
	}
	tb := ruletest.Sit(t, System, sc).DoAs(bo, "use@hacker2-0").Roll("program", 3)
	want(t, "Bo's vulnerabilities", game(tb).Here(bo).Vulnerabilities, 3)
	tb.DoAs(bo, "invade").Against("invade", 18-4-2+3).Roll("invade", 18).Roll("program", 5).Done()
	want(t, "Bo's injury", game(tb).Hacker(bo).Injury, 5)
	tb.DoAs(ann, "scan").Against("scan", 16-4).Roll("scan", 18)
	tb.DoAs(bo, "scan").Against("scan", 18-4+2-5)
}

func TestSlackWaterNeedsTwo(t *testing.T) {
	const runs = 400
	sc := content.Scenarios(System)[3]
	crew := sc.Hackers
	together := ruletest.Chance(t, System, sc, System.Bot, runs)
	for i := range crew {
		sc.Hackers = crew[i : i+1]
		alone := ruletest.Chance(t, System, sc, System.Bot, runs)
		t.Logf("together %.2f, %s alone %.2f", together, crew[i].Name, alone)
		if together < 0.5 || alone > together/4 {
			t.Errorf("%s alone wins %.2f, and the two of them %.2f", crew[i].Name, alone, together)
		}
	}
}

func TestARunFromFormat1BecomesACrewOfOne(t *testing.T) {
	text, err := format.Upgrade([]byte(`{"hackdeck": 1, "kind": "run", "scenario": {"system": "intrusion", "goal": {"actions": 9}},
		"now": {"moves": 4, "game": {"hacker": {"name": "Wren", "skill": 17, "tl": 8}, "at": 2, "systems": [
			{"id": "a", "number": 1, "expulsions": 2},
			{"id": "b", "number": 2, "reached": true, "access": 4, "vulnerabilities": 3, "planted": 1, "rootkit": 2, "rootkitMargin": 5,
				"foiled": [0, 1, 0, 0, 0, 0, 0, 0], "effects": [{"seconds": 2}]}]}}}`), format.KindRun)
	want(t, "upgrading", err, nil)
	var doc struct{ Now struct{ Game Game } }
	want(t, "decoding", json.Unmarshal(text, &doc), nil)
	g := &doc.Now.Game
	want(t, "validating", g.Validate(), nil)
	want(t, "rounds, limit, expulsions and planted", [4]int{g.Rounds(), g.Limit, g.Hosts[0].Footholds[0].Expulsions, g.Here(ann).Planted}, [4]int{4, 9, 2, 1})
	want(t, "the foothold", encode(t, g.Here(ann).Foothold), encode(t, Foothold{
		Reached: true, Access: Administrator, Vulnerabilities: 3, Foiled: Foiled{database: 1}, Effects: []Effect{{Seconds: 2}},
		Rootkit: Removed, RootkitMargin: 5,
	}))
}

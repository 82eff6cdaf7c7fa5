package datanet_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
)

// melee crowds a small map with every kind of user and node, so that random play reaches every rule.
func melee(switches ...string) *rule.Scenario {
	sc := scenario(
		[]dn.Plan{
			{ID: "entry", Kind: dn.UserNode, Role: dn.Socket, Entry: true},
			{ID: "hub", Kind: dn.RoutingNode},
			{ID: "files", Kind: dn.DataNode, Data: 9, Unlocks: "gate"},
			{ID: "gate", Kind: dn.SecurityNode, Programs: programs("head-hunt 2", "patrol 1", "trace 3")},
			{ID: "car", Kind: dn.UserNode, Role: dn.Vehicle},
		},
		hacker(dn.Operator, 3, "hack-attack 3", "stealth 2", "trace 4", "retrieval 1"),
		hacker(dn.Plug, 2, "hack-attack 4", "stealth 3", "patrol 1", "retrieval 1"),
		hacker(dn.Virus, 0, "hack-attack 2"))
	defend(sc, defender("Rover", dn.Operator, 3, dn.Rounds, "hub", "patrol 2", "trace 4", "head-hunt 2", "stealth 1"))
	defend(sc, defender("Sentry", dn.Plug, 2, dn.Posted, "gate", "head-hunt 1"))
	defend(sc, defender("Relief", dn.Operator, 1, dn.Standby, "", "head-hunt 3"))
	sc.Name, sc.Switches, sc.Goal.Objectives = "Melee", switches, []string{"locks:car"}
	return sc
}

// tugOfWar leaves a virus little to do but switch nodes, and a defender little but to reset them.
func tugOfWar() *rule.Scenario {
	return defend(scenario(row(hub), hacker(dn.Virus, 0, "stealth 1")), defender("Rover", dn.Virus, 0, dn.Rounds, "entry", "armour 1"))
}

// stakeout leaves a virus little to do but get past an armed entry, trace the operator there and strike.
func stakeout() *rule.Scenario {
	sc := scenario(armedEntry("patrol 1")[:1], hacker(dn.Virus, 0, "hack-attack 1", "armour 99", "trace 9", "stealth 2"))
	return defend(sc, defender("Sam", dn.Operator, 0, dn.Posted, "entry", "armour 99"))
}

func TestConformance(t *testing.T) {
	ruletest.Suite{
		System: dn.System, Reference: "../../../content/datanet/rules.md", Steps: 100,
		Scenarios: append(content.Scenarios(dn.System), tugOfWar(), stakeout(), melee(), melee("node-wins-ties", "one-exchange", "revert")),
		Actions: []string{
			dn.Move, dn.Sneak, dn.Attack, dn.Strike, dn.TraceUser, dn.Steal, dn.Corrupt, dn.Destroy,
			dn.Switch, dn.Reset, dn.Lend, dn.Reprogram, dn.Enter, dn.JackOut, dn.Wait,
		},
		Outcomes: dn.Outcomes,
	}.Run(t)
}

func TestBundledScenariosRiseInDifficulty(t *testing.T) {
	for i, sc := range content.Scenarios(dn.System) {
		want := []float64{0.85, 0.55, 0.25}[i]
		if got := ruletest.Chance(t, dn.System, sc, dn.System.Bot, 1000); got < want-0.07 || got > want+0.07 {
			t.Errorf("the bot wins %s %.2f of the time, want about %.2f", sc.Name, got, want)
		}
	}
}

func BenchmarkSneakOdds(b *testing.B) {
	game := ruletest.Sit(b, dn.System, ruletest.Quick(b, dn.System)).Game()
	for b.Loop() {
		if _, err := odds.Of(game, rule.Command{Seat: rule.Hacker, Action: dn.Sneak, On: "gate"}, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func TestGeneratedMapsKeepToTheRatingsThatTheRulesSell(t *testing.T) {
	ada := scenario(row(), hacker(dn.Plug, 2, "stealth 4")).Hackers[0]
	for _, kind := range dn.Templates {
		for level := 0; level <= rule.MaxLevel; level++ {
			made := target(dn.System.Generate(kind.ID, ada, level, rand.New(rand.NewPCG(1, uint64(level)))))
			var all []dn.Copy
			for _, n := range made.Nodes {
				all = append(all, n.Programs...)
			}
			for _, d := range made.Defenders {
				all = append(all, d.Running...)
			}
			if i := slices.IndexFunc(all, func(c dn.Copy) bool { return c.Rating > 6 }); i >= 0 {
				t.Errorf("the %s of level %d has %v", kind.ID, level, all[i])
			}
		}
	}
}

func TestARecycledViewKeepsNothingOfTheLast(t *testing.T) {
	g := game(sit(t, melee()))
	for seat, before := range map[rule.Seat]rule.Seat{rule.Hacker: rule.Defender, rule.Defender: rule.Hacker} {
		if got := g.SeenAgainBy(seat, g.SeenBy(before)); !reflect.DeepEqual(got, g.SeenBy(seat)) {
			t.Errorf("seat %d sees %+v", seat, got)
		}
	}
}

func TestTheAppKeepsAPostedGuardInItsSecurityNode(t *testing.T) {
	sc := alarmed(scenario(row(hub, gate("patrol 1"), files), hacker(dn.Operator, 0, "stealth 1")))
	g := seenBy(sit(t, defend(sc, defender("Sentry", dn.Plug, 2, dn.Posted, "gate", "head-hunt 1"))), rule.Defender)
	want(t, "its move", dn.System.Bot.Move(rule.BotView{Game: g, Seat: rule.Defender}).Action, dn.Wait)
}

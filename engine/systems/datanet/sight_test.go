package datanet_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	dn "hackdeck/engine/systems/datanet"
)

func encoded(t *testing.T, g rule.Game) string {
	t.Helper()
	text, err := json.Marshal(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func order(g *dn.Game) string {
	var names []string
	for _, u := range g.Order() {
		names = append(names, u.Name)
	}
	return strings.Join(names, " ")
}

func TestEveryViewIsValidAndSurvivesJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	play := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) { return run.RollDice(ask, rng), nil })
	for _, sc := range append(content.Scenarios(dn.System), melee(), melee("one-exchange"), alarmed(melee())) {
		g := game(sit(t, sc))
		for range 60 {
			for _, view := range []rule.Game{g.SeenBy(rule.Hacker), g.SeenBy(rule.Defender), g.SeenByBoth()} {
				decoded, text := new(dn.Game), encoded(t, view)
				want(t, "the error in decoding", json.Unmarshal([]byte(text), decoded), nil)
				want(t, "the error in "+text, rule.Check(decoded), nil)
				if !reflect.DeepEqual(decoded, view) {
					t.Fatalf("JSON changes %+v into %+v", view, decoded)
				}
			}
			if g.Up() == nil {
				break
			}
			seat := g.Up().Seat
			c := dn.System.Bot.Move(rule.BotView{Game: g.SeenBy(seat), Seat: seat, Goal: sc.Goal, Rand: rng})
			if c.Action == "" {
				break
			}
			play.Begin(c)
			g.Do(play, c)
		}
	}
}

func TestSecuritySeesTheTrueOrderButNotTheSkills(t *testing.T) {
	sc := alarmed(scenario(row(files), hacker(dn.Operator, 2), hacker(dn.Operator, 5)))
	defend(sc, defender("Sam", dn.Operator, 2, dn.Posted, "files"), defender("Lee", dn.Operator, 0, dn.Posted, "files"))
	view := seenBy(sit(t, sc), rule.Defender)
	want(t, "the order", order(view), "Bo Ada Sam Lee")
	want(t, "Bo’s skill", view.Users[1].Skill, 0)
	want(t, "whether Ada is shown tied with Lee", view.Tied(&view.Users[0], &view.Users[3]), false)
}

func TestSecurityNeverLearnsOfAHackerWhoLeftBeforeTheAlarm(t *testing.T) {
	tb := sit(t, scenario(row(gate()), hacker(dn.Plug, 1), hacker(dn.Plug, 0))).Do("jack-out").Do("sneak@gate")
	want(t, "the alarm", game(tb).Alarm, true)
	want(t, "whether security sees Ada", strings.Contains(encoded(t, seenBy(tb, rule.Defender)), "Ada"), false)
}

func TestAViewHoldsNoSecretThatTheBoardLeavesUndrawn(t *testing.T) {
	mail := dn.Plan{ID: "mail", Kind: dn.DataNode, Data: 1, Unlocks: "gate", Intel: true}
	g := game(sit(t, scenario(row(mail, gate()), hacker(dn.Plug, 0))))
	g.Nodes[2].Custom = []rule.Custom{{Name: "Logger", Memory: `{"saw":"Ada"}`}}
	want(t, "the password that the hackers expect", g.SeenBy(rule.Hacker).(*dn.Game).Nodes[1].Data.Unlocks, "")
	want(t, "whether security reads of Ada", strings.Contains(encoded(t, g.SeenBy(rule.Defender)), "Ada"), false)
	want(t, "what the program remembers", g.Nodes[2].Custom[0].Memory, `{"saw":"Ada"}`)
}

func TestAnUnseenDefendersTurnLeavesNoTraceInTheHackersView(t *testing.T) {
	quiet := func() *rule.Scenario { return scenario(row(files), hacker(dn.Operator, 0)) }
	watched := sit(t, defend(quiet(), defender("Sam", dn.Plug, 0, dn.Rounds, "files"))).Do("wait")
	want(t, "the view", encoded(t, seenBy(watched, rule.Hacker)), encoded(t, seenBy(sit(t, quiet()), rule.Hacker)))
}

func TestTheSharedViewTellsNeitherSideAnythingNew(t *testing.T) {
	desk := dn.Plan{ID: "desk", Kind: dn.DataNode, Data: 2}
	sc := defend(scenario(row(desk, gate("patrol 1"), files), hacker(dn.Plug, 0)),
		defender("Passed", dn.Operator, 0, dn.Posted, "desk"), defender("Faced", dn.Operator, 0, dn.Posted, "gate"),
		defender("Hidden", dn.Operator, 0, dn.Posted, "files"))
	tb := sit(t, sc)
	shared := func() *dn.Game { return game(tb).SeenByBoth().(*dn.Game) }
	atStart := shared()
	tb.Do("move@desk")
	atStart.Turn++
	want(t, "the view while Ada watches a defender", encoded(t, shared()), encoded(t, atStart))
	want(t, "its users", len(shared().Users), 0)
	want(t, "whether it looks over", shared().Status().Over, "")

	tb.Do("sneak@gate")
	want(t, "the users after the alarm", order(shared()), "Ada Faced")
	want(t, "the gate’s programs", shared().Nodes[2].Summary(), "Patrol 1")
	want(t, "whether it shows that Ada saw the desk", shared().Nodes[1].Known, false)
	want(t, "the mover", shared().Status().Mover, "Security")
	tb.Do("wait").Do("wait").Do("wait")
	want(t, "the mover", shared().Status().Mover, "Ada")
	want(t, "its actions", len(shared().Actions(rule.Hacker)), 0)
}

func TestAMetDefenderTellsNothingOfTheUnmet(t *testing.T) {
	sam := defender("Sam", dn.Operator, 0, dn.Posted, "entry")
	lurker := defender("Lee", dn.Operator, 0, dn.Posted, "files")
	alone := sit(t, defend(scenario(row(files), hacker(dn.Plug, 0)), sam))
	backed := sit(t, defend(scenario(row(files), hacker(dn.Plug, 0)), lurker, sam))
	want(t, "the view", encoded(t, seenBy(backed, rule.Hacker)), encoded(t, seenBy(alone, rule.Hacker)))
	want(t, "the skill at a script’s path for Sam", game(backed.Adjust("users.defender-2.skill=5")).User("defender-Sam").Skill, 5)
}

func TestWaitingForAnUnseenDefenderTellsNeitherWhoNorWhere(t *testing.T) {
	waitingFor := func(d dn.Defender) *dn.Game {
		return game(sit(t, alarmed(defend(scenario(row(hub, files), hacker(dn.Plug, 0)), d))).Do("wait"))
	}
	one, other := waitingFor(defender("Sam", dn.Operator, 0, dn.Posted, "hub")), waitingFor(defender("Rook", dn.Operator, 5, dn.Rounds, "files", "patrol 2"))
	want(t, "the mover", one.SeenByBoth().Status().Mover, "Security")
	want(t, "the hackers’ view", encoded(t, one.SeenBy(rule.Hacker)), encoded(t, other.SeenBy(rule.Hacker)))
	want(t, "the shared view", encoded(t, one.SeenByBoth()), encoded(t, other.SeenByBoth()))
}

// afterAdaLeft has Bo set off the alarm at a guarded gate, with Sam to move. Ada jacked out before that, or never came.
func afterAdaLeft(t *testing.T, came bool) *ruletest.Transcript {
	sc := with("one-exchange", scenario(row(gate()), hacker(dn.Plug, 3), hacker(dn.Plug, 2, "hack-attack 1")))
	defend(sc, defender("Sam", dn.Operator, 0, dn.Posted, "gate", "hack-attack 1", "trace 1"))
	target(sc).Nodes[1].Custom = []rule.Program{{Name: "Logger", Script: "function afterAction(ctx) {}"}}
	sc.Hackers[1].ID = "bo"
	sc.Hackers[1].Stats.(*dn.Hacker).Custom = []rule.Program{{Name: "Tally", Script: "function afterAction(ctx) {}"}}
	if came {
		return sit(t, sc).Do("jack-out").Do("sneak@gate")
	}
	sc.Hackers = sc.Hackers[1:]
	return sit(t, sc).Do("sneak@gate")
}

func TestSecurityCannotCountTheHackersWhoLeftBeforeTheAlarm(t *testing.T) {
	pair, alone := afterAdaLeft(t, true), afterAdaLeft(t, false)
	same := func(when string) {
		t.Helper()
		for _, seat := range []rule.Seat{rule.Defender, rule.Onlooker} {
			shown := func(tb *ruletest.Transcript) string {
				v := tb.View(seat)
				text, err := json.Marshal([]any{v.Game, v.Status, v.Wanted, v.Actions, v.Programs})
				want(t, "the error", err, nil)
				return string(text)
			}
			want(t, "the view "+when, shown(pair), shown(alone))
		}
	}
	same("at the alarm")
	for _, tb := range []*ruletest.Transcript{pair, alone} {
		tb.Do("trace@hacker-1").Roll("trace", 6).Roll("evade", 1)
	}
	want(t, "whether Ada is traced", game(pair).User("hacker-1").Traced, false)
	want(t, "whether Bo is", game(pair).User("hacker-2").Traced, true)
	same("at Bo’s move")
}

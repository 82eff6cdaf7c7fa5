package intrusion

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
)

func encode(t *testing.T, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	want(t, "encoding", err, nil)
	return string(text)
}

func TestEveryViewIsAValidGameThatSurvivesJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, sc := range append(content.Scenarios(System), playground(t)) {
		sc.Hackers[0].Stats.(*Hacker).Custom = nil
		referee := run.NewReferee(System, sc, nil)
		state, err := referee.Start(nil)
		want(t, "starting", err, nil)
		checkViews := func() {
			for _, seat := range []rule.Seat{rule.Hacker, rule.Defender} {
				seen, decoded := state.Game.SeenBy(seat), System.NewGame()
				want(t, "decoding", json.Unmarshal([]byte(encode(t, seen)), decoded), nil)
				want(t, "checking", rule.Check(decoded), nil)
				if !reflect.DeepEqual(seen, decoded) {
					t.Fatalf("%s, seat %d:\n%+v\nbecomes\n%+v", sc.Name, seat, seen, decoded)
				}
			}
		}
		p := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
			if checkViews(); ask.Kind == rule.AskDice {
				return run.RollDice(ask, rng), nil
			}
			low, high := ask.Range()
			return rule.Answer{Value: low + rng.IntN(high-low+1)}, nil
		})
		for range 40 {
			checkViews()
			turn := state.Game.Status().Turn
			c := System.Bot.Move(referee.BotView(&state, turn))
			if c.Seat = turn; c.Action == "" {
				break
			}
			referee.Play(&state, p, c)
		}
	}
}

func TestTheHackersViewIsTheSameWhateverIsStillToBeFound(t *testing.T) {
	view := func(edit func(*rule.Scenario)) string {
		sc := scenario(t)
		sc.OpenStats, sc.Goal.Objectives = true, []string{"server:admin"}
		server(sc).Custom = []rule.Program{{Name: "Idle", Script: "function onUse(ctx) {}"}}
		edit(sc)
		return encode(t, believed(ruletest.Sit(t, System, sc)))
	}
	plain := view(func(*rule.Scenario) {})
	want(t, "with an order to watch", view(func(sc *rule.Scenario) { target(sc).Order = OnlyWatch }), plain)
	want(t, "with a goal further in", view(func(sc *rule.Scenario) {
		vault := Node{Device: newDevice("vault", "Vault")}
		vault.Via, sc.Goal.Objectives = []string{"server"}, []string{"vault:database"}
		target(sc).Systems = append([]Node{vault}, target(sc).Systems...)
	}), plain)
}

func TestALayerDoesNotGiveAShortCutAway(t *testing.T) {
	depth := func(via ...string) int {
		sc := behind(t, via, firewall("a"), firewall("b", "a"), Node{Device: newDevice("desk", "Desk")})
		return believed(climb(climb(ruletest.Sit(t, System, sc), 3), 3)).Here(rule.Hacker).Depth
	}
	want(t, "behind two firewalls", depth("b"), 2)
	want(t, "also linked to a desk outside", depth("b", "desk"), 2)
}

func TestARestartsLengthIsLearntOnlyByWaiting(t *testing.T) {
	restarted := func(complexity string) *ruletest.Transcript {
		return inside(t, "privileged", complexity).Do("restart").Roll("restart", 10)
	}
	short, long := restarted("complexity=2"), restarted("complexity=5")
	want(t, "the view", encode(t, believed(long)), encode(t, believed(short)))
	want(t, "the journal", long.Text(rule.Hacker), short.Text(rule.Hacker))
	long.Do("wait").Tells(rule.Hacker, "waits for 5 minutes")
}

func TestTheHackerIsAskedTheSameWhateverTheDefencePicks(t *testing.T) {
	noticed := func() *ruletest.Transcript { return scanned(sit(t, "guardian=4")).Roll("detect", 3) }
	shown := func(tb *ruletest.Transcript) string { return tb.Text(rule.Hacker) + encode(t, tb.Asked("defence")) }
	first := noticed().Pick("countermeasure", "port")
	want(t, "the journal while the defence picks", noticed().Text(rule.Hacker), first.Text(rule.Hacker))
	for _, o := range noticed().Asked("countermeasure").Options {
		want(t, o.Label, shown(noticed().Pick("countermeasure", o.ID)), shown(first))
	}
}

func TestAStandingOrderPutsNoChoiceToTheDefence(t *testing.T) {
	for order, nextAsk := range map[Order]string{AtRandom: "defence", OnlyWatch: ""} {
		tb := sit(t, "guardian=30").Do("order", "order="+string(order)).As(rule.Hacker).Do("scan").Roll("scan", 6)
		want(t, "waiting for", tb.View(rule.GM).Wanted, rule.Hacker)
		tb.Asked(nextAsk)
	}
}

func TestAHackersProgramTellsASystemFromTheFirewallDisguisedAsIt(t *testing.T) {
	sc := behind(t, []string{"a", "b"}, firewall("a"), firewall("b"))
	hacker(sc).Custom = []rule.Program{{Name: "Whoami", Script: `function onUse(ctx) { ctx.say(ctx.get("foe.access")) }`}}
	climb(climb(ruletest.Sit(t, System, sc), 3), 2).Do("use@hacker-0").Tells(rule.Hacker, "Whoami: user")
}

package turbo

import (
	"encoding/json"
	"strconv"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

func TestForceSuggestsCountermeasuresWhereThereIsNoList(t *testing.T) {
	offered := func(changes ...string) (ids string) {
		for _, o := range sit(t).Adjust(changes...).Do("run").Roll("run", 1).Roll("host", 6).Asked("countermeasure").Options {
			ids += o.ID + " "
		}
		return ids
	}
	const mild, stern = "crash warning erase derezz ", "trojan tracer decoy worms "
	for force, ids := range map[int]string{3: mild + "other ", 4: mild + stern + "other ", 6: mild + stern + "other ", 7: mild + stern + "overload spawn psycho "} {
		want(t, "the choice at Force "+strconv.Itoa(force), offered("hosts.0.force="+strconv.Itoa(force)), ids)
	}
	want(t, "a listed choice", offered("hosts.0.countermeasures.spawn=on"), "spawn other ")
	sit(t).Do("run").Roll("run", 1).Roll("host", 6).Pick("countermeasure", "other").Pick("countermeasure", "psycho").Tells(rule.Hacker, "brainwashed")
}

func TestCrashAndBackups(t *testing.T) {
	tb := sit(t)
	tb.Do("load@dossiers")
	tb.suffer("crash").Pick("victim", "dossiers").Tells(rule.Hacker, "backup takes over")
	tb.suffer("crash").Pick("victim", "dossiers").Refuses("has crashed", "run").Do("load@dossiers").Do("run").Against("run", 14)
}

func TestErase(t *testing.T) {
	tb := sit(t)
	tb.Adjust("hosts.0.barriers=7").Do("run").Roll("run", 3).Roll("host", 6).Pick("countermeasure", "erase")
	want(t, "the roll", totals(tb.Transcript), "17 against 20, winning by 3")
	ask := tb.Asked("victim")
	want(t, "the default", ask.Options[ask.Default].ID, "dossiers")
	tb.Pick("victim", "search")
	want(t, "Search in the next run", tb.again(tb.Marks()).suite("search").Rating, 1)
}

func TestOverloadAndWorms(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { sheetOf(sc).Memory = 3 })
	tb.suffer("worms").Tells(rule.Hacker, "Search is squeezed out").Do("purge")
	want(t, "Memory after a purge", tb.ada().Slots(), 3)
	tb.suffer("overload").Pick("component", "memory")
	tb.suffer("overload").Pick("component", "processor")
	tb = tb.again(tb.Marks())
	want(t, "the rig", [2]int{tb.ada().Ceiling(), tb.ada().Slots()}, [2]int{6, 2})
	tb.Do("downtime").Do("repair")
	want(t, "marks after a repair", len(tb.Marks()), 0)
}

func TestSpawnFeedsEachRoundUntilPurged(t *testing.T) {
	tb := sit(t)
	tb.suffer("spawn").Done().Do("wait").Roll("spawn", 2).Tells(rule.Hacker, "eats Search down to 3").Do("purge").Done().Do("wait").Done()
}

func TestNamedConditions(t *testing.T) {
	tb := sit(t)
	tb.suffer("derezz").Refuses("a name", "invent").Do("invent", "name=Tar")
	tb.suffer("own:Tar").Tells(rule.Hacker, "hits Ada with a countermeasure: Tar")
	want(t, "derezzed", tb.seen().Hackers[0].Derezzed, true)
	want(t, "the condition", tb.seen().Hackers[0].Conditions[0], "Tar")
}

// view is everything that the hacker is shown.
func (tb table) view() string {
	tb.As(rule.Hacker)
	defer tb.As(rule.GM)
	text, err := json.Marshal([]any{tb.View(rule.Hacker), tb.Entries(rule.Hacker, 99), tb.Forecast("run")})
	if err != nil {
		tb.t.Fatal(err)
	}
	return string(text)
}

func TestSecretCountermeasuresLookLikeAWarningInThisRunAndTheNext(t *testing.T) {
	for _, edit := range []func(*rule.Scenario){open, func(*rule.Scenario) {}} {
		warned := sit(t, edit)
		warned.suffer("warning")
		for _, id := range []string{"trojan", "tracer", "decoy"} {
			tb := sit(t, edit)
			if tb.suffer(id); id == "trojan" {
				tb.Pick("victim", "cracking")
			}
			want(t, "the view after a "+id, tb.view(), warned.view())
			want(t, "a mark left by a "+id, len(tb.Marks()) == 1, id != "decoy")
			want(t, "the next run after a "+id, tb.again(tb.Marks()).view(), warned.again(nil).view())
		}
	}
}

func TestATrojanComesOffBeforeTheCeiling(t *testing.T) {
	tb := sit(t, open)
	tb.suffer("trojan").Pick("victim", "dossiers").Tells(rule.GM, "really 7, but still shows 8").Odds(26.0/36, "run")
	tb = tb.again(tb.Marks())
	tb.suffer("trojan").Pick("victim", "dossiers").Odds(21.0/36, "run").As(rule.Hacker).Odds(26.0/36, "run")
	want(t, "the believed rating", tb.seen().Hackers[0].Suites[kindOf("dossiers")].Rating, 8)
}

func TestADecoyGivesNothingRealUntilItIsUnmasked(t *testing.T) {
	tb := sit(t)
	tb.suffer("decoy").Odds(0, "run").Do("run").Roll("run", 6).Roll("host", 1).Tells(rule.Hacker, "gets a scrap")
	tb.Do("crack").Roll("crack", 6).Roll("host", 1).Do("crack").Roll("crack", 6).Roll("host", 1).Do("crack").Roll("crack", 6).Roll("host", 1)
	want(t, "crashed by 6 damage", tb.seen().Hosts[0].Real.Crashed, false)
	want(t, "the believed gain", tb.seen().Hosts[0].Real.Won, Scrap)
	want(t, "any real gain", tb.game().Progress("h1/scrap") == rule.Met || tb.game().Progress(anyFull) == rule.Met, false)
	tb.Do("audit").Roll("audit", 1).Roll("cover", 4).Tells(rule.Hacker, "Nothing turns up").Hides(rule.Hacker, "Decoy").
		Do("audit").Roll("audit", 1).Roll("cover", 3).Tells(rule.Hacker, "was a Decoy")
	want(t, "the believed gain", tb.seen().Hosts[0].Real.Won, Nothing)
}

func TestAnOperatorIsAlreadyPastADecoy(t *testing.T) {
	tb := sit(t)
	tb.Do("infiltrate").Roll("infiltrate", 3).Roll("host", 2).Adjust("hosts.0.decoy=on").Do("take").Done()
	want(t, "the believed gain", tb.seen().Hosts[0].Real.Won, Full)
	want(t, "the real gain", tb.vault().Real.Won, Full)
}

func TestTheHackerNeverSeesTheHostsRoll(t *testing.T) {
	tb := sit(t, open)
	tb.Do("run").Roll("run", 4).Roll("host", 3)
	entries := tb.Entries(rule.Hacker, 1)
	want(t, "rolls shown", len(entries[0].Rolls), 1)
}

// blackIce stands in for a script that deals 1 damage to the hacker.
type blackIce struct{ game *Game }

func (blackIce) Modifiers(*rule.Play, rule.Roll) []rule.Term { return nil }

func (b blackIce) Use(p *rule.Play, id string) {
	for _, r := range b.game.Running() {
		if r.ID == id && sheet.Of(b.game).Find(r.Self) != nil {
			if err := b.game.Damage(p, r.Foe, 1); err != nil {
				p.Fail(err)
			}
		}
	}
}

func TestAHostsUsableProgramIsACountermeasure(t *testing.T) {
	ice := rule.Program{Name: "Black ICE", Script: "function onUse() {}"}
	sc := scene(func(sc *rule.Scenario) { targetOf(sc).Hosts[0].Programs = []rule.Program{ice} })
	g := start(rule.Setup{Scenario: sc, Usable: map[string]bool{ice.Code(): true}}).(*Game)
	answers := map[string]int{"run": 1, "host": 6, "countermeasure": 4, "fall": 1}
	p := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
		return rule.Answer{Value: answers[ask.ID]}, nil
	})
	p.Scripts = blackIce{g}
	g.Do(p, rule.Command{Seat: rule.Hacker, Action: "run"})
	want(t, "crashed copies of Search", g.Hackers[0].Suites[kindOf("search")].Crashed, 1)
	want(t, "programs that the hacker sees", len(g.SeenBy(rule.Hacker).Running()), 0)
}

func TestAHackersProgramTakesMemoryAndWorksOnlyWhileLoaded(t *testing.T) {
	sc := scene(func(sc *rule.Scenario) { sheetOf(sc).Programs = []rule.Program{{Name: "Lens"}} })
	g := start(rule.Setup{Scenario: sc}).(*Game)
	want(t, "Memory used and programs running", [2]int{g.Mover().Used(), len(g.Running())}, [2]int{4, 1})
	g.Do(rule.NewPlay(nil), rule.Command{Seat: rule.Hacker, Action: "unload", On: "hacker-0-0"})
	want(t, "Memory used and programs running", [2]int{g.Mover().Used(), len(g.Running())}, [2]int{3, 0})
}

func TestInATeamTheProgramsOfWhoeverActedReact(t *testing.T) {
	sc := scene(func(sc *rule.Scenario) {
		sc.Hackers = append(sc.Hackers, rule.Character{Name: "Bo", Stats: newHacker()})
		sheetOf(sc).Programs, targetOf(sc).Hosts[0].Programs = []rule.Program{{Name: "Lens"}}, []rule.Program{{Name: "Tar"}}
	})
	g := start(rule.Setup{Scenario: sc})
	for n, idle := range []bool{false, true} {
		g.Do(rule.NewPlay(nil), rule.Command{Seat: rule.Hacker + rule.Seat(n), Action: "wait"})
		want(t, "Ada’s program is idle", g.Running()[0].Idle, idle)
		want(t, "the host’s foe", g.Running()[1].Foe, "hackers."+strconv.Itoa(n))
	}
}

func TestASpawnFromAnEarlierRunHurts(t *testing.T) {
	tb := sit(t)
	tb.suffer("spawn")
	tb = tb.again(tb.Marks())
	tb.Do("wait").Roll("spawn", 1)
	want(t, "hurt", tb.game().Status().Hurt, true)
}

package bot_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/systems"
)

var all = append(rule.Systems{lockpick.System}, systems.All...)

// do carries out a job with one worker, and returns its reports.
func do(t *testing.T, sc *rule.Scenario, job bot.Job) (progress []float64, last bot.Report) {
	return doAs(t, bot.Team{}, sc, job)
}

func doAs(t *testing.T, team bot.Team, sc *rule.Scenario, job bot.Job) (progress []float64, last bot.Report) {
	job.Scenario, _ = json.Marshal(sc)
	text, _ := json.Marshal(job)
	bot.Workshop{
		Systems: all, Evaluate: new(script.Sandbox).Evaluate, Team: team,
		Send: func(report string) {
			last = bot.Report{}
			if err := json.Unmarshal([]byte(report), &last); err != nil {
				t.Error(err)
			}
			progress = append(progress, last.Progress)
		},
	}.Do(string(text))
	return progress[:len(progress)-1], last
}

func TestATeamGetsTheSameResultAsOneWorker(t *testing.T) {
	const size = 3
	sc := armed(t, content.Scenarios(all.Find("crack"))[0], `function onUse(ctx) { ctx.condition({ label: "Key", on: "hacker", modifier: ctx.dice("d3"), actions: 9 }); ctx.stop() }`)
	job := bot.Job{Order: &bot.Order{Kind: all.Find("crack").Kinds[0].ID, Chance: 0.35, Seed: 7}}
	_, alone := do(t, sc, job)

	var mail [size][size]chan string // to, from
	for i := range size * size {
		mail[i/size][i%size] = make(chan string, 2)
	}
	var team sync.WaitGroup
	for member := range size {
		pool := func(tally string) (tallies []string) {
			for to := range size {
				mail[to][member] <- tally
			}
			for from := range size {
				tallies = append(tallies, <-mail[member][from])
			}
			return tallies
		}
		team.Go(func() {
			if _, got := doAs(t, bot.Team{Member: member, Size: size, Pool: pool}, sc, job); got.Estimate == nil || !reflect.DeepEqual(got, alone) {
				t.Errorf("member %d got %+v %s, and one alone %+v", member, got.Estimate, got.Error, alone.Estimate)
			}
		})
	}
	team.Wait()
}

func TestAnEstimateMatchesExactOdds(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System, "skill=3", "quality=2", "pins=1")
	sc.Goal.Limit = 2
	// Of 36 first rolls, 21 win, 5 tie, and 10 lose and jam the lock, which leaves 15 in 36 to win the second.
	const first, second = 21.0 / 36, 5.0/36*21/36 + 10.0/36*15/36
	progress, last := do(t, sc, bot.Job{})
	e := last.Estimate
	if e.Runs != 2000 || e.Margin() > 0.02 || math.Abs(e.Chance()-(first+second)) > 1.5*e.Margin() {
		t.Errorf("estimated %.3f ± %.3f from %d runs, and the odds are %.3f", e.Chance(), e.Margin(), e.Runs, first+second)
	}
	if quick := e.Share(e.Lengths[1].Won); math.Abs(quick-first) > 0.035 {
		t.Errorf("%.3f of runs won at the first try, and the odds are %.3f", quick, first)
	}
	if want := (bot.Failure{Ended: rule.Late, Stage: "at the door", Runs: e.Runs - e.Won}); len(e.Failures) != 1 || e.Failures[0] != want {
		t.Errorf("got the failures %+v, want %+v", e.Failures, want)
	}
	if len(progress) < 10 || progress[1] <= progress[0] {
		t.Errorf("progress went %v", progress)
	}
}

func TestAFirstEstimateComesEarlyAndNarrows(t *testing.T) {
	news := func(sc *rule.Scenario) (all []bot.SoFar, last *bot.Estimate) {
		job := bot.Job{}
		job.Scenario, _ = json.Marshal(sc)
		text, _ := json.Marshal(job)
		bot.Workshop{Systems: rule.Systems{lockpick.System}, Evaluate: new(script.Sandbox).Evaluate, Send: func(text string) {
			var report bot.Report
			if err := json.Unmarshal([]byte(text), &report); err != nil {
				t.Fatal(err)
			}
			if last = report.Estimate; report.SoFar != nil {
				all = append(all, *report.SoFar)
			}
		}}.Do(string(text))
		return all, last
	}
	sc := ruletest.Quick(t, lockpick.System, "skill=3", "quality=2", "pins=1")
	sc.Goal.Limit = 1
	all, last := news(sc)
	const odds = 21.0 / 36
	if first := all[0]; first.Runs != 20 || first.Unarmed || first.Margin < 0.15 || math.Abs(first.Chance-odds) > 1.5*first.Margin {
		t.Errorf("the first estimate is %+v, and the odds are %.2f", first, odds)
	}
	if want := (bot.SoFar{Runs: 2000, Chance: last.Chance(), Margin: last.Margin()}); all[len(all)-1] != want {
		t.Errorf("the estimates end at %+v, want %+v", all[len(all)-1], want)
	}
	all, _ = news(withScript(t, `function onUse(ctx) {}`))
	if !all[0].Unarmed || all[1].Unarmed {
		t.Errorf("only the estimate before practice should be without programs: %+v", all[:2])
	}
}

func TestARunFailsAfterSixtyActions(t *testing.T) {
	for pins, want := range map[string]float64{"pins=60": 1, "pins=61": 0} {
		if got := ruletest.Chance(t, lockpick.System, ruletest.Quick(t, lockpick.System, "skill=20", pins), lockpick.System.Bot, 5); got != want {
			t.Errorf("%s: got %v, want %v", pins, got, want)
		}
	}
}

func withScript(t *testing.T, source string) *rule.Scenario {
	sc := ruletest.Quick(t, lockpick.System, "skill=0", "quality=10", "pins=1")
	sc.Hackers[0].Stats.(*lockpick.Thief).Custom = []rule.Program{{Name: "Bump key", Script: source}}
	return sc
}

func TestScriptsAreIncludedInEveryRun(t *testing.T) {
	sc := withScript(t, `function beforeRoll(ctx) { return ctx.roll.id === "pick" ? 20 : 0 }`)
	if _, last := do(t, sc, bot.Job{}); last.Error != "" || last.Estimate.Runs != bot.Runs || last.Estimate.Chance() != 1 {
		t.Errorf("+20 opens a lock that skill 0 never could, but got %+v, %+v", last, last.Estimate)
	}
}

func TestAScriptThatFailsIsNamed(t *testing.T) {
	if _, last := do(t, withScript(t, `function afterAction() { throw "snapped" }`), bot.Job{}); !strings.Contains(last.Error, "Bump key") {
		t.Errorf("got %+v", last)
	}
}

func TestGeneratedScenariosAreWithinTenPoints(t *testing.T) {
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			t.Parallel()
			for i, d := range bot.Difficulties {
				carrier, kind := content.Scenarios(sys)[0], sys.Kinds[i%len(sys.Kinds)].ID
				_, last := do(t, carrier, bot.Job{Order: &bot.Order{Kind: kind, Chance: d.Chance, Seed: uint64(100 * i)}})
				sc, err := format.DecodeScenario(all, last.Scenario)
				if err != nil {
					t.Fatalf("%s %s: %s %v", d.Name, kind, last.Error, err)
				}
				if got := last.Estimate.Chance(); math.Abs(got-d.Chance) > bot.Tolerance || sc.Hackers[0].ID != carrier.Hackers[0].ID {
					t.Errorf("%s %s: %s has a chance of %.2f for %s", d.Name, kind, sc.Name, got, sc.Hackers[0].Name)
				}
			}
		})
	}
}

func TestWhereTheRulesCannotReachADifficultyTheNearestIsGiven(t *testing.T) {
	// Even the best lock, of quality 10, never beats skill 20.
	_, last := do(t, ruletest.Quick(t, lockpick.System, "skill=20"), bot.Job{Order: &bot.Order{Kind: "door", Chance: 0.65}})
	if last.Scenario == nil || last.Estimate.Chance() != 1 {
		t.Errorf("got %+v", last)
	}
}

// BenchmarkBots is the cost of one simulated run of each bundled scenario, and how its bot fares beside random play.
func BenchmarkBots(b *testing.B) {
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			b.Run(sc.ID, func(b *testing.B) {
				player, err := bot.NewPlayer(run.NewReferee(sys, sc, ruletest.Sandbox()), nil, 1)
				for n := 0; err == nil && b.Loop(); n++ {
					_, err = player.Run(n)
				}
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(100*ruletest.Chance(b, sys, sc, sys.Bot, bot.Runs), "%won-by-bot")
				b.ReportMetric(100*ruletest.Chance(b, sys, sc, bot.Random{}, 200), "%won-at-random")
			})
		}
	}
}

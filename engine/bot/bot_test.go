package bot_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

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

// do carries out a job on a clock that moves by tick each time it is read, and returns every report.
func do(t *testing.T, sc *rule.Scenario, job bot.Job, tick time.Duration) (progress []float64, last bot.Report) {
	t.Helper()
	job.Scenario, _ = json.Marshal(sc)
	text, _ := json.Marshal(job)
	var now time.Time
	bot.Workshop{
		Systems: all, Evaluate: new(script.Sandbox).Evaluate,
		Now: func() time.Time { now = now.Add(tick); return now },
		Send: func(report string) {
			last = bot.Report{}
			if err := json.Unmarshal([]byte(report), &last); err != nil {
				t.Fatal(err)
			}
			progress = append(progress, last.Progress)
		},
	}.Do(string(text))
	return progress[:len(progress)-1], last
}

func TestAnEstimateMatchesExactOdds(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System, "skill=3", "quality=2", "pins=1")
	sc.Goal.Limit = 2
	// Of 36 first rolls, 21 win, 5 tie, and 10 lose and jam the lock, which leaves 15 in 36 to win the second.
	const first, second = 21.0 / 36, 5.0/36*21/36 + 10.0/36*15/36
	progress, last := do(t, sc, bot.Job{}, time.Second)
	e := last.Estimate
	if e.Runs != 2000 || e.Margin() > 0.02 || math.Abs(e.Chance()-(first+second)) > 1.5*e.Margin() {
		t.Errorf("estimated %.3f ± %.3f from %d runs, and the odds are %.3f", e.Chance(), e.Margin(), e.Runs, first+second)
	}
	if quick := e.Share(e.Lengths[1].Won); math.Abs(quick-first) > 0.035 {
		t.Errorf("%.3f of runs won at the first try, and the odds are %.3f", quick, first)
	}
	if want := (bot.Failure{Ended: run.Late, Place: "at the door", Runs: e.Runs - e.Won}); len(e.Failures) != 1 || e.Failures[0] != want {
		t.Errorf("got the failures %+v, want %+v", e.Failures, want)
	}
	if len(progress) < 10 || progress[1] <= progress[0] {
		t.Errorf("progress went %v", progress)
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

func TestScriptsAreIncludedInFewerRuns(t *testing.T) {
	sc := withScript(t, `function beforeRoll(ctx) { return ctx.roll.id === "pick" ? 20 : 0 }`)
	if _, last := do(t, sc, bot.Job{}, 50*time.Millisecond); last.Error != "" || last.Estimate.Runs >= bot.Runs || last.Estimate.Chance() != 1 {
		t.Errorf("+20 opens a lock that skill 0 never could, but got %+v, %+v", last, last.Estimate)
	}
}

func TestAScriptThatFailsIsNamed(t *testing.T) {
	if _, last := do(t, withScript(t, `function afterAction() { throw "snapped" }`), bot.Job{}, 0); !strings.Contains(last.Error, "Bump key") {
		t.Errorf("got %+v", last)
	}
}

func TestGeneratedScenariosAreWithinTenPoints(t *testing.T) {
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			t.Parallel()
			for i, d := range bot.Difficulties {
				carrier, kind := content.Scenarios(sys)[0], sys.Kinds[i%len(sys.Kinds)].ID
				_, last := do(t, carrier, bot.Job{Seed: uint64(100 * i), Order: &bot.Order{Kind: kind, Chance: d.Chance}}, 0)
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
	_, last := do(t, ruletest.Quick(t, lockpick.System, "skill=20"), bot.Job{Order: &bot.Order{Kind: "door", Chance: 0.65}}, 0)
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
				for err == nil && b.Loop() {
					_, err = player.Run()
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

package custom_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/view"
)

// table is skill 3 against quality 2, which sets a pin 21 times in 36.
type table struct {
	*ruletest.Transcript
	t     *testing.T
	calls int
	down  error // what the sandbox fails with, if it does
}

// scenario gives the thief a program named Tool and the lock one named Trap, where there is a script.
func scenario(t testing.TB, tool, trap string) *rule.Scenario {
	sc := ruletest.Quick(t, lockpick.System, "skill=3", "quality=2", "pins=9")
	if tool != "" {
		sc.Hackers[0].Stats.(*lockpick.Thief).Custom = []rule.Program{{Name: "Tool", Rating: 2, Script: tool}}
	}
	if trap != "" {
		sc.Target.Stats.(*lockpick.Lock).Custom = []rule.Program{{Name: "Trap", Rating: 1, Script: trap}}
	}
	return sc
}

func sit(t *testing.T, sc *rule.Scenario) *table {
	tb, sandbox := &table{t: t}, new(script.Sandbox)
	tb.Transcript = ruletest.SitWith(t, func(request string) (string, error) {
		if tb.calls++; tb.down != nil {
			return "", tb.down
		}
		return sandbox.Evaluate(request)
	}, lockpick.System, sc)
	return tb
}

func (tb *table) game() *lockpick.Game { return tb.Game().(*lockpick.Game) }

func (tb *table) setPin() { tb.Do("pick").Roll("pick", 6).Roll("hold", 1) }

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) fails(seat rule.Seat, words string) {
	tb.t.Helper()
	if got := tb.View(seat).Programs.Failure; !strings.Contains(got, words) || words == "" && got != "" {
		tb.t.Fatalf("seat %d is told of the failure %q, want %q", seat, got, words)
	}
}

// reload opens the run again, with a sandbox that must not be needed.
func (tb *table) reload() *run.Run {
	tb.t.Helper()
	r, err := run.Restore(lockpick.System, tb.Record, func(string) (string, error) {
		tb.t.Error("opening a run ran a script")
		return "", nil
	})
	tb.must(err)
	return r
}

const useTool = "use@thief-0"

func TestModifiersAreInTheRollAndTheOdds(t *testing.T) {
	tb := sit(t, scenario(t, `const beforeRoll = (ctx) => ctx.roll.mine && { label: "Oiled", value: ctx.program.rating }`, ""))
	tb.Odds(30.0/36, "pick") // a lead of 3 fails only where the lock's die is 3 or more higher
	calls := tb.calls
	tb.Odds(30.0/36, "pick").Do("pick").Against("pick", 5).Roll("pick", 1).Against("hold", 2)
	if calls != 1+2*2 || tb.calls != calls {
		t.Errorf("%d calls, then %d; want one to inspect, one for each kind of roll by each side, and no more", calls, tb.calls)
	}
}

func TestHooksThatAreNotDefinedAreNotCalled(t *testing.T) {
	tb := sit(t, scenario(t, `function onUse() {}`, ""))
	tb.Odds(21.0/36, "pick")
	if tb.setPin(); tb.calls != 1 || tb.Forecast("pick").Scripts {
		t.Errorf("%d calls, want only the inspection, and odds that leave nothing out", tb.calls)
	}
	if plain := sit(t, scenario(t, "", "")); plain.calls != 0 || plain.Referee.Programs != nil {
		t.Error("a scenario without scripts has a host")
	}
}

func TestEffectsRealDiceAndUndo(t *testing.T) {
	tb := sit(t, scenario(t, `function onUse(ctx) {
		ctx.memory.uses = (ctx.memory.uses ?? 0) + 1;
		ctx.add("foe.pins", -ctx.dice("d6"));
		ctx.damage("self", ctx.dice("2d6", "Backlash") - 6);
		ctx.set("lock.alarm", true);
		ctx.say("Use " + ctx.memory.uses + " at skill " + ctx.get("self.skill"));
		if (ctx.memory.uses === 2) ctx.stop();
	}`, ""))
	tb.Do(useTool).Roll("program", 4)
	if prompt := tb.reload().View(rule.GM).Prompt; prompt.Roll.Name != "Tool: Backlash" {
		t.Fatalf("after a reload the run asks %+v", prompt)
	}
	tb.Roll("program", 7).Done().Tells(rule.Hacker, "Tool: Use 1 at skill 3").Tells(rule.GM, "Pins to set from 9 to 5")
	if g := tb.game(); g.Pins != 5 || g.Skill != 2 || !g.Alarm {
		t.Errorf("got %+v", g)
	}
	calls := tb.calls
	tb.must(tb.Press(view.Undo))
	if g := tb.game(); g.Pins != 9 || g.Skill != 3 || g.Alarm || g.Tools[0].Memory != "" {
		t.Errorf("undo left %+v", g)
	}
	if tb.must(tb.Press(view.Redo)); tb.calls != calls {
		t.Error("undo or redo ran a script")
	}
	tb.Do(useTool).Roll("program", 1).Roll("program", 6).Tells(rule.Hacker, "Use 2 at skill 2").Refuses("not on offer", useTool)
}

func TestEffectsAreAllOrNothing(t *testing.T) {
	for effect, why := range map[string]string{
		`ctx.set("foe.jams", 99)`:                                               "from 0 to 3",
		`ctx.set("foe.rust", 1)`:                                                "knows of no “foe.rust”",
		`ctx.set("foe", 1)`:                                                     "holds other fields",
		`ctx.add("foe.alarm", 1)`:                                               "not a number",
		`ctx.damage("lock.pins", 1)`:                                            "only the thief and the lock",
		`ctx.damage("foe", -1)`:                                                 "cannot take -1",
		`ctx.say("Hello", "everybody")`:                                         "speaks to",
		`ctx.dice("99d6")`:                                                      "1 to 20 dice",
		`ctx.memory.n = "x".repeat(3e3)`:                                        "2 KB",
		`for (let i = 0; ; i++) ctx.get("p" + i)`:                               "more than 30 reads",
		`ctx.condition({ label: "A", actions: 0 })`:                             "from 1 to 99",
		`ctx.condition({ label: "A", actions: 1, modifier: 1 })`:                `on "hacker"`,
		`ctx.condition({ label: "A", actions: 1, rolls: ["pock"] })`:            "no roll called “pock”",
		`for (const label of "ABCDEFGHI") ctx.condition({ label, actions: 1 })`: "more than 8",
	} {
		tb := sit(t, scenario(t, `function onUse(ctx) { ctx.memory.n = 1; ctx.say("Done"); ctx.add("foe.pins", -1); ctx.damage("self", 1);`+effect+`}`, ""))
		tb.Do(useTool)
		tb.fails(rule.GM, why)
		tb.must(tb.Press(view.Skip))
		tb.Hides(rule.GM, "Done")
		if g := tb.game(); g.Pins != 9 || g.Skill != 3 || g.Tools[0].Memory != "" || !g.Tools[0].Off {
			t.Errorf("%s left %+v", effect, g)
		}
	}
}

func TestAConditionLastsItsActions(t *testing.T) {
	tb := sit(t, scenario(t, `function onUse(ctx) {
		ctx.say("Left: " + ctx.conditions.Steady);
		ctx.condition({ label: "Steady", actions: 2, modifier: 2, on: "hacker", rolls: ["pick"] });
	}`, ""))
	tb.Do(useTool).Do(useTool).Tells(rule.Hacker, "Left: 2").Hides(rule.Hacker, "wears off")
	for range 2 {
		tb.Odds(30.0/36, "pick").Do("pick").Against("pick", 5).Roll("pick", 6).Against("hold", 2).Roll("hold", 1)
	}
	tb.Tells(rule.Hacker, "Steady wears off").Odds(21.0/36, "pick")
	tb.must(tb.Press(view.Undo))
	tb.Odds(30.0/36, "pick")
}

func TestEachProgramReactsOnce(t *testing.T) {
	const strike = `function afterAction(ctx) { ctx.damage("foe", 1) }`
	tb := sit(t, scenario(t, strike, strike))
	if !tb.Forecast("pick").Scripts {
		t.Error("the odds do not say that they leave effects out")
	}
	if tb.setPin(); tb.game().Skill != 2 || tb.game().Quality != 1 {
		t.Errorf("got %+v", tb.game())
	}
}

func TestAHackersProgramKnowsOnlyWhatTheHackerDoes(t *testing.T) {
	const spy = `function afterAction(ctx) { ctx.say(JSON.stringify([ctx.get("lock"), ctx.get("foe.custom.0"), ctx.action, ctx.outcome])) }`
	journal := func(trap string, quality, thief int) string {
		tb := sit(t, scenario(t, spy, trap))
		tb.Adjust(fmt.Sprint("lock.quality=", quality)).Do("pick").Roll("pick", thief).Roll("hold", 4)
		if tb.View(rule.GM).Prompt != nil {
			tb.Pick("watch", "alarm")
		}
		return tb.Text(rule.Hacker)
	}
	if tie, heard := journal("", 2, 3), journal("function onUse() {}", 7, 3); tie != heard || !strings.Contains(tie, `"pins":9`) {
		t.Errorf("the program told a tie from being heard:\n%s\n%s", tie, heard)
	}
}

func TestAHackersProgramCannotFeelForSecrets(t *testing.T) {
	for _, trap := range []string{"", "function onUse() {}"} {
		tb := sit(t, scenario(t, `function onUse(ctx) { ctx.add("foe.custom.0.rating", 0) }`, trap))
		tb.Do(useTool)
		tb.fails(rule.Hacker, "knows of no “foe.custom.0.rating”")
	}
}

func TestADefendersProgramStaysSecret(t *testing.T) {
	tb := sit(t, scenario(t, "", `
		const beforeRoll = (ctx) => (ctx.roll.by === "hacker" ? -1 : 0);
		function afterAction(ctx) {
			ctx.dice("d6");
			ctx.say("Sprung");
			ctx.say("Something clicks.", "hacker");
			ctx.condition({ label: "Trap tar", actions: 3, modifier: -1, on: "hacker" });
		}`))
	tb.As(rule.Hacker).Do("pick").Roll("pick", 6)
	if tb.View(rule.GM).Wanted == rule.Defender {
		t.Fatal("the seed should let a 6 pass")
	}
	tb.Tells(rule.Hacker, "Something clicks.").Tells(rule.GM, "Trap: Sprung")
	v, f := tb.View(rule.Hacker), tb.Forecast("pick")
	if page := fmt.Sprint(v.Latest, f, v.Programs, v.Game); strings.Contains(page, "Trap") || f.Scripts {
		t.Errorf("the hacker sees %s", page)
	}
	tb.As(rule.GM).Do("pick").Against("pick", 1)
}

func TestAFailureKeepsTheDiceAlreadyRolled(t *testing.T) {
	tb := sit(t, scenario(t, "", "function afterAction() {\nwhile (true);\n}"))
	tb.setPin()
	tb.fails(rule.GM, "“Trap” failed at line 2: it ran for too long")
	if told := tb.reload().View(rule.Hacker).Programs.Failure; told == "" || strings.Contains(told, "Trap") {
		t.Errorf("after a reload the hacker is told %q", told)
	}
	tb.must(tb.Press(view.Skip))
	tb.fails(rule.GM, "")
	tb.Tells(rule.GM, "Play goes on without it").Hides(rule.Hacker, "Trap")
	if tb.setPin(); tb.game().Pins != 7 {
		t.Errorf("%d pins are left, want 7", tb.game().Pins)
	}
}

func TestAFailureInTheOdds(t *testing.T) {
	tb := sit(t, scenario(t, `const beforeRoll = () => 21`, ""))
	if tb.Forecast("pick").Exact {
		t.Error("odds without the program are shown as exact")
	}
	tb.fails(rule.Hacker, "“Tool” failed: beforeRoll may give")
	tb.must(tb.Press(view.Skip))
	tb.Odds(21.0/36, "pick")
}

func TestFailuresAtTheStartAreMetInTurn(t *testing.T) {
	tb := sit(t, scenario(t, `function onUse() {}`, `function (`))
	tb.fails(rule.GM, "“Trap” failed at line 1: SyntaxError")
	tb.fails(rule.Hacker, "A custom program failed")
	tb.Refuses("has failed", "pick").As(rule.Hacker)
	tb.must(tb.Press(view.Skip))
	tb.Do(useTool).Done().Hides(rule.Hacker, "Trap")
}

func TestTroubleWithTheSandboxCanBeRetried(t *testing.T) {
	tb := sit(t, scenario(t, `function afterAction(ctx) { ctx.say("Hello") }`, ""))
	tb.down = errors.New("it took too long")
	tb.setPin()
	tb.fails(rule.Hacker, "took too long")
	tb.down = nil
	tb.must(tb.Press(view.Retry))
	tb.Tells(rule.Hacker, "Hello").Tells(rule.Hacker, "sets a pin")
}

func TestAMissingEngineBlamesNoProgram(t *testing.T) {
	offline := func(string) (string, error) { return "", rule.ErrNoEngine }
	atTheStart := ruletest.SitWith(t, offline, lockpick.System, scenario(t, "", "function onUse() {}"))
	inPlay := sit(t, scenario(t, "", "function afterAction() {}"))
	inPlay.down = rule.ErrNoEngine
	inPlay.setPin()
	for _, seat := range []rule.Seat{rule.GM, rule.Hacker} {
		if a, b := atTheStart.View(seat).Programs.Failure, inPlay.View(seat).Programs.Failure; a != rule.NoEngineWords || b != a {
			t.Errorf("seat %d is told %q at the start, and %q in play", seat, a, b)
		}
	}
}

func TestAProgramsRollIsJournalledOnce(t *testing.T) {
	tb := sit(t, scenario(t, `function onUse(ctx) { ctx.memory.total = ctx.dice("d%+5") }`, ""))
	tb.Do(useTool).Roll("program", 77)
	entries := tb.Entries(rule.Hacker, math.MaxInt)
	last := entries[len(entries)-1]
	if last.Text != "Tool rolls d100+5." || len(last.Rolls) != 1 || last.Rolls[0].Result != 77 || tb.game().Tools[0].Memory != `{"total":82}` {
		t.Errorf("the journal has %+v, and the program %+v", last, tb.game().Tools[0])
	}
}

func TestMalformedAnswersAreRefused(t *testing.T) {
	for _, answer := range []string{``, `[`, `{"effects":[{"verb":"win"}]}`, `{"memory":"7"}`, strings.Repeat(" ", 1<<20) + "{}"} {
		tb := ruletest.SitWith(t, func(request string) (string, error) {
			if strings.Contains(request, `"hook"`) {
				return answer, nil
			}
			return `{"hooks":["onUse"]}`, nil
		}, lockpick.System, scenario(t, "anything", ""))
		if tb.Do(useTool).View(rule.GM).Programs.Failure == "" {
			t.Errorf("%.40q was taken", answer)
		}
	}
}

func player(t testing.TB, tool string) (*bot.Player, error) {
	sc := scenario(t, tool, "")
	sc.Target.Stats.(*lockpick.Lock).Pins, sc.Goal.Limit = 1, 1
	return bot.NewPlayer(run.NewReferee(lockpick.System, sc, new(script.Sandbox).Evaluate), nil, 1)
}

func TestBotsPlayWithScripts(t *testing.T) {
	b, _ := player(t, `const beforeRoll = (ctx) => (ctx.roll.mine ? ctx.get("self.skill") - 1 : 0)`)
	if chance, err := b.Chance(2000); err != nil || math.Abs(chance-30.0/36) > 0.03 {
		t.Errorf("got %v, %v; want about 30/36", chance, err)
	}
	b, _ = player(t, `function afterAction() { throw "no" }`)
	if _, err := b.Run(0); !errors.As(err, new(*rule.Failure)) {
		t.Errorf("a program that throws gave %v", err)
	}
	if _, err := player(t, `}`); !errors.As(err, new(*rule.Failure)) {
		t.Errorf("a program that does not parse gave %v", err)
	}
}

func TestAHackersProgramHearsWhetherTheActionSucceeded(t *testing.T) {
	sit(t, scenario(t, `function afterAction(ctx) { ctx.say(ctx.outcome.success ? "Click." : "Nothing.") }`, "")).
		Do("pick").Roll("pick", 6).Roll("hold", 1).Tells(rule.Hacker, "Click.").Hides(rule.Hacker, "Nothing.").
		Do("pick").Roll("pick", 1).Roll("hold", 6).Pick("watch", "alarm").Tells(rule.Hacker, "Nothing.")
}

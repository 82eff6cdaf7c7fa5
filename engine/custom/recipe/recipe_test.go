package recipe_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/custom"
	"hackdeck/engine/custom/recipe"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

const name = "Gadget"

// table is a system's quick start with a program on its hacker.
type table struct {
	*ruletest.Transcript
	t   *testing.T
	sys *rule.System
}

func sit(t *testing.T, sys *rule.System, r recipe.Recipe) table {
	sc := ruletest.Quick(t, sys)
	sc.Goal.Limit = 0
	if _, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), rule.Program{Name: name, Script: r.Script()}); err != nil {
		t.Fatal(err)
	}
	return table{ruletest.Sit(t, sys, sc), t, sys}
}

func inEverySystem(t *testing.T, test func(*testing.T, *rule.System)) {
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) { test(t, sys) })
	}
}

// played is what the dice were asked for in one action.
type played struct {
	roll  string // the hacker's first
	bonus int    // what the program added to it
	own   []rule.Roll
}

// finish answers an action's asks. The hacker's dice are the best or the worst, the defence's the opposite, and the
// program's own show 3.
func (tb table) finish(well bool) (p played) {
	for v := tb.View(rule.GM); v.Prompt != nil; v = tb.View(rule.GM) {
		n, roll := v.Prompt.Default, v.Prompt.Roll
		switch {
		case v.Prompt.Kind != rule.AskDice:
		case strings.HasPrefix(roll.Name, name):
			n, p.own = 3, append(p.own, roll)
		case (roll.By.IsHacker() == well) == roll.Under:
			n = roll.Dice.Count
		default:
			n = roll.Dice.Count * roll.Dice.Sides
		}
		if v.Prompt.Kind == rule.AskDice && roll.By.IsHacker() && !roll.Minor && p.roll == "" {
			p.roll = roll.ID
			if i := slices.IndexFunc(roll.Sum, func(term rule.Term) bool { return term.Label == name }); i >= 0 {
				p.bonus = roll.Sum[i].Value
			}
		}
		if err := tb.Answer(n); err != nil {
			tb.t.Fatal(err)
		}
	}
	return p
}

// attempt plays the bots' moves until the hacker has rolled.
func (tb table) attempt(well bool) played {
	for range 20 {
		seat := tb.Game().Status().Turn
		bot := tb.Referee.BotView(tb.State(), seat)
		bot.Rand = rand.New(rand.NewPCG(1, 2))
		c := tb.sys.Bot.Move(bot)
		c.Seat = seat
		if err := tb.Send(view.Input{Kind: view.Act, Command: c}); err != nil {
			tb.t.Fatalf("%v\n%s", err, tb.Text(rule.GM))
		}
		if p := tb.finish(well); seat.IsHacker() && p.roll != "" {
			return p
		}
	}
	tb.t.Fatalf("the hacker never rolls:\n%s", tb.Text(rule.GM))
	return played{}
}

func (tb table) program() *rule.Custom { return custom.Customs(tb.Game())[0] }

func (tb table) use() played {
	tb.Do(rule.Use + "@" + tb.program().ID)
	return tb.finish(true)
}

func TestABonusGoesToTheTickedRollsOfTheChosenSide(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		first := sit(t, sys, recipe.Recipe{When: recipe.OnRoll, Modifier: 2}).attempt(true)
		if first.bonus != 2 {
			t.Errorf("on all rolls it adds %d", first.bonus)
		}
		for want, r := range map[int]recipe.Recipe{
			-3: {Modifier: -3, On: "hacker", Rolls: []string{"other", first.roll}},
			0:  {Modifier: 2, Rolls: []string{"other"}},
		} {
			r.When, r.System = recipe.OnRoll, sys.ID
			if got := sit(t, sys, r).attempt(true).bonus; got != want {
				t.Errorf("%+v adds %d", r, got)
			}
		}
		if got := sit(t, sys, recipe.Recipe{When: recipe.OnRoll, Modifier: 2, On: "defender"}).attempt(true).bonus; got != 0 {
			t.Errorf("the defence’s bonus adds %d to the hacker’s roll", got)
		}
	})
}

func TestABonusRunsOut(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		tb := sit(t, sys, recipe.Recipe{When: recipe.OnRoll, Modifier: 2, Uses: 1})
		if got := tb.attempt(true).bonus; got != 2 {
			t.Errorf("its one use adds %d", got)
		}
		if got := tb.Tells(rule.Hacker, "Gadget has 0 uses left").View(rule.Hacker).Programs.Bonuses; got != nil {
			t.Errorf("the odds still count %v", got)
		}
		if err := tb.Press(view.Undo); err != nil || tb.program().Spent != 0 {
			t.Errorf("Undo leaves %d uses spent: %v", tb.program().Spent, err)
		}
	})
}

func TestThreeUsesAreThreeActions(t *testing.T) {
	tb := sit(t, systems.All.Find("turbo"), recipe.Recipe{When: recipe.OnRoll, Modifier: 2, Uses: 3})
	for i, want := range []int{2, 2, 2, 0} {
		if got := tb.attempt(false).bonus; got != want {
			t.Errorf("roll %d gets %d, want %d", i+1, got, want)
		}
	}
}

func TestAReactionFollowsOnlyItsOutcome(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		for _, when := range []recipe.When{recipe.OnSuccess, recipe.OnFailure} {
			for _, well := range []bool{true, false} {
				tb := sit(t, sys, recipe.Recipe{When: when, Line: "Sparks fly."})
				tb.attempt(well)
				if got, want := strings.Count(tb.Text(rule.Hacker), "Sparks fly."), well == (when == recipe.OnSuccess); (got == 1) != want || got > 1 {
					t.Errorf("on %s, with good dice %t, it speaks %d times:\n%s", when, well, got, tb.Text(rule.GM))
				}
			}
		}
	})
}

func TestAnActionWithoutDiceIsNoFailure(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		sc := ruletest.Quick(t, sys)
		script := recipe.Recipe{When: recipe.OnFailure, Line: "Sparks fly."}.Script() + "function onUse() {}"
		_, _ = trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), rule.Program{Name: name, Script: script})
		tb := table{ruletest.Sit(t, sys, sc), t, sys}
		tb.use()
		tb.Hides(rule.GM, "Sparks fly.")
	})
}

func TestAOneUseEffectDealsItsDamageAndStops(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		tb := sit(t, sys, recipe.Recipe{When: recipe.OnUse, Uses: 1, Dice: 2, Sides: 6, Points: -1, Victim: "self"})
		// The same run, with 3 − 1 points dealt by the system's own rule.
		direct := sit(t, sys, recipe.Recipe{When: recipe.OnUse, Uses: 1, Points: 2, Victim: "self"})
		direct.use()
		if own := tb.use().own; len(own) != 1 || own[0].Dice.Count != 2 || own[0].Dice.Sides != 6 {
			t.Fatalf("it rolls %+v", own)
		}
		direct.program().Code = tb.program().Code
		if !reflect.DeepEqual(tb.Game(), direct.Game()) || !tb.program().Off {
			t.Errorf("it leaves\n%+v\nwant, with the program off,\n%+v", tb.Game(), direct.Game())
		}
		tb.Tells(rule.GM, map[string]string{
			"intrusion": "takes 2 burning damage", "crack": "takes 2 damage", "grapple": "loses 2 HP",
			"turbo": "suite crashes", "datanet": "down to Hack-Attack 2", // from 4
		}[sys.ID])
	})
}

func TestATimedConditionCountsInTheNextRoll(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		tb := sit(t, sys, recipe.Recipe{When: recipe.OnUse, Uses: 2, Modifier: 3, Actions: 9})
		tb.use()
		tb.Tells(rule.Hacker, "Gadget: +3 to the hacker’s rolls, for 9 actions").Tells(rule.Hacker, "Uses left: 1.")
		if got := tb.attempt(true).bonus; got != 3 {
			t.Errorf("the next roll gets %d", got)
		}
	})
}

func TestEveryStarterPassesItsTestOnItsOwnSide(t *testing.T) {
	inEverySystem(t, func(t *testing.T, sys *rule.System) {
		for _, s := range recipe.Starters() {
			sc := ruletest.Quick(t, sys)
			program, _ := trial.Put(sys, sc, trial.FirstHolder(sys, sc, s.ForHacker), rule.Program{Name: s.Name, Script: s.Script()})
			report, err := trial.Run(sys, sc, program, ruletest.Sandbox(), 1)
			if err != nil || len(report.Hooks) != 1 || s.When == recipe.OnRoll && len(report.Steps) == 0 {
				t.Errorf("%s: %+v, %v", s.Name, report, err)
			}
		}
	})
}

func TestUsersTextStaysTextAndTheFormComesBack(t *testing.T) {
	for _, line := range []string{`"); ctx.stop(); ("`, "`${ctx.stop()}` \\", "</script> ``` “curly” */", "a\u2028ctx.stop()\n// The form that wrote this: {}"} {
		r := recipe.Recipe{When: recipe.OnUse, Line: line, To: "all"}
		tb := sit(t, systems.All.Find("crack"), r)
		tb.use()
		if tb.Tells(rule.Hacker, line); tb.program().Off {
			t.Errorf("%q ran as code", line)
		}
		if got, ok := recipe.Read(r.Script()); !ok || !reflect.DeepEqual(got, r) {
			t.Errorf("%q is read back as %+v", line, got)
		}
		if _, ok := recipe.Read("// mine\n" + r.Script()); ok {
			t.Error("an edited script is taken for the form’s")
		}
	}
}

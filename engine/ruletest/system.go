package ruletest

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"hackdeck/engine/bot"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// checkBlanks makes a scenario as the editor does, and takes each of its fields to its limits.
func (s Suite) checkBlanks(t *testing.T) {
	sc := Quick(t, s.System)
	sc.Hackers[0].Stats, sc.Target.Stats = s.System.NewHacker(), s.System.NewTarget()
	sc.Goal.Objectives, sc.Loot = []string{s.System.Objectives(sc)[0].ID}, nil
	Sit(t, s.System, sc)
	for _, sc := range append(s.Scenarios[:min(len(s.Scenarios), 2):min(len(s.Scenarios), 2)], sc) {
		for trail := range s.System.Sheet(sc).All() {
			s.checkEdits(t, sc, trail.Path())
		}
	}
}

// checkEdits expects any edit of one field either to be named as a problem, or to start and survive a save.
func (s Suite) checkEdits(t *testing.T, original *rule.Scenario, path string) {
	for _, edit := range []func(*sheet.Field) bool{
		func(f *sheet.Field) bool { return f.Kind == sheet.Number && f.Set(strconv.Itoa(f.Min)) == nil },
		func(f *sheet.Field) bool { return f.Kind == sheet.Number && f.Set(strconv.Itoa(f.Max)) == nil },
		func(f *sheet.Field) bool { return f.Kind == sheet.Flag && f.Set(sheet.On(f.Value() == "")) == nil },
		func(f *sheet.Field) bool { return len(f.Options) > 0 && f.Set(f.Options[len(f.Options)-1].ID) == nil },
		func(f *sheet.Field) bool { return f.CanAdd() && f.Key != "custom" && then(f.Add) },
		func(f *sheet.Field) bool { return f.CanRemove() && then(func() { f.Remove(0) }) },
	} {
		sc := s.copy(t, original)
		if !edit(s.System.Sheet(sc).Find(path).Field()) {
			continue
		}
		if sc = s.copy(t, sc); s.System.Sheet(sc).Err() != nil {
			continue
		}
		identify(s.System, sc)
		if _, err := run.New(run.Start{System: s.System, Scenario: sc}); err != nil {
			t.Errorf("after an edit of %s the editor names no problem, but: %v", path, err)
		}
	}
}

func then(do func()) bool {
	do()
	return true
}

func (s Suite) copy(t *testing.T, sc *rule.Scenario) *rule.Scenario {
	t.Helper()
	again, err := format.CopyScenario(rule.Systems{s.System}, sc)
	if err != nil {
		t.Fatalf("copying %s: %v", sc.Name, err)
	}
	return again
}

// checkQuickStart expects any values that the form takes to start, and the same values to start the same run.
func (s Suite) checkQuickStart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var values []string
		for _, param := range s.System.Quick {
			values = append(values, param.ID+"="+anyValue(param, rng))
		}
		a, b := Sit(t, s.System, Quick(t, s.System, values...)), Sit(t, s.System, Quick(t, s.System, values...))
		if a.Scenario.OpenStats || string(a.Now.JSON) != string(b.Now.JSON) {
			t.Fatalf("%v: a quick start must keep its numbers secret, and hold nothing random", values)
		}
	}
}

// Chance is the share of n runs of a scenario in which a hacker bot reaches the goal.
func Chance(t testing.TB, sys *rule.System, sc *rule.Scenario, hacker rule.Bot, n int) float64 {
	t.Helper()
	player, err := bot.NewPlayer(run.NewReferee(sys, sc, Sandbox()), nil, 1)
	if err != nil {
		t.Fatalf("%s: %v", sc.Name, err)
	}
	player.Hacker = hacker
	chance, err := player.Chance(n)
	if err != nil {
		t.Fatalf("%s: %v", sc.Name, err)
	}
	return chance
}

// checkBots expects the system's hacker bot to beat random play clearly.
func (s Suite) checkBots(t *testing.T) {
	lead := 0.0
	for _, sc := range s.Scenarios {
		own, random := Chance(t, s.System, sc, s.System.Bot, 200), Chance(t, s.System, sc, bot.Random{}, 40)
		t.Logf("%s: the bot wins %.2f, random play %.2f", sc.Name, own, random)
		lead += (own - random) / float64(len(s.Scenarios))
	}
	if len(s.Actions) > 1 && lead < 0.05 {
		t.Errorf("the bot leads random play by only %.2f", lead)
	}
}

// checkGenerator expects every kind of target to be playable at every level, and to run from easy to deadly.
func (s Suite) checkGenerator(t *testing.T) {
	hacker := rule.Character{ID: "hacker", Name: "Hacker", Stats: s.System.NewHacker()}
	for _, kind := range s.System.Kinds {
		generate := func(level int) *rule.Scenario {
			sc := s.System.Generate(kind.ID, hacker, level, rand.New(rand.NewPCG(7, 7)))
			Sit(t, s.System, sc)
			return sc
		}
		for level := 0; level <= rule.MaxLevel; level += 5 {
			sc := generate(level)
			a, _ := json.Marshal(sc)
			b, _ := json.Marshal(generate(level))
			if sc.Briefing == "" || len(sc.Loot) == 0 || string(a) != string(b) {
				t.Fatalf("%s at level %d needs a briefing and loot, and must depend only on its arguments", kind.ID, level)
			}
		}
		easiest, hardest := Chance(t, s.System, generate(0), s.System.Bot, 100), Chance(t, s.System, generate(rule.MaxLevel), s.System.Bot, 100)
		if easiest < 0.85 || hardest > 0.15 {
			t.Errorf("%s runs only from %.2f to %.2f for a new hacker", kind.ID, easiest, hardest)
		}
	}
}

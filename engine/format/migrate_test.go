package format

import (
	"slices"
	"testing"
)

func TestAStepMeetsEveryPartThatItAsksFor(t *testing.T) {
	var met []string
	s := step{
		document: func(kind string, _ object) { met = append(met, kind) },
		scenario: func(sc object) { met = append(met, textOf(sc, "name")) },
		hacker:   func(system string, hacker object) { met = append(met, system+" "+textOf(hacker, "name")) },
		state:    func(_, state object) { met = append(met, textOf(state, "at")) },
	}
	job := object{"name": "Job", "system": "crack", "hackers": []any{object{"name": "Pip"}, "not a hacker"}}
	s.apply(KindRun, object{"scenario": job, "past": []any{object{"at": "1"}}, "now": object{"at": "2"}, "future": []any{object{"at": "3"}}})
	s.apply(KindHacker, object{"hacker": object{"name": "Wren", "system": "turbo"}})
	s.apply(KindScenario, object{"scenario": 7})
	want := []string{"run", "Job", "crack Pip", "1", "2", "3", "hacker", "turbo Wren", "scenario"}
	if !slices.Equal(met, want) {
		t.Errorf("the step met %q, want %q", met, want)
	}
}

package ruletest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// Suite is the conformance suite, with what it must be told about one system.
type Suite struct {
	System *rule.System
	// Scenarios are played at random, beside the quick start. Between them they must reach every action and outcome.
	// Their custom programs are removed: the suite is of the system's own rules.
	Scenarios []*rule.Scenario
	Actions   []string
	Outcomes  []rule.Outcome
	// Reference is the path of the system's rules.md, which must have a heading for every rule that play cites.
	Reference string
	// Steps is how many actions and answers each scenario gets, over as many runs as that takes. The default is 250.
	Steps int
	// Draw, if set, turns a view into HTML, which must keep secrets as well as the view does.
	Draw func(*view.View) string
}

// maxRounds is how often each scenario may be played in search of an action or outcome that has not come up.
const maxRounds = 20

// Run holds the system to the contract of rule.Game and rule.Bot.
func (s Suite) Run(t *testing.T) {
	s.Scenarios = append([]*rule.Scenario{Quick(t, s.System)}, s.Scenarios...)
	if s.Steps == 0 {
		s.Steps = 250
	}
	for _, sc := range s.Scenarios {
		identify(s.System, sc)
		dropPrograms(s.System, sc)
	}
	t.Run("random play", func(t *testing.T) {
		seen := reached{}
		for i, sc := range s.Scenarios {
			t.Run(sc.Name, func(t *testing.T) {
				p := s.newPlayer(t, uint64(i), seen)
				p.play(sc, p.checkContract)
			})
		}
		// Whether a rare outcome comes up must not hang on a seed, so play goes on until all have.
		for seed := len(s.Scenarios); seed < maxRounds*len(s.Scenarios) && len(s.unreached(seen)) > 0 && !t.Failed(); seed++ {
			p := s.newPlayer(t, uint64(seed), seen)
			p.play(s.Scenarios[seed%len(s.Scenarios)], func() { p.checkActions(p.file.View(rule.GM)) })
		}
		s.checkReference(t, seen)
		s.checkReached(t, seen)
	})
	t.Run("odds", s.checkOdds)
	t.Run("goals", s.checkGoals)
	t.Run("blank characters", s.checkBlanks)
	t.Run("quick start", s.checkQuickStart)
	t.Run("bots", s.checkBots)
	t.Run("one roll", s.checkOneRoll)
	t.Run("generator", s.checkGenerator)
}

// KeepsSecrets is the suite's check of secrets alone, with the scenarios' custom programs left in.
func (s Suite) KeepsSecrets(t *testing.T) {
	for i, sc := range s.Scenarios {
		t.Run(sc.Name, func(t *testing.T) {
			p := s.newPlayer(t, uint64(i), reached{})
			p.evaluate = Sandbox()
			p.play(sc, func() { p.checkSecrets(12) })
			if p.secrets == 0 {
				t.Error("no secret was found to check")
			}
		})
	}
}

// reached holds each "action …", "outcome …", "roll …" and "rule …" that play has met.
type reached map[string]bool

// checkReference takes the rules cited out of seen, and looks each up.
func (s Suite) checkReference(t *testing.T, seen reached) {
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		heading, cited := strings.CutPrefix(name, "rule ")
		if !cited {
			continue
		}
		if delete(seen, name); heading == "" || s.Reference == "" {
			continue
		}
		path := s.Reference
		if page, inPage, ok := strings.Cut(heading, "/"); ok {
			path, heading = filepath.Join(path, "../..", page, "rules.md"), inPage
		}
		if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), "{#"+heading+"}") {
			t.Errorf("%s has no heading {#%s}", path, heading)
		}
	}
}

// declared is the actions and outcomes that play must reach.
func (s Suite) declared() reached {
	declared := reached{"action " + skill.Ask: true, "action " + skill.Help: true}
	for _, id := range s.Actions {
		declared["action "+id] = true
	}
	for _, o := range s.Outcomes {
		declared["outcome "+o.Label] = true
	}
	return declared
}

func (s Suite) unreached(seen reached) []string {
	return lo.Without(slices.Sorted(maps.Keys(s.declared())), lo.Keys(seen)...)
}

func (s Suite) checkReached(t *testing.T, seen reached) {
	for _, name := range s.unreached(seen) {
		t.Errorf("%s was never reached", name)
	}
	declared := s.declared()
	declared["roll "+skill.RollID] = true
	for _, o := range skill.Outcomes {
		declared["outcome "+o.Label] = true
	}
	for _, roll := range s.System.Rolls {
		declared["roll "+roll.ID] = true
	}
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		if !declared[name] {
			t.Errorf("%s is not declared", name)
		}
	}
}

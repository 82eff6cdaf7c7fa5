package ruletest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// How many actions a lucky search may take. One for a Pending objective stops as soon as it is met, mostly within 20.
const (
	longSearch  = 30_000
	shortSearch = 100
)

// checkGoals holds Progress to what a lucky search can bring about. Any objective that is OutOfReach must defeat the
// search. Only the goal's must yield to it, since others can take more than a search finds in good time.
func (s Suite) checkGoals(t *testing.T) {
	judged := map[rule.Progress]int{}
	for i, sc := range s.Scenarios {
		w, others := s.wanderer(t, sc, i), s.System.Objectives(sc)
		for state := range w.states(s.Steps) {
			believed, searches := state.Game.SeenBy(rule.Hacker), w.rng.IntN(6) == 0
			for _, objective := range append(slices.Clip(sc.Goal.Objectives), others[w.rng.IntN(len(others))].ID) {
				progress, fault := state.Game.Progress(objective), ""
				switch {
				case believed.Progress(objective) == rule.OutOfReach && progress != rule.OutOfReach:
					fault = "is out of reach in the hackers' view alone"
				case !searches, progress == rule.Pending && !slices.Contains(sc.Goal.Objectives, objective):
					continue
				case progress == rule.Pending && !w.canMeet(state, objective, longSearch):
					fault = "is Pending, and no luck meets it"
				case progress == rule.OutOfReach && w.canMeet(state, objective, shortSearch):
					fault = "is OutOfReach, and luck meets it"
				}
				if judged[progress]++; fault != "" {
					text, _ := json.Marshal(state.Game)
					t.Fatalf("%s: %s %s, in %s", sc.Name, objective, fault, text)
				}
			}
		}
	}
	t.Logf("searched for %d pending objectives, and %d out of reach", judged[rule.Pending], judged[rule.OutOfReach])
}

// canMeet searches for play that meets an objective, with the best dice and no GM. After a first try by the bot, it
// makes detours for other objectives, and sets out again from states that offered something new. So it finds long
// chains that the bot does not know, such as replacing a suite.
func (w *wanderer) canMeet(from *run.State, objective string, actions int) bool {
	const longestTry, longestDetour = 25, 8
	sc, others := *w.ref.Scenario, w.ref.System.Objectives(w.ref.Scenario)
	sc.Goal, sc.Loot = rule.Goal{Objectives: []string{objective}}, nil
	seeker := &wanderer{t: w.t, ref: run.NewReferee(w.ref.System, &sc, nil), rng: w.rng, taken: map[string]bool{}, alone: true}
	camps, known := []run.State{{Game: from.Game}}, map[string]bool{}
	for try := 0; actions > 0; try, actions = try+1, actions-1 {
		state, botChance := camps[w.rng.IntN(len(camps))*w.rng.IntN(2)], [...]float64{1, 0.7, 0.2}[try%3]
		if try%2 == 1 {
			sc.Goal.Objectives[0] = others[w.rng.IntN(len(others))].ID
		}
		if try%4 == 2 {
			actions -= seeker.prepare(&state)
		}
		for step := 0; step < longestTry && seeker.move(&state, botChance, seeker.luckyAnswer); step++ {
			if actions--; state.Game.Progress(objective) == rule.Met {
				return true
			}
			if step == longestDetour || state.Game.Progress(sc.Goal.Objectives[0]) != rule.Pending {
				sc.Goal.Objectives[0] = objective
			}
			if try == 0 {
				continue
			}
			if offer := seeker.offer(state.Game); !known[offer] {
				known[offer], camps = true, append(camps, state)
			}
		}
		sc.Goal.Objectives[0] = objective
	}
	return false
}

// prepare takes a few of the actions that open a form, such as writing a program, and returns how many.
func (w *wanderer) prepare(state *run.State) int {
	const most = 6
	for taken := range most {
		forms := slices.DeleteFunc(w.offered(state.Game), func(a rule.Action) bool {
			return !slices.ContainsFunc(a.Params, func(p rule.Param) bool { return !p.Dial })
		})
		if len(forms) == 0 || state.Game.Status().Over != "" {
			return taken
		}
		w.try(state, w.command(forms[w.rng.IntN(len(forms))]), w.luckyAnswer)
	}
	return most
}

// offer names all that can be done in a game.
func (w *wanderer) offer(game rule.Game) string {
	var names strings.Builder
	for _, a := range w.offered(game) {
		names.WriteString(a.ID + "@" + a.On + " ")
	}
	return names.String()
}

// luckyAnswer is mostly the best die for the hackers. The rest are any, since some things follow only from a failure.
func (w *wanderer) luckyAnswer(p *rule.Play, ask *rule.Ask) (rule.Answer, error) {
	if ask.Kind != rule.AskDice || ask.Roll.Minor || w.rng.IntN(16) == 0 {
		return w.anyAnswer(p, ask)
	}
	low, high := ask.Range()
	if ask.Roll.By.IsHacker() == ask.Roll.Under {
		return rule.Answer{Value: low}, nil
	}
	return rule.Answer{Value: high}, nil
}

// Stands checks an objective's progress in the true game.
func (tb *Transcript) Stands(objective string, want rule.Progress) *Transcript {
	tb.t.Helper()
	if got, names := tb.Game().Progress(objective), [...]string{"pending", "met", "out of reach"}; got != want {
		tb.t.Fatalf("%s is %s, want %s\n%s", objective, names[got], names[want], tb.Text(rule.GM))
	}
	return tb
}

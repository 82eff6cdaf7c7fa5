package bot

import (
	"cmp"
	"maps"
	"slices"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
)

// A script can do anything, so no system's bot could reason about one. Instead the hacker bot tries a few habits of
// using each program, and keeps the one that wins most runs, if any beats leaving the program alone.

// habit is when a hacker uses a program. None uses it while a condition that it has set is in force.
type habit struct {
	before  string // the ID of the action that it comes before, or "" for any
	inARow  int    // how many times it is used then
	onceFor bool   // only at the first chance against each foe
}

// habits are by the program's ID. One that has none is never used.
type habits map[string]habit

func (h habits) with(program string, one habit) habits {
	more := habits{program: one}
	maps.Copy(more, h)
	return more
}

// usage is what a run has seen of a program so far.
type usage struct {
	inARow int
	foes   []string // those that its habit is done with
}

// byHabit is the use of a program that comes before a hacker's planned command, or else that command.
func (b *Player) byHabit(view rule.BotView, planned rule.Command) rule.Command {
	usable := slices.DeleteFunc(view.Game.Running(), func(r rule.Running) bool { return !r.Usable || r.Owner != view.Seat })
	for _, r := range usable {
		h, used := b.habits[r.ID], b.usage[r.ID]
		inForce := slices.ContainsFunc(b.state.Programs.Conditions, func(c custom.Condition) bool { return c.Program == r.ID })
		if used.inARow >= h.inARow || h.before != "" && h.before != planned.Action || slices.Contains(used.foes, r.Foe) || inForce {
			continue
		}
		if c, offered := useCommand(view, r.ID); offered {
			used.inARow++
			b.usage[r.ID] = used
			return c
		}
	}
	for _, r := range usable {
		used := b.usage[r.ID]
		if used.inARow > 0 && b.habits[r.ID].onceFor {
			used.foes = append(used.foes, r.Foe)
		}
		b.usage[r.ID] = usage{foes: used.foes}
	}
	return planned
}

func useCommand(view rule.BotView, program string) (c rule.Command, offered bool) {
	for _, a := range view.Game.Actions(view.Seat) {
		if a.ID == rule.Use && a.On == program && a.Why == "" {
			c, err := a.Command(nil)
			return c, err == nil
		}
	}
	return c, false
}

// How habits are compared.
const (
	scoutingRuns  = 20
	commonActions = 4 // that get a habit of their own
	// Practice has other dice than an estimate, so that a lucky habit is not confirmed by the same luck.
	practiceSeed = 1 << 32
	// clearLead is how many more of the final's runs a habit must win than no habit does. It is about the spread that
	// luck alone gives, so a program that does harm is very seldom taken for one that helps.
	finalRuns, clearLead = 400, 12
)

// heats thin the habits out before the final: each plays so many more runs, and so many go on.
var heats = []struct{ runs, keep int }{{batch, 4}, {2 * batch, 1}}

// scout is a hacker bot that notes the programs that it could have used, and the actions that it takes.
type scout struct {
	rule.Bot
	programs map[string]string // their names, by ID
	actions  map[string]int
}

func (s scout) Move(view rule.BotView) rule.Command {
	for _, r := range view.Game.Running() {
		if r.Usable && r.Owner == view.Seat {
			s.programs[r.ID] = r.Name
		}
	}
	c := s.Bot.Move(view)
	if c.Action != "" {
		s.actions[c.Action]++
	}
	return c
}

func (s scout) candidates() []habit {
	all := []habit{{inARow: 1, onceFor: true}, {inARow: 1}, {inARow: 3, onceFor: true}, {inARow: 3}, {inARow: 12, onceFor: true}}
	actions := slices.Sorted(maps.Keys(s.actions))
	slices.SortStableFunc(actions, func(a, b string) int { return cmp.Compare(s.actions[b], s.actions[a]) })
	for _, id := range actions[:min(len(actions), commonActions)] {
		all = append(all, habit{before: id, inARow: 1})
	}
	return all
}

func hackersHavePrograms(sc *rule.Scenario) bool {
	return len(sc.Programs()) > len(sc.Target.Programs())
}

// practise finds the habits that serve the hackers best in a scenario, one program after another. It also returns
// the names of the programs that are better left alone.
func (w *worker) practise(sc *rule.Scenario) (best habits, unused []string) {
	if !hackersHavePrograms(sc) {
		return nil, nil
	}
	player := w.player(sc, nil, practiceSeed)
	s := scout{player.Hacker, map[string]string{}, map[string]int{}}
	player.Hacker = s
	_, err := player.Tally(0, scoutingRuns) // by every worker alike, so that all try the same habits
	w.must(err)
	player.Hacker = s.Bot

	type entrant struct {
		habits
		won int
	}
	won := func(h habits, from, runs int) int {
		player.habits = h
		return w.tally(player, from, from+runs).Won
	}
	for _, program := range slices.Sorted(maps.Keys(s.programs)) {
		var field []entrant
		for _, h := range s.candidates() {
			field = append(field, entrant{habits: best.with(program, h)})
		}
		from := 0
		for _, heat := range heats {
			for i := range field {
				field[i].won += won(field[i].habits, from, heat.runs)
			}
			slices.SortStableFunc(field, func(a, b entrant) int { return cmp.Compare(b.won, a.won) })
			field, from = field[:heat.keep], from+heat.runs
		}
		if won(field[0].habits, from, finalRuns) >= won(best, from, finalRuns)+clearLead {
			best = field[0].habits
		} else {
			unused = append(unused, s.programs[program])
		}
	}
	return best, unused
}

package custom

import (
	"maps"
	"slices"

	"hackdeck/engine/rule"
)

// State is what a run keeps for its programs, beside the game. Its maps and slices are replaced and never written
// into, so a copy of the struct is a snapshot.
type State struct {
	// Hooks is what each script defines, by Program.Code, so that opening a save runs none.
	Hooks map[string][]Hook `json:"hooks,omitzero"`
	// LoadFailure is a script that failed as it was inspected. Play waits until the table has dealt with it.
	LoadFailure *rule.Failure `json:"unfit,omitzero"`
	Conditions  []Condition   `json:"conditions,omitzero"`
}

// Condition is a timed condition in force.
type Condition struct {
	Terms
	Program string        `json:"program"` // the ID of the one that set it
	For     rule.Audience `json:"for,omitzero"`
}

func (s *State) defines(c *rule.Custom, hook Hook) bool {
	return slices.Contains(s.Hooks[c.Code], hook)
}

// Usable is what rule.Setup needs.
func (s *State) Usable() map[string]bool {
	usable := map[string]bool{}
	for code, hooks := range s.Hooks {
		usable[code] = slices.Contains(hooks, OnUse)
	}
	return usable
}

// Drop goes on without a program that failed: it is switched off, and its conditions end.
func (s *State) Drop(game rule.Game, p *rule.Play, f *rule.Failure) {
	for _, c := range Customs(game) {
		if f.Concerns(c) {
			c.Off = true
			s.end(func(condition Condition) bool { return condition.Program == c.ID })
		}
	}
	if f.Code != "" {
		s.Hooks, s.LoadFailure = maps.Collect(maps.All(s.Hooks)), nil
		s.Hooks[f.Code] = []Hook{}
	}
	p.Say(f.For, "%s Play goes on without it.", f.Public()).See("programs/failures")
	if f.Secret != "" {
		p.Say(rule.GMOnly, "The rules refused it: %s.", f.Secret)
	}
}

func (s *State) end(over func(Condition) bool) {
	s.Conditions = slices.DeleteFunc(slices.Clone(s.Conditions), over)
}

// age counts one of the hackers' actions against each condition.
func (s *State) age(p *rule.Play) {
	var left []Condition
	for _, c := range s.Conditions {
		if c.Actions--; c.Actions > 0 {
			left = append(left, c)
		} else {
			p.Say(c.For, "%s wears off.", c.Label)
		}
	}
	s.Conditions = left
}

// impose starts a condition, in place of any of the same name from the same program.
func (s *State) impose(c Condition) {
	s.end(c.same)
	s.Conditions = append(s.Conditions, c)
}

func (c Condition) same(other Condition) bool {
	return c.Program == other.Program && c.Label == other.Label
}

// of is ctx.conditions for a program.
func (s *State) of(program string) string {
	var left map[string]int
	for _, c := range s.Conditions {
		if c.Program == program {
			if left == nil {
				left = map[string]int{}
			}
			left[c.Label] = c.Actions
		}
	}
	if left == nil {
		return ""
	}
	return encode(left)
}

func (c *Condition) modifies(r *rule.Roll) bool {
	return c.Modifier != 0 && c.On == side(r.By) && (len(c.Rolls) == 0 || slices.Contains(c.Rolls, r.ID))
}

// String words the condition: "Stuck in tar: −2 to the hacker’s rolls, for 3 actions".
func (c Condition) String() string {
	lasts := "for " + rule.Count(c.Actions, "action", "actions")
	if c.Modifier == 0 {
		return c.Label + ", " + lasts
	}
	which := "the "
	if len(c.Rolls) > 0 {
		which = "some of the "
	}
	return c.Label + ": " + rule.Signed(c.Modifier) + " to " + which + c.On + "’s rolls, " + lasts
}

// The sides, as scripts name them.
const (
	hackerSide   = "hacker"
	defenderSide = "defender"
)

func side(seat rule.Seat) string {
	if seat.IsHacker() {
		return hackerSide
	}
	return defenderSide
}

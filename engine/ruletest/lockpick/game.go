package lockpick

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Game is a lock being picked.
type Game struct {
	Name      string        `json:"name"`
	Skill     int           `json:"skill,omitzero"`
	Tools     []rule.Custom `json:"tools,omitzero"`
	Quality   int           `json:"quality,omitzero"`
	Pins      int           `json:"pins,omitzero"` // still to set
	Traps     []rule.Custom `json:"traps,omitzero"`
	Jams      int           `json:"jams,omitzero"`
	Alarm     bool          `json:"alarm,omitzero"`
	Minutes   int           `json:"minutes,omitzero"`
	OpenStats bool          `json:"open,omitzero"` // the thief may know the lock's quality
}

func start(s rule.Setup) rule.Game {
	thief, lock := s.Hackers[0].Stats.(*Thief), s.Target.Stats.(*Lock)
	return &Game{
		Name: s.Hackers[0].Name, Skill: thief.Skill, Tools: s.Load("thief", thief.Custom),
		Quality: lock.Quality, Pins: lock.Pins, Traps: s.Load("lock", lock.Custom),
		Jams: s.Mark(rule.Hacker, "jams"), OpenStats: s.OpenStats,
	}
}

// Status implements rule.Game.
func (g *Game) Status() rule.Status {
	s := rule.Status{Turn: rule.Hacker, Mover: g.Name, Stage: "at the door", Clock: g.Minutes, Noticed: g.Alarm, Traced: g.Alarm}
	if g.Pins == 0 {
		s.Over = "The lock is open."
	}
	return s
}

// Progress implements rule.Game. Without a tool, a pin takes at least a 6 that beats the lock's 1.
func (g *Game) Progress(string) rule.Progress {
	if g.Pins == 0 {
		return rule.Met
	}
	return rule.PendingIf(g.Skill-g.Jams+6 > g.Quality+1 || slices.ContainsFunc(g.Tools, rule.Custom.On))
}

// Marks implements rule.Game.
func (g *Game) Marks() []rule.Mark {
	if g.Jams == 0 {
		return nil
	}
	m := rule.Mark{Holder: rule.Hacker, Key: "jams", Value: g.Jams, For: rule.Everyone}
	return []rule.Mark{m.Counting(rule.Wording{Before: "The lock is jammed: ", Each: -1, After: "."})}
}

// SeenBy implements rule.Game.
func (g *Game) SeenBy(seat rule.Seat) rule.Game {
	seen := &Game{Name: g.Name, Pins: g.Pins, Jams: g.Jams, Minutes: g.Minutes, OpenStats: g.OpenStats}
	if seat.IsHacker() {
		seen.Skill, seen.Tools = g.Skill, g.Tools
	}
	if g.secrets().Has(seat) {
		seen.Quality, seen.Traps, seen.Alarm = g.Quality, g.Traps, g.Alarm
	}
	return seen
}

// secrets is who may know the lock's numbers.
func (g *Game) secrets() rule.Audience { return rule.Defence.OpenIf(g.OpenStats) }

// Clone implements rule.Game.
func (g *Game) Clone() rule.Game {
	clone := *g
	clone.Tools, clone.Traps = slices.Clone(g.Tools), slices.Clone(g.Traps)
	return &clone
}

// Validate implements rule.Game. The sheet checks all there is.
func (g *Game) Validate() error { return nil }

// Describe implements rule.Game.
func (g *Game) Describe(s *sheet.Sheet) {
	s.Group("thief", g.Name, func(s *sheet.Sheet) {
		s.Number("skill", "Skill", &g.Skill, 0, 20)
		rule.DescribeCustoms(s, &g.Tools)
	})
	s.Group("lock", "Lock", func(s *sheet.Sheet) {
		s.Number("quality", "Quality", &g.Quality, 0, 20)
		s.Number("pins", "Pins to set", &g.Pins, 0, 999)
		s.Number("jams", "Jams", &g.Jams, 0, maxJams)
		s.Flag("alarm", "Alarm raised", &g.Alarm)
		rule.DescribeCustoms(s, &g.Traps)
	})
}

// Running implements rule.Programmable.
func (g *Game) Running() []rule.Running {
	var all []rule.Running
	for i := range g.Tools {
		all = append(all, rule.Running{Custom: &g.Tools[i], Owner: rule.Hacker, Known: rule.Hackers, Holder: g.Name, Self: "thief", Foe: "lock"})
	}
	for i := range g.Traps {
		all = append(all, rule.Running{Custom: &g.Traps[i], Owner: rule.Defender, Known: g.secrets(), Holder: "Lock", Self: "lock", Foe: "thief"})
	}
	return slices.DeleteFunc(all, func(r rule.Running) bool { return r.Off })
}

// Damage implements rule.Programmable.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	switch path {
	case "thief":
		g.Skill = max(g.Skill-points, 0)
		p.Say(rule.Everyone, "%s’s fingers go numb.", g.Name).As(rule.Loud)
	case "lock":
		g.Quality = max(g.Quality-points, 0)
		p.Say(rule.Everyone, "Something snaps in the lock.").As(rule.Good)
	default:
		return errors.New("only the thief and the lock can be damaged")
	}
	return nil
}

package grapple

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// State is a fight in progress. Each turn the hackers act, in any order, and then every target in order.
type State struct {
	Turn    int        `json:"turn"`
	Crew    []Grappler `json:"crew"`
	Targets []Target   `json:"targets"`
	Latest  int        `json:"latest,omitzero"` // the place of the hacker who acted or was fought last, whom the targets' programs face
	Acting  int        `json:"acting,omitzero"` // the ID of the target whose turn it is, or 0 on the hackers'
	Limit   int        `json:"limit,omitzero"`  // the goal's, so that no skip runs past it

	OpenStats      bool `json:"open,omitzero"`
	PenaltyAlways  bool `json:"penaltyAlways,omitzero"`
	ShieldContests bool `json:"shieldContests,omitzero"`
}

// Grappler is a hacker in play.
type Grappler struct {
	Name string    `json:"name"`
	Seat rule.Seat `json:"seat"`
	Hacker
	Facing   int           `json:"facing,omitzero"`   // the place of the target that their actions are aimed at
	Acted    bool          `json:"acted,omitzero"`    // in this turn
	Maneuver Maneuver      `json:"maneuver,omitzero"` // the latest, which sets their defences in the fight
	Injury   int           `json:"injury,omitzero"`
	Shock    int           `json:"shock,omitzero"`
	Hurt     bool          `json:"hurt,omitzero"` // in this run
	Customs  []rule.Custom `json:"running,omitzero"`
}

// Target is a machine in play. Its timers count the seconds left.
type Target struct {
	Machine
	Links []Link `json:"links"` // one for each hacker

	Aware     bool `json:"aware,omitzero"`
	Clue      clue `json:"clue,omitzero"`
	Fighting  bool `json:"fighting,omitzero"`  // it tried to break free on its last turn; no rule depends on this
	Forced    bool `json:"forced,omitzero"`    // a hacker has forced its next maneuver
	RivalIdle bool `json:"rivalIdle,omitzero"` // the rival is not lending their skill

	Stunned bool     `json:"stunned,omitzero"`
	Effects []Effect `json:"effects,omitzero"`
	Down    int      `json:"down,omitzero"`   // disabled for a set time
	Broken  bool     `json:"broken,omitzero"` // disabled until it is repaired
	Injury  int      `json:"injury,omitzero"`

	Read    bool          `json:"read,omitzero"` // the crew has seen what files it has
	Deeds   []Deed        `json:"deeds,omitzero"`
	Customs []rule.Custom `json:"running,omitzero"`
}

// Link is how one hacker stands with one target.
type Link struct {
	Direct    bool `json:"direct,omitzero"` // they are plugged in
	Beside    bool `json:"beside,omitzero"` // they left the rest of the crew to plug in, and are still within arm's length
	Evaluated int  `json:"evaluated,omitzero"`
	Feinted   int  `json:"feinted,omitzero"`
	Grip      Grip `json:"grip,omitzero"`
}

// Grip is all that a hacker loses when a target breaks free of them.
type Grip struct {
	Access  bool `json:"access,omitzero"`
	Subtle  bool `json:"subtle,omitzero"`
	Control bool `json:"control,omitzero"` // complete, after an override
	Lending bool `json:"lending,omitzero"` // the hacker defends the target against their crewmates
	NextTry int  `json:"nextTry,omitzero"` // under complete control, until it may try to break free

	Held      []Subsystem `json:"held,omitzero"`
	Blinded   []int       `json:"blinded,omitzero"` // sensors' IDs
	Transfers []Transfer  `json:"transfers,omitzero"`
}

func (g *Grip) loud() bool { return g.Access && !g.Subtle }

func (g *Grip) holdsAny() bool { return g.Control || len(g.Held) > 0 }

func start(setup rule.Setup) rule.Game {
	s := &State{
		Turn: 1, Limit: setup.Goal.Limit, OpenStats: setup.OpenStats, PenaltyAlways: setup.Has(penaltyAlways), ShieldContests: setup.Has(shieldContests),
	}
	for i, c := range setup.Hackers {
		h := Grappler{Name: c.Name, Seat: rule.Hacker + rule.Seat(i), Hacker: *c.Stats.(*Hacker), Maneuver: Attack}
		h.Customs, h.Programs = setup.Load(rule.CrewKey(hackerPath, h.Seat), h.Programs), nil
		// A hacker starts with at least 1 HP, however the last run ended.
		h.Injury = max(min(setup.Mark(h.Seat, injuryMark), h.HP-1), 0)
		s.Crew = append(s.Crew, h)
	}
	for _, m := range setup.Target.Stats.(*Opposition).Machines {
		t := Target{Machine: m.clone(), Links: make([]Link, len(s.Crew)), Customs: setup.Load("machine"+On(m.ID), m.Programs)}
		t.Name = m.called(setup.Target.Name)
		t.Broken = setup.Mark(rule.GM, t.brokenMark()) > 0
		s.Targets = append(s.Targets, t)
	}
	return s
}

func (s *State) target(on string) *Target { return &s.Targets[find(s.Targets, idOf(on))] }

// numbersFor is who may know a target's numbers.
func (s *State) numbersFor() rule.Audience { return rule.Defence.OpenIf(s.OpenStats) }

// Status implements rule.Game.
func (s *State) Status() rule.Status {
	next := s.next()
	status := rule.Status{
		Turn: next.Seat, Mover: next.Name, Stage: s.Targets[s.Crew[s.Latest].Facing].stage(), Clock: s.Turn - 1,
		Hurt: s.Any(func(h *Grappler) bool { return h.Hurt }),
	}
	if s.Acting != 0 {
		status.Turn, status.Mover, status.Clock = rule.Defender, s.latest().Target.Name, s.Turn
	}
	switch {
	case !s.allOut():
	case s.alone():
		status.Over = "The hacker is down, with no Hit Points left."
	default:
		status.Over = "The whole crew is down, with no Hit Points left."
	}
	for i := range s.Targets {
		status.Noticed = status.Noticed || s.Targets[i].Aware || s.Targets[i].anyGrip((*Grip).loud)
	}
	return status
}

func (t *Target) stage() string {
	switch {
	case t.Controlled():
		return "In complete control"
	case t.Held(Core):
		return "Holding the core"
	case t.anyGrip((*Grip).holdsAny):
		return "Holding a system"
	case t.Grappled():
		return "Access, but no system"
	}
	return "No access"
}

const injuryMark = "injury"

func (t *Target) brokenMark() string { return "broken-" + On(t.ID) }

// Marks implements rule.Game.
func (s *State) Marks() []rule.Mark {
	var marks []rule.Mark
	for i := range s.Crew {
		h := &s.Crew[i]
		if h.Injury == 0 {
			continue
		}
		m := rule.Mark{Holder: h.Seat, OnHacker: true, Key: injuryMark, Value: h.Injury, For: rule.Everyone}
		marks = append(marks, m.Counting(rule.Wording{Before: h.Name + " has lost ", After: " HP."}))
	}
	for i := range s.Targets {
		if t := &s.Targets[i]; t.Broken {
			marks = append(marks, rule.Mark{
				Key: t.brokenMark(), Value: 1, For: rule.Everyone, Text: t.Name + " is disabled until it is repaired.",
			})
		}
	}
	return marks
}

// SeenBy implements rule.Game. The defence is the GM's side, and has nothing kept from it.
func (s *State) SeenBy(seat rule.Seat) rule.Game {
	if rule.Defence.Has(seat) {
		return s
	}
	seen := &State{
		Turn: s.Turn, Limit: s.Limit, Crew: s.Crew, Latest: s.Latest, Acting: s.Acting, Targets: make([]Target, len(s.Targets)),
		OpenStats: s.OpenStats, PenaltyAlways: s.PenaltyAlways, ShieldContests: s.ShieldContests,
	}
	for i := range s.Targets {
		seen.Targets[i] = s.Targets[i].seenByHacker(s.OpenStats)
	}
	return seen
}

// unknownNumbers stand in for a target's in the hacker's view. They are the lowest that a sheet takes.
var unknownNumbers = Numbers{HP: 1}

func (t *Target) seenByHacker(open bool) Target {
	seen := Target{
		Machine: Machine{Part: t.Part, Numbers: unknownNumbers, Yards: t.Yards, Wired: t.Wired, Motive: t.Motive, Sensors: t.Sensors},
		Links:   t.Links, Aware: t.Aware, Clue: t.Clue, Fighting: t.Fighting, Forced: t.Forced,
		Stunned: t.Stunned, Effects: t.Effects, Down: t.Down, Broken: t.Broken, Read: t.Read, Deeds: t.Deeds,
	}
	if t.Read || t.Held(Memory) {
		seen.Files = t.Files
	}
	if open {
		seen.Numbers, seen.Weapons, seen.Injury, seen.Customs = t.Numbers, t.Weapons, t.Injury, t.Customs
		seen.Rival, seen.RivalIdle = t.Rival, t.RivalIdle
		return seen
	}
	for _, w := range t.Weapons {
		seen.Weapons = append(seen.Weapons, Weapon{Part: w.Part})
	}
	return seen
}

// Clone implements rule.Game.
func (s *State) Clone() rule.Game {
	c := *s
	c.Crew, c.Targets = slices.Clone(s.Crew), slices.Clone(s.Targets)
	for i := range c.Crew {
		c.Crew[i].Customs = slices.Clone(s.Crew[i].Customs)
	}
	for i := range c.Targets {
		t := &c.Targets[i]
		t.Machine, t.Links = t.clone(), slices.Clone(t.Links)
		t.Effects, t.Deeds, t.Customs = slices.Clone(t.Effects), slices.Clone(t.Deeds), slices.Clone(t.Customs)
		for j := range t.Links {
			g := &t.Links[j].Grip
			g.Held, g.Blinded, g.Transfers = slices.Clone(g.Held), slices.Clone(g.Blinded), slices.Clone(g.Transfers)
		}
	}
	return &c
}

// Validate implements rule.Game.
func (s *State) Validate() error {
	if s.Latest < 0 || s.Latest >= len(s.Crew) || len(s.Crew) > rule.MaxCrew {
		return errors.New("the turn belongs to a hacker who is not there")
	}
	for i := range s.Crew {
		switch h := &s.Crew[i]; {
		case h.Seat != rule.Hacker+rule.Seat(i):
			return errors.New("a hacker is in the wrong seat")
		case h.Facing < 0 || h.Facing >= len(s.Targets) || s.engaged(h) < 0:
			return errors.New("the turn belongs to a target that is not there")
		}
	}
	if slices.ContainsFunc(s.Targets, func(t Target) bool { return len(t.Links) != len(s.Crew) }) {
		return errors.New("a target’s links do not match the crew")
	}
	return nil
}

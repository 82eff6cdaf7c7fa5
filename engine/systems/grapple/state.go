package grapple

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// State is a fight in progress. Each turn the hacker acts, and then every target in order.
type State struct {
	Turn    int      `json:"turn"`
	Hacker  Grappler `json:"hacker"`
	Targets []Target `json:"targets"`
	Facing  int      `json:"facing,omitzero"` // the place of the target that the hacker's actions are aimed at
	Acting  int      `json:"acting,omitzero"` // the ID of the target whose turn it is, or 0 on the hacker's
	Limit   int      `json:"limit,omitzero"`  // the goal's, so that no skip runs past it

	Open           bool `json:"open,omitzero"`
	PenaltyAlways  bool `json:"penaltyAlways,omitzero"`
	ShieldContests bool `json:"shieldContests,omitzero"`
}

// Grappler is the hacker in play.
type Grappler struct {
	Name string `json:"name"`
	Hacker
	Maneuver Maneuver      `json:"maneuver,omitzero"` // the latest, which sets their defences in the fight
	Injury   int           `json:"injury,omitzero"`
	Shock    int           `json:"shock,omitzero"`
	Hurt     bool          `json:"hurt,omitzero"` // in this run
	Customs  []rule.Custom `json:"running,omitzero"`
}

// Target is a machine in play. Its timers count the seconds left.
type Target struct {
	Machine
	Direct    bool `json:"direct,omitzero"` // the hacker is plugged in
	Evaluated int  `json:"evaluated,omitzero"`
	Feinted   int  `json:"feinted,omitzero"`
	Grip      Grip `json:"grip,omitzero"`

	Aware     bool `json:"aware,omitzero"`
	Clue      clue `json:"clue,omitzero"`
	Forced    bool `json:"forced,omitzero"`    // the hacker has forced its next maneuver
	RivalIdle bool `json:"rivalIdle,omitzero"` // the rival is not lending their skill

	Stunned bool     `json:"stunned,omitzero"`
	Effects []Effect `json:"effects,omitzero"`
	Down    int      `json:"down,omitzero"`   // disabled for a set time
	Broken  bool     `json:"broken,omitzero"` // disabled until it is repaired
	Injury  int      `json:"injury,omitzero"`

	Read    bool          `json:"read,omitzero"` // the hacker has seen what files it has
	Deeds   []Deed        `json:"deeds,omitzero"`
	Customs []rule.Custom `json:"running,omitzero"`
}

// Grip is all that the hacker loses when a target breaks free.
type Grip struct {
	Access  bool `json:"access,omitzero"`
	Subtle  bool `json:"subtle,omitzero"`
	Control bool `json:"control,omitzero"` // complete, after an override
	NextTry int  `json:"nextTry,omitzero"` // under complete control, until it may try to break free

	Held      []Subsystem `json:"held,omitzero"`
	Blinded   []int       `json:"blinded,omitzero"` // sensors' IDs
	Transfers []Transfer  `json:"transfers,omitzero"`
}

func (g *Grip) loud() bool { return g.Access && !g.Subtle }

func start(setup rule.Setup) rule.Game {
	sheet := setup.Hackers[0].Stats.(*Hacker)
	s := &State{
		Turn: 1, Limit: setup.Goal.Limit, Open: setup.OpenStats, PenaltyAlways: setup.Has(penaltyAlways), ShieldContests: setup.Has(shieldContests),
		Hacker: Grappler{Name: setup.Hackers[0].Name, Hacker: *sheet, Maneuver: Attack, Customs: setup.Load("hacker", sheet.Programs)},
	}
	s.Hacker.Programs = nil
	// A hacker starts with at least 1 HP, however the last run ended.
	s.Hacker.Injury = max(min(setup.Mark(rule.Hacker, injuryMark), sheet.HP-1), 0)
	for _, m := range setup.Target.Stats.(*Opposition).Machines {
		t := Target{Machine: m.clone(), Customs: setup.Load("machine"+On(m.ID), m.Programs)}
		t.Name = m.called(setup.Target.Name)
		t.Broken = setup.Mark(rule.GM, t.brokenMark()) > 0
		s.Targets = append(s.Targets, t)
	}
	return s
}

// Faced is the target that the hacker's actions are aimed at.
func (s *State) Faced() *Target { return &s.Targets[s.Facing] }

// Engaged is the target whose turn it is, or on the hacker's turn the one they face.
func (s *State) Engaged() *Target { return &s.Targets[s.engaged()] }

func (s *State) engaged() int {
	if s.Acting == 0 {
		return s.Facing
	}
	return find(s.Targets, s.Acting)
}

func (s *State) target(on string) *Target { return &s.Targets[find(s.Targets, idOf(on))] }

// numbersFor is who may know a target's numbers.
func (s *State) numbersFor() rule.Audience { return rule.Defence.OpenIf(s.Open) }

// Status implements rule.Game.
func (s *State) Status() rule.Status {
	status := rule.Status{
		Turn: rule.Hacker, Mover: s.Hacker.Name, Stage: s.Faced().stage(), Clock: s.Turn - 1, Hurt: s.Hacker.Hurt,
	}
	if s.Acting != 0 {
		status.Turn, status.Mover, status.Clock = rule.Defender, s.Engaged().Name, s.Turn
	}
	if s.Hacker.Injury >= s.Hacker.HP {
		status.Over = "The hacker is out of Hit Points, and out of the fight."
	}
	for i := range s.Targets {
		status.Noticed = status.Noticed || s.Targets[i].Aware || s.Targets[i].Grip.loud()
	}
	return status
}

func (t *Target) stage() string {
	switch {
	case t.Grip.Control:
		return "In complete control"
	case t.Holds(Core):
		return "Holding the core"
	case len(t.Grip.Held) > 0:
		return "Holding a system"
	case t.Grip.Access:
		return "Access, but no system"
	}
	return "No access"
}

const injuryMark = "injury"

func (t *Target) brokenMark() string { return "broken-" + On(t.ID) }

// Marks implements rule.Game.
func (s *State) Marks() []rule.Mark {
	var marks []rule.Mark
	if h := &s.Hacker; h.Injury > 0 {
		m := rule.Mark{Holder: rule.Hacker, OnHacker: true, Key: injuryMark, Value: h.Injury, For: rule.Everyone}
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
		Turn: s.Turn, Limit: s.Limit, Hacker: s.Hacker, Facing: s.Facing, Acting: s.Acting, Targets: make([]Target, len(s.Targets)),
		Open: s.Open, PenaltyAlways: s.PenaltyAlways, ShieldContests: s.ShieldContests,
	}
	for i := range s.Targets {
		seen.Targets[i] = s.Targets[i].seenByHacker(s.Open)
	}
	return seen
}

// unknownNumbers stand in for a target's in the hacker's view. They are the lowest that a sheet takes.
var unknownNumbers = Numbers{HP: 1}

func (t *Target) seenByHacker(open bool) Target {
	seen := Target{
		Machine: Machine{Part: t.Part, Numbers: unknownNumbers, Yards: t.Yards, Wired: t.Wired, Motive: t.Motive, Sensors: t.Sensors},
		Direct:  t.Direct, Evaluated: t.Evaluated, Feinted: t.Feinted, Grip: t.Grip, Aware: t.Aware, Clue: t.Clue, Forced: t.Forced,
		Stunned: t.Stunned, Effects: t.Effects, Down: t.Down, Broken: t.Broken, Read: t.Read, Deeds: t.Deeds,
	}
	if t.Read || t.Holds(Memory) {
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
	c.Hacker.Customs, c.Targets = slices.Clone(s.Hacker.Customs), slices.Clone(s.Targets)
	for i := range c.Targets {
		t, g := &c.Targets[i], &c.Targets[i].Grip
		t.Machine = t.clone()
		t.Effects, t.Deeds, t.Customs = slices.Clone(t.Effects), slices.Clone(t.Deeds), slices.Clone(t.Customs)
		g.Held, g.Blinded, g.Transfers = slices.Clone(g.Held), slices.Clone(g.Blinded), slices.Clone(g.Transfers)
	}
	return &c
}

// Validate implements rule.Game.
func (s *State) Validate() error {
	if s.Facing < 0 || s.Facing >= len(s.Targets) || s.engaged() < 0 {
		return errors.New("the turn belongs to a target that is not there")
	}
	return nil
}

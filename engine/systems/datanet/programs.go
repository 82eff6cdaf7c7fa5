package datanet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Program is one of the seven programs that the rules name.
type Program int

// The programs.
const (
	Armour Program = iota
	HackAttack
	HeadHunt
	Stealth
	Patrol
	Trace
	Retrieval
	programCount
)

// Programs is every program, in the order that trays show them, and NodePrograms those that a node can run unmanned.
var (
	Programs     = []Program{Armour, HackAttack, HeadHunt, Stealth, Patrol, Trace, Retrieval}
	NodePrograms = []Program{HeadHunt, Patrol, Armour, Trace}
)

var programOptions = []sheet.Option{
	{ID: "armour", Label: "Armour", Detail: "Takes damage first."},
	{ID: "hack-attack", Label: "Hack-Attack", Detail: "An intruder’s weapon."},
	{ID: "head-hunt", Label: "Head-Hunt", Detail: "Security’s weapon. Keeps watch at half its rating."},
	{ID: "stealth", Label: "Stealth", Detail: "Slips past guards."},
	{ID: "patrol", Label: "Patrol", Detail: "Blocks a node, and keeps watch."},
	{ID: "trace", Label: "Trace", Detail: "Finds where a user is plugged in."},
	{ID: "retrieval", Label: "Retrieval", Detail: "Copies data."},
}

// BestRating is the highest rating that the rules sell. The editor warns of more, and allows up to MaxRating.
const (
	BestRating = 6
	MaxRating  = 99
)

// Key is the program's name in files and sheets.
func (p Program) Key() string { return programOptions[p].ID }

func (p Program) String() string { return programOptions[p].Label }

// Copy is a program at a rating, written in files as "head-hunt 4".
type Copy struct {
	Program Program
	Rating  int
}

func (c Copy) String() string { return c.Program.String() + " " + strconv.Itoa(c.Rating) }

// MarshalText implements encoding.TextMarshaler.
func (c Copy) MarshalText() ([]byte, error) {
	return []byte(c.Program.Key() + " " + strconv.Itoa(c.Rating)), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Copy) UnmarshalText(text []byte) error {
	key, number, _ := strings.Cut(string(text), " ")
	i := sheet.Index(programOptions, key)
	rating, err := strconv.Atoi(number)
	if i < 0 || err != nil {
		return fmt.Errorf("“%.40s” is not a program and its rating, such as “head-hunt 4”", text)
	}
	*c = Copy{Program(i), rating}
	return nil
}

// describeCopies adds a list of programs. Those in held are already elsewhere on the same node or user, and it adds
// the list's own.
func describeCopies(s *sheet.Sheet, key, label string, copies *[]Copy, allowed []Program, held *Set) *sheet.Field {
	return sheet.ListOf(s, key, label, copies, sheet.Items[Copy]{
		Noun: "program", Max: len(Programs),
		New: func() Copy {
			missing := slices.IndexFunc(allowed, func(p Program) bool { return !held.Has(p) })
			return Copy{allowed[max(missing, 0)], 3}
		},
		Title: (*Copy).String,
		Describe: func(c *Copy, s *sheet.Sheet) {
			program := sheet.Rank(s, "program", "Program", &c.Program, programOptions)
			switch {
			case held.Has(c.Program):
				program.Problem("A second %s: only one copy of a program is allowed.", c.Program)
			case !slices.Contains(allowed, c.Program):
				program.Problem("%s needs a user to run it.", c.Program)
			}
			*held = held.with(c.Program, true)
			if rating := s.Number("rating", "Rating", &c.Rating, 1, MaxRating); c.Rating > BestRating {
				rating.Warn("%s %d: ratings stop at %d.", c.Program, c.Rating, BestRating)
			}
		},
	})
}

func totalRating(copies []Copy, custom []rule.Program) int {
	total := 0
	for _, c := range copies {
		total += c.Rating
	}
	for _, p := range custom {
		total += p.Rating
	}
	return total
}

// Set is some of a rig's programs: a bit for each of the seven, and then one for each custom program.
type Set uint32

// CustomProgram stands for a rig's ith custom program in a Set.
func CustomProgram(i int) Program { return programCount + Program(i) }

// Has reports whether the program is in the set.
func (s Set) Has(p Program) bool { return s&(1<<p) != 0 }

func (s Set) with(p Program, in bool) Set {
	if in {
		return s | 1<<p
	}
	return s &^ (1 << p)
}

// Ratings holds a number for each program. They are small because a simulation copies the whole map at every move.
type Ratings struct {
	Armour     int8 `json:"armour,omitzero"`
	HackAttack int8 `json:"hackAttack,omitzero"`
	HeadHunt   int8 `json:"headHunt,omitzero"`
	Stealth    int8 `json:"stealth,omitzero"`
	Patrol     int8 `json:"patrol,omitzero"`
	Trace      int8 `json:"trace,omitzero"`
	Retrieval  int8 `json:"retrieval,omitzero"`
}

// Of is a program's number.
func (r *Ratings) Of(p Program) int { return int(*r.at(p)) }

func (r *Ratings) set(p Program, n int) { *r.at(p) = int8(n) }

func (r *Ratings) at(p Program) *int8 {
	switch p {
	case Armour:
		return &r.Armour
	case HackAttack:
		return &r.HackAttack
	case HeadHunt:
		return &r.HeadHunt
	case Stealth:
		return &r.Stealth
	case Patrol:
		return &r.Patrol
	case Trace:
		return &r.Trace
	}
	return &r.Retrieval
}

// Rig is the software of a user or a node.
type Rig struct {
	Full   Ratings       `json:"full,omitzero"`
	Wear   Ratings       `json:"wear,omitzero"`   // damage taken in this run
	Stored Set           `json:"stored,omitzero"` // not in CPU
	Custom []rule.Custom `json:"custom,omitzero"`
	// Poise is the attack rating from before an exchange, kept for the others that are simultaneous with it.
	Poise int `json:"poise,omitzero"`
}

func (r *Rig) install(copies []Copy) (installed Set) {
	for _, c := range copies {
		r.Full.set(c.Program, c.Rating)
		installed = installed.with(c.Program, true)
	}
	return installed
}

// Rating is what is left of a program, wherever it is kept.
func (r *Rig) Rating(p Program) int { return max(r.Full.Of(p)-r.Wear.Of(p), 0) }

// Runs is a program's rating if it is in CPU, and otherwise 0.
func (r *Rig) Runs(p Program) int {
	if r.Stored.Has(p) {
		return 0
	}
	return r.Rating(p)
}

// Load is the CPU that the rig takes. Damage frees none.
func (r *Rig) Load() int { return r.loadWithout(r.Stored) }

func (r *Rig) loadWithout(stored Set) int {
	load := 0
	for p := range CustomProgram(len(r.Custom)) {
		if !stored.Has(p) {
			load += r.size(p)
		}
	}
	return load
}

func (r *Rig) size(p Program) int {
	if p >= programCount {
		return r.Custom[p-programCount].Rating
	}
	return r.Full.Of(p)
}

// has reports whether the rig has a program at all, however worn.
func (r *Rig) has(p Program) bool { return p >= programCount || r.size(p) > 0 }

// weapon is the attack program in use: the better of the two.
func (r *Rig) weapon() Program {
	if hunt, attack := r.Runs(HeadHunt), r.Runs(HackAttack); hunt > attack || attack == 0 && r.has(HeadHunt) {
		return HeadHunt
	}
	return HackAttack
}

// might is the rating that the rig fights with.
func (r *Rig) might() int {
	if r.Poise > 0 {
		return r.Poise
	}
	return r.Runs(r.weapon())
}

// watches reports whether the rig runs a program that blocks its node.
func (r *Rig) watches() bool { return r.Runs(Patrol) > 0 || r.Runs(HeadHunt) > 0 }

// wearDown takes as much damage as it can on one running program, and returns how much that was.
func (r *Rig) wearDown(p Program, points int) int {
	taken := min(points, r.Runs(p))
	r.Wear.set(p, r.Wear.Of(p)+taken)
	return taken
}

// Summary lists the running programs: "Head-Hunt 4, Patrol 2".
func (r *Rig) Summary() string {
	var names []string
	for _, p := range Programs {
		if rating := r.Runs(p); rating > 0 {
			names = append(names, Copy{p, rating}.String())
		}
	}
	for i, c := range r.Custom {
		if !r.Stored.Has(CustomProgram(i)) && !c.Off {
			names = append(names, c.Name)
		}
	}
	return strings.Join(names, ", ")
}

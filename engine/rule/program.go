package rule

import (
	"hash/fnv"
	"strconv"

	"hackdeck/engine/sheet"
)

// Program is a user's own program as a hacker, target or node carries it in a scenario.
type Program struct {
	ID          string `json:"id,omitzero"` // on the library's shelf: see format.ProgramID
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
	Rating      int    `json:"rating,omitzero"` // takes capacity as the system's own programs do
	Script      string `json:"script,omitzero"`
}

// ProgramNoun is the Noun of a sheet's list of custom programs.
const ProgramNoun = "custom program"

// MaxPrograms is the most custom programs that one holder carries.
const MaxPrograms = 12

// MaxRating is the highest rating of a custom program.
const MaxRating = 20

// MaxUses is the most uses that a custom program's modifier can be limited to.
const MaxUses = 99

// Describe lays the program out for editing.
func (p *Program) Describe(s *sheet.Sheet) {
	s.Text("name", "Name", &p.Name).Required()
	s.Text("description", "What it does", &p.Description)
	s.Number("rating", "Rating", &p.Rating, 0, MaxRating)
	s.Script("script", "Script", &p.Script)
}

// Code names the program's script, so that a game can refer to it without holding it.
func (p *Program) Code() string {
	h := fnv.New64a()
	_, _ = h.Write([]byte(p.Script)) // a hash cannot fail
	return strconv.FormatUint(h.Sum64(), 36)
}

// DescribePrograms adds a list of custom programs to a hacker's, target's or node's sheet. That is how the run and
// the editor find them.
func DescribePrograms(s *sheet.Sheet, programs *[]Program) *sheet.Field {
	return sheet.ListOf(s, "custom", "Custom programs", programs, sheet.Items[Program]{
		Noun: ProgramNoun, Max: MaxPrograms,
		New:      func() Program { return Program{Name: "New program", Rating: 1} },
		Title:    func(p *Program) string { return p.Name },
		Describe: (*Program).Describe,
	})
}

// Prizes lists the custom programs that the scenario's loot gives.
func (sc *Scenario) Prizes() (programs []*Program) {
	for _, loot := range sc.Loot {
		for i := range loot.Programs {
			programs = append(programs, &loot.Programs[i])
		}
	}
	return programs
}

// Custom is a Program as a game holds it. SeenBy gives it only to seats that know of it.
type Custom struct {
	ID     string `json:"id"` // unique in the game
	Name   string `json:"name"`
	Rating int    `json:"rating,omitzero"`
	Code   string `json:"code"`
	Usable bool   `json:"usable,omitzero"` // its script defines onUse
	Off    bool   `json:"off,omitzero"`    // the GM is going on without it
	Memory string `json:"memory,omitzero"` // what its script remembers, as JSON
	Spent  int    `json:"spent,omitzero"`  // the uses of its limited modifiers so far
}

// On reports whether the program has been neither stopped nor switched off.
func (c Custom) On() bool { return !c.Off }

// Describe lays out what the GM can adjust.
func (c *Custom) Describe(s *sheet.Sheet) {
	s.Number("rating", "Rating", &c.Rating, 0, MaxRating)
	s.Number("spent", "Modifier uses spent", &c.Spent, 0, MaxUses)
	s.Flag("off", "Switched off", &c.Off)
}

// DescribeCustoms adds a game's custom programs to its sheet, if there are any.
func DescribeCustoms(s *sheet.Sheet, customs *[]Custom) {
	if len(*customs) > 0 {
		sheet.ListOf(s, "custom", "Custom programs", customs, sheet.Items[Custom]{
			Noun: ProgramNoun, Title: func(c *Custom) string { return c.Name }, Describe: (*Custom).Describe,
		})
	}
}

// Running is a custom program that is at work now.
type Running struct {
	*Custom          // in the game's own memory
	Owner   Seat     // a hacker, or the defender
	Known   Audience // who may know of it: its modifiers and failures are theirs to see
	Holder  string   // the name of the hacker, device or node that runs it

	// Self is the path in the game's sheet of the group that describes its holder, and Foe that of whatever it
	// faces now, or "". Damage takes either.
	Self, Foe string

	// Place, if set, limits its modifiers to rolls made there. Idle marks one that is only lying in wait for
	// such a roll, and reacts to nothing.
	Place string
	Idle  bool
}

// AppendRunning appends a holder's programs to a list of those at work, leaving out any that is switched off. as has
// what they have in common: all but the Custom.
func AppendRunning(list []Running, customs []Custom, as Running) []Running {
	return AppendLoaded(list, customs, as, func(int) bool { return true })
}

// AppendLoaded is AppendRunning for a holder that can unload programs. loaded is asked by the program's index.
func AppendLoaded(list []Running, customs []Custom, as Running, loaded func(i int) bool) []Running {
	for i := range customs {
		if as.Custom = &customs[i]; !as.Off && loaded(i) {
			list = append(list, as)
		}
	}
	return list
}

// FindRunning returns the program with an ID, if it is at work.
func FindRunning(game Programmable, id string) (Running, bool) {
	for _, r := range game.Running() {
		if r.ID == id {
			return r, true
		}
	}
	return Running{}, false
}

// UseActions is the Use action of each running program that a seat owns and that defines onUse. Each is a copy of
// like, whose Label is the verb that goes before the program's name.
func UseActions(game Programmable, seat Seat, like Action) []Action {
	var actions []Action
	for _, r := range game.Running() {
		if _, listed := FindAction(actions, Use, r.ID); r.Usable && r.Owner == seat && !listed {
			a := like
			a.ID, a.On, a.Label = Use, r.ID, like.Label+" "+r.Name
			actions = append(actions, a)
		}
	}
	return actions
}

// Programmable is the part of a Game that custom programs need.
//
// A system also offers UseActions to a seat that may act, carries them out with Play.Use, and charges for each what
// an action costs.
type Programmable interface {
	// Running lists the custom programs at work, leaving out any that is Off, unloaded or out of reach.
	Running() []Running
	// Damage deals points of damage, by the system's own rules, to what a path in the game's sheet describes.
	// It writes the journal, and may ask. It returns an error if the path is nothing that can be damaged.
	Damage(p *Play, path string, points int) error
}

// Use is the ID of the action that runs a custom program's onUse.
const Use = "use"

// Scripts runs a scenario's custom programs for a Play.
type Scripts interface {
	// Modifiers is what programs and their timed conditions add to a roll.
	Modifiers(p *Play, r Roll) []Term
	// Use runs the onUse of a running program, and applies its effects to the game being played.
	Use(p *Play, id string)
}

// Use runs the onUse of a running custom program. Its effects may change any value that the GM can adjust.
// The odds leave them out, and say so.
func (p *Play) Use(id string) {
	switch {
	case p.tree != nil:
		p.tree.Scripts = true
	case p.Scripts != nil:
		p.Scripts.Use(p, id)
	}
}

// Evaluator runs one call of a script in the sandbox: JSON text in, JSON text out. It blocks until it has an answer.
type Evaluator func(request string) (string, error)

package view

import (
	"errors"
	"fmt"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
)

// MaxAllies is the most allies that a run has.
const MaxAllies = 8

// Ally is any character who is not hacking, and can help. The first has the seat rule.Ally.
type Ally struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Skill string `json:"skill,omitzero"`
	Level int    `json:"level,omitzero"`
	// Offer is the help that their player has offered, and the GM has yet to answer.
	Offer Offer `json:"offer,omitzero"`
}

// Describe lays the ally out for editing.
func (a *Ally) Describe(s *sheet.Sheet) {
	s.Text("name", "Name", &a.Name).Required()
	s.Text("skill", "Good at", &a.Skill).Explain("Such as Electronics. They can roll any other skill too.")
	s.Number("level", "Skill", &a.Level, 0, skill.MaxLevel)
}

// Same reports whether two are the same character.
func (a *Ally) Same(other Ally) bool { return a.ID == other.ID }

// CheckAllies says why a run cannot have some allies, if so.
func CheckAllies(allies []Ally) error {
	if len(allies) > MaxAllies {
		return fmt.Errorf("a run has at most %d allies", MaxAllies)
	}
	for i, a := range allies {
		if err := sheet.Of(&a).Err(); err != nil {
			return err
		}
		if a.ID == "" || slices.ContainsFunc(allies[:i], a.Same) {
			return errors.New("each ally needs an ID of their own")
		}
	}
	return nil
}

// Offer is what an ally would do, at what skill, and for which hacker. The zero value is no offer.
type Offer struct {
	What  string    `json:"what,omitzero"`
	Level int       `json:"level,omitzero"`
	For   rule.Seat `json:"for,omitzero"`
}

// Describe lays out what the ally's player writes.
func (o *Offer) Describe(s *sheet.Sheet) {
	s.Text("what", "How", &o.What).Required().Explain("A skill, or what you do with it.")
	s.Number("level", "Skill", &o.Level, 0, skill.MaxLevel)
}

// Args is the offer as the action skill.Help takes it.
func (o Offer) Args() rule.Args {
	return rule.Args{skill.What: o.What, skill.Level: rule.Numeral(o.Level), skill.Who: skill.SeatID(o.For)}
}

// EntryFor is an entry as a seat may read it. The target has no part in an ally's help, so its numbers are open even
// where the target's are not.
func EntryFor(seat rule.Seat, e *rule.Entry, openStats bool) rule.Entry {
	return e.SeenBy(seat, openStats || e.Rule == skill.HelpRule)
}

// Ally is the ally in a seat, or nil.
func (s *Story) Ally(seat rule.Seat) *Ally {
	if i := int(seat - rule.Ally); i >= 0 && i < len(s.Allies) {
		return &s.Allies[i]
	}
	return nil
}

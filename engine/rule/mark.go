package rule

import (
	"hackdeck/engine/sheet"
)

// Mark is something that outlasts a run: a penalty, a rootkit, a wound. It is handed to the next run between the
// same parties. A mark that no longer applies is left out, and one that applies has a Value other than 0.
type Mark struct {
	Holder   Seat     `json:"holder,omitzero"` // the hacker whose mark it is, or GM for one that anyone meets at this target
	OnHacker bool     `json:"sheet,omitzero"`  // it follows the hacker to every target
	Key      string   `json:"key"`
	Value    int      `json:"value,omitzero"`
	Text     string   `json:"text"`
	For      Audience `json:"for,omitzero"`

	Kind    MarkKind `json:"merge,omitzero"`
	Base    int      `json:"base,omitzero"` // for a Rating, the number on the sheet that Value is a difference from
	Wording Wording  `json:"wording,omitzero"`
	// With is the key of another mark of the same parties that means nothing without this one, as a rootkit's secret
	// removal means nothing without the rootkit. To forget or replace this one is to forget that too.
	With string `json:"with,omitzero"`

	// General says that the run keeps the mark and passes it on, so that no game needs to.
	General bool `json:"general,omitzero"`
	// Path names a field in the game's sheet that a General mark changes as a run starts: the Holder's own, if it has
	// one. An Amount adds its Value to a number, or that many items to a list. Any other mark sets the field to Setting.
	Path    string `json:"path,omitzero"`
	Setting string `json:"setting,omitzero"`

	Cause   string  `json:"cause,omitzero"`   // where it came from, if the name of the run would not say
	Program Program `json:"program,omitzero"` // one that was won as loot
}

// MarkKind says how the changes that different runs make to a mark combine.
type MarkKind string

// The kinds of mark.
const (
	// Fact is something that is so or not, or has one value at a time. The latest change holds.
	Fact MarkKind = ""
	// Amount is something counted, such as HP lost. Changes add up, and the sum stops at 0.
	Amount MarkKind = "amount"
	// Rating is a number on a hacker's sheet. Losses add up, and of two gains the higher holds.
	Rating MarkKind = "rating"
)

// Wording is a sentence around a mark's number, so that it can be said of a total that no single run saw.
type Wording struct {
	Before string `json:"before,omitzero"`
	After  string `json:"after,omitzero"`
	Each   int    `json:"each,omitzero"` // what each point of the value counts for, if not 1
	One    string `json:"one,omitzero"`  // the whole sentence for a value of 1, if it differs
}

// Counting makes the mark an Amount, and gives it its Text.
func (m Mark) Counting(w Wording) Mark {
	m.Kind, m.Wording = Amount, w
	return m.At(m.Value)
}

// At is the mark at another value, in words to match.
func (m Mark) At(value int) Mark {
	m.Value = value
	switch w := m.Wording; {
	case w == Wording{}:
	case m.Kind == Rating:
		m.Text = w.Before + Numeral(m.Base+value) + " (" + Signed(value) + ")" + w.After
	case value == 1 && w.One != "":
		m.Text = w.One
	case w.Each != 0:
		m.Text = w.Before + Numeral(value*w.Each) + w.After
	default:
		m.Text = w.Before + Thousands(value) + w.After
	}
	return m
}

// Matches reports whether two states of one mark mean the same, however they are worded.
func (m Mark) Matches(other Mark) bool {
	return m.Value == other.Value && m.Setting == other.Setting && m.Program.Script == other.Program.Script
}

// Rated is a hacker's stats with numbers that Rating marks change. Each goes by the key of its mark.
type Rated interface {
	sheet.Describer
	// Copy is a copy whose ratings can be set.
	Copy() Rated
	Rating(key string) int
	SetRating(key string, rating int)
}

// Mark is the value of a mark that was carried in, or 0.
func (s Setup) Mark(holder Seat, key string) int { return s.find(holder, key).Value }

// Rating is where earlier runs left a number on a hacker's sheet. It does not add to what is on the sheet now, which
// may have been brought up to date by hand.
func (s Setup) Rating(holder Seat, key string, onSheet int) int {
	if m := s.find(holder, key); m.Kind == Rating {
		return m.Base + m.Value
	}
	return onSheet
}

func (s Setup) find(holder Seat, key string) Mark {
	for i := range s.Marks {
		if m := &s.Marks[i]; m.Holder == holder && m.Key == key {
			return *m
		}
	}
	return Mark{}
}

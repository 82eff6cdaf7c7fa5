package rule

import (
	"fmt"

	"hackdeck/engine/dice"
)

// Tone is how an entry bodes for the hackers.
type Tone string

// The tones.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
	Loud Tone = "loud" // real harm, or an alarm
)

// Entry is a sentence in the journal, with the rolls behind it. Once its action ends it never changes.
type Entry struct {
	Text  string   `json:"text"`
	For   Audience `json:"for,omitzero"`
	Tone  Tone     `json:"tone,omitzero"`
	Rule  string   `json:"rule,omitzero"`
	Rolls []Rolled `json:"rolls,omitzero"`
	// Figure asks the board for a drawing: its name, then what it shows. It has the entry's audience.
	Figure []string `json:"figure,omitzero"`
	// Ruling marks a default that stood in for the GM's judgement.
	Ruling bool `json:"ruling,omitzero"`
	// Opens marks the first entry of an action, as its viewer sees it.
	Opens bool `json:"opens,omitzero"`
	// Step is the action that the entry belongs to.
	Step int `json:"step,omitzero"`

	play *Play
}

// Rolled is a roll as the journal keeps it.
type Rolled struct {
	Name    string    `json:"name"`
	For     Audience  `json:"for,omitzero"`
	Dice    dice.Dice `json:"dice"`
	Faces   []int     `json:"faces,omitzero"` // absent for real dice
	Result  int       `json:"result"`
	Sum     Sum       `json:"sum,omitzero"`
	Under   bool      `json:"under,omitzero"`
	Verdict string    `json:"verdict,omitzero"`
	// Spare is the Roll's. Needs is the highest result that gained anything, where that is not the Sum's total.
	Spare int `json:"spare,omitzero"`
	Needs int `json:"needs,omitzero"`
	// Counted marks a Result that is a count of successes, typed in place of the dice. It has no Sum.
	Counted bool `json:"counted,omitzero"`
	// Partial marks a Sum that may lack terms which its viewer does not know.
	Partial bool `json:"partial,omitzero"`
}

// String words the roll in a line: "Invade: rolled 9 against 11, made it by 2."
func (r Rolled) String() string {
	line, total := r.Name+": rolled "+Numeral(r.Result), r.Sum.Total()
	switch {
	case r.Dice.Pool() || r.Counted:
		return r.Name + ": " + Count(r.Result, "success", "successes") + "."
	case r.Spare > 0 && r.Needs == 0 && !r.Partial:
		return line + ", but no roll was good enough."
	case r.Spare > 0 && !r.Partial && r.Verdict != bareSuccess: // a margin from the skill would be a third number
		return line + ", needed " + OrLess(r.Needs, total) + "."
	case r.Needs > 0:
		line += ", needed " + OrLess(r.Needs, total)
	case r.Under && !r.Partial:
		line += " against " + Numeral(total)
	case !r.Under && total != 0:
		line += Added(total) + " = " + Numeral(r.Result+total)
	}
	if r.Verdict != "" {
		line += ", " + r.Verdict
	}
	return line + "."
}

// OrLess words the most that dice may show, with the skill that they are rolled against if that is another number.
func OrLess(atMost, skill int) string {
	if atMost == skill {
		return Numeral(atMost) + " or less"
	}
	return Numeral(atMost) + " or less (skill " + Numeral(skill) + ")"
}

type record struct {
	Rolled
	shown bool
}

func (r Roll) rolled(a Answer) Rolled {
	if a.Counted {
		return Rolled{Name: r.Name, For: r.For, Result: a.Value, Counted: true}
	}
	out := Rolled{Name: r.Name, For: r.For, Dice: r.Dice, Faces: a.Faces, Result: a.Value, Under: r.Under, Spare: r.Spare}
	if r.Under {
		if atMost, possible := r.Needs(); possible && atMost != r.Sum.Total() {
			out.Needs = atMost
		}
	}
	for i, t := range r.Sum {
		// A 0 is worth its room in the save only if it marks the sum as partly secret.
		if t.Value != 0 || i == 0 || t.For != Everyone {
			out.Sum = append(out.Sum, t)
		}
	}
	if r.Verdict != nil {
		out.Verdict, _ = r.Judge(a.Value)
	}
	return out
}

// Say writes a sentence in the journal. Sentences show as soon as the action stops for an answer, so say a result
// only once the table may know it. When the Play is Quiet the entry is nil, and its methods do nothing.
func (p *Play) Say(to Audience, format string, args ...any) *Entry {
	if p.Quiet {
		return nil
	}
	e := &Entry{Text: fmt.Sprintf(format, args...), For: to, play: p}
	p.entries = append(p.entries, e)
	return e
}

// With shows the arithmetic of throws under the sentence, each roll to its own audience. Every roll that is not
// Minor belongs under some sentence.
func (e *Entry) With(throws ...Throw) *Entry {
	if e == nil {
		return nil
	}
	for _, t := range throws {
		for _, i := range t.records {
			e.play.records[i].shown = true
			e.Rolls = append(e.Rolls, e.play.records[i].Rolled)
		}
	}
	return e
}

// As sets the entry's tone.
func (e *Entry) As(tone Tone) *Entry {
	if e != nil {
		e.Tone = tone
	}
	return e
}

// See links the entry to a heading in the rule reference.
func (e *Entry) See(rule string) *Entry {
	if e != nil {
		e.Rule = rule
	}
	return e
}

// Draw asks the board for a figure beside the sentence.
func (e *Entry) Draw(figure ...string) *Entry {
	if e != nil {
		e.Figure = figure
	}
	return e
}

// Entries is what the action has written so far. They take no more throws afterwards.
func (p *Play) Entries() []*Entry {
	for _, e := range p.entries {
		e.play = nil
	}
	return p.entries
}

// Unshown names the rolls that are under no sentence yet.
func (p *Play) Unshown() []string {
	var names []string
	for _, r := range p.records {
		if !r.shown {
			names = append(names, r.Name)
		}
	}
	return names
}

// Package recap tells how a run went, in a headline and a few lines. It works from a view alone, so a player's own phone
// can tell it, and can tell no more than that player knows.
package recap

import (
	"cmp"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Recap is a finished run in words. Each line is one or more whole sentences.
type Recap struct {
	Name    string
	Lines   []string // for the players
	Secrets []string // what only the GM knows; none in any other seat's recap
}

// Of tells the run that a view shows. The GM's has the same Lines as the hackers'.
func Of(v *view.View) Recap {
	r := Recap{Name: v.Story.Name}
	if !rule.Hackers.Has(v.Seat) {
		r.Lines = v.Tally.Marks // the defence is told neither who the hackers are nor what they came for
		return r
	}
	crew, known, told := Crew(v.Story.Hackers), v.Status, v.Tally.Marks
	if v.Seat == rule.GM {
		known, told = v.Game.SeenBy(rule.Hacker).Status(), v.Tally.Told
		r.Secrets = secrets(v, crew, known)
	}
	if v.Story.Goal.Text == rule.DowntimeGoal {
		r.Lines = lines(crew+" took time off between jobs.", paragraph(told))
		return r
	}
	r.Lines = lines(outcome(v, crew, known), haul(v.Story.Loot), alarm(crew, known), paragraph(told))
	return r
}

// ForPlayers is the recap as a chat message.
func (r Recap) ForPlayers() string { return r.Name + "\n" + strings.Join(r.Lines, "\n") }

// ForGM is ForPlayers with the secrets.
func (r Recap) ForGM() string {
	return r.ForPlayers() + "\n\nGM only\n" + strings.Join(r.Secrets, "\n")
}

// Crew names some hackers in a sentence: "Wren, Bram and Juno".
func Crew(names []string) string { return cmp.Or(list(names), "The hacker") }

// inSentence lowers the capital of a name such as "The hacker", for use after a sentence's first word.
func inSentence(name string) string {
	name = strings.Replace(name, "The hacker", "the hacker", 1) // wherever in a crew they stand
	if rest, ok := strings.CutPrefix(name, "The "); ok {
		return "the " + rest
	}
	return name
}

func outcome(v *view.View, crew string, known rule.Status) string {
	goal, result := v.Story.Goal, "failed"
	switch ended := v.Tally.Ended; {
	case ended == rule.Reached && goal.Untraced && known.Traced:
		result = "got there, but left a trail"
	case ended == rule.Reached:
		result = "pulled it off"
	case ended == rule.Late:
		result = "ran out of time"
	case ended == rule.Stuck:
		result = "found no way through"
	case ended == rule.Quit:
		result = "stopped short"
	}
	return "The job: " + strings.TrimRight(goal.Text, ". ") + ". " + crew + " " + result + "."
}

func haul(won []view.Loot) string {
	if len(won) == 0 {
		return ""
	}
	var names []string
	for _, l := range won {
		names = append(names, "“"+l.Name+"”")
	}
	return "The haul: " + list(names) + "."
}

func alarm(crew string, known rule.Status) string {
	line := "No sign that anybody noticed."
	switch {
	case known.Traced:
		line = "Security traced " + inSentence(crew) + "."
	case known.Noticed:
		line = "Security noticed " + inSentence(crew) + "."
	}
	if known.Hurt {
		line += " The run did real harm."
	}
	return line
}

// secrets is where the truth differs from what the hackers believe.
func secrets(v *view.View, crew string, known rule.Status) []string {
	var unseen string
	switch {
	case v.Status.Traced && !known.Traced:
		unseen = "Security secretly traced " + inSentence(crew) + "."
	case v.Status.Noticed && !known.Noticed:
		unseen = "Security secretly noticed " + inSentence(crew) + "."
	}
	var hidden, missed []string
	for _, mark := range v.Tally.Marks {
		if !slices.Contains(v.Tally.Told, mark) {
			hidden = append(hidden, mark)
		}
	}
	for _, l := range v.Story.Unwon {
		missed = append(missed, "“"+l.Name+"”")
	}
	if missed != nil {
		missed = []string{"Not won: " + list(missed) + "."}
	}
	return lines(unseen, paragraph(hidden), paragraph(missed))
}

// lines drops the empty ones.
func lines(all ...string) []string {
	return slices.DeleteFunc(all, func(line string) bool { return line == "" })
}

// paragraph joins sentences, and says a repeated one once.
func paragraph(sentences []string) string {
	return strings.Join(slices.Compact(slices.Clone(sentences)), " ")
}

func list(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

package save

import (
	"fmt"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Markdown is the run's journal as one seat may read it, with the briefing, the arithmetic and the loot won.
func (f *RunFile) Markdown(seat rule.Seat) string {
	v := f.View(seat)
	story := v.Story
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n\n%s\n", plain(f.Name), plain(byline(f.Referee.System, story, v.Tally)))
	section(&out, "## Briefing", story.Briefing)
	section(&out, "## GM notes", story.Notes)
	out.WriteString("\n## Journal\n\n")
	for _, e := range f.Entries(seat, v.Entries) {
		if !e.For.Has(rule.Hacker) && v.Seat == rule.GM {
			fmt.Fprintf(&out, "- *Secret:* %s\n", plain(e.Text))
		} else {
			fmt.Fprintf(&out, "- %s\n", plain(e.Text))
		}
		for _, r := range e.Rolls {
			fmt.Fprintf(&out, "  - %s\n", plain(arithmetic(r)))
		}
	}
	for _, loot := range story.Loot {
		fmt.Fprintf(&out, "\n## Loot: %s\n", plain(loot.Name))
		paragraphs(&out, loot.Text)
	}
	return out.String()
}

func byline(sys *rule.System, story view.Story, tally view.Tally) string {
	parts := []string{sys.Name}
	if story.Goal.Text != "" {
		parts = append(parts, strings.Join(story.Hackers, ", "), "goal: "+story.Goal.Text, rule.Count(tally.Moves, "action", "actions"))
	}
	if tally.Time != "" {
		parts = append(parts, tally.Time)
	}
	return strings.Join(parts, " · ")
}

func arithmetic(r rule.Rolled) string {
	var terms []string
	for i, t := range r.Sum {
		if i == 0 {
			terms = append(terms, t.Label+" "+rule.Numeral(t.Value))
		} else {
			terms = append(terms, t.Label+" "+rule.Signed(t.Value))
		}
	}
	if terms == nil {
		return r.String()
	}
	return r.String() + " (" + strings.Join(terms, ", ") + ")"
}

func section(out *strings.Builder, heading, prose string) {
	if strings.TrimSpace(prose) != "" {
		fmt.Fprintf(out, "\n%s\n", heading)
		paragraphs(out, prose)
	}
}

func paragraphs(out *strings.Builder, prose string) {
	for line := range strings.Lines(prose) {
		if line = plain(line); line != "" {
			fmt.Fprintf(out, "\n%s\n", line)
		}
	}
}

// plain is text on one line that Markdown shows as it was typed, and never as markup.
func plain(text string) string {
	var out strings.Builder
	opening := true // only digits so far, so that a mark here could start a list or a rule
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_[]<>|~&#$", r) || opening && strings.ContainsRune("-+=.):", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		opening = opening && '0' <= r && r <= '9'
	}
	return out.String()
}

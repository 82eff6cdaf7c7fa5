package scenario

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// facts is a sheet to be read at a glance: its values in a run, then its groups and lists. What is empty, off or zero
// is left out, and so are scripts.
func facts(s *sheet.Sheet) g.Node { return kit.Div("facts", factsOf(s.Fields)) }

func factsOf(fields []*sheet.Field) g.Group {
	var values, parts g.Group
	for _, f := range fields {
		switch {
		case f.Kind == sheet.Group || f.Kind == sheet.List:
			if words := inWords(f); words != nil {
				values = append(values, fact(f.Label, strings.Join(words, ", ")))
			} else if inside := factsOf(untitled(f)); len(inside) > 0 || f.Data != nil {
				parts = append(parts, kit.Div("part", kit.Span("title", f.Label), inside))
			}
		case !worthSaying(f):
		case f.Kind == sheet.Flag:
			values = append(values, kit.Span("fact", f.Label))
		default:
			values = append(values, fact(f.Label, f.Shown()))
		}
	}
	return append(values, parts...)
}

func fact(label, value string) g.Node {
	return h.Span(h.Class("fact"), g.Text(label+" "), h.B(g.Text(value)))
}

// untitled is an item's fields, less those that its title is made of: "Armour 3" says the program and its rating.
func untitled(item *sheet.Field) []*sheet.Field {
	title := ""
	for i, f := range item.Fields[:min(len(item.Fields), 2)] {
		if title = strings.TrimSpace(title + " " + f.Shown()); title == item.Label {
			return item.Fields[i+1:]
		}
	}
	return item.Fields
}

// inWords is a word or two for each item of a list, or nil if any item needs more.
func inWords(list *sheet.Field) []string {
	if list.Kind != sheet.List {
		return nil
	}
	var words []string
	for _, item := range list.Fields {
		_, program := item.Data.(*rule.Program)
		switch rest := untitled(item); {
		case program || len(factsOf(rest)) == 0:
			words = append(words, item.Label)
		case len(item.Fields) == 1 && rest[0].Shown() != "" && strings.HasPrefix(strings.ToLower(item.Label), list.Noun):
			words = append(words, rest[0].Shown())
		default:
			return nil
		}
	}
	return words
}

func worthSaying(f *sheet.Field) bool {
	return f.Kind != sheet.Script && f.Value() != "" && (f.Kind != sheet.Number || f.Value() != "0")
}

// density is the class that sets type small enough for the GM sheet to fit on one page.
func density(sc *rule.Scenario, s *sheet.Sheet) string {
	const perField = 10 // characters' worth of the gaps around it
	size := len(sc.Briefing)
	for trail := range s.All() {
		if f := trail.Field(); worthSaying(f) {
			size += perField + len(f.Label) + len(f.Shown())
		}
	}
	switch {
	case size > 8000:
		return "densest"
	case size > 4000:
		return "dense"
	}
	return ""
}

package prep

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
func facts(s *sheet.Sheet) g.Node { return kit.Div("facts", factsOf(s, "")) }

// factsOf leaves out a value that only repeats its heading.
func factsOf(s *sheet.Sheet, heading string) g.Group {
	var values, parts g.Group
	for _, f := range s.Fields {
		switch _, program := f.Data.(*rule.Program); {
		case program || toldByTitle(f):
			values = append(values, kit.Span("fact", f.Label))
		case f.Kind == sheet.Group || f.Kind == sheet.List:
			if inside := factsOf(&f.Sheet, f.Label); len(inside) > 0 || f.Data != nil {
				parts = append(parts, kit.Div("part", kit.Span("title", f.Label), inside))
			}
		case !worthSaying(f) || f.Shown() == heading:
		case f.Kind == sheet.Flag:
			values = append(values, kit.Span("fact", f.Label))
		default:
			values = append(values, h.Span(h.Class("fact"), g.Text(f.Label+" "), h.B(g.Text(f.Shown()))))
		}
	}
	return append(values, parts...)
}

// toldByTitle reports whether a list's item is called by its values and nothing else: "Stealth 3".
func toldByTitle(item *sheet.Field) bool {
	var values []string
	for _, f := range item.Fields {
		values = append(values, f.Shown())
	}
	return item.Data != nil && strings.Join(values, " ") == item.Label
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

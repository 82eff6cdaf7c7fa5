package scenario

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// facts draws a sheet for reading: first its single values, side by side, then its groups and lists. What is empty,
// off or zero is left out, and so are scripts.
func facts(s *sheet.Sheet) g.Node { return kit.Div("facts", factsOf(s.Fields)) }

func factsOf(fields []*sheet.Field) g.Group {
	var values, parts g.Group
	for _, f := range fields {
		switch {
		case f.Kind == sheet.Group || f.Kind == sheet.List:
			if words := itemLabels(f); words != nil {
				values = append(values, fact(f.Label, strings.Join(words, ", ")))
			} else if inside := factsOf(fieldsAfterTitle(f)); len(inside) > 0 || f.Data != nil {
				parts = append(parts, kit.Div("part", kit.Span("title", f.Label), inside))
			}
		case !isSet(f):
		case f.Kind == sheet.Flag:
			values = append(values, h.Span(h.Class("fact"), kit.Explain(f.Label)))
		default:
			values = append(values, fact(f.Label, f.Shown()))
		}
	}
	return append(values, parts...)
}

func fact(label, value string) g.Node {
	return h.Span(h.Class("fact"), kit.Explain(label+" "), h.B(kit.Explain(value)))
}

// fieldsAfterTitle is an item's fields, less those that its title already shows: "Armour 3" gives a program's kind and
// its rating.
func fieldsAfterTitle(item *sheet.Field) []*sheet.Field {
	title := ""
	for i, f := range item.Fields[:min(len(item.Fields), 2)] {
		if title = strings.TrimSpace(title + " " + f.Shown()); title == item.Label {
			return item.Fields[i+1:]
		}
	}
	return item.Fields
}

// itemLabels is a word or two for each item of a list, or nil if any item needs more.
func itemLabels(list *sheet.Field) []string {
	if list.Kind != sheet.List {
		return nil
	}
	var words []string
	for _, item := range list.Fields {
		_, program := item.Data.(*rule.Program)
		switch rest := fieldsAfterTitle(item); {
		case program || len(factsOf(rest)) == 0:
			words = append(words, item.Label)
		case len(item.Fields) == 1 && rest[0].Shown() != "" && strings.HasPrefix(strings.ToLower(item.Label), strings.ToLower(list.Noun)):
			words = append(words, rest[0].Shown())
		default:
			return nil
		}
	}
	return words
}

func isSet(f *sheet.Field) bool {
	return f.Kind != sheet.Script && f.Value() != "" && (f.Kind != sheet.Number || f.Value() != "0")
}

package kit

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// TermList is the terms of art of one page of the rule reference, a line each: "Guardian, Guardians: What it is."
type TermList struct{ Page, Lines string }

// term is one term of art. Its name is its first spelling.
type term struct{ name, meaning, page string }

// glossary finds terms in text. It is indexed by their first words, so that a text costs one lookup for each word.
type glossary map[string][]spelling

type spelling struct {
	text string
	term *term
}

// newGlossary reads some lists. Where two have the same spelling, the earlier one explains it.
func newGlossary(lists []TermList) glossary {
	index := glossary{}
	for _, list := range lists {
		for line := range strings.Lines(list.Lines) {
			names, meaning, ok := strings.Cut(line, ": ")
			if !ok {
				continue
			}
			spellings := strings.Split(names, ", ")
			t := &term{capital(spellings[0]), strings.TrimSpace(meaning), list.Page}
			for _, text := range spellings {
				index.add(spelling{text, t})
				index.add(spelling{capital(text), t})
			}
		}
	}
	return index
}

// add keeps longer spellings first, so that "Quick Contest" is found before "Quick".
func (index glossary) add(s spelling) {
	word := firstWord(s.text)
	list := index[word]
	at := 0
	for at < len(list) && len(list[at].text) >= len(s.text) {
		at++
	}
	list = append(list, s)
	copy(list[at+1:], list[at:])
	list[at] = s
	index[word] = list
}

// cut slices text around its first term, which is nil if there is none.
func (index glossary) cut(text string) (before string, found spelling, after string) {
	for at := 0; at < len(text); {
		word := firstWord(text[at:])
		for _, s := range index[word] {
			if rest, ok := strings.CutPrefix(text[at:], s.text); ok && firstWord(rest) == "" {
				return text[:at], s, rest
			}
		}
		_, separator := utf8.DecodeRuneInString(text[at+len(word):])
		at += len(word) + separator
	}
	return text, spelling{}, ""
}

// firstWord is the letters and digits that text starts with.
func firstWord(text string) string {
	for i, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return text[:i]
		}
	}
	return text
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func (e *Env) glossary(system string) glossary {
	if e.glossaries[system] == nil && e.TermLists != nil {
		if e.glossaries == nil {
			e.glossaries = map[string]glossary{}
		}
		e.glossaries[system] = newGlossary(e.TermLists(system))
	}
	return e.glossaries[system]
}

// Explained is a text in which each of a system's terms of art can be tapped, where it first occurs. It must not go
// inside a button, a link or a label.
func (e *Env) Explained(system, text string) g.Node {
	index := e.glossary(system)
	var nodes g.Group
	var seen []*term
	for text != "" {
		before, found, after := index.cut(text)
		if found.term == nil || slices.Contains(seen, found.term) {
			nodes = append(nodes, g.Text(before+found.text))
		} else {
			seen = append(seen, found.term)
			// A button element could not break across lines.
			nodes = append(nodes, g.Text(before), h.Span(h.Class("term"), h.Role("button"), h.TabIndex("0"),
				explains(found.text), OnTap(func() { e.explain(found.term) }), g.Text(found.text)))
		}
		text = after
	}
	return nodes
}

// Explain is Explained in the system of the screen that it is drawn on, for views that have no Env.
func Explain(text string) g.Node {
	return withEnv(func(e *Env) g.Node { return e.Explained(e.Accent, text) })
}

// Hint is a Note whose terms of art can be tapped.
func Hint(text string) g.Node { return g.If(text != "", h.P(h.Class("note"), Explain(text))) }

// labelHelp is a button that explains the first term of art in a label, if it has one. A tap on the label itself is
// its field's.
func labelHelp(label string) g.Node {
	return withEnv(func(e *Env) g.Node {
		_, found, _ := e.glossary(e.Accent).cut(label)
		if found.term == nil {
			return nil
		}
		return Tap("label-help", func() { e.explain(found.term) }, explains(found.text), h.Span(g.Text("?")))
	})
}

func withEnv(view func(*Env) g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		if f, ok := w.(*Frame); ok {
			return g.Group{view(f.env)}.Render(w)
		}
		return g.Group{view(new(Env))}.Render(w) // for paper or a file
	})
}

// Terms is a row of chips for the terms of art in some texts, or nothing if they have none. It is for words that are
// on buttons.
func (e *Env) Terms(system string, texts ...string) g.Node {
	var chips g.Group
	for _, t := range e.termsIn(system, texts...) {
		chips = append(chips, Tap("chip term-chip", func() { e.explain(t) }, explains(t.name), h.Span(g.Text(t.name))))
	}
	return g.If(len(chips) > 0, Div("chips terms", chips))
}

func (e *Env) termsIn(system string, texts ...string) []*term {
	index := e.glossary(system)
	var terms []*term
	for _, text := range texts {
		for text != "" {
			var found spelling
			if _, found, text = index.cut(text); found.term != nil && !slices.Contains(terms, found.term) {
				terms = append(terms, found.term)
			}
		}
	}
	return terms
}

// explains names a control that explains a word, so that it is not taken for the action of the same name.
func explains(word string) g.Node { return h.Aria("label", word+" (explain)") }

func (e *Env) explain(t *term) {
	e.Show(t.name, func() g.Node {
		return Stack(h.P(h.Class("meaning"), g.Text(t.meaning)), Button("Read the rule", func() { e.showRuleFor(t) }))
	})
}

func (e *Env) showRuleFor(t *term) {
	if page, err := e.RulePage(t.page); !e.Failed(err) {
		e.ShowRule(t.page, sectionAbout(page, t.name))
	}
}

// sectionAbout names the section of a rule page that has a word in its heading, or else the first that has it in bold,
// or else the first that mentions it. It is "" if none does.
func sectionAbout(page, word string) string {
	word = strings.ToLower(word)
	best, bestRank := "", 0
	for _, section := range strings.Split(strings.ToLower(page), ` id="rule-`)[1:] {
		id, text, _ := strings.Cut(section, `"`)
		heading, _, _ := strings.Cut(text, "</h")
		rank := 0
		switch {
		case strings.Contains(heading, word):
			rank = 3
		case strings.Contains(text, "<strong>"+word):
			rank = 2
		case strings.Contains(text, word):
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = id, rank
		}
	}
	return best
}

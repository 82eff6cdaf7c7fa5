package kit

import (
	"slices"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/view"
)

// Tokens gives each name a short token that no other has: its initial where that is enough, then two letters, then
// the initial and a number.
func Tokens(names []string) []string {
	initials, pairs := make([]string, len(names)), make([]string, len(names))
	for i, name := range names {
		initials[i], pairs[i] = abbreviate(name)
	}
	alone := func(list []string, i int) bool {
		return slices.Index(list, list[i]) == i && !slices.Contains(list[i+1:], list[i])
	}
	tokens := make([]string, len(names))
	for i := range names {
		switch {
		case alone(initials, i):
			tokens[i] = initials[i]
		case alone(pairs, i):
			tokens[i] = pairs[i]
		}
	}
	for i := range names {
		for n := 1; tokens[i] == ""; n++ {
			if numbered := initials[i] + Itoa(n); !slices.Contains(tokens, numbered) {
				tokens[i] = numbered
			}
		}
	}
	return tokens
}

// abbreviate is a name in one letter and in two: "H" and "Ha" for "The hacker", "J" and "JV" for "Juno Vale".
func abbreviate(name string) (initial, pair string) {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "?", "?"
	}
	first, last := []rune(words[0]), []rune(words[len(words)-1])
	initial = string(unicode.ToUpper(first[0]))
	if len(words) > 1 {
		return initial, initial + string(unicode.ToUpper(last[0]))
	}
	return initial, initial + string(first[1:min(2, len(first))])
}

// Crew names everybody on the hackers' side: the hackers in the order of their seats, and then their allies.
func Crew(v *view.View) []string {
	names := slices.Clone(v.Story.Hackers)
	for _, ally := range v.Story.Allies {
		names = append(names, ally.Name)
	}
	return names
}

// Avatars is each name's token in a circle, in a colour that follows its place. They are decoration: put the name
// beside each.
func Avatars(names []string) []g.Node {
	const colours = 4 // as in the style sheet
	avatars := make([]g.Node, len(names))
	for i, token := range Tokens(names) {
		avatars[i] = h.Span(h.Class("avatar avatar-"+Itoa(i%colours)), h.Aria("hidden", "true"), g.Text(token))
	}
	return avatars
}

package kit

import (
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Avatar is a name's first letter in a circle. It is decoration: put the name beside it.
func Avatar(name string) g.Node {
	initial := "?"
	if i := strings.IndexFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }); i >= 0 {
		initial = strings.ToUpper(string([]rune(name[i:])[0]))
	}
	return h.Span(h.Class("avatar"), h.Aria("hidden", "true"), g.Text(initial))
}

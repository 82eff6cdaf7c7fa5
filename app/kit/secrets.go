package kit

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Secrets is the part of a page that is folded away in case a player is looking. On paper it is always there. Draw it
// even if it holds nothing, or it would tell the player that there is a secret. Its zero value is folded.
type Secrets struct{ open bool }

// View draws the fold, with a line that says what kind of thing is in it.
func (s *Secrets) View(detail string, children ...g.Node) g.Node {
	return g.Group{
		Tap("fold reveal", func() { s.open = !s.open }, h.Aria("expanded", strconv.FormatBool(s.open)),
			IconNext, Words("For the GM’s eyes", detail), IconHidden),
		Div("stack secrets", children...),
	}
}

package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Tone is a tag's colour. Its words must say the same without it.
type Tone string

// The tones.
const (
	Plain  Tone = ""
	Good   Tone = "good"
	Warn   Tone = "warn"
	Danger Tone = "danger"
)

// Tag is a small label that says how something stands. Any attributes or icon go before its words.
func Tag(tone Tone, words string, before ...g.Node) g.Node {
	class := "tag"
	if tone != Plain {
		class += " " + string(tone)
	}
	return h.Span(h.Class(class), g.Group(before), g.Text(words))
}

// Tags collects the tags that apply. Draw them with g.Group(tags).
type Tags []g.Node

// Add appends a tag if it applies.
func (t *Tags) Add(applies bool, tone Tone, words string) {
	if applies {
		*t = append(*t, Tag(tone, words))
	}
}

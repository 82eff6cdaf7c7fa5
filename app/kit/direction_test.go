package kit_test

import (
	"testing"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
)

func TestNamesCannotTurnTheWordsAroundThem(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë hits for 3.":               "Zoë hits for 3.",
		"Wr\u202een hits for 3.":        "Wren hits for 3.",
		"\u2067Wren\u202b hits.":        "Wren hits.",
		"Armour of שרה: 3, then 2.":     "Armour of \u2068שרה\u2069: 3, then 2.",
		"שרה לוי · דוד · 3":             "\u2068שרה לוי\u2069 · \u2068דוד\u2069 · 3",
		"مرحبا، يا صديقي.":              "مرحبا، يا صديقي.",
		"Armour of \u2068שרה\u2069: 3.": "Armour of \u2068שרה\u2069: 3.",
	} {
		equal(t, text, kit.Isolated(text), want)
	}
}

func TestAFrameIsolatesItsTextAndNotItsFields(t *testing.T) {
	const name = "a\u202eb שרה"
	page := kit.Paint(g.Group{h.P(g.Text(name + " < 3")), kit.Prose(name), h.Input(h.Value(name)), kit.TextArea(name)})
	equal(t, "the page", page.String(), "<p>ab \u2068שרה\u2069 &lt; 3</p>"+
		`<p class="prose" dir="auto">ab שרה</p><input value="`+name+`"><textarea>`+"\n"+name+"</textarea>")
}

package kit

import (
	"regexp"
	"strings"
	"testing"
)

func TestTermsAreFoundAsWholeWords(t *testing.T) {
	env := &Env{TermLists: func(string) []TermList {
		return []TermList{{"a", "ICE: It bites.\ndrill, drills: It digs.\nHead: A part.\nHead-Hunt: It seeks.\n"}}
	}}
	terms := regexp.MustCompile(`<span[^>]*>([^<]*)</span>`)
	for text, want := range map[string]string{
		"Drills beat ICE.":       "[Drills] beat [ICE].",
		"ice, DICE and drilling": "ice, DICE and drilling",
		"A drill, and a drill":   "A [drill], and a drill",
		"Head-Hunt the Head":     "[Head-Hunt] the [Head]",
		"“ICE” <b> éICE":         "“[ICE]” &lt;b&gt; éICE",
	} {
		if got := terms.ReplaceAllString(Paint(env.Explained("a", text)).String(), "[$1]"); got != want {
			t.Errorf("%q is explained as %q, want %q", text, got, want)
		}
	}

	Paint(env.Terms("a", "No term", "Two drills")).Handler(0)(Event{})
	if sheet := Paint(env.sheet(env.sheets[0])).String(); !strings.Contains(sheet, ">Drill<") || !strings.Contains(sheet, "It digs.") {
		t.Errorf("the chip opens %s", sheet)
	}
}

func TestATermLeadsToItsOwnSection(t *testing.T) {
	page := `<h2 id="rule-a">Start</h2><p>ICE, drills, keys</p><h2 id="rule-b">Tools</h2><p><strong>Drills</strong></p><h2 id="rule-c">ICE</h2>`
	for word, want := range map[string]string{"ICE": "c", "Drill": "b", "Key": "a", "Worm": ""} {
		if got := sectionAbout(page, word); got != want {
			t.Errorf("%s leads to %q, want %q", word, got, want)
		}
	}
}

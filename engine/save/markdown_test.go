package save_test

import (
	"html"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	markup := rapid.SampledFrom(strings.Fields("# * _ ` ``` ~~ [a](b) ![a](b) <b> &amp; \\ | - --- + 1. 2) === > 🙂 word"))
	reader := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(markup, 1, 6).Draw(t, "marks"), rapid.SampledFrom([]string{"", " "}).Draw(t, "gap"))
		sc := door(text)
		sc.Briefing, sc.Goal.Text = "    "+text, text
		var page strings.Builder
		did(reader.Convert([]byte(got(newDisk().tab().StartRun(sc, view.Settings{})).Markdown(rule.GM)), &page))
		for _, want := range []string{"<h1>" + text + "</h1>", "<p>" + text + "</p>", "The goal: " + text + ".</li>"} {
			if !strings.Contains(html.UnescapeString(page.String()), want) {
				t.Fatalf("no %q in %s", want, &page)
			}
		}
	})
}

func TestAJournalHoldsOnlyWhatItsSeatMayRead(t *testing.T) {
	sc := door("Cellar")
	sc.Notes = "The cook is awake."
	f := keepRun(newDisk().tab(), sc)
	for words, secret := range map[string]bool{"The cook is awake.": true, "Quality 2": true, "Get in quietly.": false, "Skill 3": false} {
		equal(t, "the GM reads "+words, strings.Contains(f.Markdown(rule.GM), words), true)
		equal(t, "the hacker reads "+words, strings.Contains(f.Markdown(rule.Hacker), words), !secret)
	}
	equal(t, "loot not yet won", strings.Contains(f.Markdown(rule.Hacker), "pantry"), false)
	f.Settings.Solo = true
	equal(t, "a solo run", f.Markdown(rule.GM), f.Markdown(rule.Hacker))
}

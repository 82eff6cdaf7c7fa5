package kit_test

import (
	"testing"
	"time"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
)

func TestOnlyWhatIsCertainReadsAsNoneOrAll(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.004: "<1%", 0.125: "13%", 0.996: ">99%", 1 - 1e-13: "100%"} {
		equal(t, "a chance", kit.Percent(chance), want)
	}
	equal(t, "1 in 216", kit.FinePercent(1.0/216), "0.5%")
}

func TestAgoRoundsDown(t *testing.T) {
	var then time.Time
	for gap, want := range map[time.Duration]string{
		59 * time.Second: "just now", 119 * time.Second: "1 minute ago", 23 * time.Hour: "23 hours ago", 71 * time.Hour: "2 days ago",
	} {
		equal(t, gap.String(), kit.Ago(then.Add(gap), then), want)
	}
}

func TestSentence(t *testing.T) {
	for words, want := range map[string]string{"": "", "élan": "Élan.", "who?": "Who?"} {
		equal(t, words, kit.Sentence(words), want)
	}
}

func TestOnlyTheTagsThatApplyAreDrawn(t *testing.T) {
	var tags kit.Tags
	tags.Add(true, kit.Danger, "<Traced>")
	tags.Add(false, kit.Good, "Rootkit")
	tags.Add(true, kit.Plain, "Updated")
	equal(t, "the tags", kit.Paint(g.Group(tags)).String(), `<span class="tag danger">&lt;Traced&gt;</span><span class="tag">Updated</span>`)
}

func TestASteadyElementsTextDoesNotDependOnWhatComesBefore(t *testing.T) {
	steady := kit.Steady("div", "log", kit.Button("Why", func() {}))
	button := kit.Button("Undo", func() {})
	equal(t, "the page", kit.Paint(g.Group{button, steady}).String(), kit.Paint(button).String()+kit.Paint(steady).String())
}

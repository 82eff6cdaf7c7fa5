package app_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func TestAFirstVisitAsksWhatYouPlayOnce(t *testing.T) {
	p := apptest.Open(t, "#/").Sees("What do you play?").Sees("Grapple for GURPS 4e").Sees("Datanet for Dark Future").Sees("unofficial")
	p = p.Tap("Datanet").Reload().Lacks("What do you play?").Sees("The night depot").Lacks("The night ferry")
	p.Tap("All scenarios").Sees("The night ferry").Sees("Lot forty-one")
}

func TestTheQuestionStopsNobody(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Door")
	p.TapOn(p.Find("data-odds")).Visit("#/").Sees("1 action").Lacks("What do you play?")
	apptest.Open(t, "#/quick/crack").Lacks("What do you play?").Tap("Start")
}

func TestOnlyARunInPlayIsListedAboveTheDevices(t *testing.T) {
	above := func(p *apptest.Phone) bool {
		top, _, _ := strings.Cut(p.Visit("#/").Sees("Keypad door").Text(), "Hack something now")
		return strings.Contains(top, "Keypad door")
	}
	p := apptest.Open(t, "#/").Tap("Door")
	table := p.Fragment
	if !above(p) {
		t.Error("a run in play is listed under the devices")
	}
	if above(p.Visit(table).Tap("Keypad door").Tap("End the run").Tap("End the run")) {
		t.Error("a finished run is listed above the devices")
	}
}

func TestJoinOpensAPastedLink(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Join").Fill("Paste a link", "hello").Tap("Open").Sees("no Hackdeck link")
	p.Fill("Paste a link", "play this: https://example.org/hackdeck/#/quick/crack").Tap("Open").Sees("Quick start")
}

func TestJoinIsBehindTheCurtain(t *testing.T) {
	p := apptest.Play(t, content.Scenarios(systems.All[0])[0], view.Settings{}).PassTo(rule.Hacker)
	p.Visit("#/join").Sees("This page is for the GM")
}

func TestATermIsExplainedOnAPageAndInAForm(t *testing.T) {
	p := apptest.Open(t, "#/scenario/intrusion-glass-orchard").Tap("Custom programs (explain)").Sees("written as a short script")
	p.Tap("Close").Tap("Edit").Tap("Table rules").Tap("Open numbers (explain)").Sees("lets the players see the target’s stats")
}

func TestEveryTermHasOneSentence(t *testing.T) {
	pages := []string{"table", "3d6"}
	for _, sys := range systems.All {
		pages = append(pages, sys.ID)
	}
	for _, page := range pages {
		for line := range strings.Lines(content.Terms(page)) {
			if _, meaning, _ := strings.Cut(strings.TrimSpace(line), ": "); !strings.HasSuffix(meaning, ".") || strings.Contains(meaning, ". ") {
				t.Errorf("%s/terms.md has: %s", page, line)
			}
		}
	}
}

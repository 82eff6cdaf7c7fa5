package inbox_test

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
)

const (
	porter     = "#/scenario/crack-night-porter"
	porterName = "The night porter"
)

func draftNamed(t *testing.T, name string) *apptest.Phone {
	return apptest.Open(t, "#/library").Tap("New scenario").Tap("Crack").Fill("Name", name)
}

func sharedFragment(p *apptest.Phone) string {
	return strings.TrimPrefix(p.Tap("Share").Value("Link"), p.Address())
}

func TestAnOpenedLinkSpoilsAndStoresNothing(t *testing.T) {
	sender := apptest.Open(t, porter).Tap("Edit").Tap("Target").Tap("Add custom program").Tap("Edit and test").Fill("Name", "Tar pit").Tap("Done").Tap("Done")
	p := apptest.Open(t, sharedFragment(sender)).Sees("Guests check in").Sees("Odile")
	p.Lacks("Tar pit").Lacks("telephones").Lacks("Mrs Aldous").Lacks("Meridian bookings")
	if keys := p.Storage().Keys(); len(keys) > 0 {
		t.Errorf("opening it stored %q", keys)
	}
}

func TestStartingALinkTwiceMakesNoDuplicateAndOverwritesNothing(t *testing.T) {
	sender := draftNamed(t, "Vault").Tap("Done")
	fragment := sharedFragment(sender)
	p := apptest.Open(t, fragment).Tap("Start").Sees("GM view").Visit(fragment).Sees("have this scenario already").Tap("Start")
	p.Holds(format.KindScenario, "Vault")
	p.Holds(format.KindRun, "Vault")

	p.Visit("#/scenario/"+p.Stored(format.KindScenario)[0].ID).Tap("Edit").Fill("Name", "My vault")
	for range 2 {
		p.Visit(fragment).Tap("Start")
	}
	p.Holds(format.KindScenario, "Vault (imported)", "My vault")
}

func TestABadLinkSaysWhy(t *testing.T) {
	fragment := sharedFragment(apptest.Open(t, porter))
	newer, _ := link.Fragment([]byte(`{"hackdeck":99,"kind":"hologram"}`))
	for bad, want := range map[string]string{
		fragment[:200]:                          "cut short",
		fragment[:200] + "000" + fragment[203:]: "altered",
		newer:                                   "newer version",
	} {
		apptest.Open(t, bad).Sees(want).Find("role=alert")
		apptest.Open(t, "#/import").Fill("Paste a link", bad).Tap("Open").Sees(want).Visit("#/import").Fill("Paste a link", fragment).Tap("Open").Sees(porterName)
	}
	apptest.Open(t, "#"+url.QueryEscape(fragment[1:])).Sees(porterName)
	apptest.Open(t, "#/import").Fill("Paste a link", "see you at 8").Tap("Open").Sees("no Hackdeck link")
}

func TestAnyOfTheAppsLinksCanBePasted(t *testing.T) {
	for text, want := range map[string]string{
		"{Kit} says (https://example.org/" + sharedFragment(apptest.Open(t, porter)) + ").": porterName,
		"try https://example.org/#/quick/crack?security=4.":                                 "Quick start",
		"<https://example.org/" + porter + ">":                                              porterName,
	} {
		apptest.Open(t, "#/import").Fill("Paste a link", text).Tap("Open").Sees(want)
	}
}

func TestALongLinkOffersTheFile(t *testing.T) {
	var notes strings.Builder
	for rng := rand.New(rand.NewPCG(1, 2)); notes.Len() < 4000; {
		notes.WriteString(strconv.FormatUint(rng.Uint64(), 36))
	}
	p := draftNamed(t, "Vault").Fill("GM notes", notes.String()).Tap("Done").Tap("Share").Sees("too long for a chat message").Lacks("<svg xmlns")
	p.Tap("Copy the link").Tap("Save as a file")
	apptest.Open(t, "#/import").Upload("x", p.Downloads[0].Text).Fill("Paste a link", p.Copied).Tap("Open").Sees("have this scenario already")
}

func TestAPlayerIsNotGivenTheGMsLink(t *testing.T) {
	p := apptest.Open(t, porter).Tap("Play here").PassTo(rule.Hacker)
	p = p.Reload().Tap("Share").Lacks(link.Route).Lacks("Export the run").Tap("Export the journal")
	if text := p.Downloads[0].Text; !strings.Contains(text, "Guests check in") || strings.Contains(text, "telephones") {
		t.Errorf("the player's journal is:\n%s", text)
	}
}

const wren = `{"version": 5, "profile": {"name": "Wren", "tech_level": "9"},
	"attributes": [{"attr_id": "iq", "calc": {"value": 14}}, {"attr_id": "dx", "calc": {"value": 11}}],
	"skills": [{"name": "Computer Hacking", "calc": {"level": 17}}]}`

func TestACharacterFileIsShownBeforeItIsSaved(t *testing.T) {
	p := apptest.Open(t, "#/import").Upload("wren.txt", "\ufeff"+wren).Sees("Computer Hacking 17").Sees("Computer Programming not found")
	p.Holds(format.KindHacker)
	p.Tap("Save as a hacker for Grapple").Find("value=17")
	p.Holds(format.KindHacker, "Wren")
	p.Visit("#/import").Upload("wren.gcs", wren).Tap("Make a target for Grapple").Tap("Done").Sees("Target: Wren")
}

func TestAFileThatIsRefusedSaysWhy(t *testing.T) {
	for file, want := range map[string]string{
		wren[:90]: "cut short",
		`{"type": "character", "version": 1, "profile": {}}`: "save it again",
		`{"name": "left-pad"}`:                               "not a Hackdeck file or a GCS character",
		"\x89PNG\r\n\x1a\n\x00":                              "not UTF-8 text",
		strings.Repeat("x", format.MaxFile+1):                "20 MB",
	} {
		apptest.Open(t, "#/import").Upload("file", file).Sees(want).Find("role=alert")
	}
}

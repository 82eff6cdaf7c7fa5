package inbox_test

import (
	"net/url"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
)

func TestAnyLinkOpensFromInsideARedirect(t *testing.T) {
	for fragment, want := range map[string]string{
		sharedFragment(apptest.Open(t, porter)): "Shared scenario",
		porter:                                  porterName,
		"#/library":                             "New scenario",
	} {
		redirect := "https://example.com/?u=" + url.QueryEscape("https://example.org/"+fragment) + "&from=chat"
		apptest.Open(t, "#/import").Fill("Paste a link", redirect).Tap("Open").Sees(want)
	}
}

func TestAFileOpensFromInsideACodeBlock(t *testing.T) {
	scenario := draftNamed(t, "Vault").Tap("Done").Tap("Share").Tap("Save as a file").Downloads[0].Text
	for file, want := range map[string]string{scenario: "Imported 1 scenario", wren: "Computer Hacking 17"} {
		apptest.Open(t, "#/import").Fill("Paste a link", "```json\r\n"+file+"\n```\n").Tap("Open").Sees(want)
	}
}

func TestACharactersHitPointsAreKept(t *testing.T) {
	tough := strings.Replace(wren, `"attributes": [`, `"attributes": [{"attr_id": "hp", "calc": {"value": 12}}, `, 1)
	for file, want := range map[string]string{tough: "12", wren: "10"} {
		p := apptest.Open(t, "#/import").Upload("wren.gcs", file).Tap("Save as a hacker for Grapple")
		if got := p.Value("Hit Points"); got != want {
			t.Errorf("the hacker has %s HP, want %s", got, want)
		}
		p.Visit("#/import").Upload("wren.gcs", file).Tap("Make a target for Grapple").Tap("Target")
		if got := p.Value("Hit Points"); got != want {
			t.Errorf("the target has %s HP, want %s", got, want)
		}
	}
}

func TestAnotherProgramsCharacterIsNamedAndLeadsToANewHacker(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"wren.gca5", `<?xml version="1.0"?><gca5><character><name>Wren</name></character></gca5>`, "from GCA"},
		{"wren.GCA4", "Wren \xe9", "from GCA"},
		{"wren.json", `{"name": "Wren", "type": "character", "system": {}, "prototypeToken": {}, "items": []}`, "from Foundry"},
	} {
		p := apptest.Open(t, "#/import").Upload(c.name, c.file).Sees(c.want).Lacks("save it again")
		p.Holds(format.KindHacker)
		p.Tap("New hacker for Intrusion").Field("Computer Hacking")
	}
}

func TestALinkDoesNotTellOfSecretScripts(t *testing.T) {
	page := func(edited *apptest.Phone) string { return apptest.Open(t, sharedFragment(edited.Tap("Done"))).Text() }
	without := page(draftNamed(t, "Vault"))
	with := page(draftNamed(t, "Vault").Tap("Target").Tap("Add custom program").Tap("Edit and test").Fill("Name", "Tar pit").Tap("Done"))
	if with != without {
		t.Errorf("with secret ICE the page says:\n%s\nand without:\n%s", with, without)
	}
}

func TestEveryLinkInSafariTellsOfItsSeparateSaves(t *testing.T) {
	gm := apptest.Open(t, porter).Tap("Send to the hacker")
	solo := shownLink(gm)
	report := shownLink(apptest.Open(t, solo).Tap("Start").Tap("Share"))
	for title, p := range map[string]*apptest.Phone{
		"Shared scenario":        apptest.Open(t, sharedFragment(apptest.Open(t, porter))),
		"A hack for you to play": apptest.Open(t, solo),
		"Report from":            gm.Visit(report),
		"does not open":          apptest.Open(t, report[:40]),
	} {
		p.Sees(title).Lacks("separate saves")
		p.Has.IOS = true
		p.Repaint().Sees("separate saves")
		p.Has.Installed = true
		p.Repaint().Lacks("separate saves")
	}
}

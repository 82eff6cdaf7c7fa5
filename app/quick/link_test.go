package quick_test

import (
	"net/url"
	"strings"
	"testing"

	"hackdeck/app/apptest"
)

const (
	site  = "https://example.org/hackdeck/"
	clean = "#/quick/intrusion?skill=16&guardian=4"
)

func expectClean(t *testing.T, how string, p *apptest.Phone) {
	t.Helper()
	if !strings.Contains(p.Text(), "Quick start") || len(p.All("role=alert")) > 0 || p.Value("Computer Hacking") != "16" || p.Value("Guardian") != "4" {
		t.Errorf("%s gives %s:\n%s", how, p.Fragment, p.Text())
	}
}

func TestEverySpellingOfALinkFillsTheSameForm(t *testing.T) {
	for _, query := range []string{
		"?skill=16&guardian=4", "?skill=16&amp;guardian=4", "?skill=16&amp;amp;guardian=4", "?skill=16&#38;guardian=4",
		"?skill&#x3D;16&amp;guardian&#x3D;4", `?skill=16\u0026guardian=4`, "?skill=16;guardian=4", "?skill=16%26guardian=4",
		"%253Fskill%253D16%2526guardian%253D4", "/?skill=16&&guardian=4&", "&skill=16&guardian=4", "?skill=16&guardian=4).",
		"?Skill=16&GUARDIAN=4", "?skill=+16&guardian=%2B4", "?skill=16.0&guardian=04", "?skill%20=%2016%20&%20guardian=4",
		"?Computer+Hacking=16&guardian=4", "?skill=16&guardian=4&skill=16", "?skill=%2216%22&guardian=4",
	} {
		expectClean(t, query, apptest.Open(t, "#/quick/intrusion"+query))
	}
	for _, fragment := range []string{"#/Quick/Intrusion?skill=16&guardian=4", "#" + url.QueryEscape(clean[1:])} {
		expectClean(t, fragment, apptest.Open(t, fragment))
	}
}

func TestAFieldGoesByItsOrdinaryNames(t *testing.T) {
	for fragment, label := range map[string]string{
		"grapple?defense=9": "Defence skill", "grapple?defence=9": "Defence skill", "grapple?mind_shield=9": "Mind Shield",
		"datanet?head-hunt=9": "Head-Hunt", "datanet?HeadHunt=9": "Head-Hunt", "datanet?hack-attack=9": "Hack-Attack",
	} {
		if got := apptest.Open(t, "#/quick/"+fragment).Value(label); got != "9" {
			t.Errorf("%s sets %s to %s", fragment, label, got)
		}
	}
}

func TestATickBoxTakesYesAndNo(t *testing.T) {
	for value, want := range map[string]bool{"=1": true, "=true": true, "=Yes": true, "": true, "=0": false, "=FALSE": false, "=no": false, "=": false} {
		p := apptest.Open(t, "#/quick/crack?updated"+value).Lacks("on or off")
		if _, ticked := apptest.Attr(p.Field("Updated system"), "checked"); ticked != want {
			t.Errorf("updated%s: ticked is %v", value, ticked)
		}
	}
}

func TestNoPartOfALinkIsDroppedWithoutAWord(t *testing.T) {
	for fragment, want := range map[string]string{
		"intrusion?skil=16":                       "“skil”",
		"intrusion/hard?skill=16":                 "“hard”",
		"intrusion?skill=16&4":                    "“4”",
		"intrusion?skill=16&Skill=12":             "Computer Hacking twice",
		"intrusion?skill=16.5":                    "“16.5”",
		"intrusion?skill=16%":                     "“16%”",
		"intrusion?skill":                         "whole number",
		"grapple?yards=1.000":                     "“1.000”",
		"crack?updated=maybe":                     "on or off",
		"crack?" + strings.Repeat("stray&", 1000): "994 more",
	} {
		apptest.Open(t, "#/quick/"+fragment).Sees(want).Find("role=alert")
	}
}

func TestAQuickLinkIsFoundAsPeoplePasteIt(t *testing.T) {
	redirect := func(to string) string { return "https://example.com/out?id=7&u=" + url.QueryEscape(to) + "&from=chat" }
	for _, text := range []string{
		"Try " + site + clean + ", and tell me how it went.",
		redirect(site + clean),
		"100% this one: (" + redirect(redirect(site+clean)) + ").",
		"https://example.com/url?q=" + site + "%23/quick/intrusion?skill%3D16%26guardian%3D4&sa=D",
		site + "%23/quick/intrusion?skill=16&guardian=4",
		`<a href="` + site + `#/quick/intrusion?skill=16&amp;guardian=4">the job</a>`,
		"[" + site + "#/quick/intrusion?skill=1…](" + site + clean + ")",
		"> " + site + "#/quick/intrusion?skill=16&guar\n> dian=4\n> See you",
		site + "#/quick/intrusion?skill = 16 & guardian = 4 tonight",
		site + `#/quick/intrusion?skill="16"&guardian="4"`,
	} {
		expectClean(t, text, apptest.Open(t, "#/import").Fill("Paste a link", text).Tap("Open"))
	}
}

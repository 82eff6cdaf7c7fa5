package play_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
)

const (
	magistrate = "#/scenario/intrusion-magistrate"
	forTheGM   = "This page is for the GM"
)

func TestOnceThePhoneIsPassedEveryAddressShowsTheCurtain(t *testing.T) {
	p := apptest.Open(t, magistrate).Tap("Play here")
	earlier, scenarioLink := p.Fragment, p.Tap("Share").Value("Link")
	p.Tap("Close").Visit(magistrate).Tap("Play here").PassTo(rule.Hacker)
	own := p.Fragment
	for _, address := range []string{
		"#/", magistrate, magistrate + "/edit", earlier, "#/library", "#/import", "#/quick/crack", "#/programs/new", "#/nowhere",
		strings.TrimPrefix(scenarioLink, p.Address()),
	} {
		p.Visit(address).Sees(forTheGM).Lacks("Magistrate")
		p.NewTab(address).Sees(forTheGM)
	}
	if p.Tap("I am the hacker").Sees("Hacker view"); p.Fragment != own {
		t.Errorf("the hacker is led to %s, and not their own run", p.Fragment)
	}
	p.NewTab(own).Sees("Hacker view").Reload().Sees("Hacker view")
	p.Visit("#/library").Tap("I am the GM").Sees("Kept on this device").Visit(own).Sees("GM view")
}

func TestTabsThatAreAlreadyOpenAreCoveredAndUncovered(t *testing.T) {
	p := apptest.Open(t, magistrate).Tap("Play here")
	notes, table := p.NewTab(magistrate), p.NewTab(p.Fragment).Tap("Adjust")
	p.Tap("GM view").Settle()
	notes.Sees("Pass the phone to the hacker").Lacks("Magistrate")
	table.Sees("Pass the phone to the hacker").Lacks("Adjust")
	p.Tap("I am the hacker").Settle()
	notes.Sees(forTheGM)
	table.Sees("Hacker view")
	p.Tap("Hacker view").Tap("I am the GM").Settle()
	notes.Sees("Play here")
	table.Sees("GM view")
}

func TestRunningItAgainLeavesTheEarlierRunBehindTheCurtain(t *testing.T) {
	p := apptest.Open(t, magistrate).Tap("Play here").PassTo(rule.Hacker)
	earlier := p.Fragment
	p.Tap("The Magistrate").Tap("End the run").Tap("End the run").Tap("Run it again").Sees("Hacker view")
	p.Visit(earlier).Sees(forTheGM)
}

func TestTheCurtainLeavesTheTableScreenAndASoloLinkAlone(t *testing.T) {
	p := apptest.Open(t, magistrate)
	solo := strings.TrimPrefix(p.Tap("Send to the hacker").Value("Link"), p.Address())
	p.Tap("Close").Tap("Play here").PassTo(rule.Hacker)
	p.NewTab("#/screen").Lacks(forTheGM)
	p.Visit(solo).Tap("Start").Sees("Solo").Reload().Sees("Solo").Visit("#/").Sees(forTheGM)
}

func TestPassingThePhoneRollsNothing(t *testing.T) {
	p := apptest.Open(t, "#/quick/intrusion?guardian=4").Tap("Start").
		Tap("Dice and defence").Fill("The GM rolls real dice", "on").Tap("Done").Act("scan").Sees("Detection")
	p.PassTo(rule.Hacker).Lacks("Detection").Tap("Pass the phone to the GM").Tap("I am the GM").Sees("What did 3d6 show?")
}

// full refuses any write that would make it larger.
type full struct {
	storage.Memory
	on bool
}

func (f *full) Set(key, value string) error {
	if f.on && len(value) > len(f.Memory[key]) {
		return storage.ErrFull
	}
	return f.Memory.Set(key, value)
}

func TestTheCurtainOutlastsAReloadWhenStorageIsFull(t *testing.T) {
	local := &full{Memory: storage.Memory{}}
	p := apptest.OpenWith(t, local, magistrate).Tap("Play here")
	local.on = true
	p.PassTo(rule.Hacker).Reload().Sees("Hacker view").Visit(magistrate).Sees(forTheGM)
}

func TestAPlayerWhoHadThePhoneInFormat1StillHasIt(t *testing.T) {
	text, err := os.ReadFile("../../engine/save/testdata/v1/crack/storage.json")
	local, address := storage.Memory{}, ""
	if err != nil || json.Unmarshal(text, &local) != nil {
		t.Fatal("the sample cannot be read")
	}
	for key, head := range local {
		if strings.HasPrefix(key, "run/") && strings.Count(key, "/") == 1 {
			local[key] = strings.Replace(head, `"settings":{`, `"desk":{"modifier":2},"settings":{"view":2,`, 1)
			address = "#/" + key
		}
	}
	apptest.OpenWith(t, local, address).Sees("Hacker view").Reload().Sees("Hacker view").Visit("#/").Sees(forTheGM)
}

package inbox_test

import (
	"strconv"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// shownLink is the fragment of the link in the open sheet.
func shownLink(p *apptest.Phone) string {
	value, _ := apptest.Attr(p.Field("Link"), "value")
	return value[strings.Index(value, "#"):]
}

// playAlone takes the first action or answer on offer, some number of times.
func playAlone(p *apptest.Phone, taps int) {
	for range taps {
		offered := append(p.All("data-answer"), p.Named("Go ahead")...)
		for _, action := range p.All("data-action") {
			if _, disabled := apptest.Attr(action, "disabled"); !disabled {
				offered = append(offered, action)
			}
		}
		if len(offered) > 0 {
			p.TapOn(offered[0])
		}
		p.Continue().Lacks("Pass the phone").Lacks("GM view").Lacks("Adjust").Lacks(`role="alert"`)
	}
}

func TestEveryBundledScenarioGoesToThePlayerAndComesBack(t *testing.T) {
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			t.Run(sc.ID, func(t *testing.T) {
				gm := apptest.Open(t, "#/scenario/"+sc.ID).Tap("Send to the hacker").Sees("determined cheat")
				solo, notes := shownLink(gm), strings.Fields(sc.Notes)
				if document, _ := link.Open(solo); len(gm.Address()+solo) > link.MaxChat || strings.Contains(string(document), `"notes"`) {
					t.Errorf("the link has %d characters, and holds %s", len(gm.Address()+solo), document)
				}
				player := apptest.Open(t, solo).Tap("Start")
				playAlone(player, 12)
				if kept := player.App.Env.Store.List(format.KindScenario); len(kept) > 0 {
					t.Errorf("the player’s library has %v", kept)
				}
				table := player.Fragment
				report := shownLink(player.Reload().Tap("Share"))
				if player.Visit(solo).Tap("Start"); player.Fragment != table {
					t.Error("the link gave a second try")
				}
				player.Visit(report).Sees("your own report")

				gm.Visit(report).Sees("Report from " + sc.Hackers[0].Name).Sees("The run begins").Tap("Take over the run").Continue().Sees("GM view")
				gm.Tap(sc.Name).Sees(strings.Join(notes, " "))
				if gm.Visit(report).Tap("Take over the run"); len(gm.App.Env.Store.Runs()) != 1 {
					t.Error("taking over twice made two runs")
				}
			})
		}
	}
}

// rehearsed is The night ferry, played until the hacker knows of its firewall, and ended there.
func rehearsed(t *testing.T) *apptest.Phone {
	gm := apptest.Play(t, content.Find(systems.All, "intrusion-night-ferry"), view.Settings{HackerDice: true})
	gm.Act("scan").Answer(7).Act("invade").Answer(10).Act("invade").Answer(10)
	return gm.Tap("The night ferry").Tap("End the run").Tap("End the run").Sees(twist)
}

const twist = "knows that Quay gateway is a firewall"

func TestASoloLinkCanLeaveOutARehearsal(t *testing.T) {
	gm := rehearsed(t).Visit("#/scenario/intrusion-night-ferry").Tap("Send to the hacker")
	apptest.Open(t, shownLink(gm)).Tap("Start").Sees(twist)
	apptest.Open(t, shownLink(gm.Fill("Carry over what earlier runs left", ""))).Tap("Start").Lacks("firewall")
	gm.Reload().Sees(twist)
}

func TestASoloLinksSheetDoesNotHintAtASecretMark(t *testing.T) {
	sc := content.Find(systems.All, "crack-night-porter")
	gm := apptest.Open(t, "#/")
	evidence := run.FiledMark{Target: sc.Target.ID, Hacker: sc.Hackers[0].ID, Mark: rule.Mark{Key: "evidence", Value: 1}}
	if _, err := gm.App.Env.Store.Record("", evidence); err != nil {
		t.Fatal(err)
	}
	gm.Visit("#/scenario/" + sc.ID).Sees("Secrets from earlier runs").Tap("Send to the hacker").Lacks("Carry over")
}

func TestARehearsalIsForgottenFromItsSummary(t *testing.T) {
	gm := rehearsed(t).Tap("Forget this, and run it again").Sees("The run begins").Lacks(twist)
	if marks := gm.App.Env.Store.Marks(); len(marks) != 0 {
		t.Errorf("the store still has %v", marks)
	}
	gm.Tap("Take it back").Sees("Run ended").Tap("Run it again").Sees(twist)
}

func TestTheGMKeepsAReportsChangesAndNoOthers(t *testing.T) {
	mark := func(key string, value int) run.FiledMark {
		return run.FiledMark{Target: "vault", Mark: rule.Mark{Key: key, Value: value, Text: key + " at " + strconv.Itoa(value)}}
	}
	document, _ := format.Encode(save.Report{
		Header: format.Header{Version: format.Version, Kind: save.KindReport}, System: systems.All[0].ID, Ended: rule.Reached, Spoiled: true,
		Record: history.Record{ID: "solo", Version: 1, Changes: history.Diff(
			[]run.FiledMark{mark("cleared", 1), mark("raised", 1)}, []run.FiledMark{mark("raised", 2)},
			history.Counters{"vault//cleared": 1, "vault//raised": 1},
		)},
		Rulings: []string{"Ruled by default."},
	})
	gm := apptest.Open(t, "#/import")
	store := gm.App.Env.Store
	if _, err := store.Record("", mark("cleared", 1), mark("raised", 1), mark("since", 1)); err != nil {
		t.Fatal(err)
	}
	gm.Upload("report.json", string(document)).Lacks("traced").Tap("I am the GM").Sees("but traced").Sees("Ruled by default.").Sees("No longer so: cleared")
	gm.Tap("Keep the lasting changes").Sees("Kept.")
	if got := store.Marks(); len(got) != 2 || got[0] != mark("raised", 2) || got[1] != mark("since", 1) {
		t.Errorf("the store has %+v", got)
	}
}

func TestAnEstimateIsDroppedWhenTheNumbersChange(t *testing.T) {
	p := apptest.Open(t, "#/quick/crack?intelligence=1&computers=0&firewall=4").Tap("Simulate").Sees("An estimate").Sees("2,000")
	if estimate, _ := apptest.Attr(p.Find("data-estimate"), "data-estimate"); estimate != "0" {
		t.Errorf("d10 + 1 makes at most 2 successes, so never passes firewall 4, but the estimate is %s", estimate)
	}
	p.Fill("Firewall", "0").Lacks("data-estimate")
}

func TestAGeneratedScenarioCanBeKeptAndEdited(t *testing.T) {
	p := apptest.Open(t, "#/generate/crack").Tap("hard").Tap("Generate").Sees("reach the goal: hard").Lacks("nearest")
	p.Tap("Keep it").Sees("Play here").Tap("Edit").Field("Briefing")
}

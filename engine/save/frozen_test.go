package save_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

var freeze = flag.Bool("freeze", false, "add the samples of this format that testdata lacks; none is ever rewritten")

// A sample is a folder of what one release wrote for one system. The files never change.
const (
	storageFile = "storage.json" // local storage, with a scenario, a hacker, and a run that waits for dice
	backupFile  = "backup.json"  // a backup of that
	linkFile    = "link.txt"     // the scenario's link
	journalFile = "journal.txt"  // the run's sentences
	soloFile    = "solo.json"    // the run's scenario, sent to its hacker
	reportFile  = "report.json"  // the run, reported to its GM
)

// lastFrozen is the latest format that can no longer change.
const lastFrozen = 1

func TestEverySystemHasASample(t *testing.T) {
	for _, sys := range systems.All {
		folder := filepath.Join("testdata", fmt.Sprint("v", lastFrozen), sys.ID)
		if _, err := os.Stat(folder); err == nil {
			continue
		}
		if !*freeze || lastFrozen != format.Version {
			t.Errorf("%s is missing; add it with: go test ./engine/save -run Sample -freeze", folder)
			continue
		}
		did(os.MkdirAll(folder, 0o755))
		for name, text := range sample(sys) {
			did(os.WriteFile(filepath.Join(folder, name), text, 0o644))
		}
	}
}

func sample(sys *rule.System) map[string][]byte {
	d := newDisk()
	s, bundled := d.tabOf(systems.All), content.Scenarios(sys)
	did(s.NewScenario(bundled[len(bundled)-1]).Save())
	did(s.NewHacker(&format.Profile{System: sys.ID, Character: bundled[len(bundled)-1].Hackers[0]}).Save())
	f := got(s.StartRun(withoutScripts(bundled), view.Settings{AppDefends: true, HackerDice: true}))
	for step := 0; step < 8 || step < 20 && f.State().InHand == nil; step++ {
		playOn(f)
	}
	did(f.Save())
	return map[string][]byte{
		storageFile: save.Indent(got(format.Encode(d.Memory))),
		backupFile:  got(s.Backup()),
		linkFile:    []byte(got(link.Fragment(got(format.ScenarioDocument(systems.All, bundled[len(bundled)-1])))) + "\n"),
		journalFile: []byte(sentences(f)),
		soloFile:    got(s.SoloDocument(f.Scenario, s.MarksFor(f.Scenario))),
		reportFile:  got(f.Report(true)),
	}
}

func withoutScripts(scenarios []*rule.Scenario) *rule.Scenario {
	return scenarios[slices.IndexFunc(scenarios, func(sc *rule.Scenario) bool { return len(sc.Programs()) == 0 })]
}

// playOn answers what is asked, or starts the first action that can be taken.
func playOn(f *save.RunFile) {
	v := f.View(rule.GM)
	if prompt := v.Prompt; prompt != nil {
		if ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.LeaveToApp}) != nil {
			low, _ := prompt.Range()
			did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Answer, Number: low}))
		}
		return
	}
	for _, a := range v.Actions {
		if c, err := a.Command(nil); err == nil && ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: c}) == nil {
			return
		}
	}
}

func sentences(f *save.RunFile) string {
	var text strings.Builder
	for _, e := range f.Journal {
		fmt.Fprintln(&text, e.Text)
	}
	return text.String()
}

func TestEverySampleStillOpensWhole(t *testing.T) {
	for _, folder := range got(filepath.Glob("testdata/v*/*")) {
		t.Run(folder, func(t *testing.T) {
			read := func(name string) []byte { return got(os.ReadFile(filepath.Join(folder, name))) }
			stored, restored := newDisk(), newDisk()
			did(json.Unmarshal(read(storageFile), &stored.Memory))
			got(restored.tabOf(systems.All).Import(read(backupFile)))
			for _, d := range []*disk{stored, restored} {
				s := d.tabOf(systems.All)
				linked := got(format.ReadScenario(systems.All, got(link.Open(string(read(linkFile))))))
				equal(t, "the link's scenario", got(s.Adopt(linked)).Fate, save.Present)
				hacker := got(s.OpenHacker(s.List(format.KindHacker)[0].ID))
				equal(t, "the hacker", string(got(format.Encode(hacker.Character))), string(got(format.Encode(linked.Hackers[0]))))
				f := got(s.OpenRun(s.Runs()[0].ID))
				equal(t, "the journal", sentences(f), string(read(journalFile)))
				for f.View(rule.GM).Can.Undo {
					did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Undo}))
				}
				playOn(f)
				equal(t, "it plays", f.View(rule.GM).Can.Undo, true)
				did(f.Save())
				equal(t, "saved again", sentences(got(d.tabOf(systems.All).OpenRun(f.ID))), sentences(f))
			}
			s := newDisk().tabOf(systems.All)
			report, reported, err := s.ReadReport(read(reportFile))
			did(err)
			equal(t, "the report's journal", sentences(reported), string(read(journalFile)))
			equal(t, "the solo run", got(s.StartSolo(got(s.ReadSolo(read(soloFile))))).Name, report.Name)
		})
	}
}

func TestTheManualsExampleImports(t *testing.T) {
	_, rest, _ := strings.Cut(string(got(os.ReadFile("../../docs/formats.md"))), "```json")
	example, _, _ := strings.Cut(rest, "```")
	equal(t, "name", got(newDisk().tabOf(systems.All).Import([]byte(example)))[0].Name, "The pawnshop")
}

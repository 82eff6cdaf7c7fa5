package save_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

var freeze = flag.Bool("freeze", false, "add the samples of this format that testdata lacks; none is ever rewritten")

func writeSample(folder string, sys *rule.System) {
	did(os.MkdirAll(folder, 0o755))
	for name, text := range sample(sys) {
		did(os.WriteFile(filepath.Join(folder, name), text, 0o644))
	}
}

// A format is frozen once testdata has a folder for it. Until then its samples are made afresh each time.
func TestEverySystemHasASample(t *testing.T) {
	frozen := filepath.Join("testdata", fmt.Sprint("v", format.Version))
	_, notFrozen := os.Stat(frozen)
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			folder := filepath.Join(frozen, sys.ID)
			switch _, missing := os.Stat(folder); {
			case missing == nil:
			case *freeze:
				writeSample(folder, sys)
			case notFrozen == nil:
				t.Errorf("%s is missing; add it with: go test ./engine/save -run Sample -freeze", folder)
			default:
				folder = t.TempDir()
				writeSample(folder, sys)
				opensWhole(t, folder)
			}
		})
	}
}

func TestEverySampleStillOpensWhole(t *testing.T) {
	for _, folder := range got(filepath.Glob("testdata/v*/*")) {
		t.Run(folder, func(t *testing.T) { opensWhole(t, folder) })
	}
}

func opensWhole(t *testing.T, folder string) {
	read := func(name string) []byte { return got(os.ReadFile(filepath.Join(folder, name))) }
	listing, _ := os.ReadFile(filepath.Join(folder, contentsFile)) // format 1 has none
	stored, restored := newDisk(), newDisk()
	did(json.Unmarshal(read(storageFile), &stored.Memory))
	got(restored.realStore().Import(read(backupFile)))
	for _, d := range []*disk{stored, restored} {
		s := d.realStore()
		if listing != nil {
			equal(t, "the contents", contents(s), string(listing))
		}
		linked := got(format.ReadScenario(systems.All, got(link.Open(string(read(linkFile))))))
		equal(t, "the link's scenario", got(s.Adopt(linked)).Fate, save.Present)
		hacker := got(s.OpenHacker(linked.Hackers[0].ID))
		equal(t, "the hacker", string(got(format.Encode(hacker.Character))), string(got(format.Encode(linked.Hackers[0]))))
		f := got(s.OpenRun(s.Runs()[0].ID))
		equal(t, "the journal", sentences(f), string(read(journalFile)))
		for f.View(rule.GM).Can.Undo {
			did(ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Undo}))
		}
		playOn(f)
		equal(t, "it plays", f.View(rule.GM).Can.Undo, true)
		did(f.Save())
		equal(t, "saved again", sentences(got(d.realStore().OpenRun(f.ID))), sentences(f))
	}

	s := newDisk().realStore()
	report, reported, err := s.ReadReport(read(reportFile))
	did(err)
	equal(t, "the report's journal", sentences(reported), string(read(journalFile)))
	solo := got(s.StartSolo(got(s.ReadSolo(read(soloFile)))))
	equal(t, "the solo run", solo.Name, report.Name)
	if listing == nil {
		return
	}
	equal(t, "the solo run's modifiers", strings.Contains(fmt.Sprint(solo.State().Modifiers), underFire.Label), true)
	for _, kind := range sampleKinds {
		document, pictures, err := format.DetachPictures(read(exportPrefix + kind + ".json"))
		did(err)
		equal(t, "the pictures of the "+kind, len(pictures), len(format.PicturesIn(document)))
		s := newDisk().realStore()
		got(s.Import(document))
		it := s.List(kind)[0]
		equal(t, "the "+kind+" is the one that was stored", strings.Contains(string(listing), fmt.Sprintln(kind, it.ID, it.Name, it.Err)), true)
	}
}

func TestTheManualsExampleImports(t *testing.T) {
	_, rest, _ := strings.Cut(string(got(os.ReadFile("../../docs/formats.md"))), "```json")
	example, _, _ := strings.Cut(rest, "```")
	for _, text := range []string{example, strings.Replace(example, fmt.Sprint(`"hackdeck": `, format.Version), `"hackdeck": 1`, 1)} {
		equal(t, "name", got(device().Import([]byte(text)))[0].Name, "The pawnshop")
	}
}

package save_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"

	"hackdeck/content"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/script"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// A sample is a folder of what one release wrote for one system.
const (
	storageFile = "storage.json" // local storage, with something of every kind, and a run that waits for dice
	backupFile  = "backup.json"  // a backup of that
	linkFile    = "link.txt"     // a scenario's link
	journalFile = "journal.txt"  // the run's sentences
	soloFile    = "solo.json"    // the run's scenario, sent to its hacker
	reportFile  = "report.json"  // the run, reported to its GM

	// From format 2:
	contentsFile = "contents.txt" // what the store holds, as contents lists it
	exportPrefix = "export-"      // then a kind: one item's own file
)

var sampleKinds = []string{format.KindProgram, format.KindHacker, format.KindTarget, format.KindScenario, format.KindRun}

// realStore has the five systems, and runs scripts.
func (d *disk) realStore() *save.Store {
	s := d.tabOf(systems.All)
	s.Evaluate = new(script.Sandbox).Evaluate
	return s
}

// sample is what this release writes for a system.
func sample(sys *rule.System) map[string][]byte {
	d, bundled := newDisk(), content.Scenarios(sys)
	s, linked := d.realStore(), bundled[len(bundled)-1]
	s.Seed = func() uint64 { return 1 }
	did(s.NewScenario(linked).Save())
	got(s.Delete(format.KindScenario, got(s.Duplicate(format.KindScenario, linked.ID))))

	var picture bytes.Buffer
	did(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	job := s.NewScenario(sampleJob(bundled, fmt.Sprintf("%x", sha256.Sum256(picture.Bytes()))))
	did(job.Save())
	variant := &format.Profile{System: sys.ID, Character: job.Hackers[0]}
	variant.Name += " in disguise"
	for _, other := range systems.All {
		if sys.SharesHackers(other) {
			variant.Update(other.ID, variant.In(other))
		}
	}
	got(s.Import(got(s.NewHacker(variant).Document())))

	first := got(s.StartRun(job.Scenario, view.Settings{}))
	response, adjusted := got(aftermath.Responses(first.Run, nil))[0], first.State().Game.Clone()
	run.SetField(adjusted, response.Changes[0].Mark)
	send(send(first, view.Adjusting(adjusted)), view.Input{Kind: view.End})
	got(s.Record("A response", response.Changes...))
	got(s.Record("Set by you", history.Heat(job.Target.ID, 3)))
	got(s.Amend(history.Heat(job.Target.ID, 3), 1))
	f := sampleRun(s, job.Scenario)

	files := map[string][]byte{
		linkFile:    []byte(got(link.Fragment(got(format.ScenarioDocument(systems.All, linked)))) + "\n"),
		journalFile: []byte(sentences(f)),
		soloFile:    got(s.SoloDocument(f.Scenario, s.MarksFor(f.Scenario), underFire)),
		reportFile:  got(f.Report(true)),
	}
	for kind, text := range map[string][]byte{
		format.KindProgram:  got(s.Export(format.KindProgram, s.List(format.KindProgram)[0].ID)),
		format.KindHacker:   got(s.Export(format.KindHacker, job.Hackers[0].ID)),
		format.KindTarget:   got(s.ExportTarget(job.Target.ID, true)),
		format.KindScenario: got(s.Export(format.KindScenario, job.ID)),
		format.KindRun:      got(s.Export(format.KindRun, f.ID)),
	} {
		files[exportPrefix+kind+".json"], _ = format.AttachPictures(text, format.PicturesIn(text), func(string) []byte { return picture.Bytes() })
	}
	files[backupFile], files[contentsFile] = got(s.Backup()), []byte(contents(s))
	files[storageFile] = save.Indent(got(format.Encode(d.Memory)))
	return files
}

// sampleJob is a bundled scenario with everything added that any scenario can have.
func sampleJob(bundled []*rule.Scenario, picture string) *rule.Scenario {
	sc, pictures := got(save.Fresh(systems.All, withoutScripts(bundled))), []rule.Picture{{Name: picture, Caption: "The plan"}}
	sc.Name, sc.Pictures, sc.Controls, sc.RoundSeconds, sc.Goal.Limit = "The sample job", pictures, []string{"Open the door"}, 6, 0
	sc.Hackers = append(sc.Hackers, rule.Character{ID: "second", Name: "Second", Stats: systems.All.Find(sc.System).NewHacker()})
	sc.Loot = []rule.Loot{{
		ID: "kit", Name: "A kit", Text: "**Useful.**", Pictures: pictures,
		Modifiers: []rule.LootModifier{{Label: "The rota", Value: 1}},
		Programs:  []rule.Program{{Name: "Charm", Rating: 1, Script: "function beforeRoll(ctx) { return 0 }"}},
	}, {ID: "login", Name: "A login", Effects: []string{sc.LootEffects()[0].ID}}}
	return sc
}

func withoutScripts(scenarios []*rule.Scenario) *rule.Scenario {
	return scenarios[slices.IndexFunc(scenarios, func(sc *rule.Scenario) bool { return len(sc.Programs()) == 0 })]
}

var underFire = view.Modifier{Label: "Under fire", Value: -2, For: rule.Hackers}

// sampleRun has an ally, modifiers and loot, and waits for dice with a line of the GM's beside them.
func sampleRun(s *save.Store, sc *rule.Scenario) *save.RunFile {
	f := got(s.StartRun(sc, view.Settings{AppDefends: true, HackerDice: true}))
	send(f, view.Input{Kind: view.SetAllies, Allies: []view.Ally{{ID: "bram", Name: "Bram", Skill: "Electronics", Level: 12}}})
	send(f, view.Input{Kind: view.AddModifier, Modifier: underFire})
	send(f, view.Input{Kind: view.ShowLoot})
	for _, a := range f.View(rule.GM).Actions {
		c, err := a.Command(nil)
		if err != nil || ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: c}) != nil {
			continue
		}
		if f.State().InHand != nil {
			break
		}
		send(f, view.Input{Kind: view.Undo})
	}
	return send(f, view.Input{Kind: view.Tell, Text: "The lights flicker."})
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

// contents lists what a store holds. It uses none of the app's wording, which may change.
func contents(s *save.Store) string {
	var text strings.Builder
	for _, kind := range sampleKinds {
		for _, it := range s.List(kind) {
			fmt.Fprintln(&text, kind, it.ID, it.Name, it.Err)
		}
	}
	for _, m := range s.Marks() {
		fmt.Fprintln(&text, "mark", history.KeyOf(m), m.Value)
	}
	f := got(s.OpenRun(s.Runs()[0].ID))
	fmt.Fprintln(&text, "jobs", len(s.Jobs(f.Scenario.Target.ID)), "seconds", f.Scenario.RoundSeconds, "reveals", f.State().Reveals)
	for _, m := range f.State().Modifiers {
		fmt.Fprintln(&text, "modifier", m.Label, m.Value)
	}
	for _, ally := range f.Seating.Allies {
		fmt.Fprintln(&text, "ally", ally.Name, ally.Level)
	}
	for _, aside := range f.State().InHand.Asides {
		fmt.Fprintln(&text, "aside", aside.Text)
	}
	return text.String()
}

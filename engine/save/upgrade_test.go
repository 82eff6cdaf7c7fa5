package save_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// The files in testdata/0.1.2 were written by that release. Its GM has a scenario, a hacker and a program's draft, has
// sent a solo link, and has three runs: a Crack that planted a rootkit, a Grapple with a free modifier of −3 set, and
// an Intrusion that waits for the dice of a scan with −2. Its player is in the middle of the solo run's second roll.

func from012(name string) []byte { return got(os.ReadFile("testdata/0.1.2/" + name)) }

func diskFrom012(name string) *disk {
	d := newDisk()
	did(json.Unmarshal(from012(name), &d.Memory))
	return d
}

func runNamed(s *save.Store, name string) *save.RunFile {
	runs := s.Runs()
	return got(s.OpenRun(runs[slices.IndexFunc(runs, func(r save.RunInfo) bool { return r.Name == name })].ID))
}

func wantAllOf012(t *testing.T, s *save.Store) {
	t.Helper()
	equal(t, "scenarios", names(s.List(format.KindScenario)), "The late porter")
	equal(t, "hackers", names(s.List(format.KindHacker)), "Odile")
	equal(t, "programs", names(s.List(format.KindProgram)), "Lucky charm")
	equal(t, "the target", got(s.Scenario(s.List(format.KindScenario)[0].ID)).Target.Name, "Hotel Meridian bookings")
	equal(t, "the rootkit", field(start(s, runNamed(s, "Quick Crack").Scenario).State().Game, "rootkit").Value(), "planted")

	scan := runNamed(s, "Quick Intrusion")
	equal(t, "the scan's skill", scan.View(rule.GM).Prompt.Roll.Sum.Total(), 18-3-2)
	grapple := runNamed(s, "Quick Grapple")
	equal(t, "the next roll's modifier", grapple.State().Modifiers[0].Value, -3)
}

func TestAStoreAndABackupFrom012PlayOn(t *testing.T) {
	restored := newDisk()
	got(restored.realStore().Import(from012("backup.json")))
	for _, d := range []*disk{diskFrom012("storage.json"), restored} {
		s := d.realStore()
		wantAllOf012(t, s)
		scan := send(runNamed(s, "Quick Intrusion"), view.Input{Kind: view.Answer, Number: 10}) // made by 3
		equal(t, "vulnerabilities", field(scan.State().Game, "vulnerabilities").Value(), "1")
		equal(t, "modifiers left", len(scan.State().Modifiers), 0)

		grapple := runNamed(s, "Quick Grapple")
		playOn(grapple)
		equal(t, "the access roll", grapple.View(rule.GM).Prompt.Roll.Sum.Total(), 15-3)
	}
}

func TestLinksFrom012PlayOn(t *testing.T) {
	opened := func(name string) []byte { return got(link.Open(string(from012(name)))) }
	gm, player := diskFrom012("storage.json").realStore(), diskFrom012("player-storage.json").realStore()
	equal(t, "the scenario", got(gm.Adopt(got(format.ReadScenario(systems.All, opened("scenario-link.txt"))))).Fate, save.Present)
	equal(t, "on another phone", got(device().StartSolo(got(device().ReadSolo(opened("solo-link.txt"))))).State().Moves, 0)

	keepReport(gm, opened("report-link.txt"))
	solo := got(player.StartSolo(got(player.ReadSolo(opened("solo-link.txt")))))
	did(solo.Apply(rule.Hacker, solo.View(rule.Hacker).Revision, view.Input{Kind: view.Answer, Number: 10}))
	report, _, err := gm.ReadReport(got(solo.Report(true)))
	did(err)
	did(gm.KeepReport(report))
	equal(t, "the final report", [2]any{report.Sent, report.Ended}, [2]any{true, rule.Reached})
	equal(t, "jobs", len(gm.Jobs(solo.Scenario.Target.ID)), 1)
}

// In 0.1.2 a disabled machine still rolled to resist, and this run waits for those dice.
func TestDiceCountThoughTheRollThatWasToFollowIsGone(t *testing.T) {
	f := got(newDisk().realStore().ReadRun(from012("seize-a-disabled-machine.json")))
	equal(t, "the Memory", field(f.State().Game, "grip.memory").Value(), "on")
	equal(t, "actions", f.State().Moves, 5)
}

func TestAnUpgradeFrom012LosesNothingWhereverItStops(t *testing.T) {
	upgrade := func(s *save.Store) {
		s.List(format.KindProgram)
		for _, r := range s.Runs() {
			_ = got(s.OpenRun(r.ID)).Save() // it may find no room
		}
	}
	whole := &recording{Memory: diskFrom012("storage.json").Memory}
	upgrade(save.NewStore(whole, systems.All, newDisk().clock.UTC))
	for _, moment := range whole.moments {
		d := newDisk()
		d.Memory = maps.Clone(moment)
		wantAllOf012(t, d.realStore())
	}
	for spare := 0; spare < 2500; spare += 250 {
		d := diskFrom012("storage.json")
		d.room = d.size() + spare
		upgrade(d.realStore())
		wantAllOf012(t, d.realStore())
		restored := newDisk().realStore()
		got(restored.Import(got(d.realStore().Backup())))
		wantAllOf012(t, restored)
	}
}

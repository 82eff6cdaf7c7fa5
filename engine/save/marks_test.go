package save_test

import (
	"fmt"
	"strings"
	"testing"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func device() *save.Store { return newDisk().tabOf(systems.All) }

// hack is a system's quick start, with Mara as its hacker.
func hack(system string) *rule.Scenario {
	sc := got(systems.All.Find(system).QuickScenario(nil))
	sc.ID, sc.Target.ID, sc.Hackers[0].ID, sc.Hackers[0].Name = "job", "bank", "mara", "Mara"
	return sc
}

func start(s *save.Store, sc *rule.Scenario) *save.RunFile {
	return got(s.StartRun(sc, view.Settings{}))
}

func sendSolo(gm *save.Store, sc *rule.Scenario, marks []run.FiledMark) *save.RunFile {
	player := device()
	return got(player.StartSolo(got(player.ReadSolo(got(gm.SoloDocument(sc, marks))))))
}

// field finds the first field whose path ends in some keys.
func field(d sheet.Describer, keys string) *sheet.Field {
	for trail := range sheet.Of(d).All() {
		if strings.HasSuffix("."+trail.Path(), "."+keys) {
			return trail.Field()
		}
	}
	panic("no field " + keys)
}

// befall stands in for the dice: it sets values in the game, each written "keys=value", and saves the run.
func befall(f *save.RunFile, changes ...string) *save.RunFile {
	game, solo := f.State().Game.Clone(), f.Settings.Solo
	for _, change := range changes {
		keys, value, _ := strings.Cut(change, "=")
		did(field(game, keys).Set(value))
	}
	f.Settings.Solo = false
	did(ruletest.Send(f.Run, rule.GM, view.Adjusting(game)))
	f.Settings.Solo = solo
	did(f.Save())
	return f
}

func send(f *save.RunFile, kind view.Input) *save.RunFile {
	did(ruletest.Send(f.Run, rule.GM, kind))
	did(f.Save())
	return f
}

func keepReport(s *save.Store, text []byte) *save.RunFile {
	report, f, err := s.ReadReport(text)
	did(err)
	did(s.KeepReport(report))
	return f
}

func remembers(t *testing.T, s *save.Store, want ...string) {
	t.Helper()
	var texts []string
	for _, m := range s.Marks() {
		texts = append(texts, m.Text)
	}
	equal(t, "what lasts", strings.Join(texts, " "), strings.Join(want, " "))
}

func summary(f *save.RunFile) string { return strings.Join(f.View(rule.GM).Tally.Marks, " ") }

func TestWoundsFromASoloRunAndTheTableAddUp(t *testing.T) {
	gm, sc := device(), hack("grapple")
	report := got(befall(sendSolo(gm, sc, nil), "injury=2").Report(false))
	befall(start(gm, sc), "injury=5")
	keepReport(gm, report)
	keepReport(gm, report)
	remembers(t, gm, "Mara has lost 7 HP.")

	keepReport(gm, got(befall(sendSolo(gm, sc, nil), "injury=1").Report(false)))
	remembers(t, gm, "Mara has lost 8 HP.") // it was sent with nothing carried over
}

func TestAFinalReportLiftsAnInterimOnesExpulsion(t *testing.T) {
	gm := device()
	solo := befall(sendSolo(gm, hack("intrusion"), nil), "expulsions=1")
	interim := got(solo.Report(false))
	keepReport(gm, interim)
	equal(t, "the penalty", strings.Contains(gm.Marks()[0].Text, "is at −2"), true)
	keepReport(gm, got(befall(solo, "expulsions=0").Report(false)))
	keepReport(gm, interim)
	remembers(t, gm)
}

func TestTakingOverAnOlderReportUndoesNothing(t *testing.T) {
	gm := device()
	solo := befall(sendSolo(gm, hack("grapple"), nil), "injury=2")
	older := got(solo.Report(true))
	keepReport(gm, got(befall(solo, "injury=6").Report(true)))
	f := keepReport(gm, older)
	gm.TakeOver(f)
	remembers(t, gm, "Mara has lost 6 HP.")
	equal(t, "the record", f.RecordID(), solo.ID)
	befall(f, "injury=3")
	remembers(t, gm, "Mara has lost 7 HP.")
}

func TestAnOlderRunOverwritesNoLaterPurchase(t *testing.T) {
	s, sc := device(), hack("turbo")
	sc.Hackers[0].Stats.(rule.Rated).SetRating("rating/search", 1)
	older := start(s, sc)
	befall(start(s, sc), "search.rating=6", "spent=16000")
	befall(older, "search.rating=2", "spent=1000")
	remembers(t, s, "Mara’s Search is now 6 (+5).", "Mara has spent $17,000 on suites.")
	send(older, view.Input{Kind: view.Undo})
	remembers(t, s, "Mara’s Search is now 6 (+5).", "Mara has spent $16,000 on suites.")
}

func TestARatingWrittenOnTheSheetCountsOnce(t *testing.T) {
	s, sc := device(), hack("turbo")
	stats := sc.Hackers[0].Stats.(rule.Rated)
	stats.SetRating("rating/registry", 1)
	befall(start(s, sc), "registry.rating=6")
	registry := func(sc *rule.Scenario) string { return field(start(s, sc).State().Game, "registry.rating").Value() }
	written := hack("turbo")
	written.Hackers[0].Stats.(rule.Rated).SetRating("rating/registry", 6)
	equal(t, "written on another copy", registry(written), "6")

	today, stored := s.Today(), 0
	write := func() error { stored = sc.Hackers[0].Stats.(rule.Rated).Rating("rating/registry"); return nil }
	today.Show(sc.Hackers...)
	did(today.Save(sc.Hackers, write))
	equal(t, "shown, and stored", [2]int{stats.Rating("rating/registry"), stored}, [2]int{6, 1})
	stats.SetRating("rating/registry", 4)
	did(today.Save(sc.Hackers, write))
	equal(t, "typed, and stored", [2]any{registry(sc), stored}, [2]any{"4", 4})
}

func TestAnOlderBackupBringsBackNothingHealedOrForgotten(t *testing.T) {
	s := device()
	befall(start(s, hack("grapple")), "injury=5")
	backup := got(s.Backup())
	got(s.Amend(s.Marks()[0], 3))
	got(s.Import(backup))
	remembers(t, s, "Mara has lost 3 HP.")
	undo := got(s.Forget(s.Marks()...))
	got(s.Import(backup))
	remembers(t, s)
	did(undo())
	remembers(t, s, "Mara has lost 3 HP.")
}

func TestASummaryClaimsWhatItsRunChangedAndStillStands(t *testing.T) {
	s, other, sc := device(), device(), hack("grapple")
	f := send(befall(start(s, sc), "injury=5"), view.Input{Kind: view.End})
	got(other.Import(got(f.Document())))
	remembers(t, other, "Mara has lost 5 HP.")
	equal(t, "imported", summary(got(other.OpenRun(f.ID))), "Mara has lost 5 HP.")
	equal(t, "a later run", summary(send(start(s, sc), view.Input{Kind: view.End})), "")
	equal(t, "a duplicate", summary(got(s.OpenRun(got(s.Duplicate(format.KindRun, f.ID))))), "")
	remembers(t, s, "Mara has lost 5 HP.")
	equal(t, "jobs", len(s.Jobs("bank")), 2)
	got(s.Forget(s.Marks()...))
	equal(t, "forgotten", summary(f), "")
}

func TestARootkitIsForgottenWithItsSecretRemoval(t *testing.T) {
	s, sc := device(), hack("intrusion")
	befall(start(s, sc), "rootkit=removed")
	for _, m := range s.Marks() {
		if m.For.Has(rule.Hacker) {
			got(s.Forget(m))
		}
	}
	remembers(t, s)
	befall(start(s, sc), "rootkit=installed")
	equal(t, "the next one", field(start(s, sc).State().Game, "rootkit").Value(), "installed")
}

func TestDerezzAndLastingConditionsCarryOver(t *testing.T) {
	s, sc := device(), hack("turbo")
	f := start(s, sc)
	game := f.State().Game.Clone()
	field(game, "conditions").Add()
	field(game, "conditions").Add()
	befall(send(f, view.Adjusting(game)), "derezzed=on", "conditions.1.name=Tar", "conditions.1.lasts=on")
	next := start(s, sc)
	equal(t, "derezzed", field(next.State().Game, "derezzed").Value(), "on")
	equal(t, "conditions", len(field(next.State().Game, "conditions").Fields), 1)
	befall(next, "derezzed=")
	remembers(t, s, "Mara has a lasting condition: Tar.")
}

func TestAMarkThatNoLongerFitsIsNotAnnounced(t *testing.T) {
	s, sc := device(), hack("intrusion")
	got(s.Record("", run.FiledMark{Target: "bank", Mark: rule.Mark{Key: "planted:gone", Value: 1, Text: "Planted.", For: rule.Everyone}}))
	equal(t, "listed", len(s.MarksFor(sc)), 0)
	equal(t, "announced", strings.Contains(sentences(start(s, sc)), "Planted."), false)
	remembers(t, s, "Planted.") // the system may come back
}

func wound1(hp int) string {
	return fmt.Sprintf(`"hacker":"mara","sheet":true,"key":"injury","value":%d,"text":"Mara has lost %d HP.","for":3`, hp, hp)
}

func mark1(hp, touched int) string {
	return fmt.Sprintf(`{"hackdeck":1,"kind":"mark","touched":%d,%s}`, touched, wound1(hp))
}

func TestFormat1MarksAreABaselineThatAnOldTabCanStillWrite(t *testing.T) {
	d := newDisk()
	d.Memory["mark//mara/injury"], d.room = mark1(5, 10), 1
	s := d.tabOf(systems.All)
	s.Reconcile()
	remembers(t, s, "Mara has lost 5 HP.") // with the store full
	d.room = 0
	befall(start(s, hack("grapple")), "injury=7")
	d.Memory["mark//mara/injury"] = mark1(6, 20)
	s.Reconcile()
	got(s.Import([]byte(`{"hackdeck":1,"kind":"backup","items":[` + mark1(9, 5) + `]}`)))
	remembers(t, s, "Mara has lost 8 HP.")

	other := device()
	got(other.Import(got(s.Backup())))
	remembers(t, other, "Mara has lost 8 HP.")
}

func TestAFormat1ReportCountsOnce(t *testing.T) {
	report := []byte(`{"hackdeck":1,"kind":"report","id":"solo","name":"Job","system":"grapple","hackers":["Mara"],"after":[{` + wound1(4) + `}]}`)
	for name, c := range map[string]struct {
		stored, want int
		atTheTable   bool
	}{
		"kept before":               {4, 4, false},
		"an interim one was kept":   {3, 4, false},
		"more than it ever reached": {5, 9, false},
		"the same at the table":     {4, 8, true},
		"less at the table":         {3, 7, true},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDisk()
			d.Memory["mark//mara/injury"] = mark1(c.stored, 10)
			s := d.tabOf(systems.All)
			if c.atTheTable {
				got(s.Import(runWithoutARecord(c.stored)))
			}
			keepReport(s, report)
			keepReport(s, report)
			remembers(t, s, fmt.Sprintf("Mara has lost %d HP.", c.want))
		})
	}
}

// runWithoutARecord is a run in which Mara was hurt, with no record, as in format 1.
func runWithoutARecord(injury int) []byte {
	text := string(got(befall(start(device(), hack("grapple")), fmt.Sprint("injury=", injury)).Document()))
	before, after, _ := strings.Cut(text, `"record":{`)
	_, after, _ = strings.Cut(after, `},`)
	return []byte(before + after)
}

func TestAMigratedRunRecordsOnlyWhatItChangesAfterwards(t *testing.T) {
	d := newDisk()
	d.Memory["mark//mara/injury"] = mark1(5, 10)
	s := d.tabOf(systems.All)
	f := got(s.OpenRun(got(s.Import(runWithoutARecord(5)))[0].ID))
	remembers(t, s, "Mara has lost 5 HP.")
	befall(f, "injury=6")
	remembers(t, s, "Mara has lost 6 HP.")
}

func TestLootThatTheGMShowedStaysWithTheJob(t *testing.T) {
	s, sc := device(), hack("crack")
	sc.Loot = []rule.Loot{{Name: "A map"}, {Name: "A key"}}
	send(send(start(s, sc), view.Input{Kind: view.ShowLoot, Number: 1}), view.Input{Kind: view.End})
	equal(t, "loot", strings.Join(s.Jobs("bank")[0].Loot, ", "), "A key")
}

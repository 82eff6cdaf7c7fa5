package save_test

import (
	"maps"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/grapple"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

func skill(c rule.Character) *int { return &c.Stats.(*lockpick.Thief).Skill }
func pins(c rule.Character) *int  { return &c.Stats.(*lockpick.Lock).Pins }

func skillIn(s *save.Store, scenario string) int { return *skill(got(s.Scenario(scenario)).Hackers[0]) }

// twoJobs stores two scenarios with one target, and one hacker of skill 5.
func twoJobs(s *save.Store) (first, second *save.ScenarioFile) {
	first = s.NewScenario(door("Cellar"))
	*skill(first.Hackers[0]) = 5
	did(first.Save())
	return first, got(s.NewJob(got(s.OpenTarget(first.Target.ID)).Profile, nil))
}

func setSkill(s *save.Store, hacker string, to int) {
	f := got(s.OpenHacker(hacker))
	*skill(f.Character) = to
	did(f.Save())
}

func TestScenariosSeeEditsToTheirTargetAndHackers(t *testing.T) {
	s := newDisk().tab()
	first, second := twoJobs(s)
	*pins(first.Target), first.Hackers[0].Name = 9, "Mara"
	did(first.Save())
	equal(t, "the other job is stale", second.Stale(), true)
	equal(t, "pins", *pins(got(s.Scenario(second.ID)).Target), 9)
	equal(t, "listed crew", s.JobsAt(first.Target.ID)[1].Hackers[0], "Mara")
	setSkill(s, first.Hackers[0].ID, 8)
	equal(t, "skill", skillIn(s, second.ID), 8)
	equal(t, "jobs", names(s.JobsAt(first.Target.ID)), "Cellar, Lock, job 2")
	equal(t, "hackers", names(s.List(format.KindHacker)), "Mara")
}

func TestAnOlderScenarioDoesNotLowerTheLibrarysHacker(t *testing.T) {
	s := newDisk().tab()
	older, second := twoJobs(s)
	setSkill(s, older.Hackers[0].ID, 9)
	older.Notes = "the hacker is not edited"
	did(older.Save())
	equal(t, "here", skillIn(s, older.ID), 9)

	*skill(older.Hackers[0]) = 6
	did(older.Save())
	equal(t, "the library's", skillIn(s, second.ID), 9)
	equal(t, "the edit of the old copy", skillIn(s, older.ID), 6)
	equal(t, "variant", older.Hackers[0].Variant, 2)
	equal(t, "history", older.Hackers[0].ID, second.Hackers[0].ID)
}

func TestAnImportFilesItsCastAndOverwritesNothing(t *testing.T) {
	from, d := newDisk().tab(), newDisk()
	first, second := twoJobs(from)
	s := d.tab()
	got(s.Import(got(from.Export(format.KindScenario, first.ID))))
	equal(t, "targets", names(s.List(format.KindTarget)), "Lock")
	setSkill(s, first.Hackers[0].ID, 9)

	file := got(from.Export(format.KindScenario, second.ID))
	got(s.Import(file))
	equal(t, "ours", skillIn(s, first.ID), 9)
	equal(t, "theirs", skillIn(s, second.ID), 5)
	equal(t, "targets", names(s.List(format.KindTarget)), "Lock")
	equal(t, "hackers", names(s.List(format.KindHacker)), "Thief, Thief")
	equal(t, "history", got(s.Scenario(second.ID)).Hackers[0].ID, first.Hackers[0].ID)

	restored := newDisk()
	got(restored.tab().Import(got(s.Backup())))
	equal(t, "ours, restored", skillIn(restored.tab(), first.ID), 9)
	equal(t, "theirs, restored", skillIn(restored.tab(), second.ID), 5)
	equal(t, "hackers, restored", names(restored.tab().List(format.KindHacker)), "Thief, Thief")
	defer d.unchanged(t)()
	equal(t, "again", got(s.Import(file))[0].Fate, save.Present)
}

func TestASoloLinkFilesNothingAndNamesNoTarget(t *testing.T) {
	player := newDisk().tab()
	got(player.StartSolo(got(player.ReadSolo(got(newDisk().tab().SoloDocument(door("Cellar"), nil))))))
	for _, kind := range []string{format.KindScenario, format.KindHacker, format.KindTarget} {
		equal(t, kind, names(player.List(kind)), "")
	}
	equal(t, "the run's target", player.Runs()[0].TargetName, "")
}

func TestDeletingWhatScenariosUseLosesNothing(t *testing.T) {
	d := newDisk()
	s := d.tab()
	first, second := twoJobs(s)
	id := first.Hackers[0].ID
	older := got(s.Export(format.KindHacker, id))
	setSkill(s, id, 9)
	deleted := got(s.Delete(format.KindHacker, id))
	equal(t, "listed", names(s.List(format.KindHacker)), "")
	equal(t, "skill", skillIn(s, second.ID), 9)
	equal(t, "an older copy", got(s.Import(older))[0].Fate, save.Beside)
	equal(t, "skill after it", skillIn(s, second.ID), 9)
	did(s.Undelete(deleted))
	equal(t, "restored", *skill(got(s.OpenHacker(id)).Character), 9)

	d.room = d.size()
	s.DeleteForGood(format.KindHacker, id)
	equal(t, "deleted from a full store", skillIn(s, first.ID), 9)
	s.DeleteForGood(format.KindScenario, first.ID)
	s.DeleteForGood(format.KindScenario, second.ID)
	s.RecentlyDeleted()
	_, err := s.OpenHacker(id)
	equal(t, "once nothing uses it", err, save.ErrMissing)
}

func withBundled(d *disk) *save.Store {
	s := d.tabOf(systems.All)
	s.Bundled = func(id string) *rule.Scenario { return content.Find(systems.All, id) }
	s.AllBundled = func() []*rule.Scenario { return content.All(systems.All) }
	return s
}

func TestEditingWhatIsBundledKeepsItsID(t *testing.T) {
	const ferry, wren = "intrusion-night-ferry", "intrusion-wren"
	s := withBundled(newDisk())
	hacking := func(id string) int { return got(s.Scenario(id)).Hackers[0].Stats.(*intrusion.Hacker).Skill }
	shipped, own := hacking(ferry), got(s.Editable(ferry))
	own.Hackers[0].Stats.(*intrusion.Hacker).Skill = 30
	did(own.Save())
	equal(t, "the copy's hacker", got(s.Scenario(own.ID)).Hackers[0].ID, wren)
	equal(t, "the copy", hacking(own.ID), 30)
	equal(t, "the bundled one", hacking(ferry), shipped)
	equal(t, "jobs", names(s.JobsAt(own.Target.ID)), "The night ferry (copy)")

	hacker := got(s.OpenHacker(wren))
	hacker.Stats.(*intrusion.Hacker).Skill = 25
	did(hacker.Save())
	equal(t, "after an edit on her own page", hacking(ferry), 25)
	got(s.Delete(format.KindHacker, wren))
	equal(t, "after deleting that", hacking(ferry), shipped)
}

func TestOneCharacterPlaysIntrusionAndGrapple(t *testing.T) {
	s := newDisk().tabOf(systems.All)
	mara := s.NewHacker(&format.Profile{System: "intrusion", Character: rule.Character{Name: "Mara", Stats: intrusion.System.HackerFrom(rule.Traits{Hacking: 13})}})
	did(mara.Save())
	var jobs []*save.ScenarioFile
	for _, sys := range []*rule.System{intrusion.System, grapple.System} {
		sc := got(sys.QuickScenario(nil))
		sc.Hackers[0] = mara.In(sys)
		jobs = append(jobs, s.NewScenario(sc))
		did(jobs[len(jobs)-1].Save())
	}
	fighter := jobs[1].Hackers[0].Stats.(*grapple.Hacker)
	equal(t, "skill in Grapple", fighter.Skill, 13)
	fighter.Skill, fighter.IQ = 17, 14
	did(jobs[1].Save())
	equal(t, "skill in Intrusion", got(s.Scenario(jobs[0].ID)).Hackers[0].Stats.(*intrusion.Hacker).Skill, 17)

	other := newDisk().tabOf(systems.All)
	for _, job := range jobs {
		got(other.Import(got(s.Export(format.KindScenario, job.ID))))
	}
	for _, s := range []*save.Store{s, other} {
		equal(t, "hackers", names(s.Usable(format.KindHacker, grapple.System)), "Mara")
		equal(t, "IQ", got(s.OpenHacker(mara.ID)).In(grapple.System).Stats.(*grapple.Hacker).IQ, 14)
		equal(t, "for Crack", names(s.Usable(format.KindHacker, systems.All.Find("crack"))), "")
	}
}

func TestATargetTravelsAsOneFile(t *testing.T) {
	s := newDisk().tab()
	first, _ := twoJobs(s)
	did(first.Save()) // the last to be edited is still the first job
	keepDoor(s, "Elsewhere")
	got(s.StartRun(first.Scenario, view.Settings{}))
	got(s.Record("The GM said so.", rust(first.Target.ID)))
	got(s.Record("The GM said so.", rust("elsewhere")))
	for withHistory, marks := range map[bool]int{true: 1, false: 0} {
		d, file := newDisk(), got(s.ExportTarget(first.Target.ID, withHistory))
		other := d.tab()
		got(other.Import(file))
		equal(t, "jobs", names(other.JobsAt(first.Target.ID)), "Cellar, Lock, job 2")
		equal(t, "scenarios", len(other.List(format.KindScenario)), 2)
		equal(t, "crew", names(other.List(format.KindHacker)), "Thief")
		equal(t, "marks", len(other.Marks()), marks)
		unchanged := d.unchanged(t)
		got(other.Import(file))
		unchanged()
	}
}

// format1 is a store in which the library and two scenarios each hold a copy of Mara. Two of the three are alike.
func format1() storage.Memory {
	mara := func(skill string) string { return `"id":"mara","name":"Mara","stats":{"skill":` + skill + `}}` }
	scenario := func(id, touched, skill string) string {
		return `{"hackdeck":1,"kind":"scenario","touched":` + touched + `,"scenario":{"id":"` + id + `","system":"lockpick","name":"` + id +
			`","goal":{"feats":["open"]},"hackers":[{` + mara(skill) + `],"target":{"id":"lock/1","name":"Lock","stats":{"pins":3}}}}`
	}
	return storage.Memory{
		"hacker/mara":  `{"hackdeck":1,"kind":"hacker","touched":1,"hacker":{"system":"lockpick",` + mara("7") + `}`,
		"scenario/old": scenario("old", "2", "4"),
		"scenario/new": scenario("new", "3", "7"),
	}
}

func wantBothMaras(t *testing.T, s *save.Store) {
	t.Helper()
	equal(t, "the old copy", skillIn(s, "old"), 4)
	equal(t, "the new copy", skillIn(s, "new"), 7)
	equal(t, "the library's", *skill(got(s.OpenHacker("mara")).Character), 7)
	equal(t, "history", got(s.Scenario("old")).Hackers[0].ID, "mara")
}

func TestAMigrationLosesNothingWhereverItStops(t *testing.T) {
	whole := &recording{Memory: format1()}
	save.NewStore(whole, locks, newDisk().clock.UTC).List(format.KindHacker)
	for _, moment := range whole.moments {
		d := newDisk()
		d.Memory = maps.Clone(moment)
		wantBothMaras(t, d.tab())
		equal(t, "hackers", names(d.tab().List(format.KindHacker)), "Mara, Mara")
		equal(t, "targets", names(d.tab().List(format.KindTarget)), "Lock")
		equal(t, "jobs", names(d.tab().JobsAt("lock/1")), "old, new")
	}
	for spare := 0; spare < 600; spare += 50 {
		d := newDisk()
		d.Memory = format1()
		d.room = d.size() + spare
		s := d.tab()
		wantBothMaras(t, s)
		restored := newDisk().tab()
		got(restored.Import(got(s.Backup())))
		wantBothMaras(t, restored)

		d.room = 0
		did(got(s.OpenScenario("old")).Save())
		wantBothMaras(t, d.tab())
	}
}

func TestWhatAnOlderReleaseStoresLaterOverwritesNothing(t *testing.T) {
	d := newDisk()
	d.Memory = format1()
	s := d.tab()
	wantBothMaras(t, s)
	// That release finds its scenario changed, and so saves it under a new ID.
	d.Memory["scenario/fork"] = strings.NewReplacer(`"old"`, `"fork"`, `"skill":4`, `"skill":2`).Replace(format1()["scenario/old"])
	equal(t, "its copy", skillIn(s, "fork"), 2)
	equal(t, "hackers", len(s.List(format.KindHacker)), 3)
	wantBothMaras(t, s)
}

func rust(target string) run.FiledMark {
	return run.FiledMark{Target: target, Mark: rule.Mark{Key: "rust", Value: 1, Text: "Rusty."}}
}

package save

import (
	"cmp"
	"slices"
	"strconv"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// JobsAt is the scenarios against a target or any variant of it: the bundled ones, then the user's from the oldest.
// The user's copy of a bundled one stands in its place.
func (s *Store) JobsAt(target string) []Item {
	own := slices.DeleteFunc(s.List(format.KindScenario), func(it Item) bool { return it.Target != target })
	slices.SortStableFunc(own, func(a, b Item) int { return cmp.Compare(a.created, b.created) })
	var jobs []Item
	for _, sc := range s.allBundled() {
		if sc.Target.ID != target {
			continue
		}
		job := Item{Kind: format.KindScenario, ID: sc.ID, Name: sc.Name, System: sc.System, Briefing: sc.Briefing, cast: cast(sc)}
		s.nameCast(&job)
		if i := slices.IndexFunc(own, func(it Item) bool { return it.ID == ownCopy(sc).ID }); i >= 0 {
			job = own[i]
			own = slices.Delete(own, i, i+1)
		}
		jobs = append(jobs, job)
	}
	return append(jobs, own...)
}

// NewJob stores a scenario against a target. The crew are taken as the library has them today. With none given, they
// are those of the target's last job, or else the quick start's.
func (s *Store) NewJob(target *format.Profile, crew []rule.Character) (*ScenarioFile, error) {
	sys := s.Systems.Find(target.System)
	sc, err := sys.QuickScenario(nil)
	if err != nil {
		return nil, err
	}
	jobs := s.JobsAt(target.ID)
	if len(jobs) > 0 {
		if last, err := s.Scenario(jobs[len(jobs)-1].ID); err == nil && last.System == sys.ID {
			sc.Hackers, sc.Switches, sc.OpenStats = last.Hackers, last.Switches, last.OpenStats
		}
	}
	if len(crew) > 0 {
		sc.Hackers = crew
	}
	sc.Name, sc.Briefing, sc.Notes, sc.Loot = suffixed(target.Name, ", job "+strconv.Itoa(len(jobs)+1)), "", "", nil
	sc.Target, sc.Goal = target.Character, rule.Goal{}
	if objectives := sys.Objectives(sc); len(objectives) > 0 {
		sc.Goal.Objectives = []string{objectives[0].ID}
	}
	f, err := s.linkedCopy(sc)
	if err != nil {
		return nil, err
	}
	if f.Hackers[0].ID != sc.Hackers[0].ID { // the quick start's, who had none
		f.StandIns(&f.Hackers[0])
	}
	return f, f.Save()
}

// ExportTarget is a target as one file, with its jobs and their crew. The file is a backup that holds only those. With
// the history it is for another of the GM's devices, and without it for another GM.
func (s *Store) ExportTarget(id string, withHistory bool) ([]byte, error) {
	target, err := s.OpenTarget(id)
	if err != nil {
		return s.Export(format.KindTarget, id)
	}
	jobs := s.JobsAt(target.ID)
	members := []member{{format.KindTarget, &target.Character}}
	for _, job := range jobs {
		members = append(members, job.cast...)
	}
	b := backup{Header: format.NewHeader(format.KindBackup)}
	var crew []string
	packed := map[string]bool{}
	for _, m := range members {
		if !packed[m.key()] {
			it, _ := s.glanceAt(m.kind, m.itemID())
			s.pack(&b, it)
		}
		if packed[m.key()] = true; m.kind == format.KindHacker {
			crew = append(crew, m.ID)
		}
	}
	for _, job := range jobs {
		if job.size > 0 { // a bundled job is on every device
			s.pack(&b, job)
		}
	}
	if withHistory {
		s.packHistory(&b, target.ID, crew)
	}
	return format.Encode(b)
}

// packHistory adds what runs have left on a target and on its crew.
func (s *Store) packHistory(b *backup, target string, crew []string) {
	for _, r := range s.records().RecordsOf(target, crew) {
		text, _ := format.Encode(recordDocument{format.NewHeader(KindRecord), r}) // plain data cannot fail
		b.Items = append(b.Items, text)
	}
}

package save

import (
	"slices"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// A scenario's cast is its target and its hackers. Each is an item of the library, which the scenario reads as it opens
// and writes when it has changed one. The scenario's document still holds a copy of each, so that it is whole by itself:
// that copy is used only if the library's cannot be read.

// member is one of a scenario's cast.
type member struct {
	kind string
	*rule.Character
}

func (m member) itemID() string { return format.ItemID(m.ID, m.Variant) }
func (m member) key() string    { return itemKey(m.kind, m.itemID()) }

func cast(sc *rule.Scenario) []member {
	all := []member{{format.KindTarget, &sc.Target}}
	for i := range sc.Hackers {
		all = append(all, member{format.KindHacker, &sc.Hackers[i]})
	}
	return all
}

// inLibrary is the library's item for a member, and the member as it stands there. The item is nil if there is none
// that this scenario can use.
func (f *ScenarioFile) inLibrary(m member) (*ProfileFile, rule.Character) {
	p, err := f.store.readProfile(m.kind, m.itemID())
	if err != nil || !f.store.plays(m.kind, p.System, f.System) {
		return nil, rule.Character{}
	}
	return p, p.In(f.store.Systems.Find(f.System))
}

// link replaces the scenario's copies with the library's.
func (f *ScenarioFile) link() {
	for _, m := range cast(f.Scenario) {
		if p, current := f.inLibrary(m); p != nil {
			*m.Character = current
		}
	}
	f.store.linkPrograms(f.Prizes())
	f.noteCast()
}

// noteCast records that the cast is as the library has it. Members who have left stay noted, for Undo to bring back.
func (f *ScenarioFile) noteCast() {
	if f.seen == nil {
		f.seen = map[string]string{}
	}
	for _, m := range cast(f.Scenario) {
		f.seen[m.key()] = encoded(m.Character)
	}
}

func (f *ScenarioFile) castChanged() bool {
	return slices.ContainsFunc(cast(f.Scenario), func(m member) bool {
		seen, linked := f.seen[m.key()]
		p, current := f.inLibrary(m)
		return linked && p != nil && encoded(current) != seen
	})
}

// settleMember takes a member for a copy from outside, gives it its variant, and returns the file that holds it.
func (f *ScenarioFile) settleMember(m member) (*ProfileFile, Fate) {
	p := f.store.NewProfile(m.kind, &format.Profile{System: f.System, Character: *m.Character})
	fate := p.settle().Fate
	m.Variant = p.Variant
	return p, fate
}

func (f *ScenarioFile) settleCast() {
	for _, m := range cast(f.Scenario) {
		f.settleMember(m)
	}
}

// fileCast writes the cast to the library. An edit replaces only the state that it was made on. Any other difference
// becomes a variant, so an old copy never lowers the library's.
func (f *ScenarioFile) fileCast(touched int64) error {
	for _, m := range cast(f.Scenario) {
		seen, linked := f.seen[m.key()]
		if linked && seen == encoded(m.Character) && f.text != "" {
			continue
		}
		p, current := f.inLibrary(m)
		switch {
		case linked && p != nil && seen == encoded(m.Character):
			if p.listed() {
				continue
			}
		case linked && p != nil && seen == encoded(current) && !f.copiesBundled(m):
			p.Update(f.System, *m.Character)
		default:
			var fate Fate
			if p, fate = f.settleMember(m); fate == Present {
				continue
			}
		}
		if err := p.put(f.store, touched); err != nil {
			return err
		}
		if slices.Contains(f.standIns, m.Character) {
			if err := f.store.unlist(m.kind, m.itemID()); err != nil {
				return err
			}
		}
	}
	return nil
}

// ownsCast reports whether the scenario is stored in format 1, where its copies were its own and not the library's.
func (f *ScenarioFile) ownsCast() bool {
	header, _ := format.ReadHeader([]byte(f.text)) // it has been read before
	return header.Version == 1
}

// migrate files the cast of each scenario that is stored in format 1, latest first, and reports whether it changed
// any. A scenario that finds no room stays as it is, and plays with its own copies until a later page or its next Save
// files them. It runs whenever the library is read, since a tab with an older release may have stored another.
func (s *Store) migrate() (changed bool) {
	for _, it := range s.glanceAll(format.KindScenario) {
		key := itemKey(it.Kind, it.ID)
		if !it.format1 || it.Err != nil || s.unmigrated[key] {
			continue
		}
		f, touched, err := s.readScenario(it.ID)
		if err == nil {
			err = s.atomically(func() error { return f.put(s, touched) })
		}
		s.unmigrated[key], changed = err != nil, changed || err == nil
	}
	return changed
}

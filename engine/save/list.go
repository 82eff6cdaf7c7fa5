package save

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// Item is what a list shows of a scenario, a hacker, a target, a program or a run. It holds no secret.
type Item struct {
	Kind, ID     string
	Name, System string
	Variant      int         // a hacker's or target's
	Touched      int64       // in Unix milliseconds
	Draft        bool        // it cannot be played yet
	Hackers      []string    // a scenario's or run's, by name
	Target       string      // a scenario's or run's, by the ID that names its history
	TargetName   string      // a scenario's or run's
	Scenario     string      // a run's, by ID
	Moves        int         // a run's
	Ended        rule.Ending // a run's
	Err          error       // why it cannot be opened
	Unsaved      bool        // a run's latest steps are only in this page's memory
	Briefing     string      // a scenario's, or what a program does

	size    int      // of its stored text, except for a run
	created int64    // a scenario's
	cast    []member // a scenario's, without their stats
	format1 bool
}

// Item is the run as a list shows it.
func (r RunInfo) Item() Item {
	return Item{
		Kind: format.KindRun, ID: r.ID, Name: r.Name, System: r.System, Touched: r.Touched, Hackers: r.Crew, Target: r.Target,
		TargetName: r.TargetName, Scenario: r.Scenario, Moves: r.Moves, Ended: r.Ended, Err: r.Err, Unsaved: r.Unsaved,
	}
}

// listed is an item, and the stored text that it was read from.
type listed struct {
	Item
	text string
}

// List is the stored items of a kind, latest first. One that cannot be read is listed with the reason. Only what has
// changed since the last call is decoded.
func (s *Store) List(kind string) []Item {
	if kind == format.KindRun {
		var items []Item
		for _, r := range s.Runs() {
			items = append(items, r.Item())
		}
		return items
	}
	if s.migrate(); kind == format.KindProgram {
		s.shelveFormat1()
	}
	items := s.glanceAll(kind)
	for i := range items {
		s.nameCast(&items[i])
	}
	return items
}

// nameCast gives a scenario's item the names that its target and hackers have in the library.
func (s *Store) nameCast(it *Item) {
	for _, m := range it.cast {
		name := m.Name
		if current, ok := s.glanceAt(m.kind, m.itemID()); ok && current.Err == nil && !it.format1 {
			name, it.Draft = current.Name, it.Draft || current.Draft && current.Touched > it.Touched
		}
		if m.kind == format.KindTarget {
			it.Target, it.TargetName = m.ID, name
		} else {
			it.Hackers = append(it.Hackers, name)
		}
	}
}

// ScenariosWith is the stored scenarios that use a hacker or a target, latest first.
func (s *Store) ScenariosWith(kind, id string) []Item {
	return slices.DeleteFunc(s.glanceAll(format.KindScenario), func(it Item) bool {
		return it.format1 || !slices.ContainsFunc(it.cast, func(m member) bool { return m.kind == kind && m.itemID() == id })
	})
}

// Usable is the hackers or targets that can go into a scenario of a system, latest first.
func (s *Store) Usable(kind string, sys *rule.System) []Item {
	return slices.DeleteFunc(s.List(kind), func(it Item) bool { return it.Err != nil || !s.plays(kind, it.System, sys.ID) })
}

func (s *Store) glanceAll(kind string) []Item {
	ids := s.ids(kind)
	items := make([]Item, len(ids))
	for i, id := range ids {
		items[i], _ = s.glanceAt(kind, id)
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(cmp.Compare(b.Touched, a.Touched), cmp.Compare(a.ID, b.ID)) })
	return items
}

func (s *Store) glanceAt(kind, id string) (it Item, stored bool) {
	key := itemKey(kind, id)
	text, stored := s.storage.Get(key)
	if text == "" || s.listed[key].text != text {
		s.listed[key] = listed{glance(kind, id, []byte(text)), text}
	}
	return s.listed[key].Item, stored
}

func (s *Store) ids(kind string) []string {
	var ids []string
	prefix := kind + "/"
	for _, key := range s.storage.Keys() {
		if id, ok := strings.CutPrefix(key, prefix); ok && (kind != format.KindRun || !strings.Contains(id, "/")) {
			ids = append(ids, id)
		}
	}
	return ids
}

// glance reads as much of an item as a list needs, and as much as it can of a damaged or newer one. No migration
// changes these fields, so it runs none.
func glance(kind, id string, text []byte) Item {
	type label struct {
		ID, Name string
		Variant  int
	}
	type body struct {
		label
		System, Briefing, Description string
		Target                        label
		Hackers                       []label
	}
	var doc struct {
		format.Header
		format.Dates
		Draft                             bool
		System                            string // a program's
		Scenario, Hacker, Target, Program *body
	}
	err := format.Explain(json.Unmarshal(text, &doc), text)
	if doc.Version > format.Version || err == nil {
		err = doc.Check(kind)
	}
	b := cmp.Or(doc.Scenario, doc.Hacker, doc.Target, doc.Program, new(body))
	b.System, b.Briefing = cmp.Or(b.System, doc.System), cmp.Or(b.Briefing, b.Description)
	it := Item{
		Kind: kind, ID: id, Name: b.Name, System: b.System, Variant: b.Variant, Touched: doc.Touched, Draft: doc.Draft, Briefing: b.Briefing,
		size: len(text), created: cmp.Or(doc.Created, doc.Touched), format1: doc.Version == 1,
	}
	if doc.Scenario != nil {
		role := format.KindTarget
		for _, l := range append([]label{b.Target}, b.Hackers...) {
			it.cast, role = append(it.cast, member{role, &rule.Character{ID: l.ID, Variant: l.Variant, Name: l.Name}}), format.KindHacker
		}
	}
	if err != nil {
		it.Err, it.Name = unreadable(err), cmp.Or(it.Name, salvageName(text), "Unreadable "+kind+" "+id)
	}
	return it
}

// salvageName finds the name in a document that is no longer JSON. An item's own name is the first in it.
func salvageName(text []byte) (name string) {
	_, rest, _ := strings.Cut(string(text), `"name":`)
	_ = json.NewDecoder(strings.NewReader(rest)).Decode(&name) // on failure there is none
	return name
}

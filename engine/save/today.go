package save

import (
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Today lets an editor show the ratings that runs have changed, while the stored sheet keeps only what was typed.
type Today struct {
	store *Store
	shown map[rule.Rated][]shownRating
}

// shownRating is a mark whose rating stands in for the one on a sheet.
type shownRating struct {
	run.FiledMark
	onSheet int
}

func (r shownRating) typedOver(stats rule.Rated) bool { return stats.Rating(r.Key) != r.Base+r.Value }

// Today is for one editor.
func (s *Store) Today() *Today { return &Today{s, map[rule.Rated][]shownRating{}} }

// AsToday is a copy of a hacker with today's ratings, to look at.
func (s *Store) AsToday(c rule.Character) rule.Character {
	if stats, ok := c.Stats.(rule.Rated); ok {
		c.Stats = stats.Copy()
		s.Today().Show(c)
	}
	return c
}

// Show puts today's ratings into the hackers' stats. Call it again when the marks may have changed.
func (t *Today) Show(hackers ...rule.Character) {
	for _, c := range hackers {
		stats, ok := c.Stats.(rule.Rated)
		if !ok {
			continue
		}
		was := t.shown[stats]
		var now []shownRating
		for _, m := range t.store.Remembered("", c.ID) {
			if m.Kind != rule.Rating {
				continue
			}
			r, typed := shownRating{m.FiledMark, stats.Rating(m.Key)}, false
			if i := slices.IndexFunc(was, func(old shownRating) bool { return old.Key == m.Key }); i >= 0 {
				r.onSheet, typed = was[i].onSheet, was[i].typedOver(stats)
				was = slices.Delete(was, i, i+1)
			}
			if now = append(now, r); !typed { // what was typed and is not saved yet stays
				stats.SetRating(m.Key, m.Base+m.Value)
			}
		}
		restore(stats, was)
		t.shown[stats] = now
	}
}

// restore puts the sheet's own ratings back wherever nothing was typed.
func restore(stats rule.Rated, shown []shownRating) {
	for _, r := range shown {
		if !r.typedOver(stats) {
			stats.SetRating(r.Key, r.onSheet)
		}
	}
}

// Save calls write with the hackers as their sheets have them. Where a rating was typed over, what runs did to it is
// then forgotten, so that it is what was typed.
func (t *Today) Save(hackers []rule.Character, write func() error) error {
	var typed []run.FiledMark
	edited := slices.Clone(hackers)
	for i, c := range edited {
		stats, ok := c.Stats.(rule.Rated)
		if !ok || len(t.shown[stats]) == 0 {
			continue
		}
		for _, r := range t.shown[stats] {
			if r.typedOver(stats) && r.Hacker == c.ID {
				typed = append(typed, r.FiledMark)
			}
		}
		own := stats.Copy()
		restore(own, t.shown[stats])
		hackers[i].Stats = own
	}
	err := write()
	for i, c := range edited {
		if stats, ok := c.Stats.(rule.Rated); ok && len(t.shown[stats]) > 0 {
			hackers[i].Stats = stats
		}
	}
	if err == nil && typed != nil {
		_, err = t.store.Forget(typed...)
	}
	t.Show(hackers...)
	return err
}

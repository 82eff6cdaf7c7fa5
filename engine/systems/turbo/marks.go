package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// These start the keys of marks, and are followed by a suite's ID and a condition's name.
const (
	ratingMark    = "rating/"
	conditionMark = "condition/"
)

// Marks implements rule.Game. What happens to suites and the rig follows the hacker everywhere.
func (g *Game) Marks() []rule.Mark {
	var marks []rule.Mark
	for i := range g.Hackers {
		marks = append(marks, g.Hackers[i].marks(rule.Hacker+rule.Seat(i))...)
	}
	for i := range g.Hosts {
		if host := &g.Hosts[i]; host.Evidence && !host.Improvised {
			// The next run starts with a later host unfound, so the sentence names none.
			text := "Cracking left evidence, and the operators are on alert."
			marks = append(marks, rule.Mark{Key: "evidence/" + host.ID, Value: 1, Text: text, For: rule.Everyone})
		}
	}
	return marks
}

func (h *Hacker) marks(seat rule.Seat) []rule.Mark {
	var marks []rule.Mark
	add := func(m rule.Mark) {
		if m.Holder, m.OnHacker = seat, true; m.Value != 0 {
			marks = append(marks, m.At(m.Value))
		}
	}
	count := func(to rule.Audience, key string, value int, before, after string) {
		add(rule.Mark{Key: key, Value: value, For: to, Kind: rule.Amount, Wording: rule.Wording{Before: before, After: after}})
	}
	fact := func(holds bool, key, text string) {
		if holds {
			add(rule.Mark{Key: key, Value: 1, For: rule.Everyone, Text: text})
		}
	}
	for i, s := range h.Suites {
		if s.Rating == s.Sheet && s.Safe == 0 && s.Trojan == 0 {
			continue
		}
		id, suite := Kind(i).ID(), h.Name+"’s "+Kind(i).String()
		add(rule.Mark{
			Key: ratingMark + id, Kind: rule.Rating, Base: s.Sheet, Value: s.Rating - s.Sheet, For: rule.Everyone,
			Wording: rule.Wording{Before: suite + " is now ", After: "."},
		})
		add(rule.Mark{
			Key: "safe/" + id, Value: s.Safe, For: rule.Everyone,
			Text: suite + " is safe from decay for " + rule.Count(s.Safe, "month", "months") + ".",
		})
		count(rule.GMOnly, "trojan/"+id, s.Trojan, "A Trojan takes ", " from "+suite+".")
	}
	count(rule.Everyone, "processor", h.BurntProcessor, h.Name+"’s Processor is down ", " until repaired.")
	count(rule.Everyone, "memory", h.BurntMemory, h.Name+"’s Memory is down ", " until repaired.")
	count(rule.Everyone, "worms", h.Worms, "Worms hog ", " of "+h.Name+"’s Memory until purged.")
	count(rule.Everyone, "spent", h.Spent, h.Name+" has spent $", " on suites.")
	add(rule.Mark{Key: "spawn", Kind: rule.Amount, Value: h.Spawn, For: rule.Everyone, Text: "Spawn lives in " + h.Name + "’s rig until purged."})
	fact(h.Derezzed, "derezz", "Derezz scrambles what "+h.Name+" sees until purged.")
	fact(h.Brainwashed, "psycho", h.Name+" is brainwashed.")
	for _, name := range h.Conditions {
		fact(slices.Contains(h.Lasting, name), conditionMark+name, h.Name+" has a lasting condition: "+name+".")
	}
	if h.Traced || h.TracedBefore {
		marks = append(marks, rule.Mark{Holder: seat, Key: "traced", Value: 1, Text: "A Tracer found where " + h.Name + " is."})
	}
	return marks
}

// carry applies what earlier runs left on the hacker.
func (h *Hacker) carry(setup rule.Setup, seat rule.Seat) {
	count := func(key string, limit int) int { return min(max(setup.Mark(seat, key), 0), limit) }
	for k := range h.Suites {
		s, id := &h.Suites[k], Suites[k].ID
		s.Rating = min(max(setup.Rating(seat, ratingMark+id, s.Rating), 0), maxNumber)
		s.Safe, s.Trojan = count("safe/"+id, maxTime), count("trojan/"+id, maxNumber)
	}
	h.BurntProcessor, h.BurntMemory = count("processor", maxNumber), count("memory", maxNumber)
	h.Worms, h.Spawn, h.Spent = count("worms", maxNumber), count("spawn", maxNumber), count("spent", maxDollars)
	h.Brainwashed, h.TracedBefore = count("psycho", 1) > 0, count("traced", 1) > 0
	h.Derezzed = count("derezz", 1) > 0
	for _, m := range setup.Marks {
		if name, ok := strings.CutPrefix(m.Key, conditionMark); ok && m.Holder == seat && len(h.Conditions) < maxNumber {
			h.Conditions, h.Lasting = append(h.Conditions, name), append(h.Lasting, name)
		}
	}
	h.tidy()
	for h.Used() > h.Slots() {
		h.unload(h.spare(noSuite))
	}
}

// carry applies what earlier runs left on the host.
func (h *Host) carry(setup rule.Setup) {
	h.Evidence = setup.Mark(rule.GM, "evidence/"+h.ID) > 0
	h.Alerted = h.Evidence
}

// describeConditions lays out the hacker's named conditions, each with whether it outlasts the run.
func (h *Hacker) describeConditions(s *sheet.Sheet) {
	// Lasting is replaced and never written into, since clones of the game share it.
	keep := func(name string, lasts bool) {
		h.Lasting = slices.DeleteFunc(slices.Clone(h.Lasting), func(n string) bool { return n == name || !slices.Contains(h.Conditions, n) })
		if lasts {
			h.Lasting = append(h.Lasting, name)
		}
	}
	sheet.ListOf(s, "conditions", "Other conditions", &h.Conditions, sheet.Items[string]{
		Noun: "condition", Max: maxNumber,
		New:   func() string { return "New condition" },
		Title: func(name *string) string { return *name },
		Describe: func(name *string, s *sheet.Sheet) {
			lasts := slices.Contains(h.Lasting, *name)
			changed := func() { keep(*name, lasts) }
			s.Text("name", "Name", name).Required().After(changed)
			s.Flag("lasts", "Lasts into later runs", &lasts).After(changed)
		},
	}).After(func() { keep("", false) })
}

// Copy implements rule.Rated.
func (h *HackerSheet) Copy() rule.Rated {
	twin := *h
	twin.Suites = slices.Clone(h.Suites)
	return &twin
}

// Rating implements rule.Rated.
func (h *HackerSheet) Rating(key string) int {
	if i := h.find(strings.TrimPrefix(key, ratingMark)); i >= 0 {
		return h.Suites[i].Rating
	}
	return 0
}

// SetRating implements rule.Rated. A suite at 0 with no copies loaded is taken off the sheet.
func (h *HackerSheet) SetRating(key string, rating int) {
	id := strings.TrimPrefix(key, ratingMark)
	switch i := h.find(id); {
	case i >= 0 && rating == 0 && h.Suites[i].Loaded == 0:
		h.Suites = slices.Delete(h.Suites, i, i+1)
	case i >= 0:
		h.Suites[i].Rating = rating
	case rating > 0 && kindOf(id) != noSuite:
		h.Suites = append(h.Suites, Owned{Suite: id, Rating: rating})
	}
}

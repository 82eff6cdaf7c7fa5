package turbo

import (
	"fmt"

	"hackdeck/engine/rule"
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
	add := func(to rule.Audience, key string, value int, format string, args ...any) {
		if value != 0 {
			text := fmt.Sprintf(format, args...)
			marks = append(marks, rule.Mark{Holder: seat, OnHacker: true, Key: key, Value: value, Text: text, For: to})
		}
	}
	for i, s := range h.Suites {
		k, change := Kind(i), s.Rating-s.Sheet
		add(rule.Everyone, "rating/"+k.ID(), change, "%s’s %s is now %d (%s).", h.Name, k, s.Rating, rule.Signed(change))
		add(rule.Everyone, "safe/"+k.ID(), s.Safe, "%s’s %s is safe from decay for %s.", h.Name, k, rule.Count(s.Safe, "month", "months"))
		add(rule.GMOnly, "trojan/"+k.ID(), s.Trojan, "A Trojan takes %d from %s’s %s.", s.Trojan, h.Name, k)
	}
	add(rule.Everyone, "processor", h.BurntProcessor, "%s’s Processor is down %d until repaired.", h.Name, h.BurntProcessor)
	add(rule.Everyone, "memory", h.BurntMemory, "%s’s Memory is down %d until repaired.", h.Name, h.BurntMemory)
	add(rule.Everyone, "worms", h.Worms, "Worms hog %d of %s’s Memory until purged.", h.Worms, h.Name)
	add(rule.Everyone, "spawn", h.Spawn, "Spawn lives in %s’s rig until purged.", h.Name)
	add(rule.Everyone, "spent", h.Spent, "%s has spent %s on suites.", h.Name, Dollars(h.Spent))
	if h.Brainwashed {
		add(rule.Everyone, "psycho", 1, "%s is brainwashed.", h.Name)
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
		s.Rating = min(max(s.Rating+setup.Mark(seat, "rating/"+id), 0), maxNumber)
		s.Safe, s.Trojan = count("safe/"+id, maxTime), count("trojan/"+id, maxNumber)
	}
	h.BurntProcessor, h.BurntMemory = count("processor", maxNumber), count("memory", maxNumber)
	h.Worms, h.Spawn, h.Spent = count("worms", maxNumber), count("spawn", maxNumber), count("spent", maxDollars)
	h.Brainwashed, h.TracedBefore = count("psycho", 1) > 0, count("traced", 1) > 0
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

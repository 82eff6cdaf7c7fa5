package crack

import "slices"

// Horizon is how many rounds an Outlook looks ahead.
const Horizon = 10

// Outlook is the exact chance of reaching a total if the whole crew keeps to one way, acting in order, without custom
// programs. Entry n is for n+1 rounds, starting with what is left of this one.
type Outlook struct {
	Way      Way
	Stuck    bool // nobody's best roll makes progress
	Within   [Horizon]float64
	Untraced [Horizon]float64 // of reaching it with nobody logged
}

// Outlooks looks ahead to what the crew needs next: access, then the data, then a rootkit. There are none when
// nothing is left to roll for, or the numbers are secret. Each costs Horizon × the successes still needed, squared.
// bonuses is what is added to every roll of each hacker, in the order of the crew.
func (g *Game) Outlooks(bonuses ...int) []Outlook {
	goal := g.Security.Goal()
	switch {
	case g.Blind || g.allGone():
		return nil
	case !g.In():
	case g.Scrambled():
		return []Outlook{g.outlook(Decrypt, DecryptLevel, bonuses...)}
	case g.Rootkit == NoRootkit:
		goal = g.RootkitMark()
	default:
		return nil
	}
	return []Outlook{g.outlook(Crack, goal, bonuses...), g.outlook(Exploit, goal, bonuses...)}
}

func (g *Game) outlook(way Way, goal int, bonuses ...int) Outlook {
	guard, needed := g.ahead(way, goal)
	// For each hacker, the chance of each number of successes, and of getting past a Trace.
	chances, evades := make([][]float64, len(g.Crew)), make([]float64, len(g.Crew))
	o, unlogged := Outlook{Way: way, Stuck: true}, 1.0
	for i := range g.Crew {
		h := &g.Crew[i]
		sum := g.sumFor(h, way).Total()
		if i < len(bonuses) {
			sum += bonuses[i]
		}
		chances[i], evades[i] = g.chances(sum, guard+needed), 1
		o.Stuck = o.Stuck && (h.Gone || slices.Max(chances[i][guard+1:]) == 0)
		if h.Logged {
			unlogged = 0
		}
		if way != Decrypt && g.hunting(h) {
			evades[i] = g.evades(h, way)
		}
	}
	// owed is the chance of getting past the one Trace, for each hacker who owes it already and has not rolled since.
	owed := slices.Repeat([]float64{1}, len(g.Crew))
	for i := range g.Crew {
		if h := &g.Crew[i]; g.TraceOnce && way != Decrypt && h.Exposed && g.hunting(h) {
			owed[i] = g.evades(h, "")
		}
	}

	var within, untraced float64
	// at[n] is the chance of having gained n so far; at[needed], of having arrived with the latest roll.
	at, next := make([]float64, needed+1), make([]float64, needed+1)
	at[0] = 1
	for round := range Horizon {
		for i := range g.Crew {
			if h := &g.Crew[i]; h.Gone || round == 0 && h.Acted {
				continue
			}
			clear(next)
			for total, reached := range at[:needed] {
				for successes, chance := range chances[i] {
					next[min(total+max(successes-guard, 0), needed)] += reached * chance
				}
			}
			at, next = next, at
			if g.TraceOnce {
				owed[i] = evades[i]
			} else {
				unlogged *= evades[i]
			}
			unseen := at[needed] * unlogged
			for _, chance := range owed {
				unseen *= chance
			}
			within, untraced = within+at[needed], untraced+unseen
		}
		o.Within[round], o.Untraced[round] = min(within, 1), min(untraced, 1)
	}
	return o
}

// ahead is what lies between a way and a total: the successes lost from every roll, and those needed after that.
// A guard that counts only once is simply so many more to gather.
func (g *Game) ahead(way Way, goal int) (guard, needed int) {
	t := g.Security
	if way == Decrypt {
		t = g.Encryption
	}
	guard, needed = g.Guard(t), max(goal-t.Total, 1)
	if g.FirewallOnce {
		return 0, guard + needed
	}
	return guard, needed
}

// evades is a hacker's chance of getting past one Trace.
func (g *Game) evades(h *Cracker, after Way) float64 {
	return g.chances(g.traceSum(h, after).Total(), 1)[1]
}

// Hopeless reports whether nobody's best roll makes progress one way. It is false where the numbers are secret.
func (g *Game) Hopeless(way Way) bool {
	return !g.Any(func(h *Cracker) bool { return !h.Gone && !g.hopelessFor(h, way) })
}

func (g *Game) hopelessFor(h *Cracker, way Way) bool {
	sum := g.sumFor(h, way).Total()
	dice := g.dice(sum)
	_, best := dice.Range()
	guard, _ := g.ahead(way, 0)
	return !g.Blind && !dice.Again && g.successes(best, sum) <= guard
}

package crack

// Horizon is how many rolls an Outlook looks ahead.
const Horizon = 10

// Outlook is the exact chance of reaching a total by keeping to one way, without free modifiers or custom programs.
// Entry n is for n+1 rolls.
type Outlook struct {
	Way      Way
	Within   [Horizon]float64
	Untraced [Horizon]float64 // of reaching it with the address not logged
}

// Outlooks looks ahead to what the hacker needs next: access, then the data, then a rootkit. There are none when
// nothing is left to roll for, or the numbers are secret. Each costs Horizon × the successes still needed, squared.
func (g *Game) Outlooks() []Outlook {
	goal := g.Security.Goal()
	switch {
	case g.Blind || g.Gone:
		return nil
	case !g.In():
	case g.Scrambled():
		return []Outlook{g.outlook(Decrypt, DecryptLevel)}
	case g.Rootkit == NoRootkit:
		goal = g.RootkitMark()
	default:
		return nil
	}
	return []Outlook{g.outlook(Crack, goal), g.outlook(Exploit, goal)}
}

func (g *Game) outlook(way Way, goal int) Outlook {
	guard, needed := g.ahead(way, goal)
	chances := g.chances(g.sumFor(way).Total(), guard+needed)
	unlogged, evades := 1.0, 1.0
	if g.Logged {
		unlogged = 0
	}
	if way != Decrypt && g.hunting() {
		evades = g.evades(way)
	}

	o := Outlook{Way: way}
	var within, untraced float64
	// at[n] is the chance of having gained n so far; at[needed], of having arrived with the latest roll.
	at, next := make([]float64, needed+1), make([]float64, needed+1)
	at[0] = 1
	for roll := range Horizon {
		clear(next)
		for total, reached := range at[:needed] {
			for successes, chance := range chances {
				next[min(total+max(successes-guard, 0), needed)] += reached * chance
			}
		}
		at, next = next, at
		if roll == 0 || !g.TraceOnce {
			unlogged *= evades
		}
		within, untraced = within+at[needed], untraced+at[needed]*unlogged
		o.Within[roll], o.Untraced[roll] = min(within, 1), min(untraced, 1)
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

// evades is the chance of getting past one Trace.
func (g *Game) evades(after Way) float64 { return g.chances(g.traceSum(after).Total(), 1)[1] }

// Hopeless reports whether a way's best roll makes no progress. It is false where the numbers are secret.
func (g *Game) Hopeless(way Way) bool {
	sum := g.sumFor(way).Total()
	dice := g.dice(sum)
	_, best := dice.Range()
	guard, _ := g.ahead(way, 0)
	return !g.Blind && !dice.Again && g.successes(best, sum) <= guard
}

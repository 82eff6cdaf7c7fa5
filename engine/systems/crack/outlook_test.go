package crack_test

import (
	"fmt"
	"math"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestOutlookWorkedFromTheRules(t *testing.T) {
	// Half of all Cracks beat the firewall, a Trace catches one in ten, and no Exploit can do anything.
	outlooks := game(sit(t, crack.Target{Security: 1, Firewalls: []int{2}, Updated: true, Trace: true})).Outlooks()
	untraced := 0.0
	for i := range crack.Horizon {
		rolls := float64(i + 1)
		untraced += math.Pow(0.5*0.9, rolls)
		if o := outlooks[0]; !near(o.Within[i], 1-math.Pow(0.5, rolls)) || !near(o.Untraced[i], untraced) || outlooks[1].Within[i] != 0 {
			t.Fatalf("within %v rolls: %+v", rolls, outlooks)
		}
	}
}

// TestOutlookMatchesBruteForce plays every result of every roll through the rules, ten rolls deep.
func TestOutlookMatchesBruteForce(t *testing.T) {
	stages := []struct {
		name    string
		total   int
		cipher  int
		arrived string
	}{{"access", 1, 0, "access"}, {"rootkit", 3, 0, "rootkit"}, {"data", 3, 2, "data"}}
	for _, switches := range [][]string{nil, {"firewall-once"}, {"trace-once"}, {"pool", "firewall-once", "trace-once"}, {"pool"}} {
		for _, stage := range stages {
			t.Run(fmt.Sprint(stage.name, switches), func(t *testing.T) {
				sc := sit(t, crack.Target{Security: 3, Firewalls: []int{1}, Trace: true, Encryption: stage.cipher}, switches...)
				g := game(sc)
				g.Crew[0].Traits.Computers, g.Security.Total, g.AfterRootkit = 0, stage.total, stage.name == "rootkit"
				for _, o := range g.Outlooks() {
					within, untraced := bruteForce(g, o.Way, stage.arrived)
					for i := range crack.Horizon {
						if !near(o.Within[i], within[i]) || !near(o.Untraced[i], untraced[i]) {
							t.Fatalf("%s: got %v and %v, counted %v and %v", o.Way, o.Within, o.Untraced, within, untraced)
						}
					}
				}
			})
		}
	}
}

func bruteForce(start *crack.Game, way crack.Way, objective string) (within, untraced [crack.Horizon]float64) {
	type position struct {
		security, encryption crack.Track
		logged               bool
	}
	type weighted struct {
		game   *crack.Game
		chance float64
	}
	playing := map[position]weighted{{}: {start, 1}}
	for roll := range crack.Horizon {
		next := map[position]weighted{}
		for _, from := range playing {
			everyResult(from.game, way, nil, from.chance, func(g *crack.Game, chance float64) {
				if g.Progress(objective) != rule.Met {
					g.Security.Headway, g.Encryption.Headway = 0, 0
					at := position{g.Security, g.Encryption, g.Status().Traced}
					next[at] = weighted{g, next[at].chance + chance}
					return
				}
				for later := roll; later < crack.Horizon; later++ {
					if within[later] += chance; !g.Status().Traced {
						untraced[later] += chance
					}
				}
			})
		}
		playing = next
	}
	return within, untraced
}

// everyResult visits each game that an action can lead to, given the results of its first rolls.
func everyResult(from *crack.Game, way crack.Way, results []int, chance float64, visit func(*crack.Game, float64)) {
	g, left := from.Clone(), results
	p := rule.NewPlay(func(*rule.Play, *rule.Ask) (answer rule.Answer, err error) {
		if len(left) == 0 {
			return answer, rule.ErrWaiting
		}
		answer.Value, left = left[0], left[1:]
		return answer, nil
	})
	p.Quiet = true
	if rule.Try(func() { g.Do(p, rule.Command{Seat: rule.Hacker, Action: string(way)}) }) == nil {
		visit(g.(*crack.Game), chance)
		return
	}
	spread := p.Asked().Roll.Dice.Spread()
	for i, weight := range spread.Weights {
		if weight > 1e-13 {
			everyResult(from, way, append(results[:len(results):len(results)], spread.Low+i), chance*weight, visit)
		}
	}
}

func TestNoOutlookWhereTheNumbersAreSecret(t *testing.T) {
	seen := sit(t, crack.Target{Security: 3, Firewalls: []int{9}}).View(rule.Hacker).Game.(*crack.Game)
	if seen.Outlooks() != nil || seen.Hopeless(crack.Crack) {
		t.Error("the hacker is told the odds")
	}
}

func BenchmarkOutlooks(b *testing.B) {
	g := game(sit(b, crack.Target{Security: 7, Firewalls: []int{2}, Trace: true}, "pool"))
	for b.Loop() {
		g.Outlooks()
	}
}

package crack

import (
	"fmt"

	"hackdeck/engine/rule"
)

var runsProgram = rule.Outcome{Label: "Runs the program"}

// Running implements rule.Programmable. These rules have no capacity, so every program runs. The defence's face the
// hacker who acted last, and lie in wait for each of the others' rolls.
func (g *Game) Running() (running []rule.Running) {
	for i := range g.Crew {
		if h := &g.Crew[i]; len(h.Programs) > 0 && (!h.Gone || i == g.Latest) {
			self, foe := scriptPaths(h.Seat)
			running = rule.AppendRunning(running, h.Programs,
				rule.Running{Owner: h.Seat, Known: rule.Everyone, Holder: h.Name, Self: self, Foe: foe, Place: g.place(h)})
		}
	}
	for i := 0; i < len(g.Crew) && len(g.Defences) > 0; i++ {
		h := &g.Crew[(g.Latest+i)%len(g.Crew)]
		foe, self := scriptPaths(h.Seat)
		running = rule.AppendRunning(running, g.Defences,
			rule.Running{Owner: rule.Defender, Known: g.numbers(), Holder: g.Target, Self: self, Foe: foe, Place: g.place(h), Idle: i > 0})
	}
	return running
}

// Damage implements rule.Programmable. These rules have none of their own: a hacker's is tallied for the parent game,
// and a target's wears down its firewall.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	for i := range g.Crew {
		h := &g.Crew[i]
		switch hacker, target := scriptPaths(h.Seat); path {
		case hacker, rule.CrewKey(hackerPath, h.Seat):
			h.Harm = min(h.Harm+points, maxTally)
			p.Say(rule.Everyone, "%s takes %d damage.", h.Name, points).As(rule.Loud).See("programs")
			return nil
		case target:
			g.Security.Rating = max(g.Security.Rating-points, 0)
			p.Say(rule.Everyone, "%s takes %d damage.", g.Target, points).As(rule.Good).See("programs")
			p.Say(g.numbers(), "Its firewall is down to %d.", g.Security.Rating).See("programs")
			return nil
		}
	}
	return fmt.Errorf("only a hacker or the target can be damaged, not “%.40s”", path)
}

func (g *Game) uses(seat rule.Seat) []rule.Action {
	return rule.UseActions(g, seat, rule.Action{Label: "Run", Detail: "A custom program", Rule: "programs"})
}

func (g *Game) use(p *rule.Play, c rule.Command) rule.Outcome {
	if r, ok := rule.FindRunning(g, c.On); ok {
		p.Say(r.Known, "%s runs %s.", r.Holder, r.Name).See("programs")
	}
	p.Use(c.On)
	return runsProgram
}

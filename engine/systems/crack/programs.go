package crack

import (
	"fmt"

	"hackdeck/engine/rule"
)

var runsProgram = rule.Outcome{Label: "Runs the program"}

// Running implements rule.Programmable. These rules have no capacity, so every program runs.
func (g *Game) Running() []rule.Running {
	running := rule.AppendRunning(nil, g.Programs,
		rule.Running{Owner: rule.Hacker, Known: rule.Everyone, Holder: g.Name, Self: hackerPath, Foe: targetPath})
	return rule.AppendRunning(running, g.Defences,
		rule.Running{Owner: rule.Defender, Known: g.numbers(), Holder: g.Target, Self: targetPath, Foe: hackerPath})
}

// Damage implements rule.Programmable. These rules have none of their own: a hacker's is tallied for the parent game,
// and a target's wears down its firewall.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	switch path {
	case hackerPath:
		g.Harm = min(g.Harm+points, maxTally)
		p.Say(rule.Everyone, "%s takes %d damage.", g.Name, points).As(rule.Loud).See("programs")
	case targetPath:
		g.Security.Rating = max(g.Security.Rating-points, 0)
		p.Say(rule.Everyone, "%s takes %d damage.", g.Target, points).As(rule.Good).See("programs")
		p.Say(g.numbers(), "Its firewall stands at %d.", g.Security.Rating).See("programs")
	default:
		return fmt.Errorf("only “%s” and “%s” can be damaged, not “%.40s”", hackerPath, targetPath, path)
	}
	return nil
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

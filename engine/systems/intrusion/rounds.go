package intrusion

import (
	"slices"

	"hackdeck/engine/rule"
)

// freeActions are the hackers' actions that use none of a round.
var freeActions = []string{"connect", "drop", "give"}

var passes = rule.Outcome{Label: "Sits the round out", Success: true}

// Rounds implements rule.Timekeeper. A round ends when every hacker has acted in it, or when one of them acts again.
func (g *Game) Rounds() int { return g.RoundsUsed }

// nextToAct is the hacker who has acted least recently.
func (g *Game) nextToAct() rule.Seat {
	next := rule.Hacker
	for seat := range g.Seats() {
		if g.Hacker(seat).LastMove < g.Hacker(next).LastMove {
			next = seat
		}
	}
	return next
}

// spendAction counts a hacker's action against the round.
func (g *Game) spendAction(p *rule.Play, h *Intruder) {
	if h.Acted {
		g.endRound()
		if g.Limit > 0 {
			p.Say(rule.Hackers, "%s acts again, which starts round %d.", h.Name, g.RoundsUsed+1).See("rounds")
		}
	}
	latest, everyone := 0, true
	h.Acted = true
	for i := range g.Hackers {
		latest, everyone = max(latest, g.Hackers[i].LastMove), everyone && g.Hackers[i].Acted
	}
	if g.HasCrew() {
		h.LastMove = latest + 1
	}
	if everyone {
		g.endRound()
	}
}

func (g *Game) endRound() {
	g.RoundsUsed++
	for i := range g.Hackers {
		g.Hackers[i].Acted = false
	}
}

func (g *Game) inLastRound() bool { return g.RoundsUsed+1 == g.Limit }

// withinRound adds the pass to a crew member's actions, and keeps them from starting a round past the goal's limit.
func (g *Game) withinRound(h *Intruder, actions []rule.Action) []rule.Action {
	if !h.Acted {
		return append(actions, rule.Action{ID: "pass", Label: "Sit this round out", Rule: "rounds"})
	}
	for i := range actions {
		if a := &actions[i]; g.inLastRound() && !slices.Contains(freeActions, a.ID) {
			a.Why = "This is the last round, and " + h.Name + " has acted."
		}
	}
	return actions
}

func (g *Game) pass(p *rule.Play, h *Intruder) rule.Outcome {
	p.Say(rule.Everyone, "%s sits this round out.", h.Name).See("rounds")
	return passes
}

package crack

import (
	"slices"

	"hackdeck/engine/rule"
)

// Cracker is a hacker in play. The crew shares its totals and its rootkit, and each is traced separately.
type Cracker struct {
	Name     string        `json:"name"`
	Seat     rule.Seat     `json:"seat"`
	Traits   Traits        `json:"traits"`
	Programs []rule.Custom `json:"custom,omitzero"`
	Harm     int           `json:"harm,omitzero"` // dealt by custom programs

	Acted   bool `json:"acted,omitzero"` // in this round
	Gone    bool `json:"gone,omitzero"`
	Stalled int  `json:"stalled,omitzero"` // Exploits since the last that made headway

	Cracked  bool `json:"cracked,omitzero"`  // in this run
	Evidence bool `json:"evidence,omitzero"` // of a Crack, in this run or an earlier one
	Logged   bool `json:"logged,omitzero"`   // in this run
	OnFile   bool `json:"onFile,omitzero"`   // logged in an earlier run
	Exposed  bool `json:"exposed,omitzero"`  // there is a Crack or an Exploit for the one Trace to follow
	TraceRun bool `json:"traceRun,omitzero"` // the one Trace at the end is past

	// Rolled is whether they have tried a Crack or an Exploit. Unlike Exposed, it is no secret.
	Rolled bool `json:"rolled,omitzero"`
}

// Ready reports whether the hacker has yet to act in this round.
func (h *Cracker) Ready() bool { return !h.Acted && !h.Gone }

// Hacker is the hacker in a seat.
func (g *Game) Hacker(seat rule.Seat) *Cracker { return &g.Crew[seat-rule.Hacker] }

// Any reports whether some hacker passes a test.
func (g *Game) Any(test func(*Cracker) bool) bool {
	for i := range g.Crew {
		if test(&g.Crew[i]) {
			return true
		}
	}
	return false
}

func (g *Game) alone() bool { return len(g.Crew) == 1 }

func (g *Game) allGone() bool { return !g.Any(func(h *Cracker) bool { return !h.Gone }) }

// next is the first hacker who has yet to act in this round.
func (g *Game) next() *Cracker {
	return &g.Crew[max(slices.IndexFunc(g.Crew, func(h Cracker) bool { return h.Ready() }), 0)]
}

// Rounds implements rule.Timekeeper. A round does not wait for a hacker who has disconnected.
func (g *Game) Rounds() int { return g.Round }

// closeRound starts a new round, if everyone has acted in this one.
func (g *Game) closeRound() {
	if g.Any((*Cracker).Ready) || !g.Any(func(h *Cracker) bool { return h.Acted }) {
		return
	}
	g.Round++
	for i := range g.Crew {
		g.Crew[i].Acted = false
	}
}

// place ties a roll to the hacker whom it concerns, so that a crewmate's custom programs leave it alone.
func (g *Game) place(h *Cracker) string {
	if g.alone() {
		return ""
	}
	return rule.CrewKey(hackerPath, h.Seat)
}

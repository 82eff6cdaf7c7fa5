package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// The clock counts rounds. Its larger units only keep research and downtime apart from them.
const (
	hour  = 1200
	month = monthHours * hour
)

const (
	dayHours   = 24
	monthHours = 30 * dayHours
)

func timeSpent(clock int) string {
	var parts []string
	if clock >= month {
		parts = append(parts, rule.Count(clock/month, "month", "months"))
	}
	if clock%month >= hour {
		parts = append(parts, rule.Count(clock%month/hour, "hour", "hours"))
	}
	if clock%hour > 0 || clock == 0 {
		parts = append(parts, rule.Count(clock%hour, "round", "rounds"))
	}
	return strings.Join(parts, ", ")
}

// Rounds implements rule.Timekeeper.
func (g *Game) Rounds() int { return g.Round }

// spendHours moves the clock on, for research or repairs.
func (g *Game) spendHours(p *rule.Play, hours int) {
	g.Hours = min(g.Hours+hours, maxTime)
	g.ageFailures(p, hours)
}

// countFailure makes a host harder at the second failure within 24 hours.
func (h *Host) countFailure(p *rule.Play) {
	h.Failures, h.SinceFailure = h.Failures+1, 0
	if h.Failures == 2 && !slices.Contains(h.Modifiers, repeated) {
		h.Modifiers = append(h.Modifiers, repeated)
		p.Say(rule.Everyone, "After repeated failures, %s is on its guard: +1 difficulty.", h.Name).See("modifiers")
	}
}

// ageFailures lets some hours pass for every host. One that has seen no failure for 24 forgets them all.
func (g *Game) ageFailures(p *rule.Play, hours int) {
	for i := range g.Hosts {
		host := &g.Hosts[i]
		at := slices.Index(host.Modifiers, repeated)
		if at < 0 && host.Failures == 0 {
			continue
		}
		if host.SinceFailure += hours; host.SinceFailure < dayHours {
			continue
		}
		if host.Failures, host.SinceFailure = 0, 0; at >= 0 {
			host.Modifiers = slices.Delete(host.Modifiers, at, at+1)
			p.Say(rule.Defence.OpenIf(g.Found(host)), "A day has passed, and %s is off its guard again.", host.Name).See("modifiers")
		}
	}
}

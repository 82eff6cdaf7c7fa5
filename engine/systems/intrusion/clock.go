package intrusion

import "hackdeck/engine/rule"

// latest bounds the game clock, which is kept in seconds.
const latest = 1_000_000_000

// takeDown restarts a system. The time that it takes gives away its Complexity, so the hacker learns it only by waiting.
func (g *Game) takeDown(p *rule.Play, d Session, seconds int) {
	d.Down = seconds
	g.ejectOthers(p, d)
	g.eject(d)
	if seconds == 0 {
		p.Say(g.statsAudience(), "It is back up at once.").See("clock")
	} else {
		p.Say(g.statsAudience(), "It is down for %s.", rule.Duration(seconds)).See("clock")
	}
}

// Elapse implements rule.Clocked. It moves the game clock on, which ends restarts and shutdowns.
func (g *Game) Elapse(p *rule.Play, seconds int) {
	g.Clock = min(g.Clock+seconds, latest)
	for i := range g.Hosts {
		d := &g.Hosts[i]
		if d.Down == 0 {
			continue
		}
		if d.Down = max(d.Down-seconds, 0); d.Up() {
			p.Say(rule.Defence.OpenIf(d.Number > 0), "%s is back up.", d.Called()).See("clock")
		}
	}
	g.updateReach()
}

// nextUp is the time until a system that the hackers know of comes back, or 0 if none is down.
func (g *Game) nextUp() (seconds int) {
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Number > 0 && d.Down > 0 && (seconds == 0 || d.Down < seconds) {
			seconds = d.Down
		}
	}
	return seconds
}

func (g *Game) wait(p *rule.Play, h *Intruder) rule.Outcome {
	seconds := g.nextUp()
	p.Say(rule.Everyone, "%s waits for %s.", h.Name, rule.Duration(seconds)).See("clock")
	g.Elapse(p, seconds)
	return done
}

func (g *Game) advanceClock(p *rule.Play, c rule.Command) rule.Outcome {
	seconds := c.Int("minutes")*rule.Minute + c.Int("seconds")
	if seconds == 0 {
		p.Say(rule.Everyone, "No time passes.").See("clock")
	} else {
		p.Say(rule.Everyone, "The clock moves on by %s.", rule.Duration(seconds)).See("clock")
	}
	g.Elapse(p, seconds)
	return free
}

func (g *Game) restore(p *rule.Play, d *Host) rule.Outcome {
	d.Ruin = Sound
	p.Say(rule.Everyone, "%s is restored from its backup.", d.Called()).See("corrupt")
	g.updateReach()
	return free
}

package turbo

import (
	"errors"
	"strconv"

	"hackdeck/engine/rule"
)

func hackerPath(i int) string { return "hackers." + strconv.Itoa(i) }
func hostPath(i int) string   { return "hosts." + strconv.Itoa(i) }

// engages reports whether a host's programs can reach a hacker.
func (g *Game) engages(host *Host, h *Hacker) bool {
	return h.Online && !host.Apparent().Crashed && (h.At == host.ID || g.Foe(h) == host)
}

// place is the host where a roll is made: the one faced, or in a duel the one defended.
func (g *Game) place(roll string) string {
	if roll == "strike" || roll == "parry" {
		return g.Mover().Duel
	}
	return g.Mover().At
}

// Running implements rule.Programmable. A hacker's programs work while in Memory, and a host's while a hacker is
// online and facing it. In a team, only those of the last hacker to act, and of their host, react.
func (g *Game) Running() []rule.Running {
	var running []rule.Running
	for n := range g.Hackers {
		h := &g.Hackers[n]
		if len(h.Customs) == 0 || h.Downtime {
			continue
		}
		as := rule.Running{Owner: rule.Hacker + rule.Seat(n), Known: rule.Everyone, Holder: h.Name, Self: hackerPath(n), Idle: n != g.Acted}
		if h.Online {
			as.Foe = hostPath(g.hostIndex(h.At))
		}
		running = rule.AppendLoaded(running, h.Customs, as, func(i int) bool { return h.Loaded(&h.Customs[i]) })
	}
	for n := range g.Hosts {
		host, foe := &g.Hosts[n], g.Acted
		if !g.engages(host, &g.Hackers[foe]) {
			foe = g.Turn
		}
		if len(host.Customs) > 0 && g.engages(host, &g.Hackers[foe]) {
			running = rule.AppendRunning(running, host.Customs, rule.Running{
				Owner: rule.Defender, Known: rule.Defence, Holder: host.Name,
				Self: hostPath(n), Foe: hackerPath(foe), Place: host.ID, Idle: foe != g.Acted,
			})
		}
	}
	return running
}

// Damage implements rule.Programmable: it shuts a hacker's suites, or counts against a host's Integrity.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	defer g.skipAbsentRival()
	points = max(points, 0)
	for i := range g.Hackers {
		if path == hackerPath(i) {
			g.wound(p, i, points)
			return nil
		}
	}
	for i := range g.Hosts {
		switch host := &g.Hosts[i]; {
		case path == hostPath(i)+".rival" && host.Rival.Exists():
			g.woundRival(p, host, points)
			return nil
		case path == hostPath(i):
			if points > 0 && g.Found(host) {
				p.Say(rule.Everyone, "%s takes damage.", host.Name).See("cracking")
				g.harm(p, host, points)
			}
			return nil
		}
	}
	return errors.New("only a hacker, a host or its defending hacker can take damage")
}

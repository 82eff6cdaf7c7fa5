package intrusion

import (
	"iter"
	"strconv"

	"hackdeck/engine/rule"
)

// Intruder is a hacker in play.
type Intruder struct {
	Name string `json:"name"`
	Kit
	At       int           `json:"at"`                // the Number of the system that they are working on
	Breached Access        `json:"breached,omitzero"` // what a counter-scan has gained on the rig
	Injury   int           `json:"injury,omitzero"`
	Custom   []rule.Custom `json:"custom,omitzero"`

	LastMove int  `json:"lastMove,omitzero"` // higher for those who have acted more recently
	Acted    bool `json:"acted,omitzero"`    // in this round
}

// Foothold is what one hacker has, and has suffered, on one system.
type Foothold struct {
	Reached         bool     `json:"reached,omitzero"` // the system is Online, and they have the access to get there
	Access          Access   `json:"access,omitzero"`
	Vulnerabilities int      `json:"vulnerabilities,omitzero"`
	Expulsions      int      `json:"expulsions,omitzero"`
	Foiled          Foiled   `json:"foiled,omitzero"`
	Effects         []Effect `json:"effects,omitzero"`
	Rootkit         Rootkit  `json:"rootkit,omitzero"`
	RootkitMargin   int      `json:"rootkitMargin,omitzero"`
}

// ExpulsionPenalty is what earlier expulsions cost on every Hacking roll here.
func (f *Foothold) ExpulsionPenalty() int { return -2 * f.Expulsions }

// Session is one hacker facing one system, which is what most rules are about. It points into the game.
type Session struct {
	*Host
	*Foothold
	Hacker *Intruder
	Seat   rule.Seat
}

// Session is a hacker's session with a system.
func (g *Game) Session(seat rule.Seat, host *Host) Session {
	return Session{host, &host.Footholds[seat-rule.Hacker], g.Hacker(seat), seat}
}

// Hacker is the hacker in a seat.
func (g *Game) Hacker(seat rule.Seat) *Intruder { return &g.Hackers[seat-rule.Hacker] }

// Here is a hacker's session with the system that they are working on.
func (g *Game) Here(seat rule.Seat) Session { return g.Session(seat, g.Host(g.Hacker(seat).At)) }

// HasCrew reports whether there is more than one hacker.
func (g *Game) HasCrew() bool { return len(g.Hackers) > 1 }

// Seats yields each hacker's seat.
func (g *Game) Seats() iter.Seq[rule.Seat] {
	return func(yield func(rule.Seat) bool) {
		for i := range g.Hackers {
			if !yield(rule.Hacker + rule.Seat(i)) {
				return
			}
		}
	}
}

// crewOn yields each hacker's session with a system.
func (g *Game) crewOn(host *Host) iter.Seq[Session] {
	return func(yield func(Session) bool) {
		for i := range g.Hackers {
			if !yield(g.Session(rule.Hacker+rule.Seat(i), host)) {
				return
			}
		}
	}
}

// sessions yields a hacker's session with each system.
func (g *Game) sessions(seat rule.Seat) iter.Seq[Session] {
	return func(yield func(Session) bool) {
		for i := range g.Hosts {
			if !yield(g.Session(seat, &g.Hosts[i])) {
				return
			}
		}
	}
}

// crewAccess is the best access that anyone has. What one hacker can see of a system, the whole crew knows.
func (d *Host) crewAccess() (best Access) {
	for i := range d.Footholds {
		best = max(best, d.Footholds[i].Access)
	}
	return best
}

// Standing says how far into the system the hacker is: "User on Server".
func (d Session) Standing() string {
	if d.Access == Denied {
		return "Outside " + d.Name
	}
	return d.Access.String() + " on " + d.Name
}

// stock is how many vulnerabilities the hacker could spend.
func (d Session) stock() int { return d.Vulnerabilities + d.Planted }

// handOvers is an action for each other hacker, which gives them a vulnerability.
func (g *Game) handOvers(d Session) []rule.Action {
	var all []rule.Action
	for other := range g.crewOn(d.Host) {
		if other.Seat == d.Seat {
			continue
		}
		give := rule.Action{
			ID: "give", On: strconv.Itoa(int(other.Seat - rule.Hacker + 1)), Label: "Give " + other.Hacker.Name + " a vulnerability",
			Detail: "Takes no action", Rule: "crews",
		}
		needsOne := other.Hacker.At == d.Number && other.stock() == 0 && other.Access < Administrator
		if d.Vulnerabilities == 0 {
			give.Why = "Scan for a vulnerability first."
		} else if needsOne && (other.Access > d.Access || d.Access == Administrator) {
			give.Placement = rule.Main
		}
		all = append(all, give)
	}
	return all
}

func (g *Game) give(p *rule.Play, from, to Session) rule.Outcome {
	from.Vulnerabilities--
	to.Vulnerabilities = min(to.Vulnerabilities+1, maxCounted)
	p.Say(rule.Everyone, "%s gives %s a vulnerability in %s.", from.Hacker.Name, to.Hacker.Name, from.Called()).See("crews")
	return free
}

package intrusion

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// bot plays the hackers, and makes the defence's choices.
type bot struct{}

// What the bot assumes of numbers that are secret.
const (
	guessedPenalty  = 4
	guessedDefender = 11
)

// plan is what a hacker means to do next, and where. It has no Action if they can see no way on.
type plan struct {
	rule.Command
	at Session
}

// Move works towards an objective that is still to be done. The defence never has a move of its own.
func (bot) Move(m rule.BotView) rule.Command {
	g := m.Game.(*Game)
	next := g.planFor(m, m.Seat)
	if g.HasCrew() {
		next = g.withCrew(m, next)
	}
	if next.at.Host != nil && next.at.Number != next.at.Hacker.At {
		return rule.Command{Action: "connect", On: strconv.Itoa(next.at.Number)}
	}
	return next.Command
}

// planFor deals the objectives out in the order of the seats. A hacker whose own is met takes the next that is not.
func (g *Game) planFor(m rule.BotView, seat rule.Seat) plan {
	all := m.Goal.Objectives
	for i := range all {
		if objective := all[(int(seat-rule.Hacker)+i)%len(all)]; !slices.Contains(m.Met, objective) {
			return g.planTowards(seat, objective)
		}
	}
	return plan{}
}

func (g *Game) planTowards(seat rule.Seat, objective string) plan {
	for d := range g.sessions(seat) {
		if d.canReenter() {
			return plan{Command: rule.Command{Action: "reenter", On: strconv.Itoa(d.Number)}}
		}
	}
	id, what, _ := strings.Cut(objective, ":")
	switch d, found := g.nextSystem(seat, id); {
	case !found && g.nextUp() > 0:
		return plan{Command: rule.Command{Action: "wait"}}
	case !found:
		return plan{}
	case d.ID == id:
		return plan{g.pursue(d, what), d}
	default:
		return plan{g.climb(d), d}
	}
}

// withCrew has a hacker supply whoever is ahead on the same system, and pass rather than give up while another has a plan.
func (g *Game) withCrew(m rule.BotView, own plan) plan {
	hope := false
	for seat := range g.Seats() {
		if seat == m.Seat {
			continue
		}
		theirs := g.planFor(m, seat)
		hope = hope || theirs.Action != ""
		climbing := theirs.Action == "scan" || theirs.Action == "invade"
		if !climbing || own.Action != "" && (own.at.Host != theirs.at.Host || !g.isAhead(theirs.at, own.at)) {
			continue
		}
		switch d := g.Session(m.Seat, theirs.at.Host); {
		case theirs.at.stock() >= int(theirs.at.Gateway()-theirs.at.Access): // they have enough
		case d.Vulnerabilities > 0:
			return plan{rule.Command{Action: "give", On: strconv.Itoa(int(seat - rule.Hacker + 1))}, d}
		case d.Obstacle() == "" && g.scanSkill(d, 0).Total() >= gurps.LeastSkill:
			return plan{rule.Command{Action: "scan"}, d}
		}
	}
	if own.Action == "" && hope {
		return plan{Command: rule.Command{Action: "pass"}}
	}
	return own
}

// isAhead reports whether a has more access to a system than b, or as much and is better at invading.
func (g *Game) isAhead(a, b Session) bool {
	skill := func(d Session) int {
		terms := g.invasionTerms(d)
		return g.hackingTotal(d, terms[:])
	}
	return cmp.Or(int(a.Access-b.Access), skill(a)-skill(b), int(b.Seat-a.Seat)) > 0
}

// nextSystem is what seems to be the system with an ID, or else the likeliest way on to it.
func (g *Game) nextSystem(seat rule.Seat, id string) (next Session, found bool) {
	wayOn := func(d Session) bool {
		return d.Obstacle() == "" && d.Access < d.Gateway() && g.invasionSkill(d).Total() >= gurps.LeastSkill
	}
	here := g.Here(seat)
	if here.ID == id && here.Obstacle() == "" || here.Firewall && wayOn(here) {
		return here, true
	}
	for i := range slices.Backward(g.Hosts) {
		switch d := g.Session(seat, &g.Hosts[i]); {
		case d.ID != id:
		case d.Obstacle() == "":
			return d, true
		case d.Down > 0:
			return next, false
		}
	}
	for i := range slices.Backward(g.Hosts) {
		if d := g.Session(seat, &g.Hosts[i]); wayOn(d) {
			return d, true
		}
	}
	return next, false
}

// pursue does what the goal asks of a system if the hacker has the access, and otherwise climbs.
func (g *Game) pursue(d Session, what string) rule.Command {
	if a := d.activity(what); a != nil && d.Access >= a.Level() {
		return rule.Command{Action: "perform", On: what}
	}
	attack := attackNamed(what)
	if attack < 0 || d.Access < Attacks[attack].Needs {
		return g.climb(d)
	}
	if attack == restart && d.Firewall {
		return rule.Command{Action: "reboot"}
	}
	skill := g.attackSkill(d, attack, 0).Total()
	if skill < gurps.LeastSkill {
		return g.climb(d)
	}
	stealth, chance := g.bestStealth(d, skill)
	// A rung is worth +2 to the lesser attacks, so a spare vulnerability is better spent than a poor try.
	if chance < 0.5 && Attacks[attack].Needs < Privileged && d.Access < Administrator && d.stock() > 0 &&
		g.guess(g.invasionSkill(d).Total()) >= 10 {
		return rule.Command{Action: "invade"}
	}
	return rule.Command{Action: what, Args: rule.Args{"stealth": strconv.Itoa(stealth)}}
}

// guess is an effective skill, less what the secret terms are likely to take.
func (g *Game) guess(skill int) int {
	if g.StatsHidden {
		return skill - guessedPenalty
	}
	return skill
}

// bestStealth is the stealth at which an attack is likeliest both to succeed and to go unnoticed.
func (g *Game) bestStealth(d Session, skill int) (best int, bestChance float64) {
	defenders := g.defenders(d.Host)
	if g.StatsHidden {
		defenders = []rule.Term{{Value: guessedDefender}}
	}
	for stealth := 0; stealth <= min(skill-gurps.LeastSkill, maxStealth); stealth++ {
		chance := succeeds(g.guess(skill) - stealth)
		for _, defender := range defenders {
			chance *= 1 - succeeds(defender.Value-stealth)
		}
		if chance > bestChance {
			best, bestChance = stealth, chance
		}
	}
	return best, bestChance
}

// succeeds is the chance of a success roll, if the skill allows one.
func succeeds(skill int) float64 {
	if skill < gurps.LeastSkill {
		return 0
	}
	return dice.ThreeD6.Spread().Chance(func(roll int) bool { return gurps.Margin(skill, roll) >= 0 })
}

// climb invades or scans, or gives up if the next rung is hopeless.
func (g *Game) climb(d Session) rule.Command {
	switch {
	case d.Access == Administrator || g.invasionSkill(d).Total() < gurps.LeastSkill:
		return rule.Command{}
	case d.stock() > 0:
		return rule.Command{Action: "invade"}
	case g.scanSkill(d, 0).Total() < gurps.LeastSkill:
		return rule.Command{}
	}
	return rule.Command{Action: "scan"}
}

// Choose makes either side's choices.
func (bot) Choose(m rule.BotView, ask *rule.Ask) int {
	g := m.Game.(*Game)
	switch ask.ID {
	case "countermeasure":
		return g.likelyCountermeasure(m, ask)
	case "defence":
		return g.likelyDefence(m)
	case "counterscan":
		if m.Goal.Untraced {
			return sheet.Index(ask.Options, fendOff)
		}
		return sheet.Index(ask.Options, pressOn)
	case "probe", "guard":
		return m.Rand.IntN(ask.Even)
	}
	return ask.Default
}

// likelyCountermeasure keeps the hacker guessing. Only a person pulls the plug or thinks to scan back, and nobody
// switches off their own implant.
func (g *Game) likelyCountermeasure(m rule.BotView, ask *rule.Ask) int {
	d := g.Here(g.actor())
	switch all := sheet.Index(ask.Options, allAtOnce); {
	case d.Person > 0 && d.Access >= Privileged && !d.Implant:
		return sheet.Index(ask.Options, shutDown)
	case all >= 0:
		return all
	case d.Person > 0 && d.Hacker.Breached == Denied && m.Rand.IntN(4) == 0:
		return sheet.Index(ask.Options, counterScan)
	}
	return m.Rand.IntN(ask.Even)
}

// likelyDefence is the best against an even pick, with ties broken at random.
func (g *Game) likelyDefence(m rule.BotView) int {
	d := g.Here(m.Seat)
	best, bestWorth, first := 0, 0, m.Rand.IntN(len(Defences))
	for n := range Defences {
		j, worth := (first+n)%len(Defences), 0
		for i := range d.Counters() {
			worth += g.matchup(i, j) + d.Hacker.drill(Kind(Defences[j].ID)).Value
		}
		if n == 0 || worth > bestWorth {
			best, bestWorth = j, worth
		}
	}
	return best
}

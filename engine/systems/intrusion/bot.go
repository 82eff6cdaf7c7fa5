package intrusion

import (
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/dice"
	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// bot plays the hacker, and makes the defence's choices.
type bot struct{}

// What the bot assumes of numbers that are secret.
const (
	guessedPenalty  = 4
	guessedDefender = 11
)

// Move works towards the first objective that is still to be done. The defence never has a move of its own.
func (bot) Move(m rule.BotView) rule.Command {
	g := m.Game.(*Game)
	i := slices.IndexFunc(m.Goal.Objectives, func(objective string) bool { return !slices.Contains(m.Met, objective) })
	if i < 0 {
		return rule.Command{}
	}
	id, what, _ := strings.Cut(m.Goal.Objectives[i], ":")
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.canReenter() {
			return rule.Command{Action: "reenter", On: strconv.Itoa(d.Number)}
		}
	}
	switch d := g.nextSystem(id); {
	case d == nil && g.nextUp() > 0:
		return rule.Command{Action: "wait"}
	case d == nil:
		return rule.Command{}
	case d.Number != g.At:
		return rule.Command{Action: "connect", On: strconv.Itoa(d.Number)}
	case d.ID == id:
		return g.pursue(d, what)
	default:
		return g.climb(d)
	}
}

// nextSystem is what seems to be the system with an ID, or else the likeliest way on to it.
func (g *Game) nextSystem(id string) *Host {
	wayOn := func(d *Host) bool {
		return d.Obstacle() == "" && d.Access < d.Gateway() && g.invasionSkill(d).Total() >= gurps.LeastSkill
	}
	if here := g.Here(); here.ID == id && here.Obstacle() == "" || here.Firewall && wayOn(here) {
		return here
	}
	for i := range slices.Backward(g.Hosts) {
		switch d := &g.Hosts[i]; {
		case d.ID != id:
		case d.Obstacle() == "":
			return d
		case d.Down > 0:
			return nil
		}
	}
	for i := range slices.Backward(g.Hosts) {
		if d := &g.Hosts[i]; wayOn(d) {
			return d
		}
	}
	return nil
}

// pursue does what the goal asks of a system if the hacker has the access, and otherwise climbs.
func (g *Game) pursue(d *Host, what string) rule.Command {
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
	if chance < 0.5 && Attacks[attack].Needs < Privileged && d.Access < Administrator && d.Vulnerabilities+d.Planted > 0 &&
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
func (g *Game) bestStealth(d *Host, skill int) (best int, bestChance float64) {
	defenders := g.defenders(d)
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
func (g *Game) climb(d *Host) rule.Command {
	switch {
	case d.Access == Administrator || g.invasionSkill(d).Total() < gurps.LeastSkill:
		return rule.Command{}
	case d.Vulnerabilities+d.Planted > 0:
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
	d := g.Here()
	switch all := sheet.Index(ask.Options, allAtOnce); {
	case d.Person > 0 && d.Access >= Privileged && !d.Implant:
		return sheet.Index(ask.Options, shutDown)
	case all >= 0:
		return all
	case d.Person > 0 && g.Hacker.Breached == Denied && m.Rand.IntN(4) == 0:
		return sheet.Index(ask.Options, counterScan)
	}
	return m.Rand.IntN(ask.Even)
}

// likelyDefence is the best against an even pick, with ties broken at random.
func (g *Game) likelyDefence(m rule.BotView) int {
	best, bestWorth, first := 0, 0, m.Rand.IntN(len(Defences))
	for n := range Defences {
		j, worth := (first+n)%len(Defences), 0
		for i := range g.Here().Counters() {
			worth += g.matchup(i, j) + g.Hacker.drill(Kind(Defences[j].ID)).Value
		}
		if n == 0 || worth > bestWorth {
			best, bestWorth = j, worth
		}
	}
	return best
}

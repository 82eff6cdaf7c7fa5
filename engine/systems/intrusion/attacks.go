package intrusion

import (
	"slices"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// Attack is one of the eight things that a hacker can do to a system from inside it.
type Attack struct {
	ID, Name string // the ID also names its action, its roll and its heading in the rule reference
	Needs    Access
	detail   string
}

// The attacks' places in Attacks.
const (
	slowdown = iota
	database
	instability
	plant
	restart
	corrupt
	overheat
	rootkit
)

// Attacks is all eight, by the access that they need.
var Attacks = [...]Attack{
	slowdown:    {"slowdown", "System slowdown", Guest, "Makes it lag"},
	database:    {"database", "Database crack", User, "Takes what the database holds"},
	instability: {"instability", "General instability", User, "Weakens whatever it runs"},
	plant:       {"plant", "Create vulnerability", Privileged, "Leaves a way in for anyone"},
	restart:     {"restart", "System restart", Privileged, "Takes it down for minutes, and you with it"},
	corrupt:     {"corrupt", "Logical corruption", Administrator, "Useless until restored"},
	overheat:    {"overheat", "Physical overheating", Administrator, "Ruins the hardware"},
	rootkit:     {"rootkit", "Install rootkit", Administrator, "A lasting way back in"},
}

// Foiled counts, for each attack, the tries that a countermeasure has cut short.
type Foiled [len(Attacks)]int

func attackNamed(id string) int {
	return slices.IndexFunc(Attacks[:], func(a Attack) bool { return a.ID == id })
}

var (
	lands    = rule.Outcome{Label: "Works", Success: true}
	slows    = rule.Outcome{Label: "Slows it by {n} second{s}", Success: true}
	shakes   = rule.Outcome{Label: "Works, with {n} step{s} to spend", Success: true}
	plants   = rule.Outcome{Label: "Plants {n}", Success: true}
	scorches = rule.Outcome{Label: "Ruins it, and burns its owner for {n}d", Success: true}
	misses   = rule.Outcome{Label: "Fails"}
	foiled   = rule.Outcome{Label: "Is foiled, but stays in"}
)

func (g *Game) attackSkill(d Session, attack, stealth int) rule.Sum {
	a, skill := &Attacks[attack], make(rule.Sum, 0, 4)
	if a.Needs < Privileged {
		skill = append(skill, rule.Known(2*int(d.Access-a.Needs), "Higher access", a.ID))
	}
	complexity := g.secret(-d.Complexity, "Complexity", a.ID)
	switch attack {
	case database:
		skill = append(skill, g.secret(-d.Database, "The database’s Complexity", a.ID))
	case plant:
		skill = append(skill, rule.Known(-5, a.Name, a.ID), complexity)
	case restart:
		skill = append(skill, rule.Known(-3, a.Name, a.ID))
	case corrupt:
		skill = append(skill, complexity)
	case overheat:
		if g.has(harshOverheating) {
			skill = append(skill, complexity, rule.Known(-3, a.Name, "switches"))
		} else {
			skill = append(skill, g.secret(-max(d.Complexity-3, 0), "Complexity over 3", a.ID))
		}
	}
	return g.hacking(d, append(skill, rule.Known(-2*d.Foiled[attack], "Foiled before", "attacks"), stealthTerm(stealth))...)
}

// attack is the procedure that all eight share: the roll, detection, any contest, and only then the effect.
func (g *Game) attack(p *rule.Play, d Session, attack int, c rule.Command) rule.Outcome {
	a, stealth := &Attacks[attack], c.Int("stealth")
	roll := g.attempt(p, d, rule.Roll{ID: a.ID, Name: a.Name, Sum: g.attackSkill(d, attack, stealth)})
	met := g.detect(p, d, stealth, false)

	outcome := foiled
	switch {
	case (met.result == unopposed || attack == rootkit && met.result != dropped) && roll.AtLeast(0):
		d.Foiled[attack] = 0
		d.achieve(a.ID)
		outcome = g.land(p, d, attack, roll, c.Args["program"])
	case met.result == unopposed:
		p.Say(rule.Everyone, "%s’s attack fails.", d.Hacker.Name).With(roll).See(a.ID)
		return misses
	case met.result == won || met.result == tied:
		d.Foiled[attack] = min(d.Foiled[attack]+1, maxCounted)
		p.Say(rule.Everyone, "Security foils the attack, but loses sight of %s. The next try is at %s.",
			d.Hacker.Name, rule.Signed(-2*d.Foiled[attack])).With(roll).See("attacks")
	default:
		p.Say(rule.Everyone, "Security cuts %s’s attack short.", d.Hacker.Name).With(roll).See("attacks")
	}
	if met.result == thrownOut {
		g.expel(p, d)
		if !outcome.Success {
			return expelled
		}
	}
	return outcome
}

// land is the effect of an attack that has succeeded.
func (g *Game) land(p *rule.Play, d Session, attack int, roll rule.Throw, program string) rule.Outcome {
	tell := func(format string, args ...any) {
		p.Say(rule.Everyone, format, args...).With(roll).As(rule.Good).See(Attacks[attack].ID)
	}
	switch attack {
	case slowdown:
		return g.slow(p, d, roll, program)
	case instability:
		return g.destabilise(p, d, roll)
	case database:
		tell("%s cracks the database on %s, and takes what it holds.", d.Hacker.Name, d.Called())
	case plant:
		n := 1 + roll.Every(5)
		d.Planted = min(d.Planted+n, maxCounted)
		tell("%s plants %s in %s, for anyone to use.", d.Hacker.Name, someVulnerabilities(n), d.Called())
		return plants.Of(n)
	case restart:
		tell("%s restarts, and drops %s as it goes.", d.Called(), d.Hacker.Name)
		g.takeDown(p, d, d.Complexity*rule.Minute)
	case corrupt:
		tell("%s corrupts %s. It is useless until somebody restores it.", d.Hacker.Name, d.Called())
		d.Ruin = Corrupted
		g.ejectOthers(p, d)
		g.eject(d)
	case overheat:
		tell("%s overheats, and its hardware is ruined.", d.Called())
		d.Ruin = BurntOut
		g.ejectOthers(p, d)
		g.eject(d)
		if d.Implant {
			return burn(p, d, roll.Every(2))
		}
	case rootkit:
		p.Settled()
		tell("%s installs a rootkit on %s.", d.Hacker.Name, d.Called())
		d.installRootkit(p, roll.Value())
	}
	return lands
}

// burn is what overheating does to the person that a system is inside.
func burn(p *rule.Play, d Session, count int) rule.Outcome {
	if count == 0 {
		p.Say(rule.Everyone, "Its owner is unhurt. To burn them, the attack had to succeed by 2.").See("overheat")
		return lands
	}
	damage := p.Roll(rule.Roll{
		ID: "burn", Name: "Burning damage", By: d.Seat, Place: d.Place(), For: rule.Everyone, Dice: dice.Dice{Count: count, Sides: 6},
	})
	p.Say(rule.Everyone, "Its owner takes %dd burning, ignoring DR: %d damage.", count, damage.Peek()).
		With(damage).As(rule.Loud).See("overheat")
	return scorches.Of(count)
}

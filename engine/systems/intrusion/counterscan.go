package intrusion

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const (
	fendOff = "defend"
	pressOn = "press"
)

var counterScanAnswers = []sheet.Option{
	{ID: fendOff, Label: "Stop and defend", Detail: "Drop the action, and contest it with the roles reversed."},
	{ID: pressOn, Label: "Press on", Detail: "The action goes ahead, but each side may gain Guest on the other."},
}

var counterScanBonus = rule.Known(3, "Counter-scan", "counter-scan")

// faceCounterScan lets the hacker choose between their action and their own rig.
func (g *Game) faceCounterScan(p *rule.Play, d *Host, defence string) encounter {
	p.Say(rule.Everyone, "Counter-scan: %s turns on %s’s own rig.", d.Called(), g.Hacker.Name).
		Draw(g.reveal(counterScan, defence, "").figure()...).As(rule.Bad).See("counter-scan")
	answer := p.Choose(rule.Ask{
		ID: "counterscan", By: rule.Hacker, Question: "Your rig is being scanned. What now?", Rule: "counter-scan",
		Options: counterScanAnswers,
	})
	if answer == fendOff {
		g.defendRig(p, d)
		return encounter{result: dropped}
	}
	probe := bestOf(p, g.counterScanRoll(
		rule.Known(-g.Hacker.Rig, "The rig’s Complexity", "counter-scan"),
		rule.Known(encryptionPenalty(g.Hacker.best(Encryption)), "The rig’s Memory Encryption", "programs"),
	), g.defenders(d))
	if !probe.AtLeast(0) {
		p.Say(rule.Everyone, "%s presses on, and the counter-scan finds no way in.", g.Hacker.Name).With(probe).See("counter-scan")
		return encounter{}
	}
	g.trace(p, d, probe)
	if d.Access == Denied {
		g.admit(p, d, Guest)
	}
	return encounter{}
}

func (g *Game) counterScanRoll(modifiers ...rule.Term) rule.Roll {
	return rule.Roll{
		ID: "counterscan", Name: "Counter-scan", By: rule.Defender, For: g.statsAudience(),
		Sum: append(rule.Sum{counterScanBonus}, modifiers...),
	}
}

// defendRig is the contest with the roles reversed. The hacker may not counter-scan in turn.
func (g *Game) defendRig(p *rule.Play, d *Host) {
	counters := d.Counters()
	defence := p.Choose(rule.Ask{
		ID: "probe", By: rule.Defender, Question: "How does the counter-scan hold on?", Rule: "counter-scan",
		Options: g.defenceCards(p, counters, new(Intruder)), Secret: true, Even: len(Defences),
	})
	counter := p.Choose(rule.Ask{
		ID: "guard", By: rule.Hacker, Question: "Which countermeasure do you run?", Rule: "counter-scan",
		Options: counters, Secret: true, Even: len(counters),
	})
	cards := g.reveal(counter, defence, counter)
	cards.Reversed = true
	matchup := g.matchup(sheet.Index(Contested, counter), sheet.Index(Defences, defence))
	p.Say(rule.Everyone, "%s’s %s meets %s: the counter-scan is at %s.", g.Hacker.Name, CardName(counter), CardName(defence), rule.Signed(matchup)).
		Draw(cards.figure()...).See("counter-scan")

	skills := []rule.Term{rule.Known(max(g.Hacker.Programming, g.Hacker.Skill), "Programming or Hacking", "counter-scan")}
	for _, program := range g.Hacker.Programs {
		if program.Kind == Guardian {
			skills = append(skills, rule.Known(GuardianSkill(program.Complexity), "Guardian’s Programming", "guardians"))
		}
	}
	probe := bestOf(p, g.counterScanRoll(rule.Known(matchup, "Matchup", "countermeasures")), g.defenders(d))
	lead := probe.Minus(bestOf(p, rule.Roll{ID: "guard", Name: "Defending the rig", By: rule.Hacker, For: rule.Everyone}, skills))
	if lead.AtLeast(1) {
		g.trace(p, d, lead)
	} else {
		p.Say(rule.Everyone, "%s keeps the counter-scan out.", g.Hacker.Name).With(lead).As(rule.Good).See("counter-scan")
	}
}

func (g *Game) trace(p *rule.Play, d *Host, roll rule.Throw) {
	g.Hacker.Breached = max(g.Hacker.Breached, Guest)
	p.Say(rule.Everyone, "The counter-scan gets through: %s has Guest access to %s’s rig, and knows who is there.", d.Called(), g.Hacker.Name).
		With(roll).As(rule.Loud).See("counter-scan")
}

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
	{ID: fendOff, Label: "Stop and defend", Detail: "Give up this action, and fight to keep it out."},
	{ID: pressOn, Label: "Press on", Detail: "Finish the action, and risk being traced."},
}

var counterScanBonus = rule.Known(3, "Counter-scan", "counter-scan")

// faceCounterScan lets the hacker choose between their action and their own rig.
func (g *Game) faceCounterScan(p *rule.Play, d Session, defence string) encounter {
	p.Say(rule.Everyone, "Security scans back, looking for %s’s rig.", d.Hacker.Name).
		Draw(g.reveal(counterScan, defence, "").figure()...).As(rule.Bad).See("counter-scan")
	answer := p.Choose(rule.Ask{
		ID: "counterscan", By: d.Seat, Question: "Your rig is being scanned. What now?", Rule: "counter-scan",
		Options: counterScanAnswers,
	})
	if answer == fendOff {
		g.defendRig(p, d)
		return encounter{result: dropped}
	}
	probe := bestOf(p, d, g.counterScanRoll(
		rule.Known(-d.Hacker.Rig, "The rig’s Complexity", "counter-scan"),
		rule.Known(encryptionPenalty(d.Hacker.best(Encryption)), "The rig’s Memory Encryption", "programs"),
	), g.defenders(d.Host))
	if !probe.AtLeast(0) {
		p.Say(rule.Everyone, "%s presses on, and the counter-scan finds no way in.", d.Hacker.Name).With(probe).See("counter-scan")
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
func (g *Game) defendRig(p *rule.Play, d Session) {
	counters := d.Counters()
	defence := p.Choose(rule.Ask{
		ID: "probe", By: rule.Defender, Question: "Which defence does the counter-scan use?", Rule: "counter-scan",
		Options: g.defenceCards(p, counters, new(Intruder)), Secret: true, Even: len(Defences),
	})
	counter := p.Choose(rule.Ask{
		ID: "guard", By: d.Seat, Question: "How do you keep it out?", Rule: "counter-scan",
		Options: g.counterCards(p, counters, len(counters)), Secret: true, Even: len(counters),
	})
	cards := g.reveal(counter, defence, counter)
	cards.Reversed = true
	row := sheet.Index(Contested, counter)
	matchup := g.matchup(row, sheet.Index(Defences, defence))
	p.Say(rule.Everyone, "%s", clash(d.Hacker.Name, tactics[row].deed, "security", defence, matchup)).
		Draw(cards.figure()...).See("counter-scan")

	skills := []rule.Term{rule.Known(max(d.Hacker.Programming, d.Hacker.Skill), "Programming or Hacking", "counter-scan")}
	for _, program := range d.Hacker.Programs {
		if program.Kind == Guardian {
			skills = append(skills, rule.Known(GuardianSkill(program.Complexity), "Guardian’s Programming", "guardians"))
		}
	}
	probe := bestOf(p, d, g.counterScanRoll(rule.Known(matchup, "Matchup", "countermeasures")), g.defenders(d.Host))
	lead := probe.Minus(bestOf(p, d, rule.Roll{ID: "guard", Name: "Defending the rig", By: d.Seat, For: rule.Everyone}, skills))
	if lead.AtLeast(1) {
		g.trace(p, d, lead)
	} else {
		p.Say(rule.Everyone, "%s keeps the counter-scan out.", d.Hacker.Name).With(lead).As(rule.Good).See("counter-scan")
	}
}

func (g *Game) trace(p *rule.Play, d Session, roll rule.Throw) {
	d.Hacker.Breached = max(d.Hacker.Breached, Guest)
	p.Say(rule.Everyone, "%s is traced. Security gets into the rig as a Guest, and sees who is there.", d.Hacker.Name).
		With(roll).As(rule.Loud).See("counter-scan")
}

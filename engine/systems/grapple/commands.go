package grapple

import (
	"slices"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// allOutLead is the margin of victory that allows a forced All-Out Attack.
const allOutLead = 5

var (
	obeys       = rule.Outcome{Label: "The target obeys", Success: true}
	obeysAllOut = rule.Outcome{Label: "The target obeys, even All-Out", Success: true}
)

// Transfer is a file on its way to the hacker.
type Transfer struct {
	File int `json:"file"`
	Left int `json:"left"`
}

func (b Bout) commandActions() []rule.Action {
	var all []rule.Action
	add := func(id, on, label, heading, why string) {
		a := rule.Action{ID: id, On: on, Label: label, Rule: heading, Why: why, Placement: rule.Main, Params: withManeuver}
		if b.Grip.Control {
			a.Detail = "No roll needed"
		}
		all = append(all, a)
	}
	for _, f := range b.Target.Files {
		if b.Holds(Memory) && !b.Target.Copied(f.ID) && b.Target.Copying(f.ID) == 0 {
			all = append(all, rule.Action{
				ID: Copy, On: On(f.ID), Label: "Copy “" + f.Name + "”", Detail: "Free action. The copy takes " + rule.Duration(f.Seconds),
				Rule: "memory", Placement: rule.Main,
			})
		}
	}
	inert := ""
	if state := b.Target.Helpless(); state != "" {
		inert = "It cannot act while " + state + "."
	} else if b.Target.Forced {
		inert = "A crewmate has already forced its next maneuver."
	}
	for _, w := range b.Target.Weapons {
		if b.Holds(w.Subsystem()) {
			add(Fire, On(w.ID), "Force an attack: "+w.Name, "weapons", inert)
		}
	}
	if b.Target.Motive != "" && b.Holds(Motive) {
		add(Steer, "", "Force a move", "motive", inert)
	}
	for _, sensor := range b.Target.Sensors {
		if b.Holds(Senses) && !b.Target.Blind(sensor.ID) {
			add(Blind, On(sensor.ID), "Disable "+sensor.Name, "senses", "")
		}
	}
	return all
}

// command is the hacker's lead in making a held system obey. Complete control needs no contest, and its lead is
// the one passed as controlled.
func (b Bout) command(p *rule.Play, controlled int, id, name string, terms ...rule.Term) rule.Throw {
	if b.Grip.Control {
		b.refuseMoveAndAttack(p)
		return rule.Throw{}.Map(func(int) int { return controlled })
	}
	return b.contest(p, gurps.QuickContest, id, name, terms...)
}

func (t *Target) shrugsOff(p *rule.Play, lead rule.Throw, heading string) rule.Outcome {
	t.suspect(glitch)
	sentence := "%s refuses the command."
	if t.Disabled() {
		sentence = "The command does not get through to %s."
	}
	p.Say(rule.Everyone, sentence, t.Name).With(lead).As(rule.Bad).See(heading)
	return resisted
}

var moveOptions = []sheet.Option{{ID: "Move", Label: "Move"}, {ID: "Change Posture", Label: "Change Posture"}}

func (b Bout) steer(p *rule.Play) rule.Outcome {
	lead := b.command(p, 1, "command", "Force a move")
	if !lead.AtLeast(1) {
		return b.Target.shrugsOff(p, lead, "motive")
	}
	p.Say(rule.Everyone, "%s forces %s to move.", b.Hacker.Name, b.Target.Name).With(lead).As(rule.Good).See("motive")
	maneuver := p.Choose(rule.Ask{ID: "move", By: b.Hacker.Seat, Question: "What must it do?", Rule: "motive", Options: moveOptions})
	b.Target.Forced = true
	b.Target.suffer(Deed{Kind: objectiveMove})
	p.Say(rule.Everyone, "It must spend its next turn on a %s.", maneuver).As(rule.Good).See("motive")
	return obeys
}

func (b Bout) fire(p *rule.Play, w Weapon) rule.Outcome {
	lead := b.command(p, allOutLead, "command", "Force an attack")
	if !lead.AtLeast(1) {
		return b.Target.shrugsOff(p, lead, "weapons")
	}
	outcome, options := obeys, []sheet.Option{{ID: "an Attack", Label: "Attack"}}
	if lead.AtLeast(allOutLead) {
		outcome, options = obeysAllOut, append(options, sheet.Option{ID: "an All-Out Attack", Label: "All-Out Attack"})
	}
	if b.Target.Motive != "" && b.Holds(Motive) {
		options = append(options, sheet.Option{ID: "a Move and Attack", Label: "Move and Attack"})
	}
	p.Say(rule.Everyone, "%s forces %s to use its weapon: %s.", b.Hacker.Name, b.Target.Name, w.Name).With(lead).As(rule.Good).See("weapons")
	maneuver := p.Choose(rule.Ask{ID: "attack", By: b.Hacker.Seat, Question: "How must it attack?", Rule: "weapons", Options: options})
	b.Target.Forced = true
	b.Target.suffer(Deed{objectiveFire, w.ID})
	p.Say(rule.Everyone, "It must spend its next turn on %s.", maneuver).As(rule.Good).See("weapons")
	attribute, level := "DX", b.Target.DX
	if w.IQBased {
		attribute, level = "IQ", b.Target.IQ
	}
	p.Say(b.numbersFor(), "Roll the forced attack at %s, before modifiers: skill %d − %s %d + hacker’s IQ %d.",
		rule.Numeral(w.Skill-level+b.Hacker.IQ), w.Skill, attribute, level, b.Hacker.IQ).See("weapons")
	return outcome
}

// Blind reports whether a hacker has disabled a sensor.
func (t *Target) Blind(sensor int) bool {
	return t.anyGrip(func(g *Grip) bool { return slices.Contains(g.Blinded, sensor) })
}

func (b Bout) blind(p *rule.Play, sensor Part) rule.Outcome {
	lead := b.command(p, 1, "command", "Disable a sensor")
	if !lead.AtLeast(1) {
		return b.Target.shrugsOff(p, lead, "senses")
	}
	b.Grip.Blinded = append(b.Grip.Blinded, sensor.ID)
	b.Target.suspect(blatant)
	p.Say(rule.Everyone, "%s disables a sensor on %s: %s.", b.Hacker.Name, b.Target.Name, sensor.Name).With(lead).As(rule.Good).See("senses")
	return obeys
}

// Copied reports whether the crew has a whole copy of a file.
func (t *Target) Copied(file int) bool { return slices.Contains(t.Deeds, Deed{objectiveCopy, file}) }

// Copying is the seconds left of a file's transfer, or 0 if none is under way.
func (t *Target) Copying(file int) int {
	for i := range t.Links {
		for _, transfer := range t.Links[i].Grip.Transfers {
			if transfer.File == file {
				return transfer.Left
			}
		}
	}
	return 0
}

func (t *Target) fileName(id int) string {
	if i := find(t.Files, id); i >= 0 {
		return t.Files[i].Name
	}
	return "a file"
}

func (b Bout) copyFile(p *rule.Play, f File) {
	if b.Target.Read = true; f.Seconds == 0 {
		b.Target.finishCopy(p, f.ID)
		return
	}
	b.Grip.Transfers = append(b.Grip.Transfers, Transfer{f.ID, f.Seconds})
	p.Say(rule.Everyone, "%s starts copying “%s”, and has to keep hold of the memory for %s.", b.Hacker.Name, f.Name, rule.Duration(f.Seconds)).See("memory")
}

func (t *Target) finishCopy(p *rule.Play, file int) {
	t.record(Deed{objectiveCopy, file})
	p.Say(rule.Everyone, "The copy of “%s” is complete.", t.fileName(file)).As(rule.Good).See("memory")
}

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
	obeysAllOut = rule.Outcome{Label: "The target obeys, and can be made to go All-Out", Success: true}
)

// Transfer is a file on its way to the hacker.
type Transfer struct {
	File int `json:"file"`
	Left int `json:"left"`
}

func (s *State) commandActions(t *Target) []rule.Action {
	var all []rule.Action
	add := func(id, on, label, heading, why string) {
		a := rule.Action{ID: id, On: on, Label: label, Rule: heading, Why: why, Placement: rule.Main, Params: withManeuver}
		if t.Grip.Control {
			a.Detail = "No contest"
		}
		all = append(all, a)
	}
	for _, f := range t.Files {
		if t.Holds(Memory) && !t.Copied(f.ID) && t.Copying(f.ID) == 0 {
			all = append(all, rule.Action{
				ID: Copy, On: On(f.ID), Label: "Copy “" + f.Name + "”", Detail: "Free to start, takes " + Duration(f.Seconds),
				Rule: "memory", Placement: rule.Main,
			})
		}
	}
	inert := ""
	if state := t.Helpless(); state != "" {
		inert = "It cannot act while " + state + "."
	}
	for _, w := range t.Weapons {
		if t.Holds(w.Subsystem()) {
			add(Fire, On(w.ID), "Force an attack: "+w.Name, "weapons", inert)
		}
	}
	if t.Motive != "" && t.Holds(Motive) {
		add(Steer, "", "Force a move", "motive", inert)
	}
	for _, sensor := range t.Sensors {
		if t.Holds(Senses) && !t.Blind(sensor.ID) {
			add(Blind, On(sensor.ID), "Disable "+sensor.Name, "senses", "")
		}
	}
	return all
}

// command is the hacker's lead in making a held system obey. Complete control needs no contest, and its lead is
// the one passed as controlled.
func (s *State) command(p *rule.Play, t *Target, controlled int, id, name string, terms ...rule.Term) rule.Throw {
	if t.Grip.Control {
		s.refuseMoveAndAttack(p)
		return rule.Throw{}.Map(func(int) int { return controlled })
	}
	return s.contest(p, gurps.QuickContest, t, id, name, terms...)
}

func (t *Target) shrugsOff(p *rule.Play, lead rule.Throw, heading string) rule.Outcome {
	t.suspect(glitch)
	sentence := "%s fights the command down."
	if t.Disabled() {
		sentence = "The command does not get through to %s."
	}
	p.Say(rule.Everyone, sentence, t.Name).With(lead).As(rule.Bad).See(heading)
	return resisted
}

var moveOptions = []sheet.Option{{ID: "Move", Label: "Move"}, {ID: "Change Posture", Label: "Change Posture"}}

func (s *State) steer(p *rule.Play, t *Target) rule.Outcome {
	lead := s.command(p, t, 1, "command", "Force a move")
	if !lead.AtLeast(1) {
		return t.shrugsOff(p, lead, "motive")
	}
	p.Say(rule.Everyone, "%s drives %s’s %s.", s.Hacker.Name, t.Name, t.Motive).With(lead).As(rule.Good).See("motive")
	maneuver := p.Choose(rule.Ask{ID: "move", By: rule.Hacker, Question: "What must it do?", Rule: "motive", Options: moveOptions})
	t.Forced = true
	t.suffer(Deed{Kind: objectiveMove})
	p.Say(rule.Everyone, "It must spend its turn on a %s of %s’s choosing.", maneuver, s.Hacker.Name).As(rule.Good).See("motive")
	return obeys
}

func (s *State) fire(p *rule.Play, t *Target, w Weapon) rule.Outcome {
	lead := s.command(p, t, allOutLead, "command", "Force an attack")
	if !lead.AtLeast(1) {
		return t.shrugsOff(p, lead, "weapons")
	}
	outcome, options := obeys, []sheet.Option{{ID: "an Attack", Label: "Attack"}}
	if lead.AtLeast(allOutLead) {
		outcome, options = obeysAllOut, append(options, sheet.Option{ID: "an All-Out Attack", Label: "All-Out Attack"})
	}
	if t.Motive != "" && t.Holds(Motive) {
		options = append(options, sheet.Option{ID: "a Move and Attack", Label: "Move and Attack"})
	}
	p.Say(rule.Everyone, "%s takes aim with %s’s %s.", s.Hacker.Name, t.Name, w.Name).With(lead).As(rule.Good).See("weapons")
	maneuver := p.Choose(rule.Ask{ID: "attack", By: rule.Hacker, Question: "How must it attack?", Rule: "weapons", Options: options})
	t.Forced = true
	t.suffer(Deed{objectiveFire, w.ID})
	p.Say(rule.Everyone, "It must spend its turn on %s.", maneuver).As(rule.Good).See("weapons")
	attribute, level := "DX", t.DX
	if w.IQBased {
		attribute, level = "IQ", t.IQ
	}
	p.Say(s.numbersFor(), "Roll the forced attack at %s, before modifiers: skill %d − %s %d + hacker’s IQ %d.",
		rule.Numeral(w.Skill-level+s.Hacker.IQ), w.Skill, attribute, level, s.Hacker.IQ).See("weapons")
	return outcome
}

// Blind reports whether the hacker has disabled a sensor.
func (t *Target) Blind(sensor int) bool { return slices.Contains(t.Grip.Blinded, sensor) }

func (s *State) blind(p *rule.Play, t *Target, sensor Part) rule.Outcome {
	lead := s.command(p, t, 1, "command", "Disable a sensor")
	if !lead.AtLeast(1) {
		return t.shrugsOff(p, lead, "senses")
	}
	t.Grip.Blinded = append(t.Grip.Blinded, sensor.ID)
	t.suspect(blatant)
	p.Say(rule.Everyone, "%s loses its %s until %s lets go.", t.Name, sensor.Name, s.Hacker.Name).With(lead).As(rule.Good).See("senses")
	return obeys
}

// Copied reports whether the hacker has a whole copy of a file.
func (t *Target) Copied(file int) bool { return slices.Contains(t.Deeds, Deed{objectiveCopy, file}) }

// Copying is the seconds left of a file's transfer, or 0 if none is under way.
func (t *Target) Copying(file int) int {
	for _, transfer := range t.Grip.Transfers {
		if transfer.File == file {
			return transfer.Left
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

func (s *State) copyFile(p *rule.Play, t *Target, f File) {
	if t.Read = true; f.Seconds == 0 {
		t.finishCopy(p, f.ID)
		return
	}
	t.Grip.Transfers = append(t.Grip.Transfers, Transfer{f.ID, f.Seconds})
	p.Say(rule.Everyone, "%s starts to copy “%s”, and must hold the memory for %s.", s.Hacker.Name, f.Name, Duration(f.Seconds)).See("memory")
}

func (t *Target) finishCopy(p *rule.Play, file int) {
	t.record(Deed{objectiveCopy, file})
	p.Say(rule.Everyone, "The copy of “%s” is complete.", t.fileName(file)).As(rule.Good).See("memory")
}

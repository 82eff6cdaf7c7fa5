package grapple

import (
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/grapple"
)

// mood is what the eye in a machine's core shows.
type mood string

const (
	unaware    mood = "unaware"
	aware      mood = "aware"
	fighting   mood = "fighting"
	helpless   mood = "helpless"
	controlled mood = "controlled"
	disabled   mood = "disabled"
)

func moodOf(t *grapple.Target) mood {
	switch {
	case t.Disabled():
		return disabled
	case t.Controlled():
		return controlled
	case t.Helpless() != "":
		return helpless
	case t.Aware && t.Fighting:
		return fighting
	case t.Aware:
		return aware
	}
	return unaware
}

// standing is a machine's mood in words.
func standing(t *grapple.Target) string {
	switch m := moodOf(t); m {
	case fighting:
		return "fighting back"
	case helpless:
		return t.Helpless()
	case controlled:
		return "under control"
	default:
		return string(m)
	}
}

// gripOn is how far the claws round the core have closed.
func gripOn(t *grapple.Target) string {
	switch {
	case t.Held(grapple.Core):
		return "core"
	case t.Grappled():
		return "access"
	}
	return "none"
}

// hold is how a hacker stands with a machine.
func hold(grip *grapple.Grip) string {
	switch {
	case grip.Control:
		return "In control"
	case !grip.Access:
		return "No access"
	case grip.Subtle:
		return "Subtle hold"
	}
	return "Loud hold"
}

// tags are what the rest of the fight needs to know, the most pressing first, with the time left on each timer.
func (s scene) tags() g.Node {
	var tags kit.Tags
	t := s.target
	if s.rivalHelps() {
		tags.Add(true, kit.Danger, t.Rival.Called()+" defends it: Hacking "+kit.Itoa(t.Rival.Skill))
	}
	for _, link := range t.Links {
		tags.Add(link.Grip.NextTry > 0 && !t.Disabled(), kit.Warn, "Break Free in "+piece.Stopwatch(link.Grip.NextTry))
	}
	tags.Add(s.bout.Strain() < 0, kit.Warn, kit.Itoa(s.bout.SystemsHeld())+" systems held: Hacking "+rule.Signed(s.bout.Strain()))
	for i := range s.game.Crew {
		hacker := &s.game.Crew[i]
		tags.Add(hacker.Injury > 0, kit.Danger, hacker.Name+": HP "+rule.Numeral(hacker.HP-hacker.Injury))
		tags.Add(hacker.Shock > 0, kit.Danger, hacker.Name+": shock "+rule.Signed(-hacker.Shock))
		tags.Add(hacker.Maneuver.Guard() != "", kit.Warn, hacker.Name+": "+hacker.Maneuver.Guard())
		tags.Add(t.Links[i].Grip.Lending, kit.Warn, hacker.Name+" defends it: Hacking "+kit.Itoa(hacker.Skill))
	}
	tags.Add(s.bout.Evaluated > 0, kit.Good, "Evaluate "+rule.Signed(s.bout.Evaluated))
	tags.Add(s.bout.Feinted > 0, kit.Good, "Feint "+rule.Signed(-s.bout.Feinted))
	tags.Add(t.Broken, kit.Good, "Disabled until repaired")
	tags.Add(t.Down > 0, kit.Good, "Disabled "+piece.Stopwatch(t.Down))
	tags.Add(t.Forced, kit.Good, "Its next turn is forced")
	tags.Add(t.Stunned && standing(t) != "stunned", kit.Good, "Stunned")
	for _, e := range t.Effects {
		tags.Add(true, kit.Good, e.String()+" "+piece.Stopwatch(e.Left))
	}
	lost := penalties(t)
	tags.Add(lost != "" && !t.Disabled(), kit.Good, "It is at "+lost)
	tags.Add(t.Injury > 0, kit.Plain, "It has "+rule.Numeral(t.HP-t.Injury)+" HP")
	for _, program := range s.game.Running() {
		tags.Add(program.Place == "" || program.Place == s.bout.Place(), kit.Plain, program.Name)
	}
	return g.Group(tags)
}

func (s scene) rivalHelps() bool { return s.target.Rival.Skill > 0 && !s.target.RivalIdle }

// penalties words what the target has lost, leaving out an attribute that is whole: "−4 DX, −6 IQ".
func penalties(t *grapple.Target) string {
	var lost []string
	iq, dx := t.Penalty()
	if dx > 0 {
		lost = append(lost, rule.Signed(-dx)+" DX")
	}
	if iq > 0 {
		lost = append(lost, rule.Signed(-iq)+" IQ")
	}
	return strings.Join(lost, ", ")
}

package intrusion

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

// coach teaches content/tutorial.json. It goes by the hacker's view alone, so it fits whatever was played, and cannot
// give the twist away.
func coach(v *view.View) (title, text string) {
	here := v.Game.(*intrusion.Game).Here(rule.Hacker)
	unmasked, inside := here.Firewall && !here.Masked(), here.Depth > 0 || here.Number > 1
	switch {
	case v.Prompt != nil:
		return "You’ve been seen.", "Security has picked one of three attacks in secret. Outguess it."
	case here.Obstacle() != "":
		return "No way in, for now.", "Take the first move to carry on, or Undo to go back."
	case unmasked && here.Access >= intrusion.Privileged:
		return "This one is beaten.", "The record is on the computer behind it. Switch to that."
	case inside && here.Access >= intrusion.User:
		return "There it is.", "With enough access, the job itself takes no roll. Read the record."
	case v.Tally.Moves == 0:
		return "You are Juno.", "Your van was towed with the haul inside. Hack the city pound to find it. First, scan for a way in."
	case here.Vulnerabilities == 0:
		return scanLesson(here, inside)
	case unmasked:
		return "It was a decoy!", "You see only what Juno believes, and this is a firewall. One more rung gets you past it."
	case inside && here.Access == intrusion.Denied:
		return "You have a way in.", "Tap a result to see its dice, or a dotted word like Guardian for its meaning. Then invade."
	case inside:
		return "One rung to go.", "Undo takes back a slip, but the dice will fall the same. Invade again."
	case here.Access == intrusion.Denied:
		return "Low rolls win.", "Each diamond is a vulnerability that you found. Spend one to invade, and climb a rung."
	}
	return "You’re in.", "Each rung is harder. The percentage is your exact chance: tap it to see why. Keep climbing."
}

// scanLesson is for a hacker with no vulnerability to spend.
func scanLesson(here intrusion.Session, inside bool) (title, text string) {
	switch {
	case here.Expulsions > 0 && here.Access == intrusion.Denied:
		return "Thrown out.", "You can try again, and it is harder now. Stealth makes a scan weaker, but quieter."
	case inside && here.Access == intrusion.Denied:
		return "The real thing.", "A Guardian watches this computer, and may notice a scan. The meter shows your danger. Scan anyway."
	}
	return "You need a way in.", "Each rung costs a vulnerability. Scan until you find one."
}

package tutorial

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

// lesson is the one thing that the coach says at a step.
type lesson struct{ title, text string }

// lessonFor goes by the hacker's view alone, so it fits whatever was played, and cannot give the twist away.
func lessonFor(v *view.View) lesson {
	here := v.Game.(*intrusion.Game).Here(rule.Hacker)
	unmasked, inside := here.Firewall && !here.Masked(), here.Depth > 0 || here.Number > 1
	switch {
	case v.Tally.Closed:
		return lesson{"That was the hacker’s side.", "Now see what the GM saw, and how to bring your players in: Invite, a table screen, passing the phone or a solo link."}
	case v.Tally.Ended != "":
		return lesson{"The job is done.", "Try what you like. To stop, tap the title and end the run."}
	case v.Prompt != nil && v.Prompt.Kind == rule.AskDice:
		return lesson{"Your dice.", "Roll them and tap the total, or leave it to the app."}
	case v.Prompt != nil:
		return lesson{"You’ve been seen.", "Security has picked one of three attacks in secret. Outguess it."}
	case here.Obstacle() != "":
		return lesson{"No way in, for now.", "Take the first move to carry on, or Undo to go back."}
	case unmasked && here.Access >= intrusion.Privileged:
		return lesson{"This one is beaten.", "The record is on the computer behind it. Switch to that."}
	case inside && here.Access >= intrusion.User:
		return lesson{"There it is.", "With enough access, the job itself takes no roll. Read the record."}
	case v.Tally.Moves == 0:
		return lesson{"You are Juno.", "Your van was towed with the haul inside. Hack the city pound to find it. First, scan for a way in."}
	case here.Vulnerabilities == 0:
		return scanLesson(here, inside)
	case unmasked:
		return lesson{"It was a decoy!", "You see only what Juno believes, and this is a firewall. One more rung gets you past it."}
	case inside && here.Access == intrusion.Denied:
		return lesson{"You have a way in.", "Tap a result to see its dice, or a dotted word like Guardian for its meaning. Then invade."}
	case inside:
		return lesson{"One rung to go.", "Undo takes back a slip, but the dice will fall the same. Invade again."}
	case here.Access == intrusion.Denied:
		return lesson{"Low rolls win.", "Each diamond is a vulnerability that you found. Spend one to invade, and climb a rung."}
	}
	return lesson{"You’re in.", "Each rung is harder. The percentage is your exact chance: tap it to see why. Keep climbing."}
}

// scanLesson is for a hacker with no vulnerability to spend.
func scanLesson(here intrusion.Session, inside bool) lesson {
	switch {
	case here.Expulsions > 0 && here.Access == intrusion.Denied:
		return lesson{"Thrown out.", "You can try again, and it is harder now. Stealth makes a scan weaker, but quieter."}
	case inside && here.Access == intrusion.Denied:
		return lesson{"The real thing.", "A Guardian watches this computer, and may notice a scan. The meter shows your danger. Scan anyway."}
	}
	return lesson{"You need a way in.", "Each rung costs a vulnerability. Scan until you find one."}
}

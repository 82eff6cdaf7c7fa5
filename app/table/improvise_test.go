package table_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems"
)

func underFire(p *apptest.Phone) *apptest.Phone {
	return p.Tap("Add a modifier").Fill("Reason", "Under fire").Fill("Modifier", "-2").Tap("Add")
}

func TestAModifierNeedsAReasonAndANumber(t *testing.T) {
	p := quick(t).Tap("Add a modifier").Fill("Modifier", "1").Tap("Add").Sees("Reason")
	p.Find("role=alert")
	p.Fill("Reason", "Rain").Fill("Modifier", "0").Tap("Add").Sees("changes nothing")
}

func TestASoloLinkCarriesTheStandingModifiers(t *testing.T) {
	gm := underFire(apptest.Open(t, "#/quick/crack").Tap("Start"))
	gm.Tap("Add a modifier").Fill("Reason", "Sneeze").Fill("Modifier", "-1").Fill("It lasts", "roll").Tap("Add")
	gm.Tap("Share").Tap("Send to the hacker").Tap("Copy the link")
	apptest.Open(t, strings.TrimPrefix(gm.Copied, gm.Address())).Tap("Start").Sees("Under fire −2").Lacks("Sneeze")
}

func TestARollThatWasAskedForCanBecomeAModifier(t *testing.T) {
	p := quick(t).Tap("More").Tap("Ask for a roll").Fill("The roll", "Phone the helpdesk").Fill("Skill", "10").Sees("50.0%")
	p.Act("ask-roll").Answer(9).Sees("succeeds: Phone the helpdesk.")
	p.Tap("Make it a modifier").Tap("Add").Sees("Phone the helpdesk +1").Lacks("Make it a modifier")
	p.Tap("Remove Phone the helpdesk +1").Sees("No longer in force")
}

func TestTheGMTellsThePlayersOrKeepsANote(t *testing.T) {
	p := quick(t).Tap("More").Tap("Tell the players").Fill("The line", "Boots on the <stairs>.").Tap("Tell them")
	p.Tap("More").Tap("Note for myself").Fill("The line", "It is the cleaner.").Tap("Note it").Sees("It is the cleaner.")
	p.PassTo(rule.Hacker).Sees("Boots on the <stairs>.").Lacks("cleaner").Lacks("Something else").Lacks("One roll")
}

func TestOneRollSettlesAQuickStartAndCanBeUndone(t *testing.T) {
	p := apptest.Open(t, "#/quick/turbo?device=door&grade=military").Tap("Start").Tap("One roll").Settle().Sees("or less on 3d6")
	p.Answer(3).Find("data-ended=won")
	p.Tap("Undo").Tap("One roll").Settle().Answer(18).Find("data-ended=lost")
	p.Tap("Undo").Tap("One roll").Settle().Tap("Roll for me").Find("data-ended")
}

func TestOneRollIsUnderMoreInAPreparedScenario(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Library")
	p.Visit("#/scenario/intrusion-night-ferry").Tap("Play here").Lacks("One roll").Tap("More").Tap("One roll").Settle().Sees("Roll for me")
}

func TestAlliesFollowTheGMIntoTheNextRun(t *testing.T) {
	p := apptest.Open(t, "#/quick/grapple").Tap("Start").Tap("More").Tap("Allies").Tap("Add an ally")
	p.Fill("Name", "Bram").Fill("Good at", "Electronics").Tap("Save").Sees("Bram helps").Sees("74%")
	p.Visit("#/quick/grapple").Tap("Start").Tap("More").Tap("Allies").Tap("Change Bram").Tap("Remove this ally").Lacks("Bram")
}

func TestASecretModifierIsInNothingThatAPlayerIsGiven(t *testing.T) {
	for _, sys := range systems.All {
		p := apptest.Open(t, "#/quick/"+sys.ID+"?device=door").Tap("Start")
		p.Tap("Add a modifier").Fill("Reason", "Bad dongle").Fill("Modifier", "-1").Fill("Keep it secret", "on").Tap("Add")
		p.Tap("One roll").Settle().Tap("Roll for me").Continue()
		file, err := p.App.Env.Store.OpenRun(strings.TrimPrefix(p.Fragment, "#/run/"))
		if err != nil || !strings.Contains(file.Markdown(rule.GM), "Bad dongle −1") {
			t.Fatalf("%s: no roll took the modifier: %v", sys.Name, err)
		}
		given := file.Markdown(rule.Hacker) + p.Tap("Copy the recap").Copied
		for i := range p.All("class=why") {
			if p.TapOn(p.All("class=why")[i]); len(p.Named("Copy for a chat")) > 0 {
				given += p.Tap("Copy for a chat").Copied
			}
			p.Tap("Close")
		}
		if given += p.PassTo(rule.Hacker).Continue().Tap("Journal").HTML(); strings.Contains(given, "dongle") {
			t.Errorf("%s gives the player:\n%s", sys.Name, given)
		}
	}
}

func TestAPassedPhoneRollsForAnAllyAndSurvivesAReload(t *testing.T) {
	p := quick(t).Tap("Allies").Tap("Add an ally").Fill("Name", "Bram").Tap("Save").Act("ally-help").Act("ally-help")
	p = p.PassTo(rule.Hacker).Reload().Sees("Bram’s roll").Answer(13).Sees("Bram gets in the way: −1")
	p.Reload().Tap("Correct the last roll").Answer(12).Sees("Bram helps: +1").Lacks("gets in the way")
}

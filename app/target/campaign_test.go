package target_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/play"
	"hackdeck/engine/view"
)

const evenfall = "#/target/intrusion-evenfall"

// begin starts one of the bundled campaign's jobs, with real dice for both sides.
func begin(t *testing.T, p *apptest.Phone, job int) *apptest.Phone {
	t.Helper()
	store := p.App.Env.Store
	sc, err := store.Scenario(store.JobsAt("intrusion-evenfall")[job].ID)
	if err != nil {
		t.Fatal(err)
	}
	play.Start(p.App.Env, sc, view.Settings{HackerDice: true, GMDice: true})
	return p.Repaint()
}

// act takes an action wherever it is offered. The hacker rolls the best, and any Guardian the worst.
func act(p *apptest.Phone, action string) *apptest.Phone {
	if len(p.All("data-action="+action)) == 0 {
		p.Tap("More")
	}
	p.Act(action)
	for roll := 3; len(p.All("data-answer=18")) > 0; roll = 18 {
		p.Answer(roll)
	}
	return p.Continue()
}

func climb(p *apptest.Phone, rungs int) *apptest.Phone {
	for range rungs {
		act(act(p, "scan"), "invade")
	}
	return p
}

// use taps one of a system's files or controls.
func use(p *apptest.Phone, name string) *apptest.Phone {
	if len(p.Named(name)) == 0 {
		p.Tap("More")
	}
	return p.Tap(name).Continue()
}

// noisyFirstJob wins the first job and the clerk's login. A failed invasion of the lobby gets Ines noticed.
func noisyFirstJob(t *testing.T) *apptest.Phone {
	p := begin(t, apptest.Open(t, "#/"), 0)
	act(p, "scan").Act("invade").Answer(18)
	use(climb(climb(p, 3), 3), "Read the clerk’s drafts")
	return use(p, "Copy Mrs Pell’s file")
}

func TestTheCampaignCarriesOverFromJobToJob(t *testing.T) {
	p := noisyFirstJob(t).Sees("In and out, but seen").Sees("Curious · 1")
	p.Fill("Harden Claims desk", "on").Tap("Apply, and open the next job").Sees("No Dr Quill has ever held a licence")

	// The login is worth two rungs on the claims desk, so two more make her its Administrator.
	climb(climb(begin(t, p, 1), 3), 2).Sees("in Claims desk as Administrator")
	act(p, "rootkit")
	use(climb(use(p, "Switch to Doctor Quill"), 3), "Open the installer’s invoice")
	use(p, "Copy Friday’s appointments").Sees("In and out, unseen").Sees("Curious · 1").Sees("left a rootkit on Claims desk")

	p.Visit(evenfall).Sees("With deepest sympathy done, noticed").Sees("The doctor is in done, unseen")
	p.Sees("Claims desk: Hardening is up by 2. Your response to With deepest sympathy")
	p.Sees("User access to Claims desk. Loot: The clerk’s login").Sees("LAZARUS-4").Sees("The installer’s plan")

	// The rootkit passes the lobby and the claims desk, and the test line is worth one rung on the Register.
	act(begin(t, p, 2).Sees("Quill’s forecasts"), "reenter")
	use(climb(use(p, "Switch to The Register"), 2), "Raise the dead").Sees("Goal reached").Sees("452")
	p.Visit(evenfall).Sees("The quick and the dead done, unseen").Visit("#/").Lacks("Next job")
}

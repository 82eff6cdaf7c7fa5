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
	return closeLoot(p)
}

func closeLoot(p *apptest.Phone) *apptest.Phone {
	for len(p.Named("Continue")) > 0 {
		p.Tap("Continue")
	}
	return p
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
	return closeLoot(p.Tap(name))
}

// noisyFirstJob wins the first job and the clerk's login. A failed invasion of the lobby gets Ines noticed.
func noisyFirstJob(t *testing.T) *apptest.Phone {
	p := begin(t, apptest.Open(t, "#/"), 0)
	act(p, "scan").Act("invade").Answer(18)
	use(climb(climb(p, 3), 3), "Read the clerk’s drafts")
	return use(p, "Copy Mrs Pell’s file")
}

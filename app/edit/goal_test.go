package edit_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/engine/format"
)

func TestAGoalWithoutWordsFollowsItsObjectivesAndTheirNames(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Grapple").Tap("Goal")
	p.Fill("Objective", "1:copy:1").Tap("Done").Sees("Goal Copy Logs from Robot.")
	renameRobot(p.Tap("Edit"), "Butler").Tap("Done").Sees("Goal Copy Logs from Butler.")
	p.Tap("Play here").Sees("The goal: Copy Logs from Butler.").Sees("Goal: Copy Logs from Butler")
}

func TestStockWordsThatWereStoredFollowARename(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Grapple").Tap("Goal").Fill("Objective", "1:copy:1")
	file, err := p.App.Env.Store.OpenScenario(p.Stored(format.KindScenario)[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	file.Goal.Text = "Copy Logs from Robot" // as format 1 stored it
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	renameRobot(p.Reload(), "Butler").Tap("Done").Sees("Goal Copy Logs from Butler.")
}

func TestAQuickStartsWordsGiveWayToANewObjective(t *testing.T) {
	p := apptest.Open(t, "#/quick/grapple").Tap("Keep as a scenario").Sees("Override the robot").Tap("Edit")
	p.Tap("Goal").Fill("Objective", "1:disable").Tap("Done").Sees("Goal Disable Robot.")
}

func TestAnAuthorsWordsStayUntilTheyAgreeToDropThem(t *testing.T) {
	p := apptest.Open(t, "#/library").Tap("New scenario").Tap("Grapple").Tap("Goal").Fill("In a few words", "stop it")
	p.Fill("Objective", "1:disable").Sees("The goal still reads “stop it”.")
	p.Reload().Tap("Done").Sees("Goal Stop it.")
	p.Tap("Reword it").Tap("Done").Sees("Goal Disable Robot.")
}

func renameRobot(p *apptest.Phone, name string) *apptest.Phone {
	return p.Tap("Target").Fill("Name", name)
}

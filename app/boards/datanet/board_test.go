package datanet_test

import (
	"testing"

	"hackdeck/app/apptest"
)

func editor(t *testing.T) *apptest.Phone {
	t.Helper()
	return apptest.Open(t, "#/library").Tap("New scenario").Tap("Datanet").Tap("Target")
}

func TestTheEditorStopsAtTwoHundredNodes(t *testing.T) {
	p := editor(t)
	for range 200 - 3 {
		p.Tap("Add Routing node")
	}
	p.Lacks("at most 200").Tap("Add Routing node").Sees("at most 200 nodes")
	if n := len(p.All("data-node")); n != 200 {
		t.Errorf("the map has %d nodes", n)
	}
}

func TestTheEditorNamesADuplicateProgramAndKeepsTheDraft(t *testing.T) {
	p := editor(t)
	p.TapOn(p.Find("data-node=gate")).Tap("All settings").Tap("Patrol 2").Fill("Program", "head-hunt").Sees("A second Head-Hunt")
	p.Reload().Sees("A second Head-Hunt")
}

func TestAMapCanBeEmptiedAndBegunAgain(t *testing.T) {
	p := editor(t).Tap("Remove").Tap("Remove").Tap("Remove").Sees("Needs at least 1")
	p.Tap("Lay out").Tap("Add User node").Sees("way in").Lacks("Needs at least 1")
}

func TestTheHackersBoardShowsOnlyWhatTheyHaveMet(t *testing.T) {
	p := apptest.Open(t, "#/scenario/datanet-ledger").Tap("Play here").Sees("Rook").Sees("Hunt 6")
	p.Tap("GM view").Tap("Hacker view").Tap("I am the hacker").Tap("List the nodes")
	for _, secret := range []string{"Rook", "Vesper", "defender", "Hunt", "Patrol", "5 data"} {
		p.Lacks(secret)
	}
}

func TestMoveOffersCellsOnEverySide(t *testing.T) {
	p := editor(t).Tap("Add Routing node").Tap("Move")
	for _, cell := range []string{"-1 0", "0 -1", "4 0", "0 1"} {
		p.Find("data-cell=" + cell)
	}
	p.TapOn(p.Find("data-cell=-1 -1")).Sees("Add a node after Router").Tap("Move").Find("data-cell=-2 -2")
}

func TestRemovingADefendersNodeSaysSo(t *testing.T) {
	p := apptest.Open(t, "#/scenario/datanet-ledger").Tap("Edit").Tap("Target")
	p.TapOn(p.Find("data-node=ops")).Tap("Remove").Sees("Vesper has no node to start in")
}

func TestTheEditorWarnsOfAGoalThatTheHackerCannotWin(t *testing.T) {
	editor(t).Tap("Goal").Lacks("cannot be reached").Fill("Objective", "steal:files").Sees("needs Retrieval")
}

func TestANewScenariosGoalFollowsItToATemplate(t *testing.T) {
	editor(t).Tap("Add Routing node").Tap("Templates").Tap("Vault").Tap("Goal").Sees("Reach Deposits")
}

func TestUndoKeepsTheSelectionAndTakesBackOneAddition(t *testing.T) {
	p := editor(t)
	p.TapOn(p.Find("data-node=gate")).Tap("Add Routing node").Tap("Add Routing node").Sees("Add a node after Router 2")
	p.Tap("Undo").Lacks("Router 2").Sees("Add a node after Router").Tap("Undo").Sees("Add a node after Gate")
}

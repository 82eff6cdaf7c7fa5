package systems_test

import (
	"encoding/json"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/datanet"
)

func TestObjectivesThatExcludeEachOtherAreToldToTheGM(t *testing.T) {
	for _, c := range []struct {
		system, goal, switches string
		virus                  bool
		why                    string
	}{
		{system: "datanet", goal: "control:files escape", why: "only a virus can stay"},
		{system: "datanet", goal: "silent control:files", why: "only a virus can stay"},
		{system: "datanet", goal: "control:files escape", virus: true},
		{system: "datanet", goal: "control:files control:gate", why: "the team has 1 hacker"},
		{system: "datanet", goal: "control:files control:gate", virus: true},
		{system: "datanet", goal: "reach:files off:gate escape"},
		{system: "datanet", goal: "off:gate escape", switches: "revert", why: "only a virus can stay"},
		{system: "datanet", goal: "off:gate control:gate", switches: "revert"},
		{system: "intrusion", goal: "server:admin server:corrupt", why: "puts an end to"},
		{system: "intrusion", goal: "server:overheat server:slowdown", why: "puts an end to"},
		{system: "intrusion", goal: "server:rootkit server:corrupt"},
	} {
		sys := systems.All.Find(c.system)
		sc := ruletest.Quick(t, sys)
		sc.Goal.Objectives, sc.Switches = strings.Fields(c.goal), strings.Fields(c.switches)
		if c.virus {
			virus := sys.NewHacker().(*datanet.Hacker)
			virus.Kind = datanet.Virus
			sc.Hackers = append(sc.Hackers, rule.Character{Name: "Worm", Stats: virus})
		}
		tb := ruletest.Sit(t, sys, sc).Hides(rule.Hacker, "cannot be reached")
		if c.why == "" {
			tb.Hides(rule.GM, "cannot be reached")
		} else {
			tb.Tells(rule.GM, c.why)
		}
	}
}

func TestARunRefusesASeatsViewAsItsGame(t *testing.T) {
	for _, sys := range systems.All {
		sc := content.Scenarios(sys)[0]
		sc.OpenStats = false
		tb := ruletest.Sit(t, sys, sc)
		if sys.Unwinnable != nil && sys.Unwinnable(sc) != "" {
			t.Errorf("%s: %s", sc.Name, sys.Unwinnable(sc))
		}
		if _, marked := tb.Game().(rule.Viewable); !marked {
			continue // its view is a game like any other
		}
		state, record := *tb.State(), tb.Record
		state.Game = state.Game.SeenBy(rule.Hacker)
		text, _ := json.Marshal(state)
		record.Now = &run.Snapshot{JSON: text}
		if _, err := run.Restore(sys, record, nil); err == nil || !strings.Contains(err.Error(), "one seat’s view") {
			t.Errorf("%s: got %v", sys.Name, err)
		}
	}
}

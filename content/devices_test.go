package content_test

import (
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
)

func deviceScenario(t *testing.T, sys *rule.System, device, grade string) *rule.Scenario {
	t.Helper()
	sc, err := content.DeviceHack{Device: device, Grade: grade}.Scenario(sys)
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

func TestEveryDeviceIsItsOwnAndPlayable(t *testing.T) {
	for _, sys := range systems.All {
		var names, goals []string
		for _, id := range []string{"door", "camera", "phone", "drone", "car", "server", "turret", "implant"} {
			for _, grade := range content.Grades {
				sc := deviceScenario(t, sys, id, grade.ID)
				if err := sys.Sheet(sc).Err(); err != nil || len(sc.Controls) < 3 {
					t.Errorf("%s, %s: %v, with the controls %q", sys.Name, sc.Name, err, sc.Controls)
				}
				names, goals = append(names, sc.Target.Name), append(goals, sc.Goal.Text)
			}
		}
		slices.Sort(names)
		if n, g := len(slices.Compact(names)), len(slices.Compact(goals)); n != 24 || g != 8 {
			t.Errorf("%s has %d names and %d goals, want 24 and 8", sys.Name, n, g)
		}
	}
}

// The competent hacker is the quick start's own.
func TestACheapDeviceTakesAboutThreeActionsAndTheGradesGetHarder(t *testing.T) {
	const runs = 300
	for _, sys := range systems.All {
		for _, d := range content.Devices() {
			easier := 2.0
			for _, grade := range content.Grades {
				player, err := bot.NewPlayer(run.NewReferee(sys, deviceScenario(t, sys, d.ID, grade.ID), nil), nil, 1)
				if err != nil {
					t.Fatal(err)
				}
				e, err := player.Tally(0, runs)
				if err != nil {
					t.Fatal(err)
				}
				actions := 0.0
				for moves, length := range e.Lengths {
					actions += float64(moves) * e.Share(length.Won+length.Lost)
				}
				report := t.Logf
				if grade.ID == "cheap" && (actions < 2.2 || actions > 3.8 || e.Chance() < 0.8) || e.Chance() > easier-0.05 || e.Chance() < 0.1 {
					report = t.Errorf
				}
				report("%s, %s %s: %.1f actions, %.0f%% won", sys.Name, grade.ID, d.ID, actions, 100*e.Chance())
				easier = e.Chance()
			}
		}
	}
}

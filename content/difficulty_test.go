package content_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/systems"
)

var update = flag.Bool("update", false, "simulate the bundled scenarios again, into difficulties.json")

func TestDifficulties(t *testing.T) {
	shown, simulated := content.Difficulties(), map[string]*bot.Estimate{}
	for _, sys := range systems.All {
		easier := 1.0
		for _, sc := range content.Scenarios(sys) {
			player, err := bot.NewPlayer(run.NewReferee(sys, sc, new(script.Sandbox).Evaluate), nil, 1)
			if err != nil {
				t.Fatalf("%s: %v", sc.Name, err)
			}
			e, err := player.Estimate(func(e *bot.Estimate) bool { return e.Runs == bot.Runs })
			if err != nil {
				t.Fatalf("%s: %v", sc.Name, err)
			}
			if e.Chance() >= easier {
				t.Errorf("%s is no harder than the scenario before it", sc.Name)
			}
			easier, simulated[sc.ID] = e.Chance(), &bot.Estimate{Runs: e.Runs, Won: e.Won}
			if was := shown[sc.ID]; !*update && (was == nil || math.Abs(was.Chance()-e.Chance()) > 2*e.Margin()) {
				t.Errorf("%s now simulates at %.2f: run go generate ./content", sc.Name, e.Chance())
			}
		}
	}
	if *update {
		text, _ := json.MarshalIndent(simulated, "", "  ")
		if err := os.WriteFile("difficulties.json", append(text, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

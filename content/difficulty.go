package content

import (
	"encoding/json"

	"hackdeck/engine/bot"
)

//go:generate go test . -run TestDifficulties -update

// Difficulties is a simulation of each bundled scenario, by its ID. It is run ahead of time, so that a list need not
// wait for it, and a test keeps it true.
func Difficulties() map[string]*bot.Estimate {
	var all map[string]*bot.Estimate
	err := json.Unmarshal(must(files.ReadFile("difficulties.json")), &all)
	return must(all, err)
}

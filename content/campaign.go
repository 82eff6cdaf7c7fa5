package content

import (
	"encoding/json"
	"io/fs"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// Campaign is a system's bundled jobs against one target, in order, if it has any. Each call returns new copies.
func Campaign(sys *rule.System) []*rule.Scenario {
	var jobs []*rule.Scenario
	for _, path := range must(fs.Glob(files, sys.ID+"/campaign/*.json")) {
		// The crew and the target are written once, in campaign.json, and each job adds its own fields to them.
		fields := map[string]json.RawMessage{}
		for _, part := range []string{sys.ID + "/campaign.json", path} {
			must(fields, json.Unmarshal(must(files.ReadFile(part)), &fields))
		}
		jobs = append(jobs, must(format.DecodeScenario(rule.Systems{sys}, must(json.Marshal(fields)))))
	}
	return jobs
}

// Tutorial is the scenario of Start here, which is in no list. Each call returns a new copy.
func Tutorial(systems rule.Systems) *rule.Scenario {
	return must(format.DecodeScenario(systems, must(files.ReadFile("tutorial.json"))))
}

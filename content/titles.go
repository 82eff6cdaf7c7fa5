package content

import (
	"slices"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
)

//go:generate go test . -run TestTitles -update

// Title is what a list shows of a bundled scenario. Titles are generated, so that the home screen waits neither for
// the scenarios to be read nor for a simulation, and a test keeps them true.
type Title struct {
	System, ID, Name string
	Estimate         *bot.Estimate
}

// CampaignTitle is what a list shows of a bundled campaign.
type CampaignTitle struct {
	System, Target, Name string  // the last two are its target's ID and name
	Jobs                 []Title // their estimates are of a crew that brings nothing from earlier jobs
}

// Titles names a system's stand-alone scenarios, in the order of Scenarios.
func Titles(sys *rule.System) []Title {
	return slices.DeleteFunc(slices.Clone(titles), func(t Title) bool { return t.System != sys.ID })
}

// Campaigns names the bundled campaigns.
func Campaigns() []CampaignTitle { return campaigns }

// TitleOf finds a bundled scenario's title by its ID.
func TitleOf(id string) (Title, bool) {
	all := slices.Clone(titles)
	for _, c := range campaigns {
		all = append(all, c.Jobs...)
	}
	for _, t := range all {
		if t.ID == id {
			return t, true
		}
	}
	return Title{}, false
}

// Find returns a new copy of a bundled scenario, or nil.
func Find(systems rule.Systems, id string) *rule.Scenario {
	title, ok := TitleOf(id)
	if !ok {
		return nil
	}
	sys := systems.Find(title.System)
	all := Scenarios(sys)
	if !slices.Contains(titles, title) {
		all = Campaign(sys)
	}
	return all[slices.IndexFunc(all, func(sc *rule.Scenario) bool { return sc.ID == id })]
}

// All returns new copies of every bundled scenario, with each campaign's jobs in order.
func All(systems rule.Systems) []*rule.Scenario {
	var all []*rule.Scenario
	for _, sys := range systems {
		all = slices.Concat(all, Scenarios(sys), Campaign(sys))
	}
	return all
}

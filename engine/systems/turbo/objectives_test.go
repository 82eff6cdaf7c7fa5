package turbo

import (
	"testing"

	"hackdeck/engine/rule"
)

func TestAWreckGivesNoIdentityAndARuinOnlyAScrap(t *testing.T) {
	crash := func(salvage string) table {
		tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[1].After = "h1" })
		tb.Do("crack").Roll("crack", 6).Roll("host", 1).Pick("salvage", salvage).Stands("h1/crash", rule.Met)
		return tb
	}
	crash("whole").Stands("h1/operator", rule.OutOfReach).Stands("h1/all", rule.Pending).Hides(rule.GM, "out of reach")
	crash("ruined").Stands("h1/scrap", rule.Pending).Stands("h1/full", rule.OutOfReach).
		Stands("h2/scrap", rule.OutOfReach).Tells(rule.Hacker, "The goal is out of reach")
}

func TestAnErasedSuiteCanBeReplaced(t *testing.T) {
	sit(t).suffer("erase").Pick("victim", "dossiers").Adjust("hackers.0.suites.dossiers.rating=0").Stands("h1/superuser", rule.Pending)
}

func TestAHostThatTheBestRollCannotBeatIsOutOfReach(t *testing.T) {
	// Ada's best is 7 + 7 + 6, against Security, Barriers 5 and a 1.
	tb := sit(t).Adjust("hosts.0.security=11").Stands("h1/operator", rule.Pending).Stands("h1/superuser", rule.OutOfReach)
	tb.Adjust("hosts.0.security=13").Stands("h1/operator", rule.OutOfReach).Stands("h1/all", rule.Pending)
	tb.Adjust("hosts.0.security=14").Stands("h1/scrap", rule.OutOfReach)
}

func TestADuelStaysWonWhenAnotherDefenderComes(t *testing.T) {
	duel(t, "5").Do("strike").Roll("strike", 6).Roll("parry", 1).Stands("h1/duel", rule.Met).Do("duel").Stands("h1/duel", rule.Met)
}

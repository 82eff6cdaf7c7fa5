package intrusion

import (
	"testing"

	"hackdeck/content"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// playground lets random play get to every attack: a strong hacker, with a goal that takes long.
func playground(t *testing.T) *rule.Scenario {
	sc := behind(t, []string{"a"}, firewall("a"))
	sc.Name, hacker(sc).Skill = "Playground", 26
	sc.Goal.Limit = 30
	s := server(sc)
	s.Guardians, s.Implant, s.Advantage, s.Level = []int{5}, true, "Night vision", 3
	s.Activities = []Activity{{"file", "Open the file", "user"}}
	return sc
}

// crewOfThree is the playground for hackers of unlike skill and tech level.
func crewOfThree(t *testing.T) *rule.Scenario {
	sc := crewed(playground(t), "Bo", "Cy")
	sc.Name, sc.Goal.Limit, sc.Hackers[2].Stats.(*Hacker).TL = "Crew of three", 12, 9
	return sc
}

// returning is the system with two rootkits left over for returnVisit, one of them removed in secret.
func returning() *rule.System {
	sys := *System
	sys.Start = func(setup rule.Setup) rule.Game {
		if setup.Name == "Return visit" {
			for _, key := range []string{"rootkit:server", "rootkit:desk", "removed:desk"} {
				setup.Marks = append(setup.Marks, rule.Mark{Holder: rule.Hacker, Key: key, Value: 1})
			}
		}
		return start(setup)
	}
	return &sys
}

func returnVisit(t *testing.T) *rule.Scenario {
	sc := scenario(t, "guardian=12")
	sc.Name, sc.Goal.Limit, target(sc).Order = "Return visit", 4, AtRandom
	target(sc).Systems = append(target(sc).Systems, Node{Device: newDevice("desk", "Desk")})
	return sc
}

func TestConformance(t *testing.T) {
	actions := []string{"scan", "invade", "perform", "reboot", "drop", "connect", "reenter", "wait", "write", "clock", "restore", "order", "give", "pass"}
	for _, a := range Attacks {
		actions = append(actions, a.ID)
	}
	ruletest.Suite{
		System:    returning(),
		Reference: "../../../content/intrusion/rules.md",
		Scenarios: append(content.Scenarios(System), playground(t), returnVisit(t), crewOfThree(t)),
		Steps:     150,
		Actions:   actions,
		Outcomes: []rule.Outcome{
			finds, findsNothing, findsInContest, holdsOn, expelled, climbs, burns, readmitted, rootkitMissing, done, free,
			lands, slows, shakes, plants, scorches, misses, foiled, passes,
		},
	}.Run(t)
}

func BenchmarkGuardedScanOdds(b *testing.B) {
	g, scan := sit(b, "guardian=4").Game(), rule.Command{Seat: rule.Hacker, Action: "scan"}
	for b.Loop() {
		if _, err := odds.Of(g, scan, nil); err != nil {
			b.Fatal(err)
		}
	}
}

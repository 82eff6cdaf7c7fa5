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

// hidden is a secret among the numbers of every system.
func hidden(name string, change func(*Host)) ruletest.Secret {
	return ruletest.Secret{Name: name, From: rule.Hacker, Change: func(game rule.Game) bool {
		g := game.(*Game)
		for i := range g.Hosts {
			change(&g.Hosts[i])
		}
		return !g.Open
	}}
}

func TestConformance(t *testing.T) {
	actions := []string{"scan", "invade", "perform", "reboot", "drop", "connect", "reenter", "wait", "write", "clock", "restore", "order"}
	for _, a := range Attacks {
		actions = append(actions, a.ID)
	}
	ruletest.Suite{
		System:    returning(),
		Reference: "../../../content/intrusion/rules.md",
		Scenarios: append(content.Scenarios(System), playground(t), returnVisit(t)),
		Steps:     150,
		Actions:   actions,
		Outcomes: []rule.Outcome{
			finds, findsNothing, findsInContest, holdsOn, expelled, climbs, burns, readmitted, rootkitMissing, done, free,
			lands, slows, shakes, plants, scorches, misses, foiled,
		},
		Secrets: []ruletest.Secret{
			hidden("the numbers", func(d *Host) {
				d.Complexity, d.TL, d.Hardening, d.Encryption, d.Database, d.Level = d.Complexity+1, d.TL+1, 2, 7, 9, 9
				d.Down *= 2
			}),
			hidden("the defenders", func(d *Host) { d.Guardians, d.Person = []int{1, 2, 3}, 12 }),
			hidden("what is masked or unmet", func(d *Host) {
				if d.Masked() || d.Number == 0 {
					d.Name, d.Firewall = "Another", !d.Firewall
				}
			}),
			hidden("a rootkit's removal", func(d *Host) {
				if d.Rootkit == Installed && d.Access == Denied {
					d.Rootkit = Removed
				}
			}),
			{Name: "the order, and being watched", From: rule.Hacker, Change: func(game rule.Game) bool {
				g := game.(*Game)
				g.Order, g.Noticed = OnlyWatch, true
				return true
			}},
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

package intrusion

import (
	"slices"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/sheet"
)

func TestCapacity(t *testing.T) {
	for complexity, room := range map[int]int{5: 2, 4: 20, 3: 200} {
		programs := slices.Repeat([]int{complexity}, room)
		want(t, "a full device", overload(load(5, programs)), "")
		want(t, "one more fits", overload(load(5, append(programs, complexity))) == "", false)
	}
	wall := Device{Firewall: true, Complexity: 5, Guardians: []int{4}, Encryption: 4}
	want(t, "a full firewall", wall.load(nil), 2.0)
}

func TestTheEditorWarnsOfAnOverloadAndAllowsIt(t *testing.T) {
	s := sheet.Of(target(scenario(t, "guardian=5")))
	want(t, "warnings", len(s.Find("systems.0.complexity").Field().Warnings), 1)
	want(t, "problem", s.Err(), nil)
}

func TestTheWorkshop(t *testing.T) {
	sit(t).Adjust("hacker.programming=13").Refuses("Programming 14", "write", "complexity=4")
	sit(t).Adjust("hacker.ide=1").Refuses("IDE of Complexity 2", "write", "complexity=4")
	sit(t, "drill=4").Refuses("already has", "write", "complexity=4")
	sit(t).Do("write", "complexity=4", "coders=2").Tells(rule.Hacker, "96 hours")

	tb := sit(t, "drill=2").Do("write", "complexity=4").Done().Tells(rule.Hacker, "192 hours")
	want(t, "time", System.Time(game(tb).Clock), "4 weeks")
	elsewhere := scenario(t)
	elsewhere.ID, elsewhere.Target.ID, elsewhere.Hackers[0].ID = "later", "another", tb.Scenario.Hackers[0].ID
	ruletest.Sit(t, System, elsewhere, tb.Marks()...).Do("scan").Against("scan", 14)
}

func TestDamage(t *testing.T) {
	g, p := game(sit(t, "guardian=4")), rule.NewPlay(nil)
	want(t, "hurting the hacker", g.Damage(p, "hacker", 3), nil)
	want(t, "hurt", g.Status().Hurt, true)
	want(t, "wearing a Guardian", g.Damage(p, "systems.server", 3), nil)
	want(t, "its Complexity", g.Here(rule.Hacker).Guardians[0], 1)
	want(t, "crashing it", g.Damage(p, "systems.server", 1), nil)
	want(t, "defended", g.Here(rule.Hacker).Defended(), false)
	want(t, "damaging the clock works", g.Damage(p, "clock", 1) == nil, false)
}

func TestAHackerFromACharacterFile(t *testing.T) {
	h := hackerFrom(rule.Traits{Hacking: 15, Programming: 13, TL: 10}).(*Hacker)
	want(t, "skills and TL", [3]int{h.Skill, h.Programming, h.TL}, [3]int{15, 13, 10})
	want(t, "one with no traits", sheet.Of(hackerFrom(rule.Traits{})).Err(), nil)
}

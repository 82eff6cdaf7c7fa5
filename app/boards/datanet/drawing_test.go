package datanet_test

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	board "hackdeck/app/boards/datanet"
	"hackdeck/app/screen"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
)

func hasClass(p *apptest.Phone, node, class string) bool {
	classes, _ := apptest.Attr(p.Find("data-node="+node), "class")
	return slices.Contains(strings.Fields(classes), class)
}

func TestDangerRisesWithTheAlarmAndWithAFight(t *testing.T) {
	tb := ruletest.Sit(t, dn.System, ruletest.Quick(t, dn.System, "headhunt=0"))
	reads := func(hackers, security string) {
		t.Helper()
		for seat, want := range map[rule.Seat]string{rule.GM: hackers, rule.Hacker: hackers, rule.Defender: security, rule.Onlooker: security} {
			v := tb.View(seat)
			if seat == rule.Onlooker {
				v = &view.View{Seat: seat, Game: tb.Game().(*dn.Game).SeenByBoth()}
			}
			if threat := board.Board.Threat(v); threat.Steps[threat.Level] != want {
				t.Errorf("seat %d reads %s, want %s", seat, threat.Steps[threat.Level], want)
			}
		}
	}
	tb.Do("sneak@gate").Roll("stealth", 1).Roll("watch", 4) // 1 + 5 ties with 4 + 2
	reads("Unseen", "Quiet")
	tb.Do("sneak@gate").Roll("stealth", 1).Roll("watch", 6)
	reads("Cornered", "Contact")
	tb.Do("move@entry")
	reads("Alarm", "Alarm")
}

func TestATokenTravelsAlongThePathsAndLightsThemForItsOwnSide(t *testing.T) {
	p := at(apptest.Play(t, net(), realDice), "car", "move")
	if way, _ := apptest.Attr(p.Find("data-way"), "data-way"); way != "0 0,1 0,2 0" {
		t.Errorf("Ada travels by %q", way)
	}
	if p.PassTo(rule.Hacker); !hasClass(p, "hub", "trodden") || !hasClass(p, "car", "held") || !hasClass(p, "far", "unseen") {
		t.Error("the hackers do not see where they have been")
	}
	if p.Tap("Hacker view").Tap("Security view").Tap("I am the security player"); hasClass(p, "hub", "trodden") || hasClass(p, "car", "held") {
		t.Error("security sees where the hackers have been")
	}
}

func TestAFightShowsBothSidesAndTheDamage(t *testing.T) {
	sc := net(guard(dn.Operator, dn.Posted, "entry"))
	sc.Goal.Objectives = []string{"reach:far"}
	p := apptest.Play(t, sc, realDice)
	at(p, "entry", "attack").Tap("Go ahead").Answer(1, 6) // 1 + 6 against 6 + 4
	p.Sees("Ada plug CON 30 Hack-Attack 1").Sees("Head-Hunt 1")
	if !hasClass(p, "entry", "fight") || !strings.Contains(p.HTML(), "<b>−3</b>") {
		t.Errorf("the map shows no hit for 3:\n%s", p.HTML())
	}
}

func TestTheTableScreenShowsThePartOfABigMapWhereTheHackerIs(t *testing.T) {
	sc := net()
	sc.Target.Stats.(*dn.Target).Nodes[3].X = 30
	tv := apptest.Play(t, sc, view.Settings{}).NewTab(screen.Link).Settle()
	tv.Sees("Part of the map").Sees("Entry").Lacks("Far")
	if n := len(tv.All("data-node")) + len(tv.All("data-zoom")) + len(tv.All("aria-haspopup")); n > 0 {
		t.Errorf("the screen has %d of the board’s controls", n)
	}
}

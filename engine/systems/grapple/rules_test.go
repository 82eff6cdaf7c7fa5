package grapple

import (
	"fmt"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
)

// sit starts a quick grapple: unless the values say otherwise, Hacking 15 against IQ 12 at 2 yards. Its goal is out of
// reach, so that the run does not end at an override.
func sit(t *testing.T, values ...string) *ruletest.Transcript {
	t.Helper()
	return sitWith(t, func(*rule.Scenario) {}, values...)
}

func sitWith(t *testing.T, edit func(*rule.Scenario), values ...string) *ruletest.Transcript {
	t.Helper()
	sc := ruletest.Quick(t, System, values...)
	opposition := sc.Target.Stats.(*Opposition)
	second := newMachine()
	second.Part = Part{2, "Machine 2"}
	opposition.Machines = append(opposition.Machines, second)
	sc.Goal.Objectives = []string{"2:override"}
	edit(sc)
	return ruletest.Sit(t, System, sc)
}

// holding gives the hacker a loud hold on the first target, and some of its systems.
func holding(tb *ruletest.Transcript, systems ...string) *ruletest.Transcript {
	tb.Adjust("targets.0.grip.access=on", "targets.0.aware=on")
	for _, name := range systems {
		tb.Adjust("targets.0.grip." + name + "=on")
	}
	return tb
}

func game(tb *ruletest.Transcript) *State { return tb.Game().(*State) }

func wantTurn(t *testing.T, tb *ruletest.Transcript, turn int, seat rule.Seat) {
	t.Helper()
	if s := game(tb); s.Turn != turn || s.Status().Turn != seat {
		t.Fatalf("it is seat %d on turn %d, want seat %d on turn %d\n%s", s.Status().Turn, s.Turn, seat, turn, tb.Text(rule.GM))
	}
}

func TestOddsOfAccess(t *testing.T) {
	sit(t, "skill=15", "yards=10", "defense=12", "shield=2").Odds(139.0/432, "access")
	// At skill 3 only a 3 or 4 succeeds, and both are critical.
	sit(t, "skill=3", "defense=99").Odds(4.0/216, "access")
	// 3 to 6 are critical, 7 to 16 meet a defence of 3, which a 3 or 4 makes.
	sit(t, "skill=30", "defense=0").Odds(20.0/216+192.0/216*212/216, "access")
}

func TestHackingDefence(t *testing.T) {
	for _, c := range []struct{ skill, shield, want int }{{12, 0, 9}, {12, 2, 10}, {13, 0, 9}, {5, 0, 5}, {13, 1, 10}} {
		sit(t, fmt.Sprint("defense=", c.skill), fmt.Sprint("shield=", c.shield)).
			Do("access").Roll("access", 10).Against("defend", c.want).Roll("defend", c.want).Tells(rule.Hacker, "slams it shut")
	}
}

func TestDefenceSkillIsTheBest(t *testing.T) {
	for _, trait := range []string{"complexity", "iq", "security", "hacking", "rival.skill"} {
		sit(t).Adjust("targets.0."+trait+"=16").Do("access").Roll("access", 10).Against("defend", 11)
	}
}

func TestRivalLendsOnlyWhileWilling(t *testing.T) {
	tb := holding(sit(t)).Adjust("targets.0.rival.skill=16")
	tb.Do("seize@core").Roll("seize", 10).Against("resist", 16).Roll("resist", 10)
	tb.Do("break").Against("break", 16).Roll("break", 17).Roll("hold", 10)
	tb.Do("lend@1").Hides(rule.Hacker, "rival").Do("seize@core").Roll("seize", 10).Against("resist", 12)
}

func TestCriticalAccessAllowsNoDefence(t *testing.T) {
	tb := sit(t).Do("access").Roll("access", 5).Done().Tells(rule.Hacker, "−4 DX and IQ")
	wantTurn(t, tb, 1, rule.Defender)
}

func TestManeuvers(t *testing.T) {
	for maneuver, want := range map[string]int{"attack": 15, "allout": 19, "committed": 17, "defensive": 15, "move": 9} {
		sit(t).Do("access", "maneuver="+maneuver).Against("access", want)
	}
	sit(t, "skill=12").Do("access", "maneuver=move").Against("access", 8)
	sit(t).Do("access", "maneuver=defensive").Roll("access", 10).Against("defend", 10)
	holding(sit(t)).Do("seize@core", "maneuver=allout").Against("seize", 14)
	holding(sit(t)).Do("seize@core", "maneuver=defensive").Roll("seize", 10).Against("resist", 13)
}

func TestMoveAndAttackCapsTheFreeModifierToo(t *testing.T) {
	tb := sit(t).Do("access", "maneuver=move")
	if err := tb.Modify(5); err != nil {
		t.Fatal(err)
	}
	tb.Against("access", 9)
}

func TestRefusals(t *testing.T) {
	holding(sit(t)).Refuses("core", "override").Refuses("access only", "seize@motive", "maneuver=move")
	holding(sit(t), "core").Refuses("access only", "override", "maneuver=move").Refuses("must be at least 3", "afflict@heart")
	sit(t, "skill=12", "yards=100").Refuses("must be at least 3", "access").Do("access", "maneuver=committed").Against("access", 4)
}

func TestRangeCountsForAccessOnly(t *testing.T) {
	tb := sit(t).Do("range", "yards=11").Do("access").Against("access", 10).Roll("access", 4).Tells(rule.Hacker, "11 yards away").Do("pass")
	tb.Do("seize@motive").Against("seize", 14)
}

func TestDirectAccess(t *testing.T) {
	for _, obstacle := range []string{"hacker.noTool=on", "targets.0.wired=on"} {
		tb := sit(t, "yards=10").Adjust(obstacle).Refuses("plug in", "access")
		tb.Do("plug").Pick("reach", "no").Refuses("plug in", "access")
		tb.Do("plug").Pick("reach", "yes").Do("access").Against("access", 15).Roll("access", 4).Do("pass")
		tb.Do("unplug").Tells(rule.Hacker, "loses the hold")
	}
	sit(t).Adjust("targets.0.motive=").Do("plug").Done().Tells(rule.Hacker, "plugs straight")
}

func TestEvaluate(t *testing.T) {
	tb := sit(t).Do("evaluate").Do("evaluate").Do("evaluate").Refuses("+3", "evaluate")
	tb.Do("access").Against("access", 18).Roll("access", 17).Do("access").Against("access", 15)
}

func TestFeint(t *testing.T) {
	for _, c := range []struct{ mine, theirs, defence int }{
		{10, 10, 6}, // by 5 against 2
		{11, 16, 5}, // the target fails, so the hacker's own 4 counts
		{16, 18, 9}, // the hacker fails
		{13, 10, 9}, // a tie
	} {
		tb := sit(t, "yards=3").Do("feint").Against("feint", 15).Roll("feint", c.mine).Roll("resist", c.theirs)
		tb.Do("access").Roll("access", 10).Against("defend", c.defence).Roll("defend", 3)
		tb.Do("access").Roll("access", 10).Against("defend", 9)
	}
}

func TestSubtleHack(t *testing.T) {
	sit(t).Adjust("hacker.technique=1").Do("access", "subtle=on").Against("access", 14)
	tb := sit(t).Do("access", "subtle=on").Against("access", 13).Roll("access", 10).Roll("defend", 10)
	wantTurn(t, tb, 2, rule.Hacker)
	tb.Do("seize@motive").Against("seize", 12).Roll("seize", 12).Roll("resist", 10)
	tb.Refuses("not noticed", "break").Do("pass")
	tb.Do("alert@1").Do("wait").Do("break").Against("break", 12).Roll("break", 12).Against("hold", 13).Roll("hold", 10)
	tb.Do("loud").Do("wait").Do("break").Against("break", 8).Roll("break", 12).Against("hold", 15)
}

func TestNoticingLeavesTheTargetItsTurn(t *testing.T) {
	tb := sit(t).Do("access", "subtle=on").Roll("access", 4).Do("seize@core").Roll("seize", 12).Roll("resist", 10)
	tb.Do("notice").Do("break").Asked("break")
}

func TestSystemPenalties(t *testing.T) {
	for system, want := range map[string]int{"motive": 14, "weapon-1": 14, "senses": 12, "memory": 10, "core": 10} {
		holding(sit(t)).Do("seize@"+system).Against("seize", want)
	}
}

func TestEachSystemAfterTheFirstIsMinusOne(t *testing.T) {
	systems := []string{"motive", "senses", "memory", "weapon-1"}
	for held, penalty := range map[int]int{0: 0, 1: 0, 2: -1, 4: -3} {
		holding(sit(t), systems[:held]...).Do("seize@core").Against("seize", 10+penalty)
	}
	holding(sit(t), systems...).Do("face@2").Do("access").Against("access", 12)
	tb := holding(sit(t), systems...).Do("release@senses")
	wantTurn(t, tb, 1, rule.Hacker)
	tb.Do("seize@core").Against("seize", 8)
}

func TestForcedMoveTakesTheTargetsTurn(t *testing.T) {
	tb := holding(sit(t), "motive").Do("steer").Against("command", 15).Roll("command", 10).Roll("resist", 10)
	tb.Pick("move", "Change Posture").Tells(rule.Hacker, "Change Posture")
	wantTurn(t, tb, 2, rule.Hacker)
}

func TestForcedAttack(t *testing.T) {
	fire := func(lead int, systems ...string) *ruletest.Transcript {
		tb := holding(sit(t), append(systems, "weapon-1")...).Adjust("targets.0.weapons.0.skill=13", "targets.0.dx=11", "hacker.iq=13")
		return tb.Do("fire@1").Roll("command", 15-len(systems)-lead).Roll("resist", 12)
	}
	fire(0).Done().Tells(rule.Hacker, "refuses the command")
	fire(4).Done().Tells(rule.Hacker, "an Attack").Tells(rule.GM, "forced attack at 15").Hides(rule.Hacker, "15")
	fire(5).Pick("attack", "an All-Out Attack").Tells(rule.Hacker, "All-Out")
	fire(1, "motive").Pick("attack", "a Move and Attack").Tells(rule.Hacker, "Move and Attack")
}

func TestWeaponsAreTakenSeparately(t *testing.T) {
	tb := holding(sitWith(t, func(sc *rule.Scenario) {
		m := &sc.Target.Stats.(*Opposition).Machines[0]
		m.Weapons = append(m.Weapons, Weapon{Part: Part{2, "Flamer"}})
	}), "weapon-1")
	tb.Refuses("not on offer", "fire@2").Do("seize@weapon-2").Against("seize", 14)
}

func TestSensorsReturnOnRelease(t *testing.T) {
	tb := holding(sit(t), "senses").Do("blind@1").Against("command", 15).Roll("command", 10).Roll("resist", 10).Do("pass")
	if robot := game(tb).latest().Target; !robot.Blind(1) || robot.Blind(2) {
		t.Fatalf("disabled sensors: %v, want the cameras alone", robot.Links[0].Grip.Blinded)
	}
	if game(tb.Do("release@senses")).latest().Target.Blind(1) {
		t.Fatal("the cameras stay off after release")
	}
}

func TestCopyingTakesTime(t *testing.T) {
	tb := sit(t).Adjust("targets.0.grip.memory=on", "targets.0.grip.subtle=on").Do("copy@1").Do("wait").Hides(rule.Hacker, "complete")
	wantTurn(t, tb.Do("await").Tells(rule.Hacker, "copy of “Logs” is complete"), 6, rule.Hacker)

	tb = holding(sit(t), "memory").Do("copy@1").Do("release@memory").Do("skip")
	if game(tb).Progress("1:copy:1") == rule.Met {
		t.Fatal("the copy finished without the memory")
	}
}

func TestConditionPenalties(t *testing.T) {
	for _, c := range []struct {
		condition       string
		points, penalty int
	}{
		{"stun", 0, 0}, {"iq", 1, -1}, {"dx", 3, -3}, {"disadvantage", 15, -2}, {"negated", 10, -1},
		{"hallucinating", 0, -5}, {"paralysis", 0, -15}, {"unconscious", 0, -20}, {"heart", 0, -30},
	} {
		holding(sit(t, "skill=40"), "core").Do("afflict@"+c.condition, fmt.Sprint("points=", c.points)).Against("afflict", 40+c.penalty)
	}
}

func TestTimedConditionOutlastsTheHold(t *testing.T) {
	tb := holding(sit(t), "core").Do("afflict@hallucinating").Roll("afflict", 7).Roll("resist", 12).Tells(rule.Hacker, "3 minutes")
	tb.Do("break").Roll("break", 3).Roll("hold", 16).Do("skip", "turns=178").Hides(rule.GM, "wears off")
	wantTurn(t, tb.Do("skip", "turns=500").Tells(rule.GM, "wears off: Hallucinating"), 181, rule.Hacker)
}

func TestStun(t *testing.T) {
	tb := holding(sit(t), "core").Do("afflict@stun").Roll("afflict", 10).Roll("resist", 10).Against("recover", 8).Roll("recover", 9)
	wantTurn(t, tb, 2, rule.Hacker)
	wantTurn(t, tb.Do("wait").Roll("recover", 8), 3, rule.Hacker)
	wantTurn(t, tb.Do("wait"), 3, rule.Defender)
}

func TestPenaltyLowersBreakFreeAlone(t *testing.T) {
	contests := func(resist, breakFree int, switches ...string) {
		t.Helper()
		tb := sitWith(t, func(sc *rule.Scenario) { sc.Switches = switches }, "defense=10", "shield=2")
		holding(tb).Adjust("targets.0.complexity=7").Do("seize@core").Roll("seize", 10).Against("resist", resist).Roll("resist", 10)
		tb.Do("break").Against("break", breakFree)
	}
	contests(10, 7)
	contests(7, 7, penaltyAlways)
	contests(12, 9, shieldContests)
}

func TestOverrideIsARegularContest(t *testing.T) {
	tb := holding(sit(t, "skill=18", "defense=15"), "core")
	tb.Do("override").Against("override", 13).Roll("override", 5).Against("resist", 10).Roll("resist", 10).Tells(rule.Hacker, "neither gives way")
	tb.Do("pass").Do("override").Roll("override", 14).Roll("resist", 10).Tells(rule.Hacker, "still holds the core")
	tb.Do("pass").Do("override").Roll("override", 13).Roll("resist", 11).Asked("fate")
}

func overrides(tb *ruletest.Transcript, fate string) *ruletest.Transcript {
	return tb.Do("override").Roll("override", 8).Roll("resist", 16).Pick("fate", fate)
}

func TestCompleteControl(t *testing.T) {
	tb := overrides(holding(sit(t), "core", "motive", "senses").Adjust("turn=9"), "control")
	for _, turn := range []int{19, 29} {
		wantTurn(t, tb.Do("await").Tells(rule.GM, fmt.Sprint("may try to break free on turn ", turn)), turn, rule.Hacker)
		tb.Do("wait").Do("break").Roll("break", 10).Against("hold", 20).Roll("hold", 10)
	}
	tb.Do("fire@1").Pick("attack", "an All-Out Attack").Done()
	tb.Do("override").Pick("fate", "broken").Tells(rule.Hacker, "goes dark")
}

func TestDisabledTargetCannotBreakFree(t *testing.T) {
	tb := overrides(holding(sit(t), "core"), "timed").Roll("seconds", 30)
	wantTurn(t, tb, 2, rule.Hacker)
	wantTurn(t, tb.Do("await").Tells(rule.GM, "comes back to life").Do("wait"), 31, rule.Defender)
}

func TestBrokenMachineStaysSoUntilRepaired(t *testing.T) {
	first := overrides(holding(sit(t), "core"), "broken")
	tb := ruletest.Sit(t, System, first.Scenario, first.Marks()...)
	tb.Do("repair@1", "skill=12").Roll("repair", 13).Do("repair@1", "skill=12").Roll("repair", 12).Tells(rule.Hacker, "is repaired.")
	if marks := tb.Marks(); len(marks) > 0 {
		t.Fatalf("after the repair, these last: %v", marks)
	}
}

func TestBreakFreeEndsEverything(t *testing.T) {
	tb := holding(sit(t), "core", "senses").Do("wait").Do("break").Roll("break", 8).Against("hold", 14).Roll("hold", 14).Tells(rule.Hacker, "holds on")
	tb.Do("wait").Do("break").Roll("break", 7).Roll("hold", 14).Tells(rule.Hacker, "breaks free")
	tb.Refuses("not on offer", "seize@motive").Do("access").Against("access", 15)
}

func TestAppDefenceStrugglesUnlessShootingIsBetter(t *testing.T) {
	for _, c := range []struct {
		defence string
		held    []string
		want    string
	}{{"12", nil, BreakFree}, {"10", nil, Pass}, {"10", []string{"motive"}, BreakFree}} {
		tb := holding(sit(t, "defense="+c.defence), c.held...).Do("wait")
		if got := System.Bot.Move(tb.Referee.BotView(tb.State(), rule.Defender)).Action; got != c.want {
			t.Errorf("IQ %s with %v held: the app picks %s, want %s", c.defence, c.held, got, c.want)
		}
	}
}

func TestDamage(t *testing.T) {
	s, p := game(sit(t)), rule.NewPlay(nil)
	for path, points := range map[string]int{"hacker": 6, "targets.0": 10} {
		if err := s.Damage(p, path, points); err != nil {
			t.Fatal(err)
		}
	}
	if skill := s.latest().hacking("", "", false).Sum.Total(); skill != 11 || !s.Status().Hurt || !s.latest().Target.Broken {
		t.Errorf("Hacking is %d, want 11 with shock; hurt %t; machine broken %t", skill, s.Status().Hurt, s.latest().Target.Broken)
	}
	if err := s.Damage(p, "hacker", 4); err != nil || s.Status().Over == "" || s.Damage(p, "turn", 1) == nil {
		t.Errorf("0 HP must end the run, and only a hacker or target can be damaged: %v", err)
	}
}

func TestCharacterFiles(t *testing.T) {
	traits := rule.Traits{IQ: 11, DX: 13, Hacking: 14, Security: 16}
	tb := sitWith(t, func(sc *rule.Scenario) {
		sc.Hackers[0].Stats, sc.Target.Stats, sc.Goal.Objectives = hackerFrom(traits), targetFrom(traits), []string{"1:override"}
	})
	tb.Do("access").Against("access", 14).Roll("access", 10).Against("defend", 11)
}

func TestNoModifierGetsRoundTheLeastSkill(t *testing.T) {
	for action, tb := range map[string]*ruletest.Transcript{
		"access": sit(t), "feint": sit(t), "override": holding(sit(t), "core"), "repair@1": sit(t).Adjust("targets.0.broken=on"),
	} {
		if err := tb.Do(action).Modify(-13); err == nil {
			t.Errorf("%s can be tried below 3", action)
		}
	}
	tb := holding(sit(t, "defense=6")).Do("wait").Odds(0, "break")
	tb.Do("break").Against("break", 2).Roll("break", 3).Roll("hold", 18).Tells(rule.Hacker, "holds on").Hides(rule.Hacker, "no chance")
}

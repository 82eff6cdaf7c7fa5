package gurps_test

import (
	"testing"

	"hackdeck/engine/gurps"
	"hackdeck/engine/rule"
)

func TestSuccessRolls(t *testing.T) {
	for _, c := range []struct {
		skill, roll, margin int
		critical, fumble    bool
	}{
		{12, 9, 3, false, false},
		{12, 13, -1, false, false},
		{2, 4, 0, true, false},
		{14, 5, 9, false, false},
		{15, 5, 10, true, false},
		{15, 6, 9, false, false},
		{16, 6, 10, true, false},
		{20, 17, -1, false, false},
		{15, 17, -2, false, true},
		{20, 18, -1, false, true},
		{5, 14, -9, false, false},
		{5, 15, -10, false, true},
	} {
		margin, critical, fumble := gurps.Margin(c.skill, c.roll), gurps.Critical(c.skill, c.roll), gurps.Fumble(c.skill, c.roll)
		if margin != c.margin || critical != c.critical || fumble != c.fumble {
			t.Errorf("%+v: got margin %d, critical %t, fumble %t", c, margin, critical, fumble)
		}
	}
}

func TestRangeTakesTheNextStepUp(t *testing.T) {
	for yards, want := range map[int]int{
		0: 0, 2: 0, 3: -1, 4: -2, 5: -2, 7: -3, 10: -4, 11: -5, 15: -5, 16: -6, 20: -6, 30: -7, 50: -8, 70: -9, 100: -10,
		150: -11, 1000: -16,
	} {
		if got := gurps.Range(yards); got != want {
			t.Errorf("%d yards: got %d, want %d", yards, got, want)
		}
	}
}

func TestRegularContest(t *testing.T) {
	for _, c := range []struct {
		skills, rolledAt, dice [2]int
		want                   int
	}{
		{[2]int{18, 15}, [2]int{13, 10}, [2]int{13, 11}, 1},
		{[2]int{18, 13}, [2]int{18, 13}, [2]int{5, 13}, 0},
		{[2]int{4, 6}, [2]int{10, 12}, [2]int{11, 12}, -1},
		{[2]int{4, 7}, [2]int{4, 7}, [2]int{5, 16}, 0},
	} {
		var rolledAt []int
		p := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
			rolledAt = append(rolledAt, ask.Roll.Sum.Total())
			return rule.Answer{Value: c.dice[len(rolledAt)-1]}, nil
		})
		at := func(skill int) rule.Roll { return rule.Roll{Sum: rule.Sum{rule.Known(skill, "Skill", "")}} }
		if got := gurps.RegularContest(p, at(c.skills[0]), at(c.skills[1])).Value(); got != c.want || [2]int(rolledAt) != c.rolledAt {
			t.Errorf("%+v: got %d, rolled at %v", c, got, rolledAt)
		}
	}
}

package odds_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"hackdeck/engine/dice"
	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// game is one rule, and a count of how often it has been played.
type game struct {
	rule.Game
	rule  func(*rule.Play) bool
	plays int
}

func (g *game) Clone() rule.Game { return g }

func (g *game) Do(p *rule.Play, _ rule.Command) rule.Outcome {
	g.plays++
	return rule.Outcome{Success: g.rule(p)}
}

func d6(p *rule.Play) rule.Throw { return p.Roll(rule.Roll{ID: "d6", Dice: dice.D6}) }

func TestOddsBranchOnlyOnWhatIsRead(t *testing.T) {
	for _, c := range []struct {
		name     string
		rule     func(*rule.Play) bool
		chance   float64
		branches int
	}{
		{"a roll that is never read", func(p *rule.Play) bool { d6(p); return true }, 1, 1},
		{"a threshold", func(p *rule.Play) bool { return d6(p).AtLeast(5) }, 2.0 / 6, 2},
		{"two readings of one die", func(p *rule.Play) bool {
			die := d6(p)
			return die.AtLeast(4) && die.Map(func(n int) int { return n % 2 }).Value() == 0
		}, 2.0 / 6, 3},
		{"a contest", func(p *rule.Play) bool { return d6(p).Minus(d6(p)).AtLeast(1) }, 15.0 / 36, 2},
		{"a contest after a first reading", func(p *rule.Play) bool {
			die := d6(p)
			return die.AtLeast(5) && die.Minus(d6(p)).AtLeast(1)
		}, (4.0 + 5) / 36, 3},
		{"an aftermath that rolls until it stops", func(p *rule.Play) bool {
			hit := d6(p).AtLeast(4)
			for p.Settled(); !d6(p).AtLeast(2); {
			}
			return hit
		}, 0.5, 2},
	} {
		g := &game{rule: c.rule}
		s, err := odds.Of(g, rule.Command{}, nil)
		if err != nil || math.Abs(s.Chance-c.chance) > 1e-14 || g.plays != c.branches {
			t.Errorf("%s: got %v in %d branches (%v), want %v in %d", c.name, s.Chance, g.plays, err, c.chance, c.branches)
		}
	}
}

func TestSecretChoicesMakeAMatrix(t *testing.T) {
	ask := rule.Ask{Secret: true, Even: 2, Options: []sheet.Option{{ID: "left"}, {ID: "right"}, {ID: "give up"}}}
	s, err := odds.Of(&game{rule: func(p *rule.Play) bool {
		first, second := p.Choose(ask), p.Choose(ask)
		return first == second && d6(p).AtLeast(4)
	}}, rule.Command{}, nil)
	if err != nil || math.Abs(s.Chance-0.25) > 1e-14 {
		t.Fatalf("got %v, %v: the picks match half of the time, and the die then succeeds half of the time", s.Chance, err)
	}
	if m := s.Matrix.Success; len(m) != 2 || math.Abs(m[0][0]-0.5) > 1e-14 || m[0][1] != 0 {
		t.Errorf("got the matrix %v", m)
	}
}

func TestAModifierMovesTheRollThatItNames(t *testing.T) {
	second := &game{rule: func(p *rule.Play) bool { d6(p); return d6(p).AtLeast(6) }}
	s, _ := odds.Of(second, rule.Command{}, view.Modified(nil, []view.Modifier{{Roll: rule.FirstRoll, Value: 5}, {Roll: "d6#2", Value: 2}}))
	if math.Abs(s.Chance-0.5) > 1e-14 {
		t.Errorf("d6 + 2 makes 6 with chance %v", s.Chance)
	}
}

func TestBadRulesGiveErrorsAndNoWrongOdds(t *testing.T) {
	for want, bad := range map[string]func(*rule.Play) bool{
		"used after Combine": func(p *rule.Play) bool {
			die := d6(p)
			return die.Minus(d6(p)).AtLeast(1) && die.AtLeast(6)
		},
		"too many branches": func(p *rule.Play) bool {
			for range 6 {
				d6(p).Value()
			}
			return true
		},
	} {
		if _, err := odds.Of(&game{rule: bad}, rule.Command{}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := odds.Preview(&game{rule: func(p *rule.Play) bool { p.Refuse("No."); return true }}, rule.Command{}, nil)
	if !errors.Is(err, rule.Refusal("No.")) {
		t.Errorf("got %v, want the refusal", err)
	}
}

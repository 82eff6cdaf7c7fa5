package ruletest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Secrets lists the values in a game's description that a seat is not shown: those that can change while the game
// that the seat believes in describes itself as before.
func Secrets(game rule.Game, seat rule.Seat) []string {
	believed := belief(game, seat)
	return slices.DeleteFunc(valuePaths(game), func(path string) bool {
		other := withOtherValue(game, path, 0)
		return other == nil || belief(other, seat) != believed
	})
}

func seenBy(game rule.Game, seat rule.Seat) rule.Game {
	if seat == rule.Onlooker {
		return game.(rule.TwoSided).SeenByBoth()
	}
	return game.SeenBy(seat)
}

func valuePaths(game rule.Game) []string {
	var paths []string
	for trail := range sheet.Of(game).All() {
		if kind := trail.Field().Kind; kind != sheet.Group && kind != sheet.List {
			paths = append(paths, trail.Path())
		}
	}
	return paths
}

// belief is the game as it describes itself to a seat, and whether it is over, which no seat can be kept from.
func belief(game rule.Game, seat rule.Seat) string {
	return game.Status().Over + describe(seenBy(game, seat))
}

func describe(game rule.Game) string {
	var text strings.Builder
	for trail := range sheet.Of(game).All() {
		text.WriteString(trail.Path() + " " + trail.Field().Label + "=" + trail.Field().Value() + "\n")
	}
	return text.String()
}

// withOtherValue is a copy of the game with another value at a path, or nil if that is no playable game. Different
// picks give different values.
func withOtherValue(game rule.Game, path string, pick int) rule.Game {
	other := game.Clone()
	f := sheet.Of(other).Find(path).Field()
	was := f.Value()
	value := was + "~"
	switch f.Kind {
	case sheet.Number:
		n, _ := strconv.Atoi(was)
		step := 1 + pick%3
		if n+step > f.Max {
			step = -1
		}
		value = strconv.Itoa(n + step)
	case sheet.Flag:
		value = sheet.On(was == "")
	case sheet.Choice:
		if len(f.Options) < 2 {
			return nil
		}
		value = f.Options[(sheet.Index(f.Options, was)+1+pick%(len(f.Options)-1))%len(f.Options)].ID
	}
	if f.Set(value) != nil || rule.Check(other) != nil {
		return nil
	}
	return other
}

// playerSeats is the seats that have secrets kept from them.
func (s Suite) playerSeats() []rule.Seat {
	if s.System.SecuritySeat {
		return []rule.Seat{rule.Hacker, rule.Defender, rule.Onlooker}
	}
	return []rule.Seat{rule.Hacker}
}

// checkSecrets changes some values that a seat is not shown, and expects the seat's view to stay exactly as it was.
func (p *player) checkSecrets(tries int) {
	rng := rand.New(rand.NewPCG(p.file.Seed, uint64(len(p.file.Now.JSON)))) // its own, to leave the play as it is
	game, seats := p.file.State().Game, p.playerSeats()
	seat, paths := seats[rng.IntN(len(seats))], valuePaths(game)
	believed, shown := belief(game, seat), ""
	for range tries {
		path := paths[rng.IntN(len(paths))]
		other := withOtherValue(game, path, rng.IntN(1000))
		if other == nil || belief(other, seat) != believed || p.System.SecuritySeat && sideToMove(other) != sideToMove(game) {
			continue
		}
		twin := p.twin(other)
		if !sameCourse(p.file.Run, twin, seat) {
			continue
		}
		if shown == "" {
			shown = p.show(p.file.View(seat))
		}
		p.same(path+" must stay secret from seat "+strconv.Itoa(int(seat)), shown, p.show(twin.View(seat)))
		p.secrets++
	}
}

// sideToMove is no secret where two sides take turns: each knows whether it is being asked to move. Who moves for the
// other side, and from where, still is.
func sideToMove(game rule.Game) rule.Seat { return game.Status().Turn.Team() }

// twin is the run with another game in it.
func (p *player) twin(game rule.Game) *run.Run {
	state, record := *p.file.State(), p.file.Record
	state.Game = game
	record.Now = &run.Snapshot{JSON: []byte(p.encode(state))}
	twin, err := run.Restore(p.System, record, p.evaluate)
	p.must("changing a secret", err)
	return twin
}

// sameCourse reports whether the action in hand, if there is one, has gone the same way in two runs. A secret may
// decide how the dice turn out, or be found out on the way, and a seat learns that much in play.
func sameCourse(a, b *run.Run, seat rule.Seat) bool {
	ours, theirs := a.State().InHand, b.State().InHand
	if ours == nil || theirs == nil {
		return ours == theirs
	}
	sameText := func(x, y rule.Entry) bool { return x.Text == y.Text }
	asked := func(r *run.Run) string {
		if prompt := r.View(rule.GM).Prompt; prompt != nil {
			return prompt.ID + strconv.Itoa(int(prompt.Kind))
		}
		return ""
	}
	return len(ours.Answers) == len(theirs.Answers) && asked(a) == asked(b) &&
		belief(midAction(a), seat) == belief(midAction(b), seat) &&
		slices.EqualFunc(a.Entries(seat, view.Window), b.Entries(seat, view.Window), sameText)
}

// midAction is the game as far as the action in hand has got.
func midAction(r *run.Run) rule.Game {
	state, answers := r.State().Clone(), r.State().InHand.Answers
	play := rule.NewPlay(func(*rule.Play, *rule.Ask) (answer rule.Answer, err error) {
		if len(answers) == 0 {
			return answer, rule.ErrWaiting
		}
		answer, answers = answers[0], answers[1:]
		return answer, nil
	})
	_ = rule.Try(func() { r.Referee.Play(&state, play, r.State().InHand.Command) }) // it stops at the open ask
	return state.Game
}

// show is a view as JSON, and as the suite's Draw draws it.
func (p *player) show(v *view.View) string {
	if p.Draw == nil {
		return p.encode(v)
	}
	return p.encode(v) + p.Draw(p.travelled(v))
}

// travelled is a view after a journey as JSON, which must not have changed it.
func (p *player) travelled(v *view.View) *view.View {
	text, err := json.Marshal(v)
	p.must("encoding a view", err)
	arrived, err := view.Decode(rule.Systems{p.System}, text)
	p.must("reading the view of seat "+strconv.Itoa(int(v.Seat)), err)
	return arrived
}

// Change gives a game another value at a path.
func Change(t testing.TB, game rule.Game, path string) {
	t.Helper()
	other := withOtherValue(game, path, 0)
	if other == nil || sheet.Of(game).Find(path).Field().Set(sheet.Of(other).Find(path).Field().Value()) != nil {
		t.Fatalf("%s cannot be changed", path)
	}
}

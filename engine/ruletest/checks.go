package ruletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// tolerance allows for float64 rounding over some thousands of branches.
const tolerance = 1e-11

// seenBy is everything that a seat is shown, as text.
func (p *player) seenBy(r *run.Run, seat rule.Seat, forecasts bool) string {
	sight := r.Sight(seat)
	prompt, _ := sight.Prompt()
	entries, _ := sight.Entries(12)
	all := []any{sight.Game, sight.Status, sight.Story(), sight.Tally(), prompt, entries, r.Wanted()}
	for _, a := range sight.Actions() {
		all = append(all, a)
		if c, err := a.Command(nil); forecasts && err == nil && a.Why == "" {
			f, err := sight.Forecast(a, c)
			all = append(all, f, fmt.Sprint(err))
		}
	}
	text, err := json.MarshalIndent(all, "", "")
	p.must("encoding a sight", err)
	return string(text)
}

// same fails at the first line that differs.
func (p *player) same(claim, want, got string) {
	p.t.Helper()
	if want == got {
		return
	}
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	i := 0
	for i < min(len(a), len(b))-1 && a[i] == b[i] {
		i++
	}
	p.fail("%s, but after\n%s\ncomes\n\t%s\nand not\n\t%s", claim, strings.Join(a[max(i-6, 0):i], " "), b[i], a[i])
}

func (p *player) checkReload() {
	again, err := p.store().OpenRun(p.file.ID)
	p.must("reloading", err)
	p.same("a reload must change nothing", p.seenBy(p.file.Run, rule.GM, false), p.seenBy(again.Run, rule.GM, false))
}

func (p *player) checkUndo() {
	if !p.file.CanUndo() {
		return
	}
	before := p.seenBy(p.file.Run, rule.GM, false)
	p.must("undo and redo", errors.Join(p.file.Undo(), p.file.Redo()))
	p.same("undo then redo must change nothing", before, p.seenBy(p.file.Run, rule.GM, false))
}

func (p *player) checkClone() {
	game := p.file.State().Game
	if path := shared(reflect.ValueOf(game), reflect.ValueOf(game.Clone())); path != "" {
		p.fail("Clone shares memory at %s", path)
	}
	p.same("a clone must be equal", p.encode(game), p.encode(game.Clone()))
}

func (p *player) encode(v any) string {
	text, err := json.MarshalIndent(v, "", "")
	p.must("encoding", err)
	return string(text)
}

// shared is the path to memory that two values of one type both point to, or "". A field tagged
// `clone:"shared"` is exempt: no rule or sheet writes into it, and they replace it whole.
func shared(a, b reflect.Value) string {
	switch a.Kind() {
	case reflect.Pointer, reflect.Map, reflect.Slice:
		if a.IsNil() || b.IsNil() || a.Kind() == reflect.Slice && a.Cap() == 0 {
			return ""
		}
		if a.Pointer() == b.Pointer() {
			return " " + a.Type().String()
		}
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		return shared(a.Elem(), b.Elem())
	case reflect.Slice, reflect.Array:
		for i := range min(a.Len(), b.Len()) {
			if path := shared(a.Index(i), b.Index(i)); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	case reflect.Struct:
		for i := range a.NumField() {
			field := a.Type().Field(i)
			if path := shared(a.Field(i), b.Field(i)); path != "" && field.Tag.Get("clone") != "shared" {
				return "." + field.Name + path
			}
		}
	}
	return ""
}

// checkSecrets changes each secret, and expects its seat to see exactly what it did.
func (p *player) checkSecrets() {
	before := map[rule.Seat]string{}
	for _, secret := range p.Secrets {
		state := p.file.State().Clone()
		if !secret.Change(state.Game) {
			continue
		}
		record := p.file.Record
		record.Now = &run.Snapshot{JSON: []byte(p.encode(state))}
		other, err := run.Restore(p.System, record, nil)
		p.must("changing "+secret.Name, err)
		if before[secret.From] == "" {
			before[secret.From] = p.seenBy(p.file.Run, secret.From, true)
		}
		p.same(secret.Name+" must stay secret", before[secret.From], p.seenBy(other, secret.From, true))
		p.seen["secret "+secret.Name] = p.seen["secret "+secret.Name] || p.encode(state.Game) != p.encode(p.file.State().Game)
	}
}

// checkActions runs every action that any view is offered.
func (p *player) checkActions() {
	before := p.file.Now.JSON
	for _, seat := range []rule.Seat{rule.GM, rule.Hacker, rule.Defender} {
		sight := p.file.Sight(seat)
		names := map[string]bool{}
		for _, a := range sight.Actions() {
			name := fmt.Sprint(a.Seat, " ", a.ID, "@", a.On)
			if names[name] || a.Label == "" {
				p.fail("%s is offered twice, or has no label", name)
			}
			p.seen["rule "+a.Rule] = true
			if names[name] = true; a.Why == "" {
				p.checkAction(sight, a)
			}
		}
	}
	after, err := json.Marshal(p.file.State())
	if err != nil || !bytes.Equal(before, after) {
		p.fail("looking at the actions changed the game, or the game does not survive JSON:\n%s", after)
	}
}

func (p *player) checkAction(sight run.Sight, a rule.Action) {
	c := p.command(a)
	f, err := sight.Forecast(a, c)
	if errors.As(err, new(rule.Refusal)) {
		return
	}
	p.must("weighing "+a.ID, err)
	p.checkPlay(c)
	if sight.Seat != rule.GM {
		return
	}
	total := 0.0
	for _, share := range f.Outcomes {
		total += share.Chance
		p.seen["outcome "+share.Outcome.Label] = true
	}
	if math.Abs(total-1) > tolerance {
		p.fail("the odds of %s add up to %v", a.ID, total)
	}
}

// checkPlay plays a command on the true game with random answers.
func (p *player) checkPlay(c rule.Command) {
	state := p.file.State().Clone()
	play := rule.NewPlay(func(_ *rule.Play, ask *rule.Ask) (rule.Answer, error) {
		p.seen["rule "+ask.Rule] = true
		for _, term := range ask.Roll.Sum {
			if p.seen["rule "+term.Rule] = true; term.Rule == "" {
				return rule.Answer{}, fmt.Errorf("the term “%s” cites no rule", term.Label)
			}
		}
		if ask.Kind == rule.AskDice {
			if !ask.Roll.Minor {
				p.seen["roll "+ask.ID] = true
			}
			if !ask.Roll.For.Has(ask.By) {
				return rule.Answer{}, fmt.Errorf("the roll %s is hidden from the seat that makes it", ask.ID)
			}
			return run.RollDice(ask, p.rng), nil
		}
		low, high := ask.Range()
		return rule.Answer{Value: low + p.rng.IntN(high-low+1)}, nil
	})
	p.must(c.Action+" on "+c.On, rule.Try(func() { p.seen["outcome "+p.file.Referee.Play(&state, play, c).Label] = true }))
	p.must("after "+c.Action, rule.Check(state.Game))
	if unshown := play.Unshown(); len(unshown) > 0 {
		p.fail("%s leaves rolls out of the journal: %v", c.Action, unshown)
	}
	if len(play.Entries()) == 0 {
		p.fail("%s writes nothing in the journal", c.Action)
	}
	for _, e := range play.Entries() {
		if p.seen["rule "+e.Rule] = true; strings.Contains(e.Text, "%!") {
			p.fail("%s garbles a sentence: %s", c.Action, e.Text)
		}
	}
}

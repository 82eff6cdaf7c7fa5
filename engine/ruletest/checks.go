package ruletest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// tolerance allows for float64 rounding over some thousands of branches.
const tolerance = 1e-11

// checkContract holds the run as it stands to the contract of rule.Game.
func (p *player) checkContract() {
	p.must("saving", p.file.Save())
	p.checkReload()
	p.checkUndo()
	p.checkSecrets(2)
	p.checkViews()
	if p.file.State().InHand == nil {
		p.checkClone()
	}
}

// table is the GM's view, without what an input that changes nothing else still changes.
func (p *player) table(r *run.Run) string {
	v := r.View(rule.GM)
	v.Revision, v.Can = 0, view.Can{}
	return p.encode(v)
}

// same fails where two texts first differ.
func (p *player) same(claim, want, got string) {
	p.t.Helper()
	if want == got {
		return
	}
	i := 0
	for i < min(len(want), len(got)) && want[i] == got[i] {
		i++
	}
	p.fail("%s, but after\n\t%s\ncomes\n\t%.80s\nand not\n\t%.80s", claim, want[max(i-160, 0):i], got[i:], want[i:])
}

func (p *player) checkReload() {
	again, err := p.store().OpenRun(p.file.ID)
	p.must("reloading", err)
	p.same("a reload must change nothing", p.encode(p.file.View(rule.GM)), p.encode(again.View(rule.GM)))
}

func (p *player) checkUndo() {
	if !p.file.View(rule.GM).Can.Undo {
		return
	}
	before := p.table(p.file.Run)
	p.must("undo and redo", errors.Join(p.send(rule.GM, view.Input{Kind: view.Undo}), p.send(rule.GM, view.Input{Kind: view.Redo})))
	p.same("undo then redo must change nothing", before, p.table(p.file.Run))
}

func (p *player) checkClone() {
	game := p.file.State().Game
	if path := shared(reflect.ValueOf(game), reflect.ValueOf(game.Clone())); path != "" {
		p.fail("Clone shares memory at %s", path)
	}
	p.same("a clone must be equal", p.encode(game), p.encode(game.Clone()))
}

func (p *player) encode(v any) string {
	text, err := json.Marshal(v)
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

// checkViews sends each seat's view on a journey as JSON, and runs every action that it offers on arrival.
func (p *player) checkViews() {
	before := p.encode(p.file.State())
	for _, seat := range append(p.playerSeats(), rule.GM) {
		sent := p.file.View(seat)
		v := p.travelled(sent)
		p.same("a view must survive JSON", p.encode(sent), p.encode(v))
		p.same("a game must act the same after JSON", p.behaviour(sent), p.behaviour(v))
		p.checkActions(v)
	}
	p.same("looking at a run must change nothing", before, p.encode(p.file.State()))
}

// behaviour is what a board can work out from a view's game.
func (p *player) behaviour(v *view.View) string {
	return p.encode([]any{v.Game.Status(), v.Game.Marks(), v.Game.Running(), v.Game.Actions(v.Status.Turn), describe(v.Game)})
}

func (p *player) checkActions(v *view.View) {
	names := map[string]bool{}
	for _, a := range v.Actions {
		name := fmt.Sprint(a.Seat, " ", a.ID, "@", a.On)
		if names[name] || a.Label == "" {
			p.fail("%s is offered twice, or has no label", name)
		}
		p.seen["rule "+a.Rule] = true
		if names[name] = true; a.Why == "" {
			p.checkAction(v, a)
		}
	}
}

func (p *player) checkAction(v *view.View, a rule.Action) {
	c := p.command(a)
	f, err := v.Forecast(a, c)
	if errors.As(err, new(rule.Refusal)) {
		return
	}
	p.must("weighing "+a.ID, err)
	p.checkPlay(c)
	if v.Seat != rule.GM {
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

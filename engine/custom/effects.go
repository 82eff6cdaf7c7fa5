package custom

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// The limits on effects.
const (
	maxLabel      = sheet.MaxText
	maxLine       = 500
	maxAmount     = 1000
	maxLasting    = 99
	maxConditions = 8 // from one program at a time
)

var audiences = map[string]rule.Audience{
	hackerSide: rule.Hackers, defenderSide: rule.Defence, "all": rule.Everyone, "gm": rule.GMOnly,
}

func within(n, low, high int) bool { return low <= n && n <= high }

func fits(text string, most int) bool { return utf8.RuneCountInString(text) <= most }

// check tries a reply's effects on a clone, so that either all are applied or none is.
func (a *Action) check(r rule.Running, reply *Reply, game *reader) *rule.Failure {
	switch {
	case len(reply.Effects) > MaxEffects:
		return &rule.Failure{Why: "it has more than " + strconv.Itoa(MaxEffects) + " effects"}
	case len(reply.Memory) > MaxMemory || reply.Memory != r.Memory && reply.Memory != "" && !isObject(reply.Memory):
		return &rule.Failure{Why: "ctx.memory holds at most 2 KB of plain data"}
	}
	touchesGame := false
	for _, e := range reply.Effects {
		if err := a.wellFormed(e); err != nil {
			return &rule.Failure{Why: err.Error(), Line: e.Line}
		}
		if e.Path != "" && game.hides(r, e.Path) {
			return &rule.Failure{Why: "its owner knows of no “" + e.Path + "”", Line: e.Line}
		}
		touchesGame = touchesGame || e.Path != ""
	}
	if a.conditionsAfter(r, reply) > maxConditions {
		return &rule.Failure{Why: "it sets more than " + strconv.Itoa(maxConditions) + " conditions at a time"}
	}
	if touchesGame {
		return rehearse(a.game.Clone(), r, reply.Effects)
	}
	return nil
}

func isObject(text string) bool { return text[0] == '{' && json.Valid([]byte(text)) }

func (a *Action) wellFormed(e Effect) error {
	switch e.Verb {
	case Say:
		if _, ok := audiences[e.To]; !ok && e.To != "" {
			return errors.New(`ctx.say speaks to "hacker", "defender", "all" or "gm"`)
		}
		if strings.TrimSpace(e.Text) == "" || !fits(e.Text, maxLine) {
			return fmt.Errorf("ctx.say takes 1 to %d characters", maxLine)
		}
	case Set, Add, Damage:
		if e.Path == "" || !fits(e.Path, maxLabel) || !fits(e.Text, maxLabel) {
			return fmt.Errorf("ctx.%s takes a path and a value of up to %d characters each", e.Verb, maxLabel)
		}
		if e.Verb == Damage && e.Amount < 0 || !within(e.Amount, -maxAmount, maxAmount) {
			return fmt.Errorf("ctx.%s cannot take %d", e.Verb, e.Amount)
		}
	case Impose:
		return a.wellStated(e.Terms)
	case Stop:
	default:
		return errors.New("its answer is malformed")
	}
	return nil
}

func (a *Action) wellStated(t Terms) error {
	switch {
	case strings.TrimSpace(t.Label) == "" || !fits(t.Label, maxLabel):
		return errors.New("a condition needs a short label")
	case !within(t.Actions, 1, maxLasting):
		return fmt.Errorf("a condition lasts from 1 to %d actions", maxLasting)
	case !within(t.Modifier, -maxModifier, maxModifier):
		return errors.New("a condition’s modifier is from −20 to +20")
	case t.On != hackerSide && t.On != defenderSide && (t.On != "" || t.Modifier != 0):
		return errors.New(`a condition’s modifier is on "hacker" or on "defender"`)
	}
	for _, id := range t.Rolls {
		if sheet.Index(a.host.system.Rolls, id) < 0 {
			return fmt.Errorf("%s has no roll called “%.40s”", a.host.system.Name, id)
		}
	}
	return nil
}

func (a *Action) conditionsAfter(r rule.Running, reply *Reply) int {
	var labels []string
	for _, e := range reply.Effects {
		if e.Verb == Impose {
			labels = append(labels, e.Terms.Label)
		}
	}
	if len(labels) == 0 {
		return 0
	}
	for _, c := range slices.Concat(a.state.Conditions, a.imposed) {
		if c.Program == r.ID {
			labels = append(labels, c.Label)
		}
	}
	slices.Sort(labels)
	return len(slices.Compact(labels))
}

// rehearse applies effects to a game that is then thrown away. What the rules object to may name secrets.
func rehearse(game rule.Game, r rule.Running, effects []Effect) *rule.Failure {
	p := new(rule.Tree).Play()
	p.Settled()
	changed := false
	for _, e := range effects {
		if e.Verb == Set || e.Verb == Add {
			changed = true
			if err := change(game, p, r, e); err != nil {
				return &rule.Failure{Why: "it cannot change “" + e.Path + "” like that", Line: e.Line, Secret: err.Error()}
			}
		}
	}
	if changed {
		if err := rule.Check(game); err != nil {
			return &rule.Failure{Why: "its changes would break the game", Secret: err.Error()}
		}
	}
	for _, e := range effects {
		if e.Verb == Damage {
			var refused error
			if err := errors.Join(rule.Try(func() { refused = damage(game.Clone(), p, r, e) }), refused); err != nil {
				return &rule.Failure{Why: "it cannot damage “" + e.Path + "”", Line: e.Line, Secret: err.Error()}
			}
		}
	}
	return nil
}

// apply carries out effects that have been checked. Damage comes last, because its dice could make the game differ
// from the rehearsal.
func (a *Action) apply(p *rule.Play, r rule.Running, reply *Reply) {
	r.Memory = reply.Memory
	for _, e := range reply.Effects {
		switch e.Verb {
		case Say:
			say(p, r, e)
		case Impose:
			c := Condition{Terms: e.Terms, Program: r.ID, For: r.Known.OpenIf(e.Terms.Shown)}
			a.imposed = append(a.imposed, c)
			p.Say(c.For, "%s.", c).See("programs/conditions")
		case Set, Add:
			if err := change(a.game, p, r, e); err != nil {
				p.Fail(err)
			}
		}
	}
	if slices.ContainsFunc(reply.Effects, func(e Effect) bool { return e.Verb == Stop }) {
		r.Off = true
		p.Say(r.Known, "%s switches itself off.", r.Name)
	}
	for _, e := range reply.Effects {
		if e.Verb == Damage && damage(a.game, p, r, e) != nil {
			p.Say(rule.GMOnly, "%s finds nothing left to damage.", r.Name)
		}
	}
}

// say names the program only to those who know of it.
func say(p *rule.Play, r rule.Running, e Effect) {
	to, named := audiences[e.To]
	if !named {
		to = r.Known
	}
	if to&^r.Known == 0 {
		p.Say(to, "%s: %s", r.Name, e.Text)
	} else {
		p.Say(to, "%s", e.Text)
	}
}

// change sets or adds to a value. A program may change what its owner cannot see, so only the GM is told.
func change(game rule.Game, p *rule.Play, r rule.Running, e Effect) error {
	path, there := resolve(r, e.Path)
	if !there {
		p.Say(r.Known, "%s has nothing to work on.", r.Name)
		return nil
	}
	trail := sheet.Of(game).Find(path)
	if trail == nil {
		return errors.New("there is no such value")
	}
	f, value := trail.Field(), e.Text
	if e.Verb == Add {
		n, err := strconv.Atoi(f.Value())
		if err != nil || f.Kind != sheet.Number {
			return errors.New("it is not a number")
		}
		value = strconv.Itoa(min(max(n+e.Amount, f.Min), f.Max))
	}
	was := f.Shown()
	if err := f.Set(value); err != nil {
		return fmt.Errorf("%s %w", f.Label, err)
	}
	if now := f.Shown(); now != was {
		p.Say(rule.GMOnly, "%s changes %s from %s to %s.", r.Name, trail, was, now).See("programs/effects")
	}
	return nil
}

func damage(game rule.Game, p *rule.Play, r rule.Running, e Effect) error {
	path, there := resolve(r, e.Path)
	if !there {
		p.Say(r.Known, "%s has no target.", r.Name)
	}
	if !there || e.Amount == 0 {
		return nil
	}
	return game.Damage(p, path, e.Amount)
}

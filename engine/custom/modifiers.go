package custom

import (
	"slices"

	"hackdeck/engine/rule"
)

// rollKind is all that beforeRoll learns of a roll.
type rollKind struct {
	ID, Place string
	By        rule.Seat
}

// modifier is what one program adds to a kind of roll.
type modifier struct {
	rule.Term
	program string        // its ID
	known   rule.Audience // who knows of that program
	uses    int           // its limit, or 0
}

// Modifiers implements rule.Scripts.
func (a *Action) Modifiers(p *rule.Play, roll rule.Roll) []rule.Term {
	if roll.ID == rule.ProgramRoll {
		return nil
	}
	var terms []rule.Term
	for i := range a.state.Conditions {
		if c := &a.state.Conditions[i]; c.For.Has(a.seat) && c.modifies(&roll) {
			terms = append(terms, rule.Secret(c.For, c.Modifier, c.Label, "programs/conditions"))
		}
	}
	if a.applying {
		return terms
	}
	aware := roll.For | roll.By.Side() | rule.Defence // a hacker knows of their own roll, even if the GM makes it
	if a.Rolled |= aware; a.before == nil {
		return terms
	}
	kind := rollKind{roll.ID, roll.Place, roll.By}
	found, ok := a.terms[kind]
	if !ok {
		for _, r := range a.before.game.Running() {
			inReach := r.Place == "" || r.Place == roll.Place
			if inReach && a.state.defines(r.Custom, BeforeRoll) && r.Known.Has(a.seat) && !a.dropped(r) {
				found = append(found, a.beforeRoll(p, r, &roll)...)
			}
		}
		if a.terms == nil {
			a.terms = map[rollKind][]modifier{}
		}
		a.terms[kind] = found
	}
	for _, m := range found {
		terms = append(terms, m.Term)
		paid := slices.ContainsFunc(a.spent, func(other modifier) bool { return other.program == m.program })
		if m.uses > 0 && !paid && m.known&^aware == 0 { // the count must not give a secret roll away
			a.spent = append(a.spent, m)
		}
	}
	return terms
}

// spendUses counts the action against each limited modifier that applied in it.
func (a *Action) spendUses(p *rule.Play) {
	for _, m := range a.spent {
		for _, c := range Customs(a.game) {
			if c.ID == m.program {
				c.Spent = min(c.Spent+1, m.uses)
				p.Say(m.known, "%s has %s left.", c.Name, rule.Count(m.uses-c.Spent, "use", "uses")).See("programs/before-roll")
			}
		}
	}
}

func (a *Action) beforeRoll(p *rule.Play, r rule.Running, roll *rule.Roll) []modifier {
	call := a.call(BeforeRoll, r)
	call.Roll = RollInfo{ID: roll.ID, By: side(roll.By), Mine: roll.By == r.Owner}
	reply := a.run(p, r, call, a.before)
	var terms []modifier
	for _, m := range reply.Modifiers {
		if m.Label == "" {
			m.Label = r.Name
		}
		if len(reply.Modifiers) > maxModifiers || !within(m.Value, -maxModifier, maxModifier) || !fits(m.Label, maxLabel) {
			reply = &Reply{Error: "beforeRoll may give at most 5 modifiers, each from −20 to +20 with a label of up to 200 characters"}
			break
		}
		if !within(m.Uses, 0, rule.MaxUses) {
			reply = &Reply{Error: "a modifier has from 1 to 99 uses"}
			break
		}
		if m.Value != 0 && (m.Uses == 0 || r.Spent < m.Uses) {
			terms = append(terms, modifier{rule.Secret(r.Known, m.Value, m.Label, "programs/before-roll"), r.ID, r.Known, m.Uses})
		}
	}
	if reply.Error != "" {
		f := reply.failure()
		f.For = r.Known & roll.For // the message could tell of a roll that its owner may not see
		a.fail(p, r, f)
		return nil
	}
	return terms
}

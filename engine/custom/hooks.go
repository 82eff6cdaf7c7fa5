package custom

import (
	"slices"
	"strconv"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// The limits on what a script asks for.
const (
	maxModifiers = 5
	maxModifier  = 20
	maxDice      = 20
	maxSides     = 100
)

// Action is the programs' part in one action. It implements rule.Scripts.
type Action struct {
	// Rolled is who knows that the rules have rolled dice in this action.
	Rolled rule.Audience

	host   *Host
	state  *State
	game   rule.Game // the one being played
	before *reader   // as it stood when the action began; nil if no program looks at rolls
	seat   rule.Seat // whose knowledge counts: the GM's, except in a player's odds
	odds   bool

	terms    map[rollKind][]modifier
	spent    []modifier // one for each program that has a use to pay for
	applying bool       // rolls that a program causes call no hook, so that no chain can start
	imposed  []Condition
	failed   []*rule.Failure
}

// Begin readies the programs for an action that is about to be played on game. Call Finish after it.
func (h *Host) Begin(s *State, game rule.Game) *Action {
	a := &Action{host: h, state: s, game: game}
	if slices.ContainsFunc(game.Running(), func(r rule.Running) bool { return s.defines(r.Custom, BeforeRoll) }) {
		a.before = &reader{game: game.Clone()}
	}
	return a
}

// hears keeps the other side's actions from a hacker's program: its owner may not know of them.
func (a *Action) hears(r rule.Running, c rule.Command) bool {
	return !r.Idle && a.state.defines(r.Custom, AfterAction) && (c.Seat.IsHacker() || !r.Owner.IsHacker())
}

// Use implements rule.Scripts.
func (a *Action) Use(p *rule.Play, id string) {
	if r, ok := rule.FindRunning(a.game, id); ok && !a.dropped(r) && !a.applying {
		a.act(p, r, a.call(OnUse, r))
	}
}

// Finish lets each program react once to the action, and counts it against the timed conditions.
func (a *Action) Finish(p *rule.Play, c rule.Command, outcome rule.Outcome) {
	a.spendUses(p)
	if !outcome.Free {
		for _, was := range a.game.Running() {
			if !a.hears(was, c) || a.dropped(was) {
				continue
			}
			if r, ok := rule.FindRunning(a.game, was.ID); ok { // an earlier reaction may have stopped it
				call := a.call(AfterAction, r)
				call.Action = ActionInfo{ID: c.Action, On: c.On, By: side(c.Seat), Mine: c.Seat == r.Owner}
				if call.Outcome.Success = outcome.Success || outcome.Feigned; !r.Owner.IsHacker() {
					call.Outcome = OutcomeInfo{Success: outcome.Success, Text: outcome.String(), Risk: outcome.Risk}
				}
				call.Outcome.Rolled = a.Rolled.Has(r.Owner)
				a.act(p, r, call)
			}
		}
		if c.Seat.IsHacker() {
			a.state.end(func(old Condition) bool { return slices.ContainsFunc(a.imposed, old.same) })
			a.state.age(p)
		}
	}
	for _, condition := range a.imposed {
		a.state.impose(condition)
	}
	for _, f := range a.failed {
		a.state.Drop(a.game, p, f)
	}
}

func (a *Action) call(hook Hook, r rule.Running) Call {
	return Call{
		Hook: hook, Memory: r.Memory, Conditions: a.state.of(r.ID),
		Program: ProgramInfo{Name: r.Name, Rating: r.Rating, Side: side(r.Owner), Holder: r.Holder, System: a.host.system.ID},
	}
}

// act runs a hook that has effects.
func (a *Action) act(p *rule.Play, r rule.Running, call Call) {
	a.applying = true
	game := &reader{game: a.game}
	reply := a.run(p, r, call, game)
	f := reply.failure()
	if reply.Error == "" {
		f = a.check(r, reply, game)
	}
	if f == nil {
		a.apply(p, r, reply)
	} else {
		f.For = r.Known
		a.fail(p, r, f)
	}
	a.applying = false
}

// run calls a hook until it finishes or fails, rolling the dice that it asks for on the way.
func (a *Action) run(p *rule.Play, r rule.Running, call Call, game *reader) *Reply {
	var rolled []int
	for {
		reply := a.host.parse(p.Script(string(call.Hook), func() (string, error) {
			return a.converse(r, call, game, rolled), nil
		}))
		d := reply.Dice
		switch {
		case d == nil || reply.Error != "":
			a.host.report(reply)
			return reply
		case call.Hook == BeforeRoll:
			return &Reply{Error: "beforeRoll cannot roll dice", Line: reply.Line}
		case !within(d.Count, 1, maxDice) || !within(d.Sides, 2, maxSides) || !within(d.Bonus, -maxAmount, maxAmount) || !fits(d.Label, maxLabel):
			return &Reply{Error: "ctx.dice takes 1 to 20 dice of 2 to 100 sides, adds at most 1,000, and takes a short label", Line: reply.Line}
		}
		roll := rule.Roll{ID: rule.ProgramRoll, Name: r.Name, By: r.Owner, For: r.Known, Dice: dice.Dice{Count: d.Count, Sides: d.Sides}}
		if d.Label != "" {
			roll.Name += ": " + d.Label
		}
		formula := roll.Dice.String()
		if d.Bonus != 0 {
			roll.Sum, formula = rule.Sum{rule.Secret(r.Known, d.Bonus, r.Name, "programs/effects")}, formula+rule.Signed(d.Bonus)
		}
		throw := p.Roll(roll)
		p.Say(r.Known, "%s rolls %s.", r.Name, formula).With(throw) // the throw shows the result
		rolled = append(rolled, throw.Value())
	}
}

// converse answers a script's reads, and its rolls as far as they are known, and returns the reply that follows.
func (a *Action) converse(r rule.Running, call Call, game *reader, rolled []int) string {
	q := question{code: r.Code, Call: call}
	for asks := 0; ; asks++ {
		text := a.host.ask(q)
		reply := a.host.parse(text)
		switch {
		case reply.Read == "" && reply.Dice == nil:
			return text
		case asks == MaxAsks:
			return refusal(reply.Line, "it makes more than %d reads and rolls", MaxAsks)
		case reply.Read != "":
			value := game.read(r, reply.Read)
			if len(value) > MaxValue {
				return refusal(reply.Line, "“%s” is too much to read at once", reply.Read)
			}
			if a.host.Watch != nil && len(rolled) == 0 {
				a.host.Watch("reads " + reply.Read + ": " + brief(value))
			}
			q.given += value + ","
		case len(rolled) > 0:
			q.given, rolled = q.given+strconv.Itoa(rolled[0])+",", rolled[1:]
		default:
			return text
		}
	}
}

func (a *Action) fail(p *rule.Play, r rule.Running, f *rule.Failure) {
	f.ID, f.Name = r.ID, r.Name
	if !a.odds {
		p.Halt(f)
	}
	a.failed = append(a.failed, f)
}

// dropped reports whether a program is to be left out. Once one has failed in the odds they all are: the table is
// about to be told, and several that hang must not keep it waiting.
func (a *Action) dropped(r rule.Running) bool {
	if a.odds {
		return len(a.failed) > 0
	}
	return slices.ContainsFunc(a.failed, func(f *rule.Failure) bool { return f.ID == r.ID })
}

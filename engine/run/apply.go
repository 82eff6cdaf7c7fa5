package run

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// ErrStale refuses an input that was repeated, or that came after what it answers had changed.
var ErrStale = errors.New("the game has moved on since then, so look again")

// Apply carries out a seat's input, and whatever that leaves to the app. Or it refuses, says why, and changes nothing.
// The revision is that of the view which the input answers.
func (r *Run) Apply(seat rule.Seat, revision int, in view.Input) error {
	if err := r.checkSeat(seat, in.Kind); err != nil {
		return err
	}
	side := seat.Team()
	// An offer answers no question, so it stands even if a hacker moved while it was on its way.
	if revision != r.Seating.Revisions[side] && in.Kind != view.OfferHelp {
		return ErrStale
	}
	return r.change(func() error {
		asked := r.asked()
		if err := r.carryOut(seat, in); err != nil {
			return err
		}
		r.revise(asked, side, in.Kind)
		return nil
	})
}

func (r *Run) checkSeat(seat rule.Seat, kind view.Kind) error {
	switch {
	case seat.IsAlly() && int(seat-rule.Ally) < len(r.Seating.Allies):
		if r.Live && !slices.Contains([]view.Kind{view.OfferHelp, view.Answer, view.LeaveToApp, view.Correct, view.Set}, kind) {
			return errors.New("an ally offers help and rolls for it, and the rest is the hackers’ to do")
		}
	case !slices.Contains(r.seats(), seat) || seat == rule.Defender && !r.Referee.System.SecuritySeat:
		return errors.New("this run has no such seat")
	case r.Settings.Solo && !seat.IsHacker():
		return errors.New("only the hackers play a solo run")
	}
	return nil
}

func (r *Run) carryOut(seat rule.Seat, in view.Input) error {
	side := seat.Team()
	switch in.Kind {
	case view.Undo:
		return r.undo(side)
	case view.Redo:
		return r.redo(side)
	case view.Correct:
		return r.correct(seat)
	case view.Continue:
		return r.continueFromLoot(side)
	case view.HandOver:
		r.takeTurn(rule.GM)
		return nil
	case view.OfferHelp:
		return r.offerHelp(seat, rule.Seat(in.Number), in.Offer)
	case view.SetAllies:
		return r.setAllies(seat, in.Allies)
	}
	r.settleDice()
	r.takeTurn(side)
	switch in.Kind {
	case view.Act:
		return r.act(seat, in.Command)
	case view.Answer, view.Count:
		return r.answer(seat, rule.Answer{Value: in.Number, Counted: in.Kind == view.Count})
	case view.LeaveToApp:
		return r.leaveToApp(seat)
	case view.SetDials:
		return r.setDials(seat, in.Dials)
	case view.AddModifier:
		return r.addModifier(seat, in.Modifier)
	case view.RemoveModifier:
		return r.removeModifier(seat, in.Number)
	case view.Tell:
		return r.write(seat, in.Text, rule.Everyone)
	case view.Note:
		return r.write(seat, in.Text, rule.GMOnly)
	case view.Settle:
		return r.settle(seat, in.Settlement, in.Number)
	case view.Set:
		return r.set(side, in.Settings)
	case view.Adjust:
		return r.adjust(seat, in.Game)
	case view.ShowLoot:
		return r.showLoot(seat, in.Number)
	case view.End:
		return r.end(side)
	case view.PlayOn:
		return r.playOn(side)
	case view.UseControl:
		return r.useControl(side, in.Number)
	case view.Skip:
		return r.skipProgram(side)
	case view.Retry:
		return r.retryProgram(side)
	}
	return fmt.Errorf("this version has no input “%.20s”", in.Kind)
}

func onlyTheGM(can string) error { return errors.New("only the GM can " + can) }

// ready says why no new action can start, if so.
func (r *Run) ready() error {
	switch {
	case r.state.Closed():
		return errors.New("the run has ended")
	case r.state.Programs.LoadFailure != nil:
		return errors.New("a custom program has failed")
	case r.state.InHand != nil:
		return errInHand
	}
	return nil
}

var errInHand = errors.New("finish this action first, or undo it")

// act starts an action that the seat is offered, and plays it up to the first answer that a person must give.
func (r *Run) act(seat rule.Seat, c rule.Command) error {
	if err := r.ready(); err != nil {
		return err
	}
	if seat != rule.GM && c.Seat != seat {
		return errors.New("that is somebody else’s move")
	}
	whole, err := legal(r.offered(seat), c)
	if err != nil {
		return err
	}
	for id := range c.Args {
		if _, taken := whole.Args[id]; !taken && seat != rule.GM {
			return fmt.Errorf("“%.20s” is not yours to set", id)
		}
	}
	if skill.Is(whole.Action) {
		if err := r.beginSkillRoll(&whole); err != nil {
			return err
		}
	}
	r.remember()
	r.begin(whole)
	return r.advance(seat)
}

func (r *Run) offered(seat rule.Seat) []rule.Action {
	return r.actions(seat.Team(), r.gameFor(seat.Team()))
}

func (r *Run) begin(c rule.Command) {
	c.GMDecides = r.Settings.GMDecides && !r.Settings.AppDefends
	r.state.InHand = &InHand{Command: c}
}

// legal checks a command against the actions on offer, and fills in its defaults.
func legal(offered []rule.Action, c rule.Command) (rule.Command, error) {
	i := slices.IndexFunc(offered, func(a rule.Action) bool { return a.Is(c.Action, c.On) && a.Seat == c.Seat })
	switch {
	case i < 0:
		return c, rule.Refusal(fmt.Sprintf("“%.40s” is not on offer.", c.Action))
	case offered[i].Why != "":
		return c, rule.Refusal(offered[i].Why)
	}
	return offered[i].Command(c.Args)
}

// setDials sets dials that the seat's own actions take.
func (r *Run) setDials(seat rule.Seat, values rule.Args) error {
	offered, dials := r.offered(seat), maps.Collect(maps.All(r.state.Desk.Dials))
	for id, value := range values {
		takes := func(p rule.Param) bool { return p.Dial && p.ID == id && p.Check(value) == nil }
		if !slices.ContainsFunc(offered, func(a rule.Action) bool {
			return (seat == rule.GM || a.Seat == seat) && slices.ContainsFunc(a.Params, takes)
		}) {
			return fmt.Errorf("none of your actions takes “%.20s” for “%.20s”", value, id)
		}
		dials[id] = value
	}
	r.state.Desk.Dials = dials
	return nil
}

// set changes how the table plays. A player chooses only whether their own side rolls real dice.
func (r *Run) set(side rule.Seat, s view.Settings) error {
	next := r.Settings
	switch side {
	case rule.GM:
		next, next.Solo = s, false
	case rule.Defender:
		next.GMDice, next.EveryDie = s.GMDice, s.EveryDie
	default:
		next.HackerDice, next.EveryDie = s.HackerDice, s.EveryDie
	}
	if r.Settings = r.allowed(next); side != rule.GM && r.settingsFor(side) != s {
		return onlyTheGM("change that setting")
	}
	before := r.state
	if before.InHand == nil && r.appHasMove() {
		r.remember()
	}
	if side != rule.GM && r.askFor(side) == nil {
		return nil // a question that is waiting for somebody else stays theirs
	}
	err := r.advance(side)
	if r.state.Step != before.Step {
		r.Future = nil
	}
	return err
}

// allowed is the nearest settings that make sense for this run.
func (r *Run) allowed(s view.Settings) view.Settings {
	if s.Solo {
		return view.Settings{Solo: true, AppDefends: true, HackerDice: s.HackerDice, EveryDie: s.EveryDie}
	}
	s.SecurityPlayer = s.SecurityPlayer && r.Referee.System.SecuritySeat
	return s
}

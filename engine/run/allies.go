package run

import (
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// setAllies replaces the list of allies. One who stays keeps their open offer.
func (r *Run) setAllies(seat rule.Seat, allies []view.Ally) error {
	switch {
	case seat != rule.GM:
		return onlyTheGM("change the allies")
	case r.state.InHand != nil && skill.Is(r.state.InHand.Command.Action):
		return errInHand
	}
	if err := view.CheckAllies(allies); err != nil {
		return err
	}
	allies = slices.Clone(allies)
	for i, a := range allies {
		allies[i].Offer = view.Offer{}
		if was := slices.IndexFunc(r.Seating.Allies, a.Same); was >= 0 {
			allies[i].Offer = r.Seating.Allies[was].Offer
		}
	}
	r.Seating.Allies = allies
	return nil
}

// offerHelp puts an ally's offer before the GM. An empty one withdraws or declines it.
func (r *Run) offerHelp(seat, ally rule.Seat, offer view.Offer) error {
	i := int(ally - rule.Ally)
	if i < 0 || i >= len(r.Seating.Allies) || seat != rule.GM && seat != ally {
		return errors.New("only an ally can offer help")
	}
	if offer != (view.Offer{}) {
		if err := sheet.Of(&offer).Err(); err != nil {
			return err
		}
		if !offer.For.IsHacker() || !slices.Contains(r.seats(), offer.For) {
			return errors.New("help is for one of the hackers")
		}
	}
	r.Seating.Allies = slices.Clone(r.Seating.Allies)
	r.Seating.Allies[i].Offer = offer
	return nil
}

// name is what the hackers call a seat.
func (r *Run) name(seat rule.Seat) string {
	switch {
	case seat.IsAlly():
		return r.Seating.Allies[seat-rule.Ally].Name
	case seat.IsHacker():
		return r.Scenario.Hackers[seat-rule.Hacker].Name
	}
	return "The defence"
}

// skillActions is the GM's actions that need no hacking rules: to ask for a roll, and each ally's help.
func (r *Run) skillActions() []rule.Action {
	option := func(seat rule.Seat) sheet.Option { return sheet.Option{ID: skill.SeatID(seat), Label: r.name(seat)} }
	var rollers, unhelped []sheet.Option
	for i := range r.Scenario.Hackers {
		seat := rule.Hacker + rule.Seat(i)
		rollers = append(rollers, option(seat))
		if !slices.ContainsFunc(r.state.Modifiers, func(m view.Modifier) bool { return m.From == view.FromAlly && m.On == seat }) {
			unhelped = append(unhelped, option(seat))
		}
	}
	dice, why := r.Referee.SkillDice(), ""
	if unhelped == nil {
		unhelped, why = slices.Clone(rollers), "One ally helps with each action."
	}
	var helps []rule.Action
	for i, ally := range r.Seating.Allies {
		seat := rule.Ally + rule.Seat(i)
		help := skill.Helping(dice, seat, ally.Name, ally.Skill, ally.Level, unhelped)
		help.Why = why
		rollers, helps = append(rollers, option(seat)), append(helps, help)
	}
	return append(helps, skill.Asking(dice, append(rollers, option(rule.Defender))))
}

// beginSkillRoll names whoever rolls, since the referee knows no allies, and closes the offer that the roll answers.
func (r *Run) beginSkillRoll(c *rule.Command) error {
	roller := skill.Roller(*c)
	if c.Args[skill.Name] = r.name(roller); c.Action == skill.Help {
		return r.offerHelp(rule.GM, roller, view.Offer{})
	}
	return nil
}

// rollerHasLeft reports whether a command is the roll of an ally who is no longer in that seat. Undo leaves the allies
// alone, so it can come upon one.
func (r *Run) rollerHasLeft(c rule.Command) bool {
	if !skill.Is(c.Action) {
		return false
	}
	roller := skill.Roller(c)
	return roller.IsAlly() && (int(roller-rule.Ally) >= len(r.Seating.Allies) || r.name(roller) != c.Args[skill.Name])
}

// SkillDice is how the scenario's allies roll.
func (ref *Referee) SkillDice() rule.SkillDice {
	if ref.System.SkillDice == nil {
		return rule.SkillDice{}
	}
	return ref.System.SkillDice(ref.Scenario)
}

// rollSkill plays one of the skillActions. Custom programs have no part in it.
func (ref *Referee) rollSkill(s *State, p *rule.Play, c rule.Command) rule.Outcome {
	outcome, throw := skill.Roll(p, ref.SkillDice(), c)
	name, what, tone := c.Args[skill.Name], skill.Title(c), rule.Bad
	if outcome.Success != (skill.Roller(c) == rule.Defender) {
		tone = rule.Good
	}
	if c.Action == skill.Ask {
		verb := map[rule.Outcome]string{skill.Triumph: "succeeds brilliantly", skill.Success: "succeeds", skill.Failure: "fails", skill.Fumble: "fails badly"}
		p.Say(skill.Roller(c).Side(), "%s %s: %s.", name, verb[outcome], what).With(throw).As(tone).See(skill.AskRule)
		return outcome
	}
	hacker, verb := skill.SeatOf(c.Args[skill.Who]), "helps"
	if !outcome.Success {
		verb = "gets in the way"
	}
	s.Modifiers = append(slices.Clip(s.Modifiers), view.Modifier{
		Label: name + ": " + what, Value: outcome.N, On: hacker, Lasts: view.OneAction, For: rule.Hackers, From: view.FromAlly,
	})
	p.Say(rule.Hackers, "%s %s: %s for %s.", name, verb, rule.Signed(outcome.N), ref.Scenario.Hackers[hacker-rule.Hacker].Name).With(throw).As(tone).See(skill.HelpRule)
	return outcome
}

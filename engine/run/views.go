package run

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// View is all that a seat may know. It is the one door through which a secret could leave, so everything in it is
// built from empty. A solo run gives the hackers' view to whoever asks. It may run scripts, so do not call it to paint.
func (r *Run) View(seat rule.Seat) *view.View {
	side := r.viewer(seat)
	v := &view.View{
		System: r.Scenario.System, Seat: side, Settings: r.settingsFor(side), Story: r.story(side),
		Game: r.gameFor(side), Entries: r.count(side), Wanted: r.wanted(side), Prompt: r.prompt(side),
	}
	v.Status = v.Game.Status()
	v.Tally, v.Modifiers = r.tally(v), r.modifiers(side)
	v.Story.Objectives = r.objectives(side, v.Game)
	v.Latest = r.Entries(side, view.Window)
	if side == rule.Onlooker {
		v.Wanted = v.Status.Turn.Team()
		return v
	}
	if side == rule.GM {
		if v.SkillDice = r.Referee.SkillDice(); r.waiting != nil && r.waiting.alongside != nil {
			v.AlsoWanted = r.waiting.alongside.By
		}
	}
	v.Revision, v.Can, v.InHand = r.Seating.Revisions[side], r.can(side), r.inHand(side)
	v.Actions = r.actions(side, v.Game)
	v.Desk = r.deskFor(v.Actions)
	v.Programs = r.programs(side, v.Game)
	return v
}

// viewer is the seat whose view a seat gets.
func (r *Run) viewer(seat rule.Seat) rule.Seat {
	if r.Settings.Solo {
		return rule.Hacker
	}
	return seat.Team()
}

func (r *Run) gameFor(side rule.Seat) rule.Game {
	game := r.state.Game
	switch side {
	case rule.GM:
		return game
	case rule.Onlooker:
		return game.(rule.TwoSided).SeenByBoth()
	}
	return game.SeenBy(side)
}

func (r *Run) settingsFor(side rule.Seat) view.Settings {
	if s := r.Settings; side != rule.GM {
		return view.Settings{HackerDice: s.HackerDice, EveryDie: s.EveryDie, Solo: s.Solo, GMDice: s.GMDice && side == rule.Defender}
	}
	return r.Settings
}

// wanted is who a side is told that the run is waiting for.
func (r *Run) wanted(side rule.Seat) rule.Seat {
	turn := r.state.Game.Status().Turn
	seat := turn
	if ask := r.askFor(side); ask != nil {
		seat = ask.By
	} else if r.waiting != nil {
		seat = r.waiting.ask.By
	}
	switch {
	case side == rule.GM || seat.Team() == side:
		return seat
	case side == rule.Hacker:
		return rule.GM
	case side == rule.Defender && seat == rule.GM && turn == rule.Defender:
		return rule.GM
	}
	// Which hacker moves is their secret, and so is anything that their action stops for.
	return turn.Team()
}

// inHand is the action under way, if the side may know of it.
func (r *Run) inHand(side rule.Seat) *view.InHand {
	action := r.state.InHand
	if action == nil || r.waiting == nil || side != rule.GM && action.Command.Seat.Team() != side {
		return nil
	}
	seen := &view.InHand{By: action.Command.Seat}
	for _, e := range r.waiting.entries {
		if e.For.Has(side) {
			seen.Entries++
		}
	}
	return seen
}

// askFor is the open ask that a side may answer, or nil. The GM may answer for anybody.
func (r *Run) askFor(side rule.Seat) *rule.Ask {
	switch w := r.waiting; {
	case w == nil || w.ask.Failure != nil:
	case side == rule.GM || w.ask.By.Team() == side:
		return &w.ask
	case w.alongside != nil && w.alongside.By.Team() == side:
		return w.alongside
	}
	return nil
}

func (r *Run) prompt(side rule.Seat) *view.Prompt {
	ask := r.askFor(side)
	if ask == nil {
		return nil
	}
	p := &view.Prompt{Ask: *ask}
	p.Roll.Sum, p.Partial = ask.Roll.Sum.ToldTo(side, r.Scenario.OpenStats || ask.By.IsAlly())
	if p.Roll.Verdict = nil; ask.Roll.Verdict != nil && !p.Partial {
		low, high := ask.Range()
		for n := low; n <= high; n++ {
			words, good := ask.Roll.Judge(n)
			p.Results = append(p.Results, view.Result{Words: words, Good: good})
		}
	}
	if side != rule.GM {
		p.Roll.Key, p.Roll.For = "", side.Side() // the key counts the rolls before it, secret ones too
	}
	return p
}

// actions is what a side may start now, the likeliest first. The GM can act for every seat.
func (r *Run) actions(side rule.Seat, game rule.Game) []rule.Action {
	if r.ready() != nil {
		return nil
	}
	turn := game.Status().Turn
	seats := []rule.Seat{turn}
	for _, seat := range slices.Backward(r.seats()) {
		if seat != turn {
			seats = append(seats, seat)
		}
	}
	var all []rule.Action
	for _, seat := range seats {
		if side != rule.GM && seat.Team() != side {
			continue
		}
		actions := game.Actions(seat)
		if guide, ok := game.(rule.Guide); ok && seat.IsHacker() {
			guide.Towards(r.Referee.objectives(game, rule.Pending), actions)
		}
		for _, a := range actions {
			a.Seat = seat
			all = append(all, a)
		}
	}
	if side == rule.GM {
		all = append(all, r.skillActions()...)
	}
	return all
}

// seats lists every seat, from the GM's to the last hacker's.
func (r *Run) seats() []rule.Seat {
	seats := []rule.Seat{rule.GM, rule.Defender}
	for i := range r.Scenario.Hackers {
		seats = append(seats, rule.Hacker+rule.Seat(i))
	}
	return seats
}

// deskFor is those of the dials that some of the actions take.
func (r *Run) deskFor(actions []rule.Action) view.Desk {
	desk := view.Desk{Dials: rule.Args{}}
	for _, dial := range rule.Dials(actions) {
		if value, set := r.state.Desk.Dials[dial.ID]; set {
			desk.Dials[dial.ID] = value
		}
	}
	return desk
}

// story is the scenario's prose. The defence is not told who the hackers are, or what they are after.
func (r *Run) story(side rule.Seat) view.Story {
	sc := r.Scenario
	story := view.Story{Name: sc.Name}
	if !rule.Hackers.Has(side) {
		return story
	}
	story.Briefing, story.Goal = sc.Briefing, r.Referee.System.GoalOf(sc)
	story.Goal.Objectives = nil
	story.Controls = r.controls(side)
	for _, hacker := range sc.Hackers {
		story.Hackers = append(story.Hackers, hacker.Name)
	}
	story.Run, story.Pictures, story.Allies, story.Timed = r.ID, sc.Pictures, r.Seating.Allies, sc.RoundSeconds > 0
	story.Loot, story.Unwon = r.loot(side)
	if side == rule.GM {
		story.Notes, story.OpenStats = sc.Notes, sc.OpenStats
	}
	return story
}

// objectives is how the goal's objectives stand in the game that a side sees.
func (r *Run) objectives(side rule.Seat, game rule.Game) (objectives []view.Objective) {
	if !rule.Hackers.Has(side) {
		return nil
	}
	labels := r.Referee.System.Objectives(r.Scenario)
	for _, id := range r.Scenario.Goal.Objectives {
		o := view.Objective{Met: game.Progress(id) == rule.Met}
		if o.Met || side == rule.GM || r.Scenario.OpenStats || strings.TrimSpace(r.Scenario.Goal.Text) == "" {
			o.Label = rule.ObjectiveLabel(labels, id)
		}
		objectives = append(objectives, o)
	}
	return objectives
}

func (r *Run) tally(v *view.View) view.Tally {
	t := view.Tally{Closed: r.state.Closed(), Time: r.Referee.System.Time(v.Status.Clock)}
	if rule.Hackers.Has(v.Seat) {
		t.Ended, t.Moves, t.Rounds = r.state.Ended, r.state.Moves, r.Referee.Rounds(&r.state)
		t.Spoiled = t.Ended == rule.Reached && r.Scenario.Goal.Untraced && v.Status.Traced
		if _, clocked := v.Game.(rule.Clocked); !clocked && t.Rounds*r.Scenario.RoundSeconds > 0 {
			t.Time = rule.Duration(t.Rounds * r.Scenario.RoundSeconds)
		}
	} else if t.Closed {
		t.Ended = rule.Quit // how it ended would tell the defence what the goal was
	}
	t.Marks = r.markChanges(v.Seat, v.Game)
	if v.Seat == rule.GM && t.Closed {
		t.Told = r.markChanges(rule.Hacker, r.gameFor(rule.Hacker))
	}
	return t
}

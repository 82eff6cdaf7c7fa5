package run

import (
	"hackdeck/engine/rule"
)

// judge hands out loot, and ends the run if it is won or lost.
func (ref *Referee) judge(s *State, p *rule.Play) {
	ref.reconsider(s, p)
	ref.awardLoot(s, p)
	goal, over := &ref.Scenario.Goal, s.Game.Status().Over != ""
	if s.Ended != "" {
		s.Beyond = s.Beyond && !over
		return
	}
	switch progress := ref.goalProgress(s.Game); {
	case progress == rule.Met:
		s.Ended = rule.Reached
		if goal.Untraced {
			p.Say(rule.Hackers, "Goal reached, unless security traced it: %s.", goal.Text).As(rule.Good)
		} else {
			p.Say(rule.Hackers, "Goal reached: %s.", goal.Text).As(rule.Good)
		}
		ref.winLoot(s, p, "")
		ref.awardLoot(s, p)
	case over:
		s.Ended = rule.Over
	case goal.Limit > 0 && ref.Rounds(s) >= goal.Limit:
		s.Ended = rule.Late
		p.Say(rule.Hackers, "Out of time: the job had to be done in %s.", rule.Count(goal.Limit, "round", "rounds")).As(rule.Bad)
	default:
		ref.checkReach(s, p, progress)
	}
}

// checkReach ends a run whose goal the hackers can see is out of reach. While only the GM can, it tells the GM.
func (ref *Referee) checkReach(s *State, p *rule.Play, progress rule.Progress) {
	told := s.Hopeless
	s.Hopeless = progress == rule.OutOfReach
	switch {
	case !s.Hopeless:
	case s.aided():
		if !told {
			p.Say(rule.GMOnly, "The goal is out of reach, unless the modifiers make the difference.").See("table/goals")
		}
	case ref.goalProgress(s.Game.SeenBy(rule.Hacker)) == rule.OutOfReach:
		s.Ended = rule.Stuck
		p.Say(rule.Hackers, "The goal is out of reach: %s.", ref.System.GoalOf(ref.Scenario).Text).As(rule.Bad).See("table/goals")
	case !told:
		p.Say(rule.GMOnly, "The goal is out of reach, and the players don’t know it yet.").See("table/goals")
	}
}

// warnIfUnwinnable tells the GM what the scenario's editor would have.
func (ref *Referee) warnIfUnwinnable(p *rule.Play) {
	if ref.System.Unwinnable == nil {
		return
	}
	if why := ref.System.Unwinnable(ref.Scenario); why != "" {
		p.Say(rule.GMOnly, "%s", why).As(rule.Bad).See("table/goals")
	}
}

// reconsider lifts an ending whose cause has gone, as after the GM's Adjust.
func (ref *Referee) reconsider(s *State, p *rule.Play) {
	lost := s.Ended == rule.Over || s.Ended == rule.Stuck
	if lost && s.Game.Status().Over == "" && (s.aided() || ref.goalProgress(s.Game) != rule.OutOfReach) {
		s.Ended, s.Beyond = "", false
		p.Say(rule.Everyone, "Play goes on.")
	}
}

// goalProgress is Met when all the goal's objectives hold at once.
func (ref *Referee) goalProgress(game rule.Game) rule.Progress {
	all := rule.Met
	for _, objective := range ref.Scenario.Goal.Objectives {
		switch game.Progress(objective) {
		case rule.OutOfReach:
			return rule.OutOfReach
		case rule.Pending:
			all = rule.Pending
		}
	}
	return all
}

// objectives lists those of the goal that stand as given.
func (ref *Referee) objectives(game rule.Game, as rule.Progress) []string {
	var found []string
	for _, objective := range ref.Scenario.Goal.Objectives {
		if game.Progress(objective) == as {
			found = append(found, objective)
		}
	}
	return found
}

// Rounds is how much of the goal's limit has been used.
func (ref *Referee) Rounds(s *State) int {
	if game, ok := s.Game.(rule.Timekeeper); ok {
		return game.Rounds()
	}
	return s.Moves / len(ref.Scenario.Hackers)
}

// Won reports whether the goal is met in full. A hacker who reached it may not know that they were traced.
func (ref *Referee) Won(s *State) bool {
	return s.Ended == rule.Reached && !(ref.Scenario.Goal.Untraced && s.Game.Status().Traced)
}

package datanet

import (
	"slices"

	"hackdeck/engine/rule"
)

// maxMain is how many actions get a button in the dock. The map needs the room, and offers the rest.
const maxMain = 2

// fitDock keeps the first actions that are marked for the dock, as many as there is room for. Jack out, if it is
// marked, always keeps its place. It is listed last, so it never stands where the step towards the goal just did.
func fitDock(actions []rule.Action, room int) {
	if out, _ := rule.FindAction(actions, JackOut, ""); out.Placement == rule.Main {
		room--
	}
	for i := range actions {
		switch a := &actions[i]; {
		case a.Placement != rule.Main, a.ID == JackOut:
		case room > 0:
			room--
		case a.ID == Move, a.ID == Sneak, a.ID == Enter:
			a.Placement = rule.OnBoard
		default:
			a.Placement = rule.More
		}
	}
}

// Towards implements rule.Guide. The first action is the one that the bot would take, on what the viewer knows.
func (g *Game) Towards(objectives []string, actions []rule.Action) {
	u := g.Up()
	if len(actions) == 0 || len(objectives) == 0 || u.Typing > 0 || g.awaitsCheck(u) {
		return
	}
	next := g.raid(u, rule.BotView{Goal: rule.Goal{Objectives: objectives}})
	i := slices.IndexFunc(actions, func(a rule.Action) bool { return a.Is(next.Action, next.On) && a.Why == "" })
	if i < 0 {
		return
	}
	room, step := maxMain, &actions[i]
	step.Placement = rule.Main
	for j, param := range step.Params {
		step.Params[j].Default = next.Args[param.ID]
	}
	switch {
	case step.ID != JackOut:
		rule.Lead(actions, next)
	case !slices.ContainsFunc(objectives, func(id string) bool { return !isExit(id) }):
		room, step.Detail = 1, "All that is left is to get out"
	}
	fitDock(actions, room)
}

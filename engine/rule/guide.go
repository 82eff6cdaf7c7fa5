package rule

import "slices"

// Lead is for a Guide. It makes a command the first Main action, and reports whether it could be taken.
func Lead(actions []Action, c Command) bool {
	i := slices.IndexFunc(actions, func(a Action) bool { return a.Is(c.Action, c.On) && a.Why == "" })
	if i < 0 {
		return false
	}
	first := actions[i]
	first.Placement = Main
	copy(actions[1:], actions[:i])
	actions[0] = first
	return true
}

// PutFirst is Lead for a step that needs no warning, because the goal calls for it.
func PutFirst(actions []Action, c Command) {
	if Lead(actions, c) {
		actions[0].Warning = ""
	}
}

package rule

import "slices"

// PutFirst is for a Guide. It makes a command the first Main action, if it can be taken. What the goal calls
// for needs no warning.
func PutFirst(actions []Action, c Command) {
	if i := slices.IndexFunc(actions, func(a Action) bool { return a.Is(c.Action, c.On) && a.Why == "" }); i >= 0 {
		a := actions[i]
		a.Placement, a.Warning = Main, ""
		copy(actions[1:], actions[:i])
		actions[0] = a
	}
}

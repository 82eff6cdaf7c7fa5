package stored

import (
	"strings"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// outcomes says how a run stands, in words that its players may read.
var outcomes = map[rule.Ending]string{
	"":           "Resume",
	rule.Reached: "Ended, goal reached",
	rule.Late:    "Ended, out of time",
	rule.Over:    "Ended, goal missed",
	rule.Stuck:   "Ended, goal out of reach",
	rule.Quit:    "Ended early",
}

// describeRun tells one run from the next: how it stands, who played it against what, and when.
func describeRun(env *shell.Env, sys *rule.System, it save.Item) string {
	return kit.Dotted(outcomes[it.Ended], matchUp(it), sys.Name, progress(env, it))
}

// matchUp is a run's or a scenario's hackers and target: "Mara, Bob vs Harbour office".
func matchUp(it save.Item) string {
	crew := strings.Join(it.Hackers, ", ")
	if it.TargetName == "" {
		return crew
	}
	return crew + " vs " + it.TargetName
}

func progress(env *shell.Env, it save.Item) string {
	return kit.Dotted(rule.Count(it.Moves, "action", "actions"), Ago(env, it.Touched))
}

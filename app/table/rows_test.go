package table

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/rule"
)

func TestAnActionThatAsksFirstMovesClearOfTheOthers(t *testing.T) {
	// Each step is the actions on offer, and then the dock from the top down. A "!" asks first, and "_" is an empty row.
	for _, steps := range [][][2]string{
		{{"copy wait", "copy wait"}, {"leave! wait", "leave! _ wait"}, {"leave! wait", "leave! wait"}},
		{{"copy wait", "copy wait"}, {"copy leave!", "leave! _ copy"}, {"copy leave!", "leave! copy"}},
		{{"fight wait", "fight wait"}, {"fight! wait", "fight! wait"}, {"leave! wait", "leave! _ wait"}},
		{{"wait", "wait"}, {"fight! leave!", "leave! fight! _"}},
	} {
		var dock rows
		for _, step := range steps {
			var actions []rule.Action
			for _, label := range strings.Fields(step[0]) {
				id := strings.TrimSuffix(label, "!")
				actions = append(actions, rule.Action{ID: id, Label: label, Warning: label[len(id):]})
			}
			dock = dock.next(actions)
			var drawn []string
			for _, a := range slices.Backward(dock) {
				drawn = append(drawn, max(a.Label, "_"))
			}
			if got := strings.Join(drawn, " "); got != step[1] {
				t.Errorf("in %q, %q is drawn as %q", steps, step[0], got)
			}
		}
	}
}

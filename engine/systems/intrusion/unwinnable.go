package intrusion

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// unwinnable names two objectives that cannot hold at once, or returns "". A system that is corrupted or burnt out drops
// every session, and with it access and whatever was kept running.
func unwinnable(sc *rule.Scenario) string {
	for _, objective := range sc.Goal.Objectives {
		id, what, _ := strings.Cut(objective, ":")
		_, access := accessNamed(what)
		if attack := attackNamed(what); !access && attack != slowdown && attack != instability {
			continue
		}
		for _, attack := range []int{corrupt, overheat} {
			if ruin := id + ":" + Attacks[attack].ID; slices.Contains(sc.Goal.Objectives, ruin) {
				all := objectives(sc)
				return "This goal cannot be reached: its objectives must hold at once, and “" + rule.ObjectiveLabel(all, ruin) +
					"” puts an end to “" + rule.ObjectiveLabel(all, objective) + "”."
			}
		}
	}
	return ""
}

package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
)

// TestSecretsAtTheStart writes down which values each bundled scenario keeps from the hackers as it begins. The
// conformance suite shows that a secret reaches no view. This shows in a diff when a value stops being one.
func TestSecretsAtTheStart(t *testing.T) {
	var out strings.Builder
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			sc.OpenStats = false
			fmt.Fprintf(&out, "== %s: %s", sys.Name, sc.Name)
			last := "none"
			for _, path := range ruletest.Secrets(ruletest.Sit(t, sys, sc).Game(), rule.Hacker) {
				cut := strings.LastIndex(path, ".") + 1
				if group := path[:cut]; group != last {
					last = group
					fmt.Fprintf(&out, "\n  %s:", strings.TrimSuffix(group, "."))
				}
				out.WriteString(" " + path[cut:])
			}
			out.WriteString("\n\n")
		}
	}
	matchesFile(t, "secrets.txt", out.String())
}

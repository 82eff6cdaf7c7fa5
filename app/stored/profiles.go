package stored

import (
	"strings"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// Named is a hacker's or target's name, which for a variant has its number.
func Named(name string, variant int) string {
	if variant == 0 {
		return Titled(name)
	}
	return Titled(name) + " (version " + kit.Itoa(variant) + ")"
}

// SystemsFor is the systems that a hacker made for one can play.
func SystemsFor(env *shell.Env, own *rule.System) (all rule.Systems) {
	for _, sys := range env.Store.Systems {
		if own.SharesHackers(sys) {
			all = append(all, sys)
		}
	}
	return all
}

// SystemNames is the names of some systems: "Intrusion and Grapple".
func SystemNames(systems rule.Systems) string {
	var names []string
	for _, sys := range systems {
		names = append(names, sys.Name)
	}
	return strings.Join(names, " and ")
}

// Reach says which of some scenarios an edit to their hacker or target will change. For none it is "".
func Reach(scenarios []save.Item) string {
	switch len(scenarios) {
	case 0:
		return ""
	case 1:
		return "Changes here also apply in “" + Titled(scenarios[0].Name) + "”."
	}
	return "Changes here also apply in “" + Titled(scenarios[0].Name) + "” and " + rule.Count(len(scenarios)-1, "other scenario", "other scenarios") + "."
}

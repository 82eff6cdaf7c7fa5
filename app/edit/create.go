package edit

import (
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

func NewHacker(env *shell.Env, sys *rule.System) {
	AddHacker(env, sys, rule.Character{Name: "New hacker", Stats: sys.NewHacker()})
}

func AddHacker(env *shell.Env, sys *rule.System, c rule.Character) {
	if file := env.Store.NewHacker(&format.Hacker{System: sys.ID, Character: c}); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(stored.ItemLink(format.KindHacker, file.ID))
	}
}

func NewScenario(env *shell.Env, sys *rule.System) { AddScenario(env, sys, nil) }

// AddScenario starts from the quick start, so that there is something playable to change, and opens the editor.
func AddScenario(env *shell.Env, sys *rule.System, target *rule.Character) {
	sc, err := sys.QuickScenario(nil)
	if env.Failed(err) {
		return
	}
	sc.Name, sc.Briefing, sc.Notes, sc.Goal.Text = "New scenario", "", "", ""
	if target != nil {
		sc.Name, sc.Target = target.Name, *target
	}
	if file := env.Store.NewScenario(sc); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(stored.EditLink(file.ID))
	}
}

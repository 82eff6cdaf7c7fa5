package edit

import (
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

const newHackerName = "New hacker"

// NewHacker stores a hacker with the system's default stats, and opens their page.
func NewHacker(env *shell.Env, sys *rule.System) {
	AddHacker(env, &format.Profile{System: sys.ID, Character: rule.Character{Name: newHackerName, Stats: sys.NewHacker()}})
}

// AddHacker stores a hacker, and opens their page.
func AddHacker(env *shell.Env, hacker *format.Profile) {
	if file := env.Store.NewHacker(hacker); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(stored.ItemLink(format.KindHacker, file.ID))
	}
}

// NewTarget stores the system's default target, and opens its editor.
func NewTarget(env *shell.Env, sys *rule.System) {
	target := &format.Profile{System: sys.ID, Character: rule.Character{Name: "New target", Stats: sys.NewTarget()}}
	if file := env.Store.NewProfile(format.KindTarget, target); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(stored.TargetEditLink(file.ID))
	}
}

// NewScenario stores a scenario with the system's default target, and opens its editor.
func NewScenario(env *shell.Env, sys *rule.System) { AddScenario(env, sys, nil) }

// AddScenario stores a scenario against a target, which may be nil, and opens its editor. The rest is the quick
// start's, so that there is something playable to change.
func AddScenario(env *shell.Env, sys *rule.System, target *rule.Character) {
	sc, err := sys.QuickScenario(nil)
	if env.Failed(err) {
		return
	}
	sc.Name, sc.Briefing, sc.Notes, sc.Goal.Text = "New scenario", "", "", ""
	standIns := []*rule.Character{&sc.Hackers[0], &sc.Target}
	if target != nil {
		sc.Name, sc.Target, standIns = target.Name, *target, standIns[:1]
	}
	file := env.Store.NewScenario(sc)
	if file.StandIns(standIns...); !env.Failed(file.Save()) {
		env.Browser.Persist()
		env.Browser.Go(stored.EditLink(file.ID))
	}
}

package play

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// DowntimeTile leads to a hacker's time between jobs. In a system that has no rules for that, it is nothing.
func DowntimeTile(env *shell.Env, sys *rule.System, hacker rule.Character) g.Node {
	return g.If(sys.DowntimeAction != "",
		kit.Tile("Downtime for "+hacker.Name, "Changes carry into their next job", func() { env.Failed(startDowntime(env, sys, hacker)) }, kit.Once()))
}

func (s *session) isDowntime() bool { return s.file.Scenario.Goal.Text == rule.DowntimeGoal }

// startDowntime begins a run against nobody, whose first action is already taken.
func startDowntime(env *shell.Env, sys *rule.System, hacker rule.Character) error {
	sc, err := sys.QuickScenario(nil)
	if err != nil {
		return err
	}
	sc.Name, sc.Goal.Text, sc.Hackers = "Downtime for "+hacker.Name, rule.DowntimeGoal, []rule.Character{hacker}
	sc.Identify(format.NewID)
	if sc, err = format.CopyScenario(env.Store.Systems, sc); err != nil { // the hacker may be open in an editor
		return err
	}
	file, err := env.Store.StartRun(sc, view.Settings{})
	if err != nil {
		return err
	}
	begin := view.Input{Kind: view.Act, Command: rule.Command{Seat: rule.Hacker, Action: sys.DowntimeAction}}
	if err := file.Apply(rule.GM, file.View(rule.GM).Revision, begin); err != nil {
		return err
	}
	_ = file.Save() // the table shows file.Err for as long as it stands
	keepHolder(env, file.ID)
	env.Browser.Go(Link(file.ID))
	return nil
}

// Package play runs a table on the device that stores the run. It stands between the two: it saves each step, follows
// other tabs, feeds the table screen and the live table, and keeps the curtain while the device is passed round.
package play

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/aftermath"
	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/table"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// Link is the fragment of a run's table.
func Link(id string) string { return "#/run/" + id }

// Start begins a run of a scenario, and goes to its table. Whoever has the device keeps it.
func Start(env *shell.Env, sc *rule.Scenario, settings view.Settings) {
	if file, err := env.Store.StartRun(sc, withUsualDice(env, sc, settings)); !env.Failed(err) {
		env.Browser.Persist()
		keepHolder(env, file.ID)
		env.Browser.Go(Link(file.ID))
	}
}

// withUsualDice keeps real dice on the table from one job of a campaign to the next, and from run to run while it is live.
func withUsualDice(env *shell.Env, sc *rule.Scenario, settings view.Settings) view.Settings {
	if settings.HackerDice || settings.GMDice {
		return settings
	}
	last := env.Store.LastSettings(func(r save.RunInfo) bool {
		return env.Hosting.Live() || r.Target == sc.Target.ID && r.Scenario != sc.ID
	})
	settings.HackerDice, settings.GMDice, settings.EveryDie = last.HackerDice, last.GMDice, last.EveryDie
	return settings
}

// session is a game, open at one seat. It is the table's Source and its Device.
type session struct {
	*game
	seat  rule.Seat
	view  *view.View
	table *table.Table
	panel *aftermath.Panel // or nil

	improvised  bool
	stopOneRoll func() // or nil
}

// Open is the table of a stored run, at the seat of whoever has the device, or a page that says why it cannot be opened.
func Open(env *shell.Env, id string) kit.Screen {
	game, err := openGame(env, id)
	if err != nil {
		return share.Unreadable(env, format.KindRun, id, err)
	}
	env.Store.ReserveHolder()
	s := &session{game: game, seat: env.Store.Holder().Seat}
	if s.file.Settings.Solo {
		s.seat = rule.Hacker
	}
	_, err = env.Store.OpenTarget(s.file.Scenario.Target.ID)
	s.improvised = err != nil // a quick start files no target
	game.show(s.refresh)
	s.refresh()
	s.table = table.New(env.Env, env.Between(s), s)
	return s
}

// refresh works out the view after a change, so that painting has nothing to do but draw it.
func (s *session) refresh() {
	if s.file.Forked {
		s.file.Forked = false
		s.env.Warn("This run was also played in another tab, so yours is saved as a separate run.")
		keepHolder(s.env, s.file.ID)
		s.env.Browser.Replace(Link(s.file.ID))
	}
	s.view = s.ViewFor(s.seat)
	s.followEnding()
	s.env.Browser.KeepAwake(!s.view.Tally.Closed || s.env.Hosting.Live())
}

// View implements kit.Screen.
func (s *session) View() g.Node { return s.table.Draw() }

// Current implements table.Source.
func (s *session) Current() *view.View { return s.view }

// Entries implements table.Source.
func (s *session) Entries(n int) []rule.Entry { return s.file.Entries(s.seat, n) }

// Send implements table.Source.
func (s *session) Send(revision int, in view.Input) error {
	if err := s.Apply(s.view.Sender(in), revision, in); err != nil {
		return err
	}
	s.env.Hosting.Changed()
	return nil
}

// StorageChanged implements kit.Watcher.
func (s *session) StorageChanged() {
	if s.panel != nil {
		s.panel.Reload()
	}
	if s.catchUp() && !s.env.Hosting.Live() {
		s.env.CloseAll()
	} else if s.file.Forked {
		s.refresh()
	}
}

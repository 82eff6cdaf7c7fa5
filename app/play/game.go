package play

import (
	"hackdeck/app/hosting"
	"hackdeck/app/screen"
	"hackdeck/app/shell"
	"hackdeck/engine/live"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// game is a stored run that is in play. A live table keeps it going after its screen has been left.
type game struct {
	env  *shell.Env
	file *save.RunFile

	// While it is on screen:
	feed    *screen.Feed
	changed func()
}

func openGame(env *shell.Env, id string) (*game, error) {
	file, err := env.Store.OpenRun(id)
	if err != nil {
		return nil, err
	}
	return &game{env: env, file: file}, nil
}

// ResumeHosting goes on with a live table after a reload, whichever screen is open.
func ResumeHosting(env *shell.Env) {
	env.Hosting.Resume(func(id string) hosting.Game {
		if game, err := openGame(env, id); err == nil {
			return game
		}
		return nil
	})
}

// show puts the game on this screen, the table screen and the live table. changed is called after each change to it.
func (g *game) show(changed func()) {
	if !g.file.Settings.Solo {
		g.env.Hosting.Play(g)
	}
	g.feed, g.changed = screen.NewFeed(g.env.Browser, func() *view.View { return g.ViewFor(g.SharedSeat()) }), changed
}

// Leave implements kit.Leaver.
func (g *game) Leave() {
	g.env.Browser.KeepAwake(false)
	g.feed.Close()
	g.feed, g.changed = nil, nil
}

// Heard implements kit.Listener.
func (g *game) Heard(message string) { g.feed.Heard(message) }

// ID implements live.Game.
func (g *game) ID() string { return g.file.ID }

// Players implements live.Game.
func (g *game) Players() []live.Held {
	return live.PlayersOf(g.file.Scenario.Hackers, g.file.Seating.Allies)
}

// HasSecuritySeat implements live.Game.
func (g *game) HasSecuritySeat() bool { return g.file.Referee.System.SecuritySeat }

// SharedSeat implements live.Game.
func (g *game) SharedSeat() rule.Seat { return g.file.Settings.SharedSeat() }

// ViewFor implements live.Game. The view has the name that the run has in the library.
func (g *game) ViewFor(seat rule.Seat) *view.View {
	v := g.file.View(seat)
	v.Story.Name = g.file.Name
	return v
}

// EntriesFor implements live.Game.
func (g *game) EntriesFor(seat rule.Seat, n int) []rule.Entry { return g.file.Entries(seat, n) }

// Apply implements live.Game. A step is saved before anybody is shown it.
func (g *game) Apply(seat rule.Seat, revision int, in view.Input) error {
	g.catchUp()
	if err := g.file.Apply(seat, revision, in); err != nil {
		return err
	}
	if in.Kind == view.SetAllies {
		_ = g.env.Store.KeepAllies(g.file.Scenario.System, g.file.Seating.Allies) // at worst the next run starts without them
	}
	g.save()
	return nil
}

func (g *game) save() {
	_ = g.file.Save() // the table shows file.Err for as long as it stands
	if g.feed != nil {
		g.feed.Lead()
		g.changed()
	}
}

// SetLive implements hosting.Game.
func (g *game) SetLive(on, security bool) {
	if g.file.Live = on; security {
		g.seatSecurity()
	}
}

// seatSecurity notes that a player has taken the security seat, if the run has one.
func (g *game) seatSecurity() {
	if s := g.file.Settings; g.HasSecuritySeat() && !s.SecurityPlayer {
		s.SecurityPlayer, s.AppDefends = true, false
		g.env.Failed(g.Apply(rule.GM, g.file.Seating.Revisions[rule.GM], view.Input{Kind: view.Set, Settings: s}))
	}
}

// Follow implements hosting.Game.
func (g *game) Follow() (changed, exists bool) { return g.catchUp(), g.env.Store.Begun(g.file.ID) }

// catchUp takes up another tab's play, and reports whether there was any. Steps that could not be saved are not given
// up: the next save makes a run of their own.
func (g *game) catchUp() bool {
	if g.file.Err != nil || !g.file.Stale() {
		return false
	}
	file, err := g.env.Store.OpenRun(g.file.ID)
	if err != nil {
		return false
	}
	g.file, file.Live = file, g.file.Live
	if g.feed != nil {
		g.feed.Update()
		g.changed()
	}
	g.env.Hosting.Changed()
	return true
}

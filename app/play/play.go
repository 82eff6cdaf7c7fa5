// Package play runs a table on the device that stores the run. It stands between the two: it saves each step, follows
// other tabs, feeds the table screen, and keeps the curtain while the device is passed round.
package play

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/screen"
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
	if file, err := env.Store.StartRun(sc, settings); !env.Failed(err) {
		env.Browser.Persist()
		keepHolder(env, file.ID)
		env.Browser.Go(Link(file.ID))
	}
}

// session is a stored run, open at one seat. It is the table's Source and its Device.
type session struct {
	env   *shell.Env
	file  *save.RunFile
	seat  rule.Seat
	view  *view.View
	table *table.Table
	feed  *screen.Feed
}

// Open is the table of a stored run, at the seat of whoever has the device, or a page that says why it cannot be opened.
func Open(env *shell.Env, id string) kit.Screen {
	s, err := open(env, id)
	if err != nil {
		return share.Unreadable(env, format.KindRun, id, err)
	}
	env.Store.ReserveHolder()
	if s.seat = env.Store.Holder().Seat; s.file.Settings.Solo {
		s.seat = rule.Hacker
	}
	s.refresh()
	s.table = table.New(env.Env, env.Between(s), s)
	return s
}

// open is a session without a table, which is all that the table screen needs.
func open(env *shell.Env, id string) (*session, error) {
	file, err := env.Store.OpenRun(id)
	if err != nil {
		return nil, err
	}
	s := &session{env: env, file: file}
	s.feed = screen.NewFeed(env.Browser, func() *view.View { return s.viewFor(s.file.SharedSeat()) })
	return s, nil
}

// viewFor is a seat's view, under the name that the run has in the library.
func (s *session) viewFor(seat rule.Seat) *view.View {
	v := s.file.View(seat)
	v.Story.Name = s.file.Name
	return v
}

// refresh works out the view after a change, so that painting has nothing to do but draw it.
func (s *session) refresh() {
	s.view = s.viewFor(s.seat)
	s.env.Browser.KeepAwake(!s.view.Tally.Closed)
}

// View implements kit.Screen.
func (s *session) View() g.Node { return s.table.Draw() }

// Leave implements kit.Leaver.
func (s *session) Leave() {
	s.env.Browser.KeepAwake(false)
	s.feed.Close()
}

// Heard implements kit.Listener.
func (s *session) Heard(message string) { s.feed.Heard(message) }

// Current implements table.Source.
func (s *session) Current() *view.View { return s.view }

// Entries implements table.Source.
func (s *session) Entries(n int) []rule.Entry { return s.file.Entries(s.seat, n) }

// Send implements table.Source. A step is saved before anybody is shown it.
func (s *session) Send(revision int, in view.Input) error {
	if err := s.file.Apply(s.view.Sender(in), revision, in); err != nil {
		return err
	}
	s.save()
	s.feed.Lead()
	s.refresh()
	return nil
}

func (s *session) save() {
	_ = s.file.Save() // the table shows file.Err for as long as it stands
	s.followFork()
}

// followFork says so if the run has had to take a new ID, and moves the address to it.
func (s *session) followFork() {
	if s.file.Forked {
		s.file.Forked = false
		s.env.Tell("Another tab had moved this run on, so your play goes on as a run of its own.")
		keepHolder(s.env, s.file.ID)
		s.env.Browser.Replace(Link(s.file.ID))
	}
}

// StorageChanged follows another tab's play. Steps that could not be saved are not given up: the next save makes a
// run of their own.
func (s *session) StorageChanged() {
	if s.followFork(); s.follow() {
		s.refresh()
		s.env.CloseAll()
	}
}

func (s *session) follow() bool {
	if s.file.Err != nil || !s.file.Stale() {
		return false
	}
	file, err := s.env.Store.OpenRun(s.file.ID)
	if err != nil {
		return false
	}
	s.file = file
	s.feed.Update()
	return true
}

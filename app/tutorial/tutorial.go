// Package tutorial is Start here: a short hack at the real table, with a coach. Its run is in no library and leaves no
// marks. The dice are fixed, so all that is stored is the inputs, which a reload plays again.
package tutorial

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/app/table"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// Link is the tutorial's fragment.
const Link = "#/start"

// seed gives dice with which the first move always works, and the Guardian strikes once and loses to any defence.
const seed = 460

// progress is what the device keeps of the tutorial.
type progress struct {
	Run    string       `json:"run"` // new at each start, so that the loot is revealed again
	Inputs []view.Input `json:"inputs,omitempty"`
	Over   bool         `json:"over,omitzero"`
}

const noteName = "tutorial"

func recall(store *save.Store) (p progress) {
	store.Recall(noteName, &p)
	return p
}

// Finished reports whether the tutorial has been played to an end on this device.
func Finished(store *save.Store) bool { return recall(store).Over }

// Start goes to the tutorial where it was left, or to its beginning if it was finished.
func Start(env *shell.Env) {
	if Finished(env.Store) {
		_ = env.Store.Note(noteName, progress{}) // at worst it opens at its end, which offers another go
	}
	env.Browser.Go(Link)
}

// session is the tutorial's screen, and its table's Source and Device.
type session struct {
	env *shell.Env
	progress
	run     *run.Run
	view    *view.View
	table   *table.Table
	opening *view.View // the GM's, before the first move
	debrief *debrief   // in the table's place, once it has been asked for
}

// Open is the tutorial's screen.
func Open(env *shell.Env) kit.Screen {
	s := &session{env: env}
	if kept := recall(env.Store); kept.Run == "" || !s.replay(kept) {
		s.restart()
	}
	return s
}

func (s *session) restart() { s.replay(progress{Run: format.NewID()}) }

// replay sets the table as some progress left it. It fails if another version's rules led elsewhere.
func (s *session) replay(p progress) bool {
	systems := s.env.Store.Systems
	sc := content.Tutorial(systems)
	r, err := run.New(run.Start{
		ID: p.Run, System: systems.Find(sc.System), Scenario: sc, Seed: seed,
		Settings: view.Settings{AppDefends: true},
	})
	if err != nil {
		panic(err) // the scenario is compiled in, and the tests have played it
	}
	s.opening = r.View(rule.GM)
	for _, in := range p.Inputs {
		if r.Apply(rule.Hacker, r.Seating.Revisions[rule.Hacker], in) != nil {
			return false
		}
	}
	s.progress, s.run, s.debrief = p, r, nil
	s.moved()
	s.table = table.New(s.env.Env, s.env.Between(s), s)
	return true
}

// moved works out the view after a change, and stores it.
func (s *session) moved() {
	s.view = s.run.View(rule.Hacker)
	s.Over = s.view.Tally.Closed
	_ = s.env.Store.Note(noteName, s.progress) // without room, a reload costs three minutes
}

// View implements kit.Screen.
func (s *session) View() g.Node {
	if s.debrief != nil {
		return s.debrief.draw()
	}
	return s.table.Draw()
}

// Current implements table.Source.
func (s *session) Current() *view.View { return s.view }

// Entries implements table.Source.
func (s *session) Entries(n int) []rule.Entry { return s.run.Entries(rule.Hacker, n) }

// Send implements table.Source.
func (s *session) Send(revision int, in view.Input) error {
	if err := s.run.Apply(rule.Hacker, revision, in); err != nil {
		return err
	}
	s.Inputs = append(s.Inputs, in)
	s.moved()
	return nil
}

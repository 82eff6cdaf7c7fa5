// Package table is the screen on which a run is played: the shell of prompt, dice, odds, journal, undo and curtain
// that every system's board sits in. It draws only from a run.Sight.
package table

import (
	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
)

// Table is a run on screen.
type Table struct {
	env   *shell.Env
	file  *save.RunFile
	board kit.Board

	// What the viewer has set up. Like the file's Desk, it is thrown away when the view changes.
	picture kit.Picture
	number  numberPad

	counting bool // real dice are given as a count of successes, where a roll takes one

	seen seen
}

// seen is what the viewer sees of the run as it stands, worked out once for all the paints until it changes.
type seen struct {
	now       *run.Snapshot
	view      rule.Seat
	sight     run.Sight
	actions   []rule.Action
	forecasts map[string]forecast
}

// Start begins a run of a scenario, and goes to its table.
func Start(env *shell.Env, sc *rule.Scenario, settings run.Settings) {
	if file, err := env.Store.StartRun(sc, settings); !env.Failed(err) {
		env.Browser.Persist()
		env.Browser.Go(Link(file.ID))
	}
}

// Link is the fragment of a run's table.
func Link(id string) string { return "#/run/" + id }

// Open is the table of a stored run, or a page that says why it cannot be opened.
func Open(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.OpenRun(id)
	if err != nil {
		return share.Unreadable(env, format.KindRun, id, err)
	}
	t := &Table{env: env, file: file, board: env.Boards[file.Scenario.System]}
	env.Accent = file.Scenario.System
	t.picture = t.board.New()
	env.CloseAll()
	t.keepAwake()
	return t
}

// Leave implements kit.Leaver.
func (t *Table) Leave() { t.env.Browser.KeepAwake(false) }

func (t *Table) keepAwake() { t.env.Browser.KeepAwake(!t.file.State().Closed()) }

// StorageChanged follows another tab's play, from this tab's own seat. Steps that could not be saved are not given
// up: the next save makes a run of their own.
func (t *Table) StorageChanged() {
	if t.file.Err != nil || !t.file.Stale() {
		return
	}
	file, err := t.env.Store.OpenRun(t.file.ID)
	if err != nil {
		return
	}
	mine, theirs := t.file.Settings, &file.Settings
	theirs.View, theirs.Curtain, theirs.From = mine.View, mine.Curtain, mine.From
	file.Desk = t.file.Desk
	t.file = file
	t.env.CloseAll()
}

func (t *Table) clearDesk() {
	t.picture, t.file.Desk = t.board.New(), save.Desk{}
	t.env.CloseAll()
}

// dials are the settings, such as stealth, that stay for every action that takes them.
func (t *Table) dials() rule.Args {
	if t.file.Desk.Dials == nil {
		t.file.Desk.Dials = rule.Args{}
	}
	return t.file.Desk.Dials
}

// step changes the run, and saves it before it is shown. It reports whether the change was made.
func (t *Table) step(change func() error) bool {
	if t.env.Failed(change()) {
		return false
	}
	t.number = numberPad{}
	t.save()
	t.keepAwake()
	return true
}

func (t *Table) save() {
	_ = t.file.Save() // the table shows file.Err for as long as it stands
	if t.file.Forked {
		t.env.Tell("Another tab had moved this run on, so your play goes on as a run of its own.")
		t.env.Browser.Replace(Link(t.file.ID))
	}
}

// set changes the table's settings.
func (t *Table) set(change func(*run.Settings)) {
	settings := t.file.Settings
	change(&settings)
	t.step(func() error { return t.file.Set(settings) })
}

func (t *Table) look() *seen {
	if view := t.file.Settings.View; t.seen.now != t.file.Now || t.seen.view != view {
		sight := t.file.Sight(view)
		t.seen = seen{t.file.Now, view, sight, sight.Actions(), map[string]forecast{}}
	}
	return &t.seen
}

// Env implements kit.Table.
func (t *Table) Env() *kit.Env { return t.env.Env }

// Sight implements kit.Table.
func (t *Table) Sight() run.Sight { return t.look().sight }

// Actions implements kit.Table.
func (t *Table) Actions() []rule.Action { return t.look().actions }

func (t *Table) system() *rule.System { return t.file.Referee.System }

func (t *Table) isGM() bool { return t.file.Settings.View == rule.GM }

func (t *Table) showRule(heading string) { t.env.ShowRule(t.system().ID, heading) }

// nameOf is what the viewer calls a seat.
func (t *Table) nameOf(seat rule.Seat) string {
	sight := t.Sight()
	hackers := sight.Story().Hackers
	switch i := int(seat - rule.Hacker); {
	case seat.IsHacker() && i < len(hackers):
		return hackers[i]
	case seat.IsHacker():
		return "The hacker"
	case seat == rule.GM:
		return "The GM"
	case sight.Status.Turn == rule.Defender && sight.Status.Mover != "" && !sight.Seat.IsHacker():
		return sight.Status.Mover
	}
	return "The defence"
}

func (t *Table) download() {
	text, err := t.file.Document()
	if !t.env.Failed(err) {
		share.JSON(t.env, t.file.Name, format.KindRun, text)
	}
}

// Package table is the screen on which a run is played: the prompt, dice, odds and journal that every system's board
// sits in. It draws a view and sends inputs, and cannot reach the run. So it is the same on the GM's own screen, a
// passed phone and a player's own device.
package table

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Source is one seat's line to a run.
type Source interface {
	// Current is the seat's view. It is called at every paint, and returns the same pointer until that changes.
	Current() *view.View
	// Send gives the run an input that answers the view with this revision. The error is why it was refused.
	Send(revision int, in view.Input) error
	// Entries is the last n entries of the seat's journal, or as many of them as have arrived.
	Entries(n int) []rule.Entry
}

// Device draws the parts of the table that depend on whose device it is on. Any may be nil.
type Device interface {
	// Controls go at the end of the top bar.
	Controls() g.Node
	// Warning goes above the board.
	Warning() g.Node
	// Aside heads the GM's third column on a laptop, and is a strip over the board on a phone.
	Aside() g.Node
	// Waiting is the dock while the run waits for another seat.
	Waiting(wanted rule.Seat) g.Node
	// Afterwards is the buttons under the summary of a run that has ended.
	Afterwards() g.Node
	// Aftermath goes under the recap of a run that has ended.
	Aftermath() g.Node
	// Busy reports whether a move is on its way to the run.
	Busy() bool
	// Share opens the Share sheet.
	Share()
	// Improvised reports whether the run is a quick start, which has One roll under the thumb.
	Improvised() bool
	// OneRoll opens the sheet that settles the run, for a view that Can.Settle.
	OneRoll()
}

// Table is one seat's screen of one run.
type Table struct {
	env     *kit.Env
	source  Source
	device  Device
	board   kit.Board
	picture kit.Picture
	reveals *Reveals

	view      *view.View // the one on screen, which the next tap answers
	forecasts map[string]forecast

	actor    rule.Seat // the hacker whose actions are in the dock, where several may act; GM for whoever is wanted
	rows     rows      // where the dock's actions last stood
	number   numberPad
	counting bool // real dice are given as a count of successes, where a roll takes one
}

// New returns the table for a seat.
func New(env *kit.Env, source Source, device Device) *Table {
	v := source.Current()
	t := &Table{env: env, source: source, device: device, board: env.Boards[v.System], view: v, forecasts: map[string]forecast{}}
	t.reveals = NewReveals(env.Browser, "table")
	t.picture, env.Accent = t.board.New(), v.System
	t.arrange()
	return t
}

// catchUp takes the source's current view, and drops what was worked out from the last.
func (t *Table) catchUp() {
	v := t.source.Current()
	if v == t.view {
		return
	}
	asksAgain := v.Revision != t.view.Revision
	if asksAgain {
		t.number = numberPad{}
	}
	if v.Tally.Moves != t.view.Tally.Moves {
		t.actor = rule.GM
	}
	t.view = v
	clear(t.forecasts)
	// Closing loot or setting a dial is no move, and must not slide an action into a row that a finger is heading for.
	if asksAgain || slices.ContainsFunc(t.main(), func(a rule.Action) bool { return t.rows.of(a) < 0 }) {
		t.arrange()
	}
}

// arrange gives the Actor's actions their rows. While a question is asked, the rows stay as they were.
func (t *Table) arrange() {
	if main := t.main(); len(main) > 0 {
		t.rows = t.rows.next(main)
	}
}

// send answers the view that is on screen, and reports whether the input was taken.
func (t *Table) send(in view.Input) bool { return !t.env.Failed(t.source.Send(t.view.Revision, in)) }

// sendAndClose sends what a sheet has gathered, and closes the sheet if it was taken.
func (t *Table) sendAndClose(in view.Input) {
	if t.send(in) {
		t.env.Close()
	}
}

// sends is the handler of a button that sends one kind of input.
func (t *Table) sends(kind view.Kind) func() { return func() { t.send(view.Input{Kind: kind}) } }

// Env implements kit.Table.
func (t *Table) Env() *kit.Env { return t.env }

// View implements kit.Table.
func (t *Table) View() *view.View { return t.view }

// Still implements kit.Table.
func (t *Table) Still() bool { return false }

// Actor implements kit.Table.
func (t *Table) Actor() rule.Seat {
	actors := t.actors()
	for _, seat := range [...]rule.Seat{t.actor, t.view.Wanted} {
		if slices.Contains(actors, seat) {
			return seat
		}
	}
	if len(actors) > 0 {
		return actors[0]
	}
	return t.view.Mover()
}

// actors is the hackers whom the viewer could play now, in the order of their seats.
func (t *Table) actors() []rule.Seat {
	var seats []rule.Seat
	for _, a := range t.view.Actions {
		if isMain(a) && a.Seat.IsHacker() && t.view.Wanted.IsHacker() && !slices.Contains(seats, a.Seat) {
			seats = append(seats, a.Seat)
		}
	}
	slices.Sort(seats)
	return seats
}

func (t *Table) isGM() bool { return t.view.Seat == rule.GM }

func (t *Table) explained(text string) g.Node { return t.env.Explained(t.view.System, text) }

func (t *Table) showRule(heading string) { t.env.ShowRule(t.view.System, heading) }

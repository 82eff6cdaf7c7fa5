package live_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"hackdeck/engine/live"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// game is a run as a live.Game. It counts the inputs that it takes.
type game struct {
	*run.Run
	applied int
}

func newGame(id string, sc *rule.Scenario) *game {
	r := must(run.New(run.Start{ID: id, System: systems.All.Find(sc.System), Scenario: sc, Seed: 7}))
	r.Live = true
	return &game{Run: r}
}

func (g *game) ID() string                                 { return g.Record.ID }
func (g *game) Players() []live.Held                       { return live.PlayersOf(g.Scenario.Hackers, g.Seating.Allies) }
func (g *game) HasSecuritySeat() bool                      { return g.Referee.System.SecuritySeat }
func (g *game) SharedSeat() rule.Seat                      { return g.Settings.SharedSeat() }
func (g *game) ViewFor(seat rule.Seat) *view.View          { return g.View(seat) }
func (g *game) EntriesFor(s rule.Seat, n int) []rule.Entry { return g.Entries(s, n) }

func (g *game) Apply(seat rule.Seat, revision int, in view.Input) error {
	err := g.Run.Apply(seat, revision, in)
	if err == nil {
		g.applied++
	}
	return err
}

// parcel is a message on its way: to a guest, or else from one.
type parcel struct {
	guest   *guest
	toGuest bool
	message []byte
}

type guest struct {
	*live.Guest
	refusals []string
}

// table is a host and its guests, with the messages between them in the test's hands.
type table struct {
	t       testing.TB
	now     time.Time
	serial  int
	game    *game
	claims  live.Claims
	host    *live.Host
	guests  []*guest
	transit []parcel
	onSend  func(live.Role, []byte)
}

func newTable(t testing.TB, sc *rule.Scenario) *table {
	tb := &table{t: t, now: time.Unix(1e9, 0), game: newGame("first", sc)}
	tb.startHost()
	return tb
}

func (tb *table) nonce() string {
	tb.serial++
	return strconv.Itoa(tb.serial)
}

func (tb *table) clock() time.Time { return tb.now }

// startHost is the GM going live, or reloading.
func (tb *table) startHost() {
	tb.host = live.NewHost(live.HostConfig{
		Version: "1", Epoch: tb.nonce(), Claims: &tb.claims, Now: tb.clock, Seated: func() {},
		Send: func(role live.Role, message []byte) {
			if tb.onSend != nil {
				tb.onSend(role, message)
			}
			for _, g := range tb.guests {
				if g.Role == role {
					tb.transit = append(tb.transit, parcel{g, true, message})
				}
			}
		},
	})
	tb.host.Play(tb.game)
	tb.host.Announce()
}

// open is a page at the table that has said hello.
func (tb *table) open(role live.Role, device live.Device, version string) *guest {
	g := new(guest)
	g.Guest = live.NewGuest(live.GuestConfig{
		Version: version, Role: role, Device: device, Systems: systems.All, Now: tb.clock, Nonce: tb.nonce,
		Send:    func(message []byte) { tb.transit = append(tb.transit, parcel{g, false, message}) },
		Refused: func(why string) { g.refusals = append(g.refusals, why) },
	})
	tb.guests = append(tb.guests, g)
	g.Hello()
	return g
}

func (tb *table) join(role live.Role) *guest {
	g := tb.open(role, live.Device(fmt.Sprint("device ", len(tb.guests))), "1")
	tb.flush()
	return g
}

func (tb *table) sit(role live.Role, seat rule.Seat) *guest {
	g := tb.join(role)
	tb.ok(g.Claim(seat))
	tb.flush()
	return g
}

func (tb *table) ok(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) deliver(p parcel) {
	if p.toGuest {
		p.guest.Receive(p.message)
	} else {
		tb.host.Receive(p.guest.Role, p.guest.Device, p.message)
	}
}

// flush delivers everything, in order, and returns what that was.
func (tb *table) flush() (delivered []parcel) {
	for len(tb.transit) > 0 {
		p := tb.transit[0]
		tb.transit, delivered = tb.transit[1:], append(delivered, p)
		tb.deliver(p)
	}
	return delivered
}

func (tb *table) tick() {
	tb.now = tb.now.Add(live.TickEvery)
	tb.host.Tick()
	for _, g := range tb.guests {
		g.Tick()
	}
}

func (tb *table) wait(d time.Duration) {
	for range d / live.TickEvery {
		tb.tick()
		tb.flush()
	}
}

// move is the first thing that a view offers.
func move(v *view.View) (view.Input, bool) {
	if v.Prompt != nil {
		low, _ := v.Prompt.Range()
		return view.Input{Kind: view.Answer, Number: low}, true
	}
	for _, a := range v.Actions {
		if c, err := v.Command(a, nil); err == nil && a.Why == "" && a.Placement == rule.Main {
			return view.Input{Kind: view.Act, Command: c}, true
		}
	}
	return view.Input{}, false
}

package live

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Guest is a player's or a watcher's end of a table. It holds a view and sends inputs. All its methods must be called
// from one goroutine.
type Guest struct {
	GuestConfig
	Standing Standing
	// GMVersion is the version of the GM's app, where the Standing is OtherVersion.
	GMVersion string
	Seats     []Seat
	// Run is the ID of the run that the table is playing, or "". Trouble is why there is no view of it, or nil.
	Run     string
	Trouble error
	// Flooded says that the GM is dropping some of this link's messages.
	Flooded bool

	page   string
	hellos []string // sent and not yet answered
	epoch  string
	ticket int
	rumour string // the last strange epoch that drew a hello

	n, heardN, count, freed int
	heard, spoke            time.Time

	view    *view.View
	journal []rule.Entry
	wanted  int // how many of the journal's entries to ask for

	pictures  []string // those that the view shows
	downloads []*download

	requests []*request // not yet answered, oldest first
	lastID   int
}

// GuestConfig is what a Guest works with.
type GuestConfig struct {
	Version  string
	Role     Role
	Device   Device
	Systems  rule.Systems
	Pictures Pictures
	Now      func() time.Time
	Nonce    func() string
	Send     func(message []byte)
	// Refused is told why a move or a claim did not happen.
	Refused func(why string)
}

// NewGuest returns a guest that has not said hello yet.
func NewGuest(config GuestConfig) *Guest { return &Guest{GuestConfig: config, page: config.Nonce()} }

// Hello asks the GM for a welcome. Call it when a relay connects, or the device wakes.
func (g *Guest) Hello() {
	const remembered = 20
	if g.Standing == Replaced {
		return
	}
	nonce := g.Nonce()
	g.hellos, g.spoke = append(g.hellos[max(len(g.hellos)-remembered, 0):], nonce), g.Now()
	g.Send(encode(up{Version: g.Version, Hello: nonce, Page: g.page}))
}

// report tells the GM that the guest is here, what it has, and what it is waiting for.
func (g *Guest) report() {
	g.n++
	m := up{Version: g.Version, Epoch: g.epoch, Ticket: g.ticket, N: g.n, Count: g.count, Journal: g.wanted, Piece: g.wantedPiece()}
	if len(g.requests) > 0 {
		m.Request = g.requests[0]
	}
	g.spoke = g.Now()
	g.Send(encode(m))
}

// Tick keeps in touch, and reports whether the screen has something new to show.
func (g *Guest) Tick() (changed bool) {
	now := g.Now()
	if g.Standing == Joined && now.Sub(g.heard) > silence {
		g.Standing, changed = GMMissing, true
	}
	switch quiet := now.Sub(g.spoke); {
	case (g.Standing == Joining || g.Standing == GMMissing) && quiet >= 2*TickEvery, g.Standing != Joined && quiet >= beat:
		g.Hello()
	case g.Standing == Joined && (quiet >= beat || quiet >= TickEvery && (g.Waiting() || g.wanted > 0 || len(g.downloads) > 0)):
		g.report()
	}
	return changed
}

// Receive takes a message that the GM signed, and reports whether the screen has something new to show.
func (g *Guest) Receive(message []byte) (changed bool) {
	var m down
	if json.Unmarshal(message, &m) != nil || g.Standing == Replaced {
		return false
	}
	welcomed := m.Welcome != nil && slices.Contains(g.hellos, m.Welcome.Hello)
	switch {
	case m.Turned != nil && slices.Contains(g.hellos, m.Turned.Hello):
		changed = g.Standing != m.Turned.Why
		g.hellos, g.epoch, g.Standing, g.GMVersion = nil, "", m.Turned.Why, m.Version
		return changed
	case welcomed:
		if m.Epoch != g.epoch {
			g.epoch, g.heardN, g.count = m.Epoch, 0, -1
		}
		g.hellos, g.ticket, g.Standing, g.heard = nil, m.Welcome.Ticket, Joined, g.Now()
	case m.Epoch != g.epoch:
		// The GM has reloaded, or this is an old message. Only the answer to a fresh hello can tell which.
		if m.Welcome == nil && m.Turned == nil && (m.Epoch != g.rumour || g.Now().Sub(g.spoke) >= TickEvery) {
			g.rumour = m.Epoch
			g.Hello()
		}
		return false
	}
	back := g.Standing == GMMissing
	changed = g.takeNews(&m)
	changed = g.takeState(&m) || changed
	g.takePiece(m.Piece)
	replied := g.takeReply(m.Reply)
	if g.Standing == Joined && (welcomed || back || replied && g.Waiting() || m.Count > g.count && g.Now().Sub(g.spoke) >= TickEvery) {
		g.report()
	}
	return changed || welcomed || replied
}

// takeNews takes what every message says of the table, unless a later one has come first.
func (g *Guest) takeNews(m *down) (changed bool) {
	if m.N <= g.heardN {
		return false
	}
	standing := Joined
	if m.Closed != "" {
		standing, g.epoch, g.hellos = m.Closed, "", nil
	}
	changed = standing != g.Standing || !slices.Equal(m.Seats, g.Seats) || m.Flooded != g.Flooded
	g.heardN, g.heard, g.Standing, g.Seats, g.freed, g.Flooded = m.N, g.Now(), standing, m.Seats, m.Freed, m.Flooded
	return changed
}

func (g *Guest) takeState(m *down) (changed bool) {
	if m.State != nil && m.Count > g.count {
		g.count, g.Run, g.view, g.journal, g.Trouble, changed = m.Count, m.State.Run, nil, nil, nil, true
		if m.State.TooLarge {
			g.Trouble = ErrTooLarge
		} else if m.State.View != nil {
			v, err := view.Decode(g.Systems, m.State.View)
			if g.Trouble = err; err == nil {
				g.view = v
			}
		}
		g.findMissingPictures()
	}
	if g.wanted > 0 && m.Count == g.count && len(m.Journal) > 0 && len(m.Journal) >= len(g.journal) {
		g.journal, g.wanted, changed = m.Journal, 0, true
	}
	return changed
}

func (g *Guest) takeReply(r *reply) bool {
	if r == nil || r.Ticket != g.ticket || len(g.requests) == 0 || r.ID != g.requests[0].ID {
		return false
	}
	if g.requests = g.requests[1:]; r.Refusal != "" {
		g.Refused(r.Refusal)
	}
	return true
}

// Waiting reports whether a move or a claim is on its way.
func (g *Guest) Waiting() bool { return len(g.requests) > 0 }

// Moving reports whether what is on its way is more than a dial or a setting, so that nothing else can be played yet.
func (g *Guest) Moving() bool {
	return slices.ContainsFunc(g.requests, func(r *request) bool {
		return r.Input == nil || r.Input.Kind != view.SetDials && r.Input.Kind != view.Set
	})
}

// Seat is the seat that this device holds, if it holds one.
func (g *Guest) Seat() (Seat, bool) {
	for _, seat := range g.Seats {
		if seat.Device == g.Device && seat.Role() == g.Role {
			return seat, true
		}
	}
	return Seat{}, false
}

// View is the link's view, or nil between runs. Dials that are still on their way show as set.
func (g *Guest) View() *view.View {
	v := g.view
	for _, r := range g.requests {
		if v != nil && r.Run == g.Run && r.Input != nil && r.Input.Kind == view.SetDials {
			ahead := *v
			ahead.Desk.Dials = maps.Collect(maps.All(v.Desk.Dials))
			maps.Copy(ahead.Desk.Dials, r.Input.Dials)
			v = &ahead
		}
	}
	return v
}

// Entries is the last n entries of the journal. Until the GM has sent them, it is the few that the view holds.
func (g *Guest) Entries(n int) []rule.Entry {
	if g.view == nil {
		return nil
	}
	have := g.view.Latest
	if len(g.journal) > len(have) {
		have = g.journal
	}
	if len(have) < min(n, g.view.Entries, maxJournal) && g.wanted < n {
		g.wanted = n
		g.report()
	}
	return have[max(len(have)-n, 0):]
}

// Claim asks for a seat, in place of any that the device holds. Claiming rule.GM only gives that up.
func (g *Guest) Claim(seat rule.Seat) error {
	return g.request(&request{Claim: &claim{Seat: seat, Freed: g.freed}})
}

// Play sends an input. If it is taken here, it either happens once or is Refused.
func (g *Guest) Play(revision int, in view.Input) error {
	return g.request(&request{Input: &in, Revision: revision})
}

// ErrOnItsWay refuses a second move, such as a double tap, until the first is answered.
var ErrOnItsWay = errors.New("your last move is still on its way to the GM")

func (g *Guest) request(r *request) error {
	const maxQueue = 8
	switch {
	case g.Standing != Joined:
		return errors.New("the GM cannot be reached, so that was not played")
	case g.Moving() || len(g.requests) == maxQueue:
		return ErrOnItsWay
	}
	g.lastID++
	r.ID, r.Run = g.lastID, g.Run
	if g.requests = append(g.requests, r); len(g.requests) == 1 {
		g.report()
	}
	return nil
}

package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Game is the run that a table is playing.
type Game interface {
	ID() string
	// Players is the hackers and then the allies, in the order of their seats, with no devices.
	Players() []Held
	HasSecuritySeat() bool
	// SharedSeat is whose view the watchers get.
	SharedSeat() rule.Seat
	ViewFor(rule.Seat) *view.View
	EntriesFor(seat rule.Seat, n int) []rule.Entry
	// Apply carries out an input, and has saved it by the time that it returns.
	Apply(seat rule.Seat, revision int, in view.Input) error
}

// Host is the GM's end of a table, and its only authority. All its methods must be called from one goroutine.
type Host struct {
	HostConfig
	// StrangeVersion is the version of an app that was turned away a moment ago, or "".
	StrangeVersion string

	game      Game
	links     [Roles]hostLink
	visitors  visitors
	strangeAt time.Time
}

// HostConfig is what a Host works with.
type HostConfig struct {
	Version  string
	Epoch    string // random
	Claims   *Claims
	Now      func() time.Time
	Pictures Pictures
	Send     func(to Role, message []byte)
	// Seated is called when Claims has changed, before anybody is told.
	Seated func()
}

// hostLink is what the host has sent on one link, and heard from it.
type hostLink struct {
	n, count int
	state    state
	stale    bool   // the game may have changed since state was made
	seats    []byte // as last sent
	spoke    time.Time
	rate     rateLimit
	pieces   sentPieces
}

// NewHost returns a host with no run.
func NewHost(config HostConfig) *Host { return &Host{HostConfig: config} }

// Play makes a run the one that the table plays. Between runs it is nil.
func (h *Host) Play(game Game) {
	h.game = game
	h.Changed()
}

// Changed sends each link its view, if a change to the game has changed that.
func (h *Host) Changed() { h.publish(Roles, nil) }

// publish is Changed, with a reply for one of the links.
func (h *Host) publish(to Role, answer *reply) {
	if h.game != nil && h.Claims.follow(h.game) {
		h.Seated()
	}
	for role := range Roles {
		h.links[role].stale = true
		m := down{}
		if role == to {
			m.Reply = answer
		}
		if h.visitors.on(role) && h.refresh(role) {
			m.State = &h.links[role].state
		}
		if m.State != nil || m.Reply != nil || h.seatsChanged(role) {
			h.send(role, m)
		}
	}
}

// refresh brings a link's state up to date, and reports whether that changed it.
func (h *Host) refresh(role Role) bool {
	link, now := &h.links[role], state{}
	if !link.stale {
		return false
	}
	if v := h.viewFor(role); v != nil {
		now = state{Run: h.game.ID(), View: encode(v)}
	}
	if link.stale = false; now.Run == link.state.Run && bytes.Equal(now.View, link.state.View) {
		return false
	}
	link.state = now
	link.count++
	return true
}

func (h *Host) viewFor(role Role) *view.View {
	switch {
	case h.game == nil || role == Security && !h.game.HasSecuritySeat():
		return nil
	case role == Watchers:
		return h.game.ViewFor(h.game.SharedSeat()).Watching()
	case role == Security:
		return h.game.ViewFor(rule.Defender)
	}
	return h.game.ViewFor(rule.Hacker)
}

func (h *Host) send(role Role, m down) {
	link := &h.links[role]
	link.n++
	m.Version, m.Epoch, m.N, m.Count, m.Seats, m.Freed = h.Version, h.Epoch, link.n, link.count, h.seatsFor(role), h.Claims.Freed
	link.seats, link.spoke = encode(m.Seats), h.Now()
	h.Send(role, encode(m))
}

// TooLarge is for when a message that Send was given could not be sealed. It tells the link so, in place of the view.
func (h *Host) TooLarge(role Role) {
	h.links[role].state = state{TooLarge: true}
	h.links[role].count++
	h.send(role, down{State: &h.links[role].state})
}

// Announce speaks on every link, so that guests who are waiting say hello at once. Call it when a relay connects.
func (h *Host) Announce() {
	for role := range Roles {
		h.send(role, down{})
	}
}

// Close tells every guest that the table is Stopped, or that its links are Replaced.
func (h *Host) Close(why Standing) {
	for role := range Roles {
		h.send(role, down{Closed: why})
	}
}

// Tick keeps in touch, and reports whether the GM's screen has something new to show.
func (h *Host) Tick() (changed bool) {
	now := h.Now()
	changed = h.visitors.expire(now)
	if h.StrangeVersion != "" && now.Sub(h.strangeAt) > 2*silence {
		h.StrangeVersion, changed = "", true
	}
	for role := range Roles {
		if h.visitors.on(role) && now.Sub(h.links[role].spoke) >= beat || h.seatsChanged(role) {
			h.send(role, down{})
		}
	}
	return changed
}

// Receive takes a guest's message, and reports whether the GM's screen has something new to show.
func (h *Host) Receive(role Role, from Device, message []byte) (changed bool) {
	var m up
	switch allowed, first := h.links[role].rate.allow(from, h.Now()); {
	case !allowed && first:
		h.send(role, down{Flooded: true})
		return false
	case !allowed || json.Unmarshal(message, &m) != nil || len(m.Hello)+len(m.Page)+len(m.Version) > 200:
		return false
	case m.Hello != "":
		return h.greet(role, from, &m)
	}
	v := h.visitors.find(role, from, m.Ticket)
	if v == nil || m.Epoch != h.Epoch || m.N <= v.n || !h.hasRoomFor(from) {
		return false
	}
	v.n, v.heard, changed, v.here = m.N, h.Now(), !v.here, true
	if m.Request != nil && m.Request.ID > v.reply.ID {
		v.reply = reply{Ticket: v.ticket, ID: m.Request.ID}
		if err := h.carryOut(v, m.Request); err != nil {
			v.reply.Refusal = err.Error()
		}
		h.publish(role, &v.reply)
		return true
	}
	if h.catchUp(v, &m); m.Piece != nil {
		h.sendPieces(role, *m.Piece)
	}
	return changed
}

// greet answers a hello. It seats nobody and counts nobody as present, since a relay could be repeating an old one.
func (h *Host) greet(role Role, from Device, m *up) (changed bool) {
	switch {
	case m.Version != h.Version:
		changed = h.StrangeVersion != m.Version
		h.StrangeVersion, h.strangeAt = m.Version, h.Now()
		h.send(role, down{Turned: &turnedAway{m.Hello, OtherVersion}})
	case !h.hasRoomFor(from):
		h.send(role, down{Turned: &turnedAway{m.Hello, Full}})
	default:
		ticket := h.visitors.admit(role, from, m.Page, h.Now())
		h.refresh(role)
		h.send(role, down{Welcome: &welcome{m.Hello, ticket}, State: &h.links[role].state})
	}
	return changed
}

// catchUp sends a guest whatever its message shows that it lacks.
func (h *Host) catchUp(v *visitor, m *up) {
	var missing down
	link := &h.links[v.role]
	if h.refresh(v.role); m.Count < link.count {
		missing.State = &link.state
	}
	if m.Request != nil {
		missing.Reply = &v.reply
	}
	if side, plays := h.sideOf(v.role); plays && m.Journal > 0 {
		missing.Journal = h.game.EntriesFor(side, min(m.Journal, maxJournal))
	}
	if missing.State != nil || missing.Reply != nil || missing.Journal != nil || h.seatsChanged(v.role) {
		h.send(v.role, missing)
	}
}

// sideOf is the side that a link's holders play in this run, if they play one.
func (h *Host) sideOf(role Role) (side rule.Seat, plays bool) {
	switch {
	case h.game == nil || role == Watchers:
		return 0, false
	case role == Security:
		return rule.Defender, h.game.HasSecuritySeat()
	}
	return rule.Hacker, true
}

func (h *Host) carryOut(v *visitor, r *request) error {
	switch _, plays := h.sideOf(v.role); {
	case v.role == Watchers:
		return errors.New("a watcher cannot play")
	case !plays || r.Run != h.game.ID():
		return errors.New("the GM has moved on to another run")
	case r.Claim != nil:
		return h.claim(v, *r.Claim)
	case r.Input == nil || r.Input.Kind == view.HandOver:
		return errors.New("that is no move")
	}
	for _, seat := range h.Seats() {
		if seat.Device == v.device && seat.Role() == v.role {
			return h.game.Apply(seat.Seat, r.Revision, *r.Input)
		}
	}
	return errors.New("you have no seat")
}

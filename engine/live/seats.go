package live

import (
	"bytes"
	"errors"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Claims is whose each seat is. It belongs to the table, and lasts from run to run.
type Claims struct {
	Run      string `json:"run,omitzero"`
	Crew     []Held `json:"crew,omitempty"`    // of that run, in the order of their seats
	Earlier  []Held `json:"earlier,omitempty"` // those of other runs, latest first
	Security Device `json:"security,omitzero"`
	Freed    int    `json:"freed,omitzero"` // how often the GM has freed a seat
}

// Held is a hacker or an ally, and the device that plays them, if any does.
type Held struct {
	ID     string    `json:"id"`
	Name   string    `json:"name"`
	Seat   rule.Seat `json:"seat,omitzero"`
	Device Device    `json:"device,omitzero"`
}

// PlayersOf is a run's Game.Players.
func PlayersOf(hackers []rule.Character, allies []view.Ally) (players []Held) {
	for i, hacker := range hackers {
		players = append(players, Held{ID: hacker.ID, Name: hacker.Name, Seat: rule.Hacker + rule.Seat(i)})
	}
	for i, ally := range allies {
		players = append(players, Held{ID: ally.ID, Name: ally.Name, Seat: rule.Ally + rule.Seat(i)})
	}
	return players
}

// follow seats the players afresh if the run or its allies have changed, and reports whether they have. A player keeps
// their character, known by ID or else by name. A crew of new faces is played by those who sat in the same places, as
// when one quick start follows another.
func (c *Claims) follow(game Game) bool {
	const remembered = 40
	players := game.Players()
	if c.Run == game.ID() && slices.EqualFunc(c.Crew, players, func(a, b Held) bool { a.Device = ""; return a == b }) {
		return false
	}
	last, known := c.Crew, slices.Concat(c.Crew, c.Earlier)
	c.Run, c.Crew = game.ID(), nil
	seated := func(device Device) bool {
		return slices.ContainsFunc(c.Crew, func(h Held) bool { return h.Device == device })
	}
	strangers := true
	for _, held := range players {
		i := slices.IndexFunc(known, func(h Held) bool { return h.ID == held.ID })
		if i < 0 {
			i = slices.IndexFunc(known, func(h Held) bool { return h.Name == held.Name })
		}
		if i >= 0 {
			if !seated(known[i].Device) {
				held.Device = known[i].Device
			}
			known, strangers = slices.Delete(known, i, i+1), strangers && (held.Device == "" || held.Seat.IsAlly())
		}
		c.Crew = append(c.Crew, held)
	}
	if strangers && countHackers(last) == countHackers(c.Crew) {
		for i := range countHackers(last) {
			if !seated(last[i].Device) {
				c.Crew[i].Device = last[i].Device
			}
		}
	}
	c.Earlier = known[:min(len(known), remembered)]
	return true
}

func countHackers(players []Held) int {
	if i := slices.IndexFunc(players, func(h Held) bool { return h.Seat.IsAlly() }); i >= 0 {
		return i
	}
	return len(players)
}

// owner points to where the device of one of the Seats is kept.
func (c *Claims) owner(seat rule.Seat) *Device {
	if i := slices.IndexFunc(c.Crew, func(h Held) bool { return h.Seat == seat }); i >= 0 {
		return &c.Crew[i].Device
	}
	return &c.Security
}

// Seats lists the run's seats, the hackers first.
func (h *Host) Seats() []Seat {
	if h.game == nil {
		return nil
	}
	var seats []Seat
	for _, held := range h.Claims.Crew {
		seats = append(seats, Seat{Seat: held.Seat, Name: held.Name, Device: held.Device})
	}
	if h.game.HasSecuritySeat() {
		seats = append(seats, Seat{Seat: rule.Defender, Name: "Security", Device: h.Claims.Security})
	}
	for i, seat := range seats {
		seats[i].Here = slices.Contains(h.visitors.present(seat.Role()), seat.Device)
	}
	return seats
}

// seatsFor is the seats as a link is told of them. Security does not learn who the hackers are, or how many.
func (h *Host) seatsFor(role Role) []Seat {
	seats := h.Seats()
	if role == Security || role == Watchers && h.game != nil && h.game.SharedSeat() == rule.Onlooker {
		seats = slices.DeleteFunc(seats, func(s Seat) bool { return s.Seat.IsHacker() })
	}
	return seats
}

func (h *Host) seatsChanged(role Role) bool {
	return h.visitors.on(role) && !bytes.Equal(h.links[role].seats, encode(h.seatsFor(role)))
}

// Present is how many devices are here on some links.
func (h *Host) Present(roles ...Role) int { return len(h.visitors.present(roles...)) }

// hasRoomFor keeps to MaxDevices. A player who has dropped out keeps their place.
func (h *Host) hasRoomFor(device Device) bool {
	devices := h.visitors.present(Players, Watchers, Security)
	for _, seat := range h.Seats() {
		if seat.Device != "" && !slices.Contains(devices, seat.Device) {
			devices = append(devices, seat.Device)
		}
	}
	return len(devices) < MaxDevices || slices.Contains(devices, device)
}

func (h *Host) claim(v *visitor, wanted claim) error {
	seats := slices.DeleteFunc(h.Seats(), func(s Seat) bool { return s.Role() != v.role })
	i := slices.IndexFunc(seats, func(s Seat) bool { return s.Seat == wanted.Seat })
	switch {
	case wanted.Seat == rule.GM:
	case i < 0:
		return errors.New("your link does not lead to that seat")
	case seats[i].Device != "" && seats[i].Device != v.device:
		return errors.New("somebody else has just taken that seat")
	case wanted.Freed != h.Claims.Freed:
		return errors.New("the GM has changed the seats, so pick again")
	}
	for _, seat := range seats {
		if seat.Seat == wanted.Seat {
			*h.Claims.owner(seat.Seat) = v.device
		} else if seat.Device == v.device {
			*h.Claims.owner(seat.Seat) = ""
		}
	}
	h.Seated()
	return nil
}

// Free takes one of the Seats from its player, for anybody to claim.
func (h *Host) Free(seat rule.Seat) {
	if !slices.ContainsFunc(h.Seats(), func(s Seat) bool { return s.Seat == seat }) {
		return
	}
	*h.Claims.owner(seat) = ""
	h.Claims.Freed++
	h.Seated()
	h.Changed()
}

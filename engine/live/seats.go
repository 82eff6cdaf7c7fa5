package live

import (
	"bytes"
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// Claims is whose each seat is. It belongs to the table, and lasts from run to run.
type Claims struct {
	Run      string `json:"run,omitzero"`
	Crew     []Held `json:"crew,omitempty"`    // of that run, in the order of their seats
	Earlier  []Held `json:"earlier,omitempty"` // hackers of other runs, latest first
	Security Device `json:"security,omitzero"`
	Freed    int    `json:"freed,omitzero"` // how often the GM has freed a seat
}

// Held is a hacker, and the device that plays them, if any does.
type Held struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Device Device `json:"device,omitzero"`
}

// follow seats the players in another run, and reports whether it is another. A player keeps their hacker, known by ID
// or else by name. A crew of new faces is played by those who sat in the same places, as when one quick start follows
// another.
func (c *Claims) follow(game Game) bool {
	const remembered = 40
	if c.Run == game.ID() && len(c.Crew) == len(game.Hackers()) {
		return false
	}
	last, known := c.Crew, slices.Concat(c.Crew, c.Earlier)
	c.Run, c.Crew = game.ID(), nil
	strangers := true
	for _, hacker := range game.Hackers() {
		held := Held{ID: hacker.ID, Name: hacker.Name}
		i := slices.IndexFunc(known, func(h Held) bool { return h.ID == hacker.ID })
		if i < 0 {
			i = slices.IndexFunc(known, func(h Held) bool { return h.Name == hacker.Name })
		}
		if i >= 0 {
			if device := known[i].Device; !slices.ContainsFunc(c.Crew, func(h Held) bool { return h.Device == device }) {
				held.Device = device
			}
			known, strangers = slices.Delete(known, i, i+1), strangers && held.Device == ""
		}
		c.Crew = append(c.Crew, held)
	}
	if strangers && len(last) == len(c.Crew) {
		for i := range last {
			c.Crew[i].Device = last[i].Device
		}
	}
	c.Earlier = known[:min(len(known), remembered)]
	return true
}

// owner points to where a seat's device is kept.
func (c *Claims) owner(seat rule.Seat) *Device {
	if seat == rule.Defender {
		return &c.Security
	}
	return &c.Crew[seat-rule.Hacker].Device
}

// Seats lists the run's seats, the hackers first.
func (h *Host) Seats() []Seat {
	if h.game == nil {
		return nil
	}
	var seats []Seat
	for i, held := range h.Claims.Crew {
		seats = append(seats, Seat{Seat: rule.Hacker + rule.Seat(i), Name: held.Name, Device: held.Device})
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

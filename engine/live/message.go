package live

import (
	"encoding/json"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// The limits of a table.
const (
	MaxDevices = 16
	MaxRate    = 20 // messages a second from one link
)

// maxJournal is the most entries that a guest can ask for, which fit one message with room to spare.
const maxJournal = 1500

// Each end speaks at least once a beat, and takes the other for missing after a silence.
const (
	beat    = 2 * time.Second
	silence = 5 * time.Second
	// TickEvery is how often a Host's and a Guest's Tick must be called. A guest repeats itself at this pace.
	TickEvery = 500 * time.Millisecond
)

// up is a message from a guest. The names of Version and Hello never change.
type up struct {
	Version string `json:"version"`
	// Hello is a fresh nonce, and asks for a welcome. That is all that joining or rejoining is.
	Hello string `json:"hello,omitzero"`
	// Page tells apart the tabs and reloads of one device.
	Page string `json:"page,omitzero"`

	// Epoch and Ticket are from the welcome. N rises with each message, so one that is repeated or late is dropped.
	Epoch  string `json:"epoch,omitzero"`
	Ticket int    `json:"ticket,omitzero"`
	N      int    `json:"n,omitzero"`

	Count   int      `json:"count,omitzero"`   // of the state that the guest has
	Journal int      `json:"journal,omitzero"` // asks for this many of the journal's last entries
	Request *request `json:"request,omitzero"`
	Piece   *piece   `json:"piece,omitzero"`
}

// request is something that must happen once. A guest repeats it until the reply comes, and then sends the next.
type request struct {
	ID  int    `json:"id"`
	Run string `json:"run"`

	Claim *claim `json:"claim,omitzero"`

	Input    *view.Input `json:"input,omitzero"`
	Revision int         `json:"revision,omitzero"`
}

// claim takes a seat, and gives up any other. To claim the GM's seat is only to give up one's own.
type claim struct {
	Seat  rule.Seat `json:"seat,omitzero"`
	Freed int       `json:"freed,omitzero"` // as the guest last heard, so that an old claim takes no freed seat
}

// down is a message from the GM to everybody on one link. The names of Version and Turned never change.
type down struct {
	Version string `json:"version"`
	Epoch   string `json:"epoch"` // new each time that hosting starts
	N       int    `json:"n"`     // rises with each message on the link

	Count int    `json:"count,omitzero"` // rises only when the link's state changes
	State *state `json:"state,omitzero"`
	Seats []Seat `json:"seats,omitempty"`
	Freed int    `json:"freed,omitzero"`

	Welcome *welcome     `json:"welcome,omitzero"`
	Turned  *turnedAway  `json:"turned,omitzero"`
	Reply   *reply       `json:"reply,omitzero"`
	Journal []rule.Entry `json:"journal,omitempty"`
	Piece   *piece       `json:"piece,omitzero"`
	Flooded bool         `json:"flooded,omitzero"` // the link is over MaxRate, and messages are being dropped
	Closed  Standing     `json:"closed,omitzero"`
}

// state is what a link shows. Between runs it is empty.
type state struct {
	Run      string          `json:"run,omitzero"`
	View     json.RawMessage `json:"view,omitempty"`
	TooLarge bool            `json:"tooLarge,omitzero"`
}

type welcome struct {
	Hello  string `json:"hello"`
	Ticket int    `json:"ticket"`
}

type turnedAway struct {
	Hello string   `json:"hello"`
	Why   Standing `json:"why"`
}

type reply struct {
	Ticket  int    `json:"ticket"`
	ID      int    `json:"id"`
	Refusal string `json:"refusal,omitzero"`
}

// Seat is a place in the run that a player can take.
type Seat struct {
	Seat   rule.Seat `json:"seat"`
	Name   string    `json:"name"`
	Device Device    `json:"device,omitzero"` // whose it is, or "" if it is free
	Here   bool      `json:"here,omitzero"`   // that device has been heard from lately
}

// Missing reports whether the seat's player has dropped out of touch.
func (s Seat) Missing() bool { return s.Device != "" && !s.Here }

// Role is the link from which the seat can be taken.
func (s Seat) Role() Role {
	if s.Seat == rule.Defender {
		return Security
	}
	return Players
}

// Standing is how a guest stands with the table.
type Standing string

// The standings.
const (
	Joining      Standing = "" // the GM has not answered yet
	Joined       Standing = "joined"
	GMMissing    Standing = "missing"
	OtherVersion Standing = "version"
	Full         Standing = "full"
	Stopped      Standing = "stopped"  // the GM has stopped hosting, and may start again
	Replaced     Standing = "replaced" // the GM has made new links
)

func encode(message any) []byte {
	text, _ := json.Marshal(message) // messages are plain data
	return text
}

// Names is each seat's name.
func Names(seats []Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.Name
	}
	return names
}

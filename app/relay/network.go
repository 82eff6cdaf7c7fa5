// Package relay carries a live table's messages between this device and the relays, sealed on the way out and checked
// on the way in.
package relay

import (
	"errors"

	"hackdeck/engine/live"
)

// Network is all that a live table needs of the browser.
type Network interface {
	// Crypto is nil where the browser has none, as on plain HTTP.
	Crypto() live.Crypto
	DefaultRelays() []string
	// Dial connects to every relay and keeps reconnecting. It calls hear from any goroutine, and hear must not block.
	Dial(relays, topics []string, hear func(Event)) Connection
	// Lock waits a moment for the lock that only one tab can hold, or steals it. lost runs on the app's goroutine if
	// another tab steals it in turn.
	Lock(steal bool, lost func()) (release func(), ok bool)

	// NewQueue returns a function that runs work off the app's goroutine, in the order given.
	NewQueue() func(work func())
	// Back runs work on the app's goroutine, and repaints only if it reports a change.
	Back(work func() (changed bool))
}

// ErrNoCrypto is why a table cannot go live, or be joined, on plain HTTP.
var ErrNoCrypto = errors.New("a live table needs HTTPS, because browsers keep their encryption from a site on plain HTTP")

// Connection is a line to some relays.
type Connection interface {
	// Publish sends a packet to every relay that is connected, and is lost if none is.
	Publish(topic string, packet []byte)
	HangUp()
}

// Event is news from a Connection.
type Event struct {
	Kind   Kind
	Topic  string
	Packet []byte
}

// Kind is a kind of event.
type Kind string

// The kinds of event, as web/src/relay-messages.ts has them.
const (
	Packet    Kind = "packet"    // the first copy of one to arrive
	Connected Kind = "connected" // a relay is ready, for the first time or again
	Down      Kind = "down"      // every relay has been tried, and none is connected
	Tick      Kind = "tick"      // every live.TickEvery, even while the tab is hidden
)

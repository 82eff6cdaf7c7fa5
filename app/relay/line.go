package relay

import (
	"errors"

	"hackdeck/engine/live"
)

// End is the host or guest that a Line serves. Its methods are called on the app's goroutine, and those that return a
// bool report whether the screen has something new to show.
type End interface {
	Receive(role live.Role, from live.Device, message []byte) bool
	Connected()
	Tick() bool
	// TooLarge is told of a message that could not be sent for its size.
	TooLarge(live.Role)
}

// Line is an open connection for one device's links.
type Line struct {
	// Status is Connected or Down, or "" until the relays have been tried.
	Status Kind

	net        Network
	end        End
	channels   [live.Roles]*live.Channel
	connection Connection
	// Sealing has a queue of its own, so that a flood of packets to open cannot hold it up.
	seal, open func(work func())
	closed     bool
}

// Open connects to the relays of some links, which all name the same ones.
func Open(net Network, me live.Identity, end End, links ...live.Link) (*Line, error) {
	l := &Line{net: net, end: end, seal: net.NewQueue(), open: net.NewQueue()}
	var topics []string
	for _, link := range links {
		channel, err := live.NewChannel(net.Crypto(), link, me)
		if err != nil {
			return nil, err
		}
		l.channels[link.Role], topics = channel, append(topics, channel.In)
	}
	relays := links[0].Relays
	if len(relays) == 0 {
		relays = net.DefaultRelays()
	}
	l.connection = net.Dial(relays, topics, l.hear)
	return l, nil
}

// back runs work on the app's goroutine, unless the line has closed by then.
func (l *Line) back(work func() bool) { l.net.Back(func() bool { return !l.closed && work() }) }

func (l *Line) hear(e Event) {
	switch e.Kind {
	case Packet:
		l.open(func() { l.deliver(e) })
	case Tick:
		l.back(l.end.Tick)
	case Connected, Down:
		l.back(func() bool {
			changed := l.Status != e.Kind
			if l.Status = e.Kind; e.Kind == Connected {
				l.end.Connected()
			}
			return changed
		})
	}
}

// deliver drops a packet that does not open without a word: anybody can send one to a relay.
func (l *Line) deliver(e Event) {
	for role, channel := range l.channels {
		if channel == nil || channel.In != e.Topic {
			continue
		}
		if from, message, err := channel.Open(e.Packet); err == nil {
			l.back(func() bool { return l.end.Receive(live.Role(role), from, message) })
		}
	}
}

// Send seals a message and publishes it. Messages leave in the order given.
func (l *Line) Send(role live.Role, message []byte) {
	l.seal(func() {
		switch packet, err := l.channels[role].Seal(message); {
		case err == nil:
			l.connection.Publish(l.channels[role].Out, packet)
		case errors.Is(err, live.ErrTooLarge):
			l.back(func() bool { l.end.TooLarge(role); return true })
		}
	})
}

// Close hangs up, once what has been sent is on its way.
func (l *Line) Close() {
	l.closed = true
	l.seal(l.connection.HangUp)
}

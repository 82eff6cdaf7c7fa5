package apptest

import (
	"slices"

	"hackdeck/app/relay"
	"hackdeck/engine/live"
	"hackdeck/engine/live/livetest"
	"hackdeck/engine/storage"
)

// DefaultRelay is the site's default relay, in tests.
const DefaultRelay = "wss://relay.example/mqtt"

// room is the devices of one test, and the relay between them.
type room struct {
	tabs        []*Phone
	connections []*connection
	down        bool
	largest     int // of the packets so far, in bytes
}

// NewDevice opens the app on another device, which can reach the same relay.
func (p *Phone) NewDevice(fragment string) *Phone {
	return (&windows{room: p.windows.room}).open(p.t, storage.Memory{}, fragment)
}

// Connections is how many are open to the relay.
func (p *Phone) Connections() int { return len(p.windows.room.connections) }

// LargestPacket is the size of the largest message that any device has sent to the relay, in bytes.
func (p *Phone) LargestPacket() int { return p.windows.room.largest }

// SetRelay stops the relay, or starts it again.
func (p *Phone) SetRelay(up bool) *Phone {
	p.windows.room.down = !up
	for _, c := range p.windows.room.connections {
		c.announce()
	}
	return p.Settle()
}

// Wait lets some ticks of a live table pass, on every device.
func (p *Phone) Wait(ticks int) *Phone {
	for range ticks {
		for _, tab := range p.windows.room.tabs {
			tab.Clock = tab.Clock.Add(live.TickEvery)
		}
		for _, c := range p.windows.room.connections {
			c.hear(relay.Event{Kind: relay.Tick})
		}
		p.Settle()
	}
	return p
}

// network is one tab's relay.Network. Its queues run their work at once.
type network struct{ tab *Phone }

func (n network) Crypto() live.Crypto {
	if n.tab.PlainHTTP {
		return nil
	}
	return livetest.Crypto{}
}

func (network) DefaultRelays() []string { return []string{DefaultRelay} }
func (network) NewQueue() func(func())  { return func(work func()) { work() } }
func (n network) Back(work func() bool) { n.tab.Later(func() { work() }) }

func (n network) Lock(steal bool, lost func()) (release func(), ok bool) {
	w := n.tab.windows
	if w.host != nil && !steal {
		return nil, false
	}
	if w.host != nil {
		w.host.Later(w.lost)
	}
	w.host, w.lost = n.tab, lost
	return func() {
		if w.host == n.tab {
			w.host = nil
		}
	}, true
}

func (n network) Dial(_, topics []string, hear func(relay.Event)) relay.Connection {
	c := &connection{n.tab, topics, hear}
	n.tab.windows.room.connections = append(n.tab.windows.room.connections, c)
	c.announce()
	return c
}

type connection struct {
	tab    *Phone
	topics []string
	hear   func(relay.Event)
}

func (c *connection) announce() {
	if c.tab.windows.room.down {
		c.hear(relay.Event{Kind: relay.Down})
	} else {
		c.hear(relay.Event{Kind: relay.Connected})
	}
}

func (c *connection) Publish(topic string, packet []byte) {
	c.tab.windows.room.largest = max(c.tab.windows.room.largest, len(packet))
	for _, other := range c.tab.windows.room.connections {
		if !c.tab.windows.room.down && slices.Contains(other.topics, topic) {
			other.hear(relay.Event{Kind: relay.Packet, Topic: topic, Packet: packet})
		}
	}
}

func (c *connection) HangUp() {
	r := c.tab.windows.room
	r.connections = slices.DeleteFunc(slices.Clone(r.connections), func(other *connection) bool { return other == c })
}

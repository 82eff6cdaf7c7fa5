//go:build js

package host

import (
	"strings"
	"syscall/js"

	"hackdeck/app/relay"
	"hackdeck/engine/live"
)

// network is relay.Network over web/src/network.ts.
type network struct {
	browser *Browser
	glue    js.Value
}

// Network is the browser's way to other devices.
func (b *Browser) Network() relay.Network { return network{b, b.glue.Get("network")} }

func (n network) Crypto() live.Crypto {
	if glue := n.browser.glue.Get("crypto"); glue.Get("available").Bool() {
		return webCrypto{glue}
	}
	return nil
}

func (n network) DefaultRelays() []string {
	return strings.Fields(n.glue.Get("defaultRelays").String())
}

func (n network) Dial(relays, topics []string, hear func(relay.Event)) relay.Connection {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := relay.Event{Kind: relay.Kind(args[0].Get("kind").String())}
		if event.Kind == relay.Packet {
			event.Topic, event.Packet = args[0].Get("topic").String(), toGo(args[0].Get("packet"))
		}
		hear(event)
		return nil
	})
	return connection{n.glue.Call("dial", strings.Join(relays, " "), strings.Join(topics, " "), listener), listener}
}

type connection struct {
	glue     js.Value
	listener js.Func
}

func (c connection) Publish(topic string, packet []byte) { c.glue.Call("publish", topic, toJS(packet)) }

func (c connection) HangUp() {
	c.glue.Call("hangUp")
	c.listener.Release()
}

func (n network) Lock(steal bool, lost func()) (release func(), ok bool) {
	var listener js.Func
	listener = js.FuncOf(func(js.Value, []js.Value) any {
		listener.Release()
		n.browser.Later(lost)
		return nil
	})
	give, err := Await(n.glue.Call("lock", steal, listener))
	if err != nil {
		listener.Release()
		return nil, false
	}
	return func() { give.Invoke() }, true
}

// NewQueue gives each queue a goroutine for as long as it has work, so that waiting for WebCrypto holds up no tap.
func (n network) NewQueue() func(work func()) {
	q := new(queue)
	busy := false // WebAssembly has one thread, and a goroutine gives way only where it blocks
	return func(work func()) {
		q.add(work)
		if busy {
			return
		}
		busy = true
		go func() {
			for next := q.next(); next != nil; next = q.next() {
				next()
			}
			busy = false
		}()
	}
}

func (n network) Back(work func() (changed bool)) { n.browser.quietly(work) }

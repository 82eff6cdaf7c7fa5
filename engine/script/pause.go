package script

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"

	"github.com/dop251/goja"

	"hackdeck/engine/custom"
)

// session is a call that runs as a coroutine, so that it can pause for a read or a roll. The next request is usually
// the same call with that answer. Resuming gives the reply that a run from the top would, without doing the work again.
type session struct {
	*call
	next func() (custom.Reply, bool)
	end  func()
}

func (s *Sandbox) begin(request custom.Request) *session {
	c := &call{Request: request, read: map[string]json.RawMessage{}}
	next, end := iter.Pull(func(yield func(custom.Reply) bool) {
		c.pause = yield
		if reply := s.answer(c); !c.abandoned {
			c.finished = true
			yield(reply)
		}
	})
	return &session{c, next, end}
}

// continuedBy reports whether a request is the paused call, with the answers that it has had and more.
func (s *session) continuedBy(request custom.Request, given []json.RawMessage) bool {
	same := func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }
	return s.Script == request.Script && s.Call == request.Call &&
		len(given) > len(s.given) && slices.EqualFunc(s.given, given[:len(s.given)], same)
}

// ask returns the answer to a read or a roll, and pauses the call if it has not been given yet.
func (c *call) ask(need custom.Reply) json.RawMessage {
	if c.used == len(c.given) {
		need.Line = c.line()
		if c.stopped != nil || c.abandoned || !c.pause(need) {
			c.abandoned = c.abandoned || c.stopped == nil
			c.vm.Interrupt(nil)
			return json.RawMessage("null")
		}
	}
	c.used++
	return c.given[c.used-1]
}

// stop ends the call with a reply. The script cannot catch that.
func (c *call) stop(reply custom.Reply) goja.Value {
	if c.stopped == nil {
		reply.Line = c.line()
		c.stopped = &reply
	}
	c.vm.Interrupt(nil)
	return goja.Undefined()
}

package edit

import (
	"bytes"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

const (
	undoSteps = 30
	// typingPause splits what is typed in one field into steps, so that one Undo does not take a whole briefing.
	typingPause = time.Second
)

// history is what an editor's Undo goes back through.
type history struct {
	states [][]byte // the scenario before each step, and then as it stands

	// The latest step's kit.Env.Gesture and time, while more typing may still join it.
	gesture int
	at      time.Time
}

func newHistory(sc *rule.Scenario) history { return history{states: [][]byte{encoded(sc)}} }

func encoded(sc *rule.Scenario) []byte {
	text, _ := format.Encode(sc) // plain data always encodes
	return text
}

// record notes an edit. Keystrokes in one field without a pause are one step, and an edit that changed nothing is none.
func (h *history) record(sc *rule.Scenario, gesture int, now time.Time) {
	if gesture == h.gesture && now.Sub(h.at) < typingPause {
		h.states = h.states[:len(h.states)-1]
	}
	h.at = time.Time{}
	if state := encoded(sc); !bytes.Equal(state, h.latest()) {
		h.states = append(h.states[max(len(h.states)-undoSteps, 0):], state)
		h.gesture, h.at = gesture, now
	}
}

func (h *history) latest() []byte { return h.states[len(h.states)-1] }

func (h *history) canUndo() bool { return len(h.states) > 1 }

// undo drops the latest step, and returns the scenario from before it.
func (h *history) undo(systems rule.Systems) (*rule.Scenario, error) {
	h.states, h.at = h.states[:len(h.states)-1], time.Time{}
	return format.DecodeScenario(systems, h.latest())
}

package edit

import (
	"bytes"
	"errors"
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
	states []state // as it was opened, and then after each step

	// The latest step's kit.Env.Gesture and time, while more typing may still join it.
	gesture int
	at      time.Time
}

// state is the scenario after a step, and how to bring back the marks that the step overruled.
type state struct {
	scenario []byte
	restores []func() error
}

func newHistory(sc *rule.Scenario) history { return history{states: []state{{scenario: encoded(sc)}}} }

func encoded(sc *rule.Scenario) []byte {
	text, _ := format.Encode(sc) // plain data always encodes
	return text
}

// record notes an edit, and restore if it overruled any marks. Keystrokes in one field without a pause are one step,
// and an edit that changed nothing is none.
func (h *history) record(sc *rule.Scenario, restore func() error, gesture int, now time.Time) {
	next := state{scenario: encoded(sc)}
	if gesture == h.gesture && now.Sub(h.at) < typingPause {
		next.restores = h.pop().restores
	}
	if restore != nil {
		next.restores = append(next.restores, restore)
	}
	h.at = time.Time{}
	if next.restores != nil || !bytes.Equal(next.scenario, h.latest().scenario) {
		h.states = append(h.states[max(len(h.states)-undoSteps, 0):], next)
		h.gesture, h.at = gesture, now
	}
}

func (h *history) latest() state { return h.states[len(h.states)-1] }

func (h *history) pop() state {
	last := h.latest()
	h.states = h.states[:len(h.states)-1]
	return last
}

func (h *history) canUndo() bool { return len(h.states) > 1 }

// undo drops the latest step, and returns the scenario from before it.
func (h *history) undo(systems rule.Systems) (*rule.Scenario, error) {
	h.at = time.Time{}
	dropped := h.pop()
	sc, err := format.DecodeScenario(systems, h.latest().scenario)
	for _, restore := range dropped.restores {
		err = errors.Join(err, restore())
	}
	return sc, err
}

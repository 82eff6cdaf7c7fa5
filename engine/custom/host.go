// Package custom runs a scenario's custom programs: it tells each script what its owner may know, and checks and
// applies what it asks for. The scripts themselves run elsewhere, behind a rule.Evaluator.
package custom

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// memoSize bounds the replies that a host keeps, in bytes.
const memoSize = 4 << 20

// Host serves one scenario's programs, for any number of games.
type Host struct {
	// Watch, if set, is told of each read, and of each line that a script logs.
	Watch func(line string)

	system   *rule.System
	programs []*rule.Program
	scripts  map[string]string // by Program.Code
	evaluate rule.Evaluator

	// A reply depends on its request alone, so the odds and a simulation seldom need the sandbox.
	memo     map[question]string
	parsed   map[string]*Reply
	memoUsed int
}

// question is a Request that is cheap to compare.
type question struct {
	code string
	Call
	given string // JSON values, each followed by a comma
}

// NewHost returns the host of a scenario's programs, or nil if it has none.
func NewHost(sys *rule.System, sc *rule.Scenario, evaluate rule.Evaluator) *Host {
	programs := sc.Programs()
	if len(programs) == 0 {
		return nil
	}
	h := EmptyHost(sys, evaluate)
	for _, p := range programs {
		h.Add(p)
	}
	return h
}

// EmptyHost returns a host with no programs yet.
func EmptyHost(sys *rule.System, evaluate rule.Evaluator) *Host {
	return &Host{
		system: sys, evaluate: evaluate,
		scripts: map[string]string{}, memo: map[question]string{}, parsed: map[string]*Reply{},
	}
}

// Add has the host serve a program, unless it has that script already.
func (h *Host) Add(p *rule.Program) {
	if _, known := h.scripts[p.Code()]; !known {
		h.programs, h.scripts[p.Code()] = append(h.programs, p), p.Script
	}
}

// Inspect finds out which hooks each script defines. It stops at the first that fails, so that the table hears of it
// at once, and takes up from there when it is called again.
func (h *Host) Inspect(s *State, sc *rule.Scenario) {
	s.Hooks, s.LoadFailure = maps.Collect(maps.All(s.Hooks)), nil
	for _, p := range h.programs {
		code := p.Code()
		if _, done := s.Hooks[code]; done {
			continue
		}
		reply := h.parse(h.ask(question{code: code}))
		if reply.Error != "" {
			h.report(reply)
			s.LoadFailure = reply.failure()
			s.LoadFailure.Code, s.LoadFailure.Name, s.LoadFailure.For = code, p.Name, rule.Hackers
			if slices.Contains(sc.Target.Programs(), p) {
				s.LoadFailure.For = rule.Defence
			}
			return
		}
		s.Hooks[code] = reply.Hooks
	}
}

// ask returns the sandbox's reply as text. Trouble with the sandbox itself is not remembered: it may pass.
func (h *Host) ask(q question) string {
	if text, ok := h.memo[q]; ok {
		return text
	}
	if h.evaluate == nil {
		return refusal(0, "scripts cannot run here")
	}
	request := Request{Script: h.scripts[q.code], Call: q.Call}
	if q.given != "" {
		request.Given = json.RawMessage("[" + q.given[:len(q.given)-1] + "]")
	}
	text, err := h.evaluate(encode(request))
	switch {
	case err != nil:
		return encode(Reply{Error: err.Error(), NoEngine: errors.Is(err, rule.ErrNoEngine)})
	case len(text) > MaxReply:
		text = refusal(0, "its answer is larger than %d KB", MaxReply>>10)
	}
	if h.memoUsed += 256 + len(q.Memory) + len(q.given) + 2*len(text); h.memoUsed > memoSize {
		clear(h.memo)
		clear(h.parsed)
		h.memoUsed = 0
	}
	h.memo[q] = text
	return text
}

// parse reads a reply, which may have come from a save. The result is shared, and must not be changed.
func (h *Host) parse(text string) *Reply {
	reply := h.parsed[text]
	if reply == nil {
		reply = new(Reply)
		if json.Unmarshal([]byte(text), reply) != nil {
			*reply = Reply{Error: "its answer is malformed"}
		}
		h.parsed[text] = reply
	}
	return reply
}

func (h *Host) report(reply *Reply) {
	if h.Watch != nil {
		for _, line := range reply.Log {
			h.Watch("console: " + line)
		}
	}
}

func refusal(line int, format string, args ...any) string {
	return encode(Reply{Error: fmt.Sprintf(format, args...), Line: line})
}

func encode(value any) string {
	text, _ := json.Marshal(value) // only plain data comes here
	return string(text)
}

// Customs lists every custom program in a game, running or not.
func Customs(game rule.Game) []*rule.Custom {
	var all []*rule.Custom
	for _, r := range game.Running() {
		all = append(all, r.Custom)
	}
	for trail := range sheet.Of(game).All() {
		if c, ok := trail.Field().Data.(*rule.Custom); ok && !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

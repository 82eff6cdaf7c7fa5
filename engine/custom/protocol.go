package custom

import (
	"encoding/json"

	"hackdeck/engine/rule"
)

// Hook is a function that a script may define.
type Hook string

// The hooks.
const (
	BeforeRoll  Hook = "beforeRoll"
	AfterAction Hook = "afterAction"
	OnUse       Hook = "onUse"
)

// Hooks lists them all.
var Hooks = []Hook{BeforeRoll, AfterAction, OnUse}

// The limits on one call of a hook.
const (
	MaxAsks    = 30       // reads and rolls together
	MaxEffects = 30       // journal lines among them
	MaxMemory  = 2 << 10  // bytes of JSON
	MaxValue   = 16 << 10 // bytes of JSON in one value that is read or handed back
	MaxReply   = 32 << 10 // bytes of JSON
)

// Request is one call into the sandbox. When a script needs a value or a roll that it has not been given, the reply
// asks for it, and the request is sent again with one more answer. A request therefore holds only what the script
// reads, however large the game, and the same request always has the same reply.
type Request struct {
	Script string `json:"script"`
	Call
	Given json.RawMessage `json:"given,omitzero"` // an array: the answers to its reads and rolls so far
}

// Call is what a hook is told without asking. One without a Hook only finds out which the script defines.
type Call struct {
	Hook       Hook        `json:"hook,omitzero"`
	Program    ProgramInfo `json:"program,omitzero"`
	Roll       RollInfo    `json:"roll,omitzero"`
	Action     ActionInfo  `json:"action,omitzero"`
	Outcome    OutcomeInfo `json:"outcome,omitzero"`
	Memory     string      `json:"memory,omitzero"`     // a JSON object
	Conditions string      `json:"conditions,omitzero"` // a JSON object: the actions left, by label
}

// ProgramInfo is ctx.program.
type ProgramInfo struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Side   string `json:"side"`
	Holder string `json:"holder"`
	System string `json:"system"`
}

// RollInfo is ctx.roll.
type RollInfo struct {
	ID   string `json:"id"`
	By   string `json:"by"`
	Mine bool   `json:"mine"`
}

// ActionInfo is ctx.action.
type ActionInfo struct {
	ID   string `json:"id"`
	On   string `json:"on"`
	By   string `json:"by"`
	Mine bool   `json:"mine"`
}

// OutcomeInfo is ctx.outcome. The truth may be that the hacker was fooled or noticed, so a hacker's program is told
// only whether the action seemed to succeed.
type OutcomeInfo struct {
	Success bool   `json:"success"`
	Rolled  bool   `json:"rolled"` // dice decided it; waiting, for one, neither succeeds nor fails
	Text    string `json:"text"`
	Risk    string `json:"risk"`
}

// Reply is the sandbox's answer: an error, or what the script needs next, or what it did. None of it is trusted.
type Reply struct {
	Error string `json:"error,omitzero"`
	Line  int    `json:"line,omitzero"` // of the error, the read or the roll
	// NoEngine marks an Error that is not the script's, but rule.ErrNoEngine.
	NoEngine bool `json:"noEngine,omitzero"`

	Read string `json:"read,omitzero"` // a path
	Dice *Dice  `json:"dice,omitzero"`

	Hooks     []Hook     `json:"hooks,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	Effects   []Effect   `json:"effects,omitzero"`
	Memory    string     `json:"memory,omitzero"`
	Log       []string   `json:"log,omitzero"`
}

// failure is the reply's Error, for its caller to say whose.
func (r *Reply) failure() *rule.Failure {
	return &rule.Failure{Why: r.Error, Line: r.Line, NoEngine: r.NoEngine}
}

// Dice is a roll that a script asks for.
type Dice struct {
	Count int    `json:"count"`
	Sides int    `json:"sides"`
	Bonus int    `json:"bonus,omitzero"` // added to their sum
	Label string `json:"label,omitzero"`
}

// Modifier is what beforeRoll adds to a roll.
type Modifier struct {
	Label string `json:"label,omitzero"`
	Value int    `json:"value"`
	// Uses, if set, is the number of actions in which the program gives this modifier. The host counts them, since
	// beforeRoll is also asked about rolls that are never made.
	Uses int `json:"uses,omitzero"`
}

// Verb is a kind of effect, and the name of its function in ctx.
type Verb string

// The verbs.
const (
	Say    Verb = "say"
	Set    Verb = "set"
	Add    Verb = "add"
	Damage Verb = "damage"
	Impose Verb = "condition"
	Stop   Verb = "stop"
)

// Effect is one thing that a script does to the run.
type Effect struct {
	Verb   Verb   `json:"verb"`
	Line   int    `json:"line,omitzero"`
	Path   string `json:"path,omitzero"`
	Text   string `json:"text,omitzero"` // what is said, or the value as a sheet takes it
	To     string `json:"to,omitzero"`
	Amount int    `json:"amount,omitzero"`
	Terms  Terms  `json:"terms,omitzero"`
}

// Terms are a timed condition as a script states it.
type Terms struct {
	Label    string   `json:"label"`
	Actions  int      `json:"actions"` // how many more of the hackers' actions it lasts
	Modifier int      `json:"modifier,omitzero"`
	On       string   `json:"on,omitzero"`    // the side whose rolls it modifies
	Rolls    []string `json:"rolls,omitzero"` // which of them; by default, all
	Shown    bool     `json:"shown,omitzero"` // both sides see it, even if the program is secret
}

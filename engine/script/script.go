// Package script evaluates custom programs with goja. A script reaches nothing but the JSON that it is handed, and
// each call has a runtime of its own.
//
// That is not containment enough. A regular expression, a huge number or a large allocation can still hang or end the
// process, even while compiling, so only a worker that can be thrown away may import this package.
package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/samber/lo"

	"hackdeck/engine/custom"
	"hackdeck/engine/sheet"
)

const (
	fileName     = "program"
	deepest      = 200 // calls within calls
	keptPrograms = 64
	maxMessage   = 300 // characters of an error or a logged line
	maxLog       = 40  // lines
)

// Sandbox evaluates scripts, and keeps them compiled. Its zero value is ready.
type Sandbox struct {
	compiled map[string]*compiled
	last     *session
}

// compiled is a script that is ready to run.
type compiled struct {
	program *goja.Program
	unused  []declared
}

// Evaluate is a rule.Evaluator: it takes a custom.Request and returns a custom.Reply.
func (s *Sandbox) Evaluate(text string) (string, error) {
	var request custom.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return "", err
	}
	var given []json.RawMessage
	if request.Given != nil {
		if err := json.Unmarshal(request.Given, &given); err != nil {
			return "", err
		}
	}
	if s.last == nil {
		s.last = s.begin(request)
	} else if !s.last.continuedBy(request, given) {
		s.last.end()
		s.last = s.begin(request)
	}
	s.last.given = given
	reply, _ := s.last.next()
	if s.last.finished {
		s.last.end()
		s.last = nil
	}
	answer, err := json.Marshal(reply)
	return string(answer), err
}

func (s *Sandbox) answer(c *call) (reply custom.Reply) {
	defer func() {
		if recover() != nil {
			reply = custom.Reply{Error: "it did something that the interpreter cannot handle", Log: c.reply.Log}
		}
	}()
	script, err := s.compile(c.Script)
	if err == nil {
		err = c.run(script)
	}
	switch {
	case c.stopped != nil:
		reply = *c.stopped
	case err != nil:
		reply.Error, reply.Line = c.explain(err)
		reply.Error = strings.TrimSuffix(shorten(reply.Error), ".")
	default:
		return c.reply
	}
	if reply.Error != "" {
		reply.Log = c.reply.Log
	}
	return reply
}

func (s *Sandbox) compile(source string) (*compiled, error) {
	if script := s.compiled[source]; script != nil {
		return script, nil
	}
	if len(source) > sheet.MaxScript {
		return nil, fmt.Errorf("it is longer than %d KB", sheet.MaxScript>>10)
	}
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	script := &compiled{unused: unusedNames(tree)}
	meter(tree)
	// Strict mode has no with statement, which could stand in for the meter.
	if script.program, err = goja.CompileAST(tree, true); err != nil {
		return nil, err
	}
	if s.compiled == nil || len(s.compiled) == keptPrograms {
		s.compiled = map[string]*compiled{}
	}
	s.compiled[source] = script
	return script, nil
}

// lockdown takes away every way to run text as code, which would escape the meter, and chance that is not dice.
var lockdown = goja.MustCompile("lockdown", `{
	const refuse = (why) => function () { throw new TypeError(why); };
	const noCode = refuse("a program cannot run text as code");
	for (const f of [function () {}, function* () {}, async function () {}]) {
		Object.defineProperty(Object.getPrototypeOf(f), "constructor", { value: noCode });
	}
	noCode.prototype = Function.prototype;
	globalThis.Function = globalThis.eval = noCode;
	Math.random = refuse("Math.random is not available: roll with ctx.dice");
}`, true)

// call is one run of a script from the top.
type call struct {
	custom.Request
	given []json.RawMessage // the answers to its reads and rolls
	used  int               // how many of them it has had
	read  map[string]json.RawMessage

	vm                       *goja.Runtime
	parse, stringify, freeze goja.Callable // as they were before the script could replace them
	module                   *goja.Object  // CommonJS's, for a script that exports its hooks
	fuel                     int

	pause     func(need custom.Reply) (resumed bool)
	abandoned bool // it paused, and another call came in place of the answer
	finished  bool

	reply   custom.Reply
	stopped *custom.Reply // in place of reply
}

func (c *call) run(script *compiled) error {
	c.vm, c.fuel = goja.New(), fuel
	c.vm.SetMaxCallStackSize(deepest)
	c.vm.SetTimeSource(func() time.Time { return time.Unix(0, 0) })
	c.parse, c.stringify, c.freeze = c.builtIn("JSON", "parse"), c.builtIn("JSON", "stringify"), c.builtIn("Object", "freeze")
	c.define(c.vm.GlobalObject(), tickName, c.vm.ToValue(c.tick), goja.FLAG_FALSE)
	must(c.vm.Set("console", c.console()))
	c.module = c.vm.NewObject()
	exports := c.vm.NewObject()
	must(errors.Join(c.module.Set("exports", exports), c.vm.Set("module", c.module), c.vm.Set("exports", exports)))
	for _, p := range []*goja.Program{lockdown, script.program} {
		if _, err := c.vm.RunProgram(p); err != nil {
			return err
		}
	}
	// Run as a function of the runtime's, the rest may throw as a script does.
	rest, _ := goja.AssertFunction(c.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if c.Hook == "" {
			c.listHooks(script)
		} else {
			c.callHook()
		}
		return goja.Undefined()
	}))
	_, err := rest(goja.Undefined())
	return err
}

func (c *call) builtIn(object, name string) goja.Callable {
	f, _ := goja.AssertFunction(c.vm.Get(object).ToObject(c.vm).Get(name))
	return f
}

func (c *call) line() int { return lineOf(c.vm.CaptureCallStack(4, nil)) }

func lineOf(stack []goja.StackFrame) int {
	frame, ok := lo.Find(stack, func(f goja.StackFrame) bool { return f.SrcName() == fileName })
	if !ok {
		return 0
	}
	return frame.Position().Line
}

// mistake is something wrong with a script's text.
type mistake struct {
	line int
	why  string
}

func (m *mistake) Error() string { return m.why }

// explain words an error, and finds its line.
func (c *call) explain(err error) (message string, line int) {
	var (
		text     *mistake
		compiler *goja.CompilerSyntaxError
		overflow *goja.StackOverflowError
		thrown   *goja.Exception
	)
	switch {
	case errors.As(err, &text):
		return text.why, text.line
	case errors.As(err, &overflow):
		return fmt.Sprintf("its calls go more than %d deep, as in endless recursion", deepest), lineOf(overflow.Stack())
	case errors.As(err, &thrown):
		return c.thrown(thrown.Value()), lineOf(thrown.Stack())
	case errors.As(err, &compiler) && compiler.File != nil:
		return "SyntaxError: " + compiler.Message, compiler.File.Position(compiler.Offset).Line
	}
	return err.Error(), 0
}

// thrown words what a script threw. That runs its toString, which may throw or loop in turn.
func (c *call) thrown(value goja.Value) (message string) {
	const unreadable = "it threw something that cannot be read"
	defer func() {
		if recover() != nil || strings.TrimSpace(message) == "" {
			message = unreadable
		}
	}()
	return value.String()
}

func shorten(text string) string {
	if short := fmt.Sprintf("%.*s", maxMessage, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// must passes an error on to the script, or to answer if the script cannot catch it.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

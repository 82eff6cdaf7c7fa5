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
	"github.com/dop251/goja/parser"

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
type Sandbox struct{ compiled map[string]*goja.Program }

// Evaluate is a rule.Evaluator: it takes a custom.Request and returns a custom.Reply.
func (s *Sandbox) Evaluate(request string) (string, error) {
	var c call
	if err := json.Unmarshal([]byte(request), &c.Request); err != nil {
		return "", err
	}
	if c.Given != nil {
		if err := json.Unmarshal(c.Given, &c.given); err != nil {
			return "", err
		}
	}
	reply, err := json.Marshal(s.answer(&c))
	return string(reply), err
}

func (s *Sandbox) answer(c *call) (reply custom.Reply) {
	defer func() {
		if recover() != nil {
			reply = custom.Reply{Error: "it did something that the interpreter cannot handle", Log: c.reply.Log}
		}
	}()
	program, err := s.compile(c.Script)
	if err == nil {
		err = c.run(program)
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

func (s *Sandbox) compile(source string) (*goja.Program, error) {
	if program := s.compiled[source]; program != nil {
		return program, nil
	}
	if len(source) > sheet.MaxScript {
		return nil, fmt.Errorf("it is longer than %d KB", sheet.MaxScript>>10)
	}
	// A source map comment would have the parser read a file.
	tree, err := goja.Parse(fileName, source, parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	meter(tree)
	// Strict mode has no with statement, which could stand in for the meter.
	program, err := goja.CompileAST(tree, true)
	if err != nil {
		return nil, err
	}
	if s.compiled == nil || len(s.compiled) == keptPrograms {
		s.compiled = map[string]*goja.Program{}
	}
	s.compiled[source] = program
	return program, nil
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
	given []json.RawMessage
	read  map[string]json.RawMessage

	vm                       *goja.Runtime
	parse, stringify, freeze goja.Callable // as they were before the script could replace them
	fuel                     int

	reply   custom.Reply
	stopped *custom.Reply
}

func (c *call) run(program *goja.Program) error {
	c.vm, c.fuel = goja.New(), fuel
	c.vm.SetMaxCallStackSize(deepest)
	c.vm.SetTimeSource(func() time.Time { return time.Unix(0, 0) })
	c.parse, c.stringify, c.freeze = c.builtIn("JSON", "parse"), c.builtIn("JSON", "stringify"), c.builtIn("Object", "freeze")
	c.define(c.vm.GlobalObject(), tickName, c.vm.ToValue(c.tick), goja.FLAG_FALSE)
	must(c.vm.Set("console", c.console()))
	for _, p := range []*goja.Program{lockdown, program} {
		if _, err := c.vm.RunProgram(p); err != nil {
			return err
		}
	}
	// Run as a function of the runtime's, the rest may throw as a script does.
	rest, _ := goja.AssertFunction(c.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if c.Hook == "" {
			c.listHooks()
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

func (c *call) hook(name custom.Hook) goja.Callable {
	value := c.vm.Get(string(name))
	f, ok := goja.AssertFunction(value)
	if !ok && !absent(value) {
		c.throw("%s must be a function", name)
	}
	return f
}

func (c *call) listHooks() {
	for _, name := range custom.Hooks {
		if c.hook(name) != nil {
			c.reply.Hooks = append(c.reply.Hooks, name)
		}
	}
}

func (c *call) callHook() {
	hook := c.hook(c.Hook)
	if hook == nil {
		return
	}
	memory := c.object(c.Memory)
	result := c.invoke(hook, c.context(memory))
	if c.Hook == custom.BeforeRoll {
		c.reply.Modifiers = c.modifiers(result)
		return
	}
	// A number or a boolean is what an arrow function such as ctx => ctx.memory.uses++ leaves behind.
	if _, isObject := result.(*goja.Object); isObject || goja.IsString(result) {
		c.throw("%s returns nothing: it acts by calling ctx.say, ctx.set and the like", c.Hook)
	}
	if text := c.encode(memory, "ctx.memory"); text != "{}" {
		c.reply.Memory = text
	}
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

func (c *call) line() int { return lineOf(c.vm.CaptureCallStack(4, nil)) }

func lineOf(stack []goja.StackFrame) int {
	for _, frame := range stack {
		if frame.SrcName() == fileName {
			return frame.Position().Line
		}
	}
	return 0
}

// explain words an error, and finds its line.
func (c *call) explain(err error) (message string, line int) {
	var (
		compiler *goja.CompilerSyntaxError
		overflow *goja.StackOverflowError
		thrown   *goja.Exception
	)
	switch {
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

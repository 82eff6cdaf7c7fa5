package script

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/dop251/goja"
	"github.com/samber/lo"

	"hackdeck/engine/custom"
	"hackdeck/engine/dice"
	"hackdeck/engine/dice/notation"
	"hackdeck/engine/sheet"
)

// context builds ctx. It checks only that arguments are of the right types: the host checks what they mean.
func (c *call) context(memory goja.Value) goja.Value {
	ctx := c.vm.NewObject()
	add := func(name string, value any) { c.define(ctx, name, c.vm.ToValue(value), goja.FLAG_TRUE) }
	add("program", c.frozen(c.Program))
	add("conditions", c.invoke(c.freeze, c.object(c.Conditions)))
	add("get", c.get)
	switch c.Hook {
	case custom.BeforeRoll:
		add("roll", c.frozen(c.Roll))
		memory = c.readOnly(memory)
	case custom.AfterAction:
		add("action", c.frozen(c.Action))
		add("outcome", c.frozen(c.Outcome))
	}
	replace := func(goja.FunctionCall) goja.Value {
		c.throw("%s", lo.Ternary(c.Hook == custom.BeforeRoll, memoryIsReadOnly, "ctx.memory cannot be replaced: set its keys, as in ctx.memory.uses = 1"))
		return nil
	}
	get := func(goja.FunctionCall) goja.Value { return memory }
	must(ctx.DefineAccessorProperty("memory", c.vm.ToValue(get), c.vm.ToValue(replace), goja.FLAG_FALSE, goja.FLAG_TRUE))
	add("dice", c.dice)
	for _, verb := range []custom.Verb{custom.Say, custom.Set, custom.Add, custom.Damage, custom.Impose, custom.Stop} {
		add(string(verb), func(f goja.FunctionCall) goja.Value { return c.effect(verb, f) })
	}
	return c.invoke(c.freeze, ctx)
}

const memoryIsReadOnly = "beforeRoll can only read ctx.memory, because the odds call it too: change it in onUse or afterAction"

// readOnly is ctx.memory for beforeRoll. A frozen object would refuse a change too, but not say why.
func (c *call) readOnly(memory goja.Value) goja.Value {
	refuse := func() bool {
		c.throw(memoryIsReadOnly)
		return false
	}
	return c.vm.ToValue(c.vm.NewProxy(memory.ToObject(c.vm), &goja.ProxyTrapConfig{
		Set:            func(*goja.Object, string, goja.Value, goja.Value) bool { return refuse() },
		DeleteProperty: func(*goja.Object, string) bool { return refuse() },
	}))
}

func (c *call) get(f goja.FunctionCall) goja.Value {
	path := c.path(f.Argument(0), "get")
	if c.read[path] == nil {
		c.read[path] = c.ask(custom.Reply{Read: path})
	}
	if value := c.decode(string(c.read[path])); !goja.IsNull(value) {
		return value
	}
	return goja.Undefined()
}

// dice asks for each handful of a formula as a roll of its own.
func (c *call) dice(f goja.FunctionCall) goja.Value {
	text, label := c.text(f.Argument(0)), c.text(f.Argument(1))
	formula, ok := notation.Parse(text)
	if !ok {
		c.throw(`ctx.dice takes dice such as "2d6", "d8+1" or "3d6×10", and not “%.40s”`, text)
	}
	roll := func(d dice.Dice, bonus int) int {
		need := custom.Reply{Dice: &custom.Dice{Count: d.Count, Sides: d.Sides, Bonus: bonus, Label: label}}
		return int(c.decode(string(c.ask(need))).ToInteger())
	}
	if only := formula.Handfuls[0]; len(formula.Handfuls) == 1 && only.Times == 1 {
		return c.vm.ToValue(roll(only.Dice, formula.Bonus)) // so that the journal shows the whole sum
	}
	label = cmp.Or(label, text)
	return c.vm.ToValue(formula.Bonus + lo.SumBy(formula.Handfuls, func(h notation.Handful) int { return h.Times * roll(h.Dice, 0) }))
}

func (c *call) effect(verb custom.Verb, f goja.FunctionCall) goja.Value {
	switch {
	case c.Hook == custom.BeforeRoll:
		c.throw("beforeRoll only returns modifiers: ctx.%s is for onUse and afterAction", verb)
	case len(c.reply.Effects) == custom.MaxEffects:
		return c.stop(custom.Reply{Error: fmt.Sprintf("it has more than %d effects", custom.MaxEffects)})
	}
	e, first, second := custom.Effect{Verb: verb, Line: c.line()}, f.Argument(0), f.Argument(1)
	switch verb {
	case custom.Say:
		e.Text, e.To = c.text(first), c.text(second)
	case custom.Set:
		e.Path, e.Text = c.path(first, verb), c.setting(second)
	case custom.Add, custom.Damage:
		e.Path, e.Amount = c.path(first, verb), c.whole(second, "ctx."+string(verb))
	case custom.Impose:
		if !strictly(c.encode(first, "a condition"), &e.Terms) {
			c.throw("ctx.condition takes { label, actions, modifier, on, rolls, shown }, with whole numbers")
		}
	}
	c.reply.Effects = append(c.reply.Effects, e)
	return goja.Undefined()
}

// modifiers reads what beforeRoll returned.
func (c *call) modifiers(result goja.Value) (list []custom.Modifier) {
	switch {
	case absent(result) || result.StrictEquals(c.vm.ToValue(false)):
		return nil
	case goja.IsNumber(result):
		return []custom.Modifier{{Value: c.whole(result, "a modifier")}}
	}
	text := c.encode(result, "what beforeRoll returns")
	if text != "{}" && (strictly(text, &list) || strictly("["+text+"]", &list)) {
		return list
	}
	c.throw("beforeRoll returns a whole number, { label, value }, a list of those objects, or nothing")
	return nil
}

// strictly decodes JSON, and reports whether it fits. A misspelt key does not.
func strictly(text string, into any) bool {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into) == nil
}

func (c *call) console() *goja.Object {
	console := c.vm.NewObject()
	for _, name := range []string{"log", "info", "warn", "error"} {
		c.define(console, name, c.vm.ToValue(c.log), goja.FLAG_TRUE)
	}
	return console
}

func (c *call) log(f goja.FunctionCall) goja.Value {
	if len(c.reply.Log) == maxLog {
		return goja.Undefined()
	}
	words := lo.Map(lo.Slice(f.Arguments, 0, 20), func(value goja.Value, _ int) string {
		if object, ok := value.(*goja.Object); ok && object.ClassName() != "Error" {
			if text, err := c.stringify(goja.Undefined(), value); err == nil && goja.IsString(text) {
				value = text
			}
		}
		return shorten(value.String())
	})
	c.reply.Log = append(c.reply.Log, shorten(strings.Join(words, " ")))
	return goja.Undefined()
}

func absent(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

func (c *call) text(value goja.Value) string {
	if absent(value) {
		return ""
	}
	return c.bounded(value.ToString(), "a text")
}

func (c *call) path(value goja.Value, verb custom.Verb) string {
	if !goja.IsString(value) || !value.ToBoolean() {
		c.throw(`ctx.%s takes a path first, such as "foe"`, verb)
	}
	return c.text(value)
}

func (c *call) whole(value goja.Value, what string) int {
	if !goja.IsNumber(value) || value.ToFloat() != math.Trunc(value.ToFloat()) || math.Abs(value.ToFloat()) > math.MaxInt32 {
		c.throw("%s needs a whole number, not %.40s", what, value.String())
	}
	return int(value.ToInteger())
}

// setting is a value as a sheet takes it.
func (c *call) setting(value goja.Value) string {
	if goja.IsNumber(value) || goja.IsString(value) {
		return c.text(value)
	}
	if !value.StrictEquals(c.vm.ToValue(value.ToBoolean())) {
		c.throw("ctx.set takes a number, a text, true or false")
	}
	return sheet.On(value.ToBoolean())
}

func (c *call) bounded(text goja.Value, what string) string {
	if s, ok := text.(goja.String); ok && s.Length() > custom.MaxValue {
		c.throw("%s is far too large", what)
	}
	return text.String()
}

func (c *call) encode(value goja.Value, what string) string {
	return c.bounded(c.invoke(c.stringify, value), what)
}

func (c *call) decode(text string) goja.Value { return c.invoke(c.parse, c.vm.ToValue(text)) }

func (c *call) object(text string) goja.Value { return c.decode(cmp.Or(text, "{}")) }

// frozen hands data over as JSON, so that a script never holds anything of Go's.
func (c *call) frozen(data any) goja.Value {
	text, err := json.Marshal(data)
	must(err)
	return c.invoke(c.freeze, c.decode(string(text)))
}

func (c *call) define(object *goja.Object, name string, value goja.Value, listed goja.Flag) {
	must(object.DefineDataProperty(name, value, goja.FLAG_FALSE, goja.FLAG_FALSE, listed))
}

func (c *call) invoke(f goja.Callable, argument goja.Value) goja.Value {
	result, err := f(goja.Undefined(), argument)
	must(err)
	return result
}

func (c *call) throw(format string, args ...any) {
	panic(c.vm.NewTypeError("%s", fmt.Sprintf(format, args...)))
}

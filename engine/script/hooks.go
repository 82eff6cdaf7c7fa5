package script

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/samber/lo"

	"hackdeck/engine/custom"
)

const hookNames = "the hooks are beforeRoll, afterAction and onUse"

// hook finds a hook at the script's top level or among its exports, and is nil if there is none.
func (c *call) hook(name custom.Hook) func(ctx goja.Value) goja.Value {
	value, this := c.vm.Get(string(name)), goja.Undefined()
	if exports, ok := c.module.Get("exports").(*goja.Object); ok && absent(value) {
		value, this = exports.Get(string(name)), exports
	}
	if absent(value) {
		return nil
	}
	f, ok := goja.AssertFunction(value)
	if !ok {
		c.throw("%s must be a function", name)
	}
	return func(ctx goja.Value) goja.Value {
		result, err := f(this, ctx)
		must(err)
		return result
	}
}

// listHooks also refuses a function that was meant as a hook, and would never be called.
func (c *call) listHooks(script *compiled) {
	c.reply.Hooks = lo.Filter(custom.Hooks, func(name custom.Hook, _ int) bool { return c.hook(name) != nil })
	unused := script.unused
	if exports, ok := c.module.Get("exports").(*goja.Object); ok {
		if _, isFunction := goja.AssertFunction(exports); isFunction && len(c.reply.Hooks) == 0 {
			c.throw("the function that it exports needs a hook’s name: %s", hookNames)
		}
		unused = slices.Concat(unused, lo.Map(exports.Keys(), func(key string, _ int) declared { return declared{name: key} }))
	}
	if d, ok := lo.Find(unused, declared.meantAsHook); ok {
		c.stopped = &custom.Reply{Error: fmt.Sprintf("“%s” would never be called: %s, spelt just so", d.name, hookNames), Line: d.line}
	}
}

func (c *call) callHook() {
	hook := c.hook(c.Hook)
	if hook == nil {
		return
	}
	memory := c.object(c.Memory)
	before := c.encode(memory, "ctx.memory")
	result := hook(c.context(memory))
	after := c.encode(memory, "ctx.memory")
	if c.Hook == custom.BeforeRoll {
		if after != before { // deep inside, where readOnly does not reach
			c.throw(memoryIsReadOnly)
		}
		c.reply.Modifiers = c.modifiers(result)
		return
	}
	// A number or a boolean is what an arrow function such as ctx => ctx.memory.uses++ leaves behind.
	if _, isObject := result.(*goja.Object); isObject || goja.IsString(result) {
		c.throw("%s returns nothing: it acts by calling ctx.say, ctx.set and the like", c.Hook)
	}
	if after != "{}" {
		c.reply.Memory = after
	}
}

// declared is a name at a script's top level.
type declared struct {
	name string
	line int
}

// unusedNames lists what a script declares at its top level and never mentions again.
func unusedNames(tree *ast.Program) []declared {
	mentions := map[string]int{}
	walk(reflect.ValueOf(tree.Body), func(node any) {
		if id, ok := node.(*ast.Identifier); ok {
			mentions[id.Name.String()]++
		}
	})
	return lo.FilterMap(lo.FlatMap(tree.Body, namesIn), func(id *ast.Identifier, _ int) (declared, bool) {
		name := id.Name.String()
		return declared{name, tree.File.Position(int(id.Idx) - tree.File.Base()).Line}, mentions[name] == 1
	})
}

func namesIn(statement ast.Statement, _ int) []*ast.Identifier {
	var bindings []*ast.Binding
	switch s := statement.(type) {
	case *ast.FunctionDeclaration:
		return lo.Compact([]*ast.Identifier{s.Function.Name})
	case *ast.LexicalDeclaration:
		bindings = s.List
	case *ast.VariableStatement:
		bindings = s.List
	}
	return lo.FilterMap(bindings, func(b *ast.Binding, _ int) (*ast.Identifier, bool) {
		id, ok := b.Target.(*ast.Identifier)
		return id, ok
	})
}

var hookLike = regexp.MustCompile(`^(before|after|on)(roll|action|use)$`)

// meantAsHook reports whether a name is no hook's, but is one in another case, or but for a slip, or mixes up two.
func (d declared) meantAsHook() bool {
	name := strings.ToLower(strings.ReplaceAll(d.name, "_", ""))
	slip := func(hook custom.Hook) bool { return oneSlipApart(name, strings.ToLower(string(hook))) }
	return !slices.Contains(custom.Hooks, custom.Hook(d.name)) && (hookLike.MatchString(name) || slices.ContainsFunc(custom.Hooks, slip))
}

// oneSlipApart reports whether two words differ by at most a letter that is added, changed, or swapped with the next.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}

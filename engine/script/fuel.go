package script

import (
	"reflect"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"hackdeck/engine/custom"
)

// fuel is how many turns of loops and calls of functions one run may make. WebAssembly has one thread, so no timer
// could interrupt it; and a count, unlike a clock, gives the same result on every device.
const fuel = 20_000

// tickName is no identifier, so a script cannot declare one that hides it.
const tickName = "<tick>"

func (c *call) tick(goja.FunctionCall) goja.Value {
	if c.fuel--; c.fuel < 0 {
		return c.stop(custom.Reply{Error: "it ran for too long, as in an endless loop"})
	}
	return goja.Undefined()
}

// meter puts a call of the tick function at the head of every loop's and function's body.
func meter(tree *ast.Program) { walk(reflect.ValueOf(tree.Body), charge) }

// walk visits each node after its children. It goes by reflection, so that no kind of node can be missed, now or in a later goja.
func walk(v reflect.Value, visit func(node any)) {
	switch v.Kind() {
	case reflect.Interface:
		walk(v.Elem(), visit)
	case reflect.Pointer:
		if !v.IsNil() {
			walk(v.Elem(), visit)
			visit(v.Interface())
		}
	case reflect.Slice:
		if v.Type() != declarations {
			for i := range v.Len() {
				walk(v.Index(i), visit)
			}
		}
	case reflect.Struct:
		if v.Type().PkgPath() == astPackage {
			for i := range v.NumField() {
				walk(v.Field(i), visit)
			}
		}
	}
}

var (
	astPackage = reflect.TypeFor[ast.Program]().PkgPath()
	// A function lists its var declarations a second time.
	declarations = reflect.TypeFor[[]*ast.VariableDeclaration]()
)

func charge(node any) {
	switch n := node.(type) {
	case *ast.ForStatement:
		n.Body = metered(n.Idx0(), n.Body)
	case *ast.ForInStatement:
		n.Body = metered(n.Idx0(), n.Body)
	case *ast.ForOfStatement:
		n.Body = metered(n.Idx0(), n.Body)
	case *ast.WhileStatement:
		n.Body = metered(n.Idx0(), n.Body)
	case *ast.DoWhileStatement:
		n.Body = metered(n.Idx0(), n.Body)
	case *ast.FunctionLiteral:
		n.Body = metered(n.Body.LeftBrace, n.Body.List...)
	case *ast.ArrowFunctionLiteral:
		switch body := n.Body.(type) {
		case *ast.BlockStatement:
			n.Body = metered(body.LeftBrace, body.List...)
		case *ast.ExpressionBody:
			body.Expression = &ast.SequenceExpression{Sequence: []ast.Expression{tickAt(n.Start), body.Expression}}
		}
	}
}

func metered(at file.Idx, body ...ast.Statement) *ast.BlockStatement {
	list := append([]ast.Statement{&ast.ExpressionStatement{Expression: tickAt(at)}}, body...)
	return &ast.BlockStatement{LeftBrace: at, List: list, RightBrace: at}
}

func tickAt(at file.Idx) ast.Expression {
	return &ast.CallExpression{Callee: &ast.Identifier{Name: tickName, Idx: at}, LeftParenthesis: at, RightParenthesis: at}
}

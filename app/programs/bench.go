package programs

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/custom"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// bench is what a program is tested against.
type bench struct {
	system   *rule.System
	scenario *rule.Scenario // nil for the system's quick start
	holder   sheet.Option   // by default, the first on its side
	hacker   bool
	slot     *rule.Program // the holder's copy of the program, if it is edited there
}

func (b bench) String() string {
	if b.scenario == nil {
		return kit.Dotted(b.system.Name+" sample", sideName(b.hacker))
	}
	return kit.Dotted(b.scenario.Name, b.holder.Label)
}

// mount is a copy of the bench's scenario with the program in it. The sample stands in for an unfinished scenario.
func (b bench) mount(program *rule.Program) (sc *rule.Scenario, mounted *rule.Program, err error) {
	if b.scenario == nil || b.system.Sheet(b.scenario).Err() != nil {
		b.scenario, b.holder.ID = nil, ""
		sc, err = b.system.QuickScenario(nil)
	} else {
		sc, err = format.CopyScenario(rule.Systems{b.system}, b.scenario)
	}
	if err != nil {
		return nil, nil, err
	}
	if b.scenario != nil {
		if i := slices.Index(b.scenario.Programs(), b.slot); i >= 0 {
			*sc.Programs()[i] = *program
			return sc, sc.Programs()[i], nil
		}
	}
	named := *program
	named.ID = format.NewID() // the holder may carry it already
	named.Name = cmp.Or(strings.TrimSpace(named.Name), "Unnamed")
	mounted, err = trial.Put(b.system, sc, cmp.Or(b.holder.ID, trial.FirstHolder(b.system, sc, b.hacker)), named)
	return sc, mounted, err
}

// testResult is how a Test went, and the script that it was of.
type testResult struct {
	trial.Report
	err    error
	script string
}

// mistyped names a field that refused what was typed. The program still has its earlier value, which must not be tested
// or handed out in its place.
func (e *programEditor) mistyped() error {
	for _, f := range sheet.Of(e.program).Fields {
		if why := e.form.Rejected(f.Key); why != "" {
			return errors.New(f.Label + " " + why)
		}
	}
	return e.recipeMistyped()
}

func (e *programEditor) test() {
	r := &testResult{script: e.program.Script}
	if e.result, r.err = r, e.mistyped(); r.err != nil {
		return
	}
	sc, program, err := e.bench.mount(e.program)
	if r.err = err; err == nil {
		r.Report, r.err = trial.Run(e.bench.system, sc, program, e.env.Store.Evaluate, rand.Uint64())
	}
}

func (e *programEditor) resultView() g.Node {
	r := e.result
	if r == nil {
		return nil
	}
	class, role, body := "callout", "status", r.successView
	if r.err != nil {
		class, role, body = "callout danger", "alert", r.failureView
	}
	if r.script != e.program.Script {
		// The script has been edited since. Its error stays in sight as a note, and is not announced again.
		return g.Iff(r.err != nil, func() g.Node { return kit.Note("Last test: " + kit.Sentence(r.err.Error())) })
	}
	return kit.Div("program-result",
		h.Div(h.ID("result-"+role), h.Class(class), h.Role(role), h.TabIndex("0"), body()),
		kit.IconButton("Hide the result", kit.IconClose, func() { e.result = nil }),
	)
}

func (r *testResult) successView() g.Node {
	if len(r.Hooks) == 0 {
		return g.Group{verdict("It runs, but does nothing yet: define beforeRoll, afterAction or onUse."), g.Map(r.Steps, stepView)}
	}
	nodes := g.Group{verdict("It works."), g.If(r.Idle, kit.Note("The test never reached whoever carries it, so it had no opponent."))}
	for _, hook := range r.Hooks {
		steps := slices.DeleteFunc(slices.Clone(r.Steps), func(s trial.Step) bool { return s.Hook != hook })
		if len(steps) == 0 {
			steps = []trial.Step{{Hook: hook, Lines: []string{"ran, and did nothing"}}}
		}
		nodes = append(nodes, g.Map(steps, stepView))
	}
	return nodes
}

func (r *testResult) failureView() g.Node {
	nodes := g.Group{verdict(kit.Sentence(r.err.Error()))}
	var failure *rule.Failure
	if lines := strings.Split(r.script, "\n"); errors.As(r.err, &failure) && failure.Line > 0 && failure.Line <= len(lines) {
		nodes = append(nodes, h.Pre(g.Textf("%d | %.200s", failure.Line, strings.TrimSpace(lines[failure.Line-1]))))
	}
	if len(r.Steps) > 0 {
		nodes = append(nodes, stepView(r.Steps[len(r.Steps)-1]))
	}
	return nodes
}

func verdict(text string) g.Node { return h.P(h.Strong(g.Text(text))) }

func stepView(s trial.Step) g.Node {
	const fewCases = 2
	cases := strings.Join(s.Cases[:min(len(s.Cases), fewCases)], ", ")
	if more := len(s.Cases) - fewCases; more > 0 {
		cases += " and " + kit.Itoa(more) + " more"
	}
	return h.Div(
		kit.Note(kit.Dotted(string(cmp.Or(s.Hook, custom.Hook("As it loads"))), cases)),
		g.If(len(s.Lines) > 0, h.Pre(g.Text(strings.Join(s.Lines, "\n")))),
	)
}

func (e *programEditor) showNames() {
	sc, program, err := e.bench.mount(e.program)
	if e.env.Failed(err) {
		return
	}
	names, err := trial.NamesFor(e.bench.system, sc, program)
	if e.env.Failed(err) {
		return
	}
	list := func(heading string, options []sheet.Option) g.Node {
		return kit.Card(heading, h.Dl(h.Class("program-names"), g.Map(options, func(o sheet.Option) g.Node {
			return g.Group{h.Dt(g.Text(o.ID)), h.Dd(g.Text(kit.Dotted(o.Label, o.Detail)))}
		})))
	}
	body := kit.Stack(
		list("Values: ctx.get, set and add", names.Values),
		list("Rolls: ctx.roll.id", names.Rolls),
		list("Actions on offer: ctx.action.id", names.Actions),
	)
	e.env.Show(e.bench.system.Name+": values and rolls", func() g.Node { return body })
}

package datanet

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/datanet"
)

// tool is what a tap on the editor's map does.
type tool int

const (
	selecting tool = iota
	linking
	moving
)

// editor edits a target by its map. Undo is the scenario editor's.
type editor struct {
	env      *kit.Env
	sc       *rule.Scenario
	target   *datanet.Target
	changed  func()
	form     kit.Form
	chosen   int      // the selected node
	earlier  []string // the IDs of the nodes selected so far, the latest last
	tool     tool
	unfolded bool // the node's rarer settings
}

func newEditor(env *kit.Env, sc *rule.Scenario, changed func(), programItem func(*sheet.Field) g.Node) kit.Screen {
	program := func(_ string, f *sheet.Field) g.Node { return programItem(f) }
	e := &editor{env: env, changed: changed, form: kit.Form{ID: "map-", Changed: changed, Custom: program}}
	e.Rebind(sc)
	return e
}

// Rebind goes on with another copy of the scenario, as after Undo.
func (e *editor) Rebind(sc *rule.Scenario) {
	e.sc, e.target = sc, sc.Target.Stats.(*datanet.Target)
	e.choose(e.lastChosen())
}

// lastChosen is the most recently selected node that is still on the map, or else the map's last, or -1.
func (e *editor) lastChosen() int {
	for _, id := range slices.Backward(e.earlier) {
		if node := e.target.Index(id); node >= 0 {
			return node
		}
	}
	return len(e.target.Nodes) - 1
}

// View implements kit.Screen.
func (e *editor) View() g.Node {
	whole := sheet.Of(&e.sc.Target)
	var nodes *sheet.Field
	var rest g.Group
	for _, f := range whole.Fields {
		switch f.Key {
		case "nodes":
			nodes = f
			continue
		case "name":
			f.Label = "Name of the system"
		}
		rest = append(rest, e.form.Field(f.Key, f))
	}
	var chart, inspector g.Node
	if e.chosen >= 0 {
		c := e.chart(nodes)
		chart, inspector = g.Group{c.draw(), kit.Div("net-tools", c.zoomButtons())}, e.inspector(nodes.Fields[e.chosen])
	}
	return kit.Div("net net-editor",
		chart, e.adders(), inspector, e.troubles(nodes),
		kit.Row(kit.Button("Lay out", e.layOut), kit.Button("Templates", e.showTemplates)),
		kit.Card("The whole system", kit.Div("form", rest)),
	)
}

func (e *editor) chart(nodes *sheet.Field) *chart {
	c := &chart{key: "editor", sites: e.target.Sites(), focus: e.chosen}
	c.cells = extent(c.sites)
	c.paths = []pathLayer{{"trail", func(a, b int) bool { return a == e.chosen || b == e.chosen }}}
	c.spot = func(node int) spot {
		s := planSpot(&e.target.Nodes[node], &c.sites[node])
		s.class, s.tap = when(node == e.chosen, " held"), func() { e.tapNode(node) }
		if len(remarks(nodes.Fields[node])) > 0 {
			s.class, s.icon = s.class+" flawed", iconFlaw
		}
		return s
	}
	if e.tool == moving {
		c.vacant, c.cells = e.moveTo, box{c.cells.x - 1, c.cells.y - 1, c.cells.width + 2, c.cells.height + 2}
	}
	return c
}

func (e *editor) choose(node int) {
	if e.chosen, e.tool = node, selecting; node >= 0 {
		e.earlier = append(e.earlier, e.target.Nodes[node].ID)
	}
	e.form.Reset()
}

func (e *editor) tapNode(node int) {
	switch {
	case e.tool == selecting || node == e.chosen:
		e.choose(node)
	case e.tool == moving:
		e.moveTo(e.target.Nodes[node].X, e.target.Nodes[node].Y)
	default:
		e.target.Link(e.chosen, node)
		e.done(e.chosen)
	}
}

func (e *editor) moveTo(x, y int) {
	e.target.Move(e.chosen, x, y)
	e.done(e.chosen)
}

// done ends an edit of the map, with a node selected.
func (e *editor) done(node int) {
	e.choose(node)
	e.changed()
}

func (e *editor) remove() {
	e.target.Remove(e.chosen)
	e.done(e.lastChosen())
}

func (e *editor) layOut() {
	e.target.Layout()
	e.done(e.chosen)
}

// adders add a node of each kind, linked to the selected one.
func (e *editor) adders() g.Node {
	hint := "Add a node"
	if e.chosen >= 0 {
		name := e.target.Nodes[e.chosen].Name
		hint = [...]string{
			selecting: "Add a node after " + name,
			linking:   "Tap a node to link it to " + name + ", or to unlink it",
			moving:    "Tap the place for " + name,
		}[e.tool]
	}
	return g.Group{
		h.P(h.Class("eyebrow"), h.Aria("live", "polite"), g.Text(hint)),
		kit.Div("net-adders", g.Map(datanet.NodeKinds, func(o sheet.Option) g.Node {
			kind := datanet.NodeKind(o.ID)
			return kit.Tap("button", func() {
				if node, err := e.target.Add(kind, e.chosen); !e.env.Failed(err) {
					e.done(node)
				}
			}, h.Aria("label", "Add "+kindOf(kind)), h.Title(o.Detail), kindIcons[kind], g.Text(o.Label))
		})),
	}
}

// everyday is the node's fields that are always on show.
var everyday = []string{"role", "does", "ecm", "data"}

// inspector edits the selected node.
func (e *editor) inspector(node *sheet.Field) g.Node {
	var name g.Node
	var usual, rare g.Group
	for _, f := range node.Fields {
		switch path := "node." + f.Key; {
		case f.Key == "name":
			name = e.form.Field(path, f)
		case slices.Contains(everyday, f.Key):
			usual = append(usual, e.form.Field(path, f))
		case e.unfolded:
			rare = append(rare, e.form.Field(path, f))
		}
	}
	use := func(label string, t tool) g.Node {
		return kit.Button(label, func() {
			if e.tool == t {
				e.tool = selecting
			} else {
				e.tool = t
			}
		}, kit.Pressed(e.tool == t))
	}
	return g.Group{
		kit.Row(use("Link", linking), use("Move", moving), kit.Button("Remove", e.remove, kit.Once())),
		kit.Card("", kit.Div("form",
			g.Map(remarks(node), func(remark string) g.Node { return h.P(h.Class("warning"), g.Text(remark)) }),
			name, e.arms(), usual, e.picker(),
			kit.Tap("fold", func() { e.unfolded = !e.unfolded }, h.Aria("expanded", strconv.FormatBool(e.unfolded)),
				kit.IconNext, kit.Words("All settings", "Kind, passwords, what the hackers know, custom programs, paths")),
			rare)),
	}
}

// arms sets each of the node's programs in two taps.
func (e *editor) arms() g.Node {
	plan, s := &e.target.Nodes[e.chosen], new(sheet.Sheet)
	for _, p := range datanet.NodePrograms {
		ratings := []sheet.Option{{ID: "0", Label: "None"}}
		for n := 1; n <= max(datanet.BestRating, min(plan.Rating(p), datanet.MaxRating)); n++ {
			ratings = append(ratings, sheet.Option{ID: kit.Itoa(n), Label: kit.Itoa(n)})
		}
		s.Bind(sheet.Field{Key: p.Key(), Label: p.String(), Kind: sheet.Choice, Options: ratings},
			func() string { return kit.Itoa(plan.Rating(p)) },
			func(value string) {
				rating, _ := strconv.Atoi(value) // it is one of the options
				plan.Arm(p, rating)
			})
	}
	return kit.Div("net-arms", e.form.Part("arm.", s))
}

// picker selects a node without the map.
func (e *editor) picker() g.Node {
	options := make([]sheet.Option, len(e.target.Nodes))
	for i := range options {
		options[i] = sheet.Option{ID: kit.Itoa(i), Label: e.target.Nodes[i].Name}
	}
	form := kit.Form{ID: "map-", Changed: func() { e.choose(e.chosen) }}
	return form.Field("chosen", sheet.Rank(new(sheet.Sheet), "chosen", "Selected node", &e.chosen, options))
}

// remarks is everything wrong or doubtful in a field.
func remarks(f *sheet.Field) []string {
	all := slices.Concat(f.Problems, f.Warnings)
	for _, inner := range f.Fields {
		for _, remark := range remarks(inner) {
			if inner.Kind == sheet.Text {
				remark = inner.Label + ": " + remark
			}
			all = append(all, kit.Sentence(remark))
		}
	}
	return all
}

// troubles lists what is wrong elsewhere on the map, each leading to its node.
func (e *editor) troubles(nodes *sheet.Field) g.Node {
	const most = 5 // the map flags them all
	var found g.Group
	for _, problem := range nodes.Problems {
		found = append(found, h.P(h.Class("problem"), g.Text(kit.Sentence(problem))))
	}
	for i := range e.target.Defenders {
		if d := &e.target.Defenders[i]; d.Duty.StartsInside() && d.At == "" {
			found = append(found, h.P(h.Class("problem"), g.Text(d.Name+" has no node to start in. Choose one under Defenders.")))
		}
	}
	for i, node := range nodes.Fields {
		if wrong := remarks(node); len(wrong) > 0 && i != e.chosen && len(found) < most {
			found = append(found, kit.Tile(node.Label, wrong[0], func() { e.choose(i) }))
		}
	}
	return g.If(len(found) > 0, kit.Card("Needs a look", found))
}

func (e *editor) showTemplates() {
	e.env.Show("Templates", func() g.Node {
		return kit.Stack(kit.Note("A template replaces the map and its defenders, so check the goal and loot afterwards. Undo brings yours back."),
			g.Map(datanet.Templates, func(o sheet.Option) g.Node {
				return kit.Tile(o.Label, o.Detail, func() {
					datanet.UseTemplate(e.sc, o.ID)
					e.env.Close()
					e.done(len(e.target.Nodes) - 1)
				})
			}))
	})
}

//go:build js

// Rig is a small app on the real glue. It has a control for each thing that the glue promises, including those
// that the real app must never do, such as panic.
package main

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/wasm/page/host"
)

type rig struct {
	browser *host.Browser
	screen  string
	sheets  int // how many are stacked, of which the top one shows
	rolls   int
	name    string
	die     string
	agreed  bool
	gone    bool
	far     bool
	said    string
}

func main() {
	browser := host.New()
	browser.Run(&rig{browser: browser, die: "d6"})
}

func (r *rig) Open(fragment string) {
	r.screen, r.sheets = strings.TrimPrefix(fragment, "#/"), 0
	switch r.screen {
	case "moved":
		r.browser.Replace("#/second")
	case "broken":
		panic("the rig's broken screen")
	}
}

func (r *rig) Heard(string) {}

func (r *rig) StorageChanged() { r.said = "heard another tab" }

func (r *rig) Paint() *kit.Frame {
	saved, _ := r.browser.Storage().Get("name")
	return kit.Paint(g.Group{
		h.Main(g.If(r.sheets > 0, g.Attr("inert")),
			h.H1(g.Text("Screen "+r.screen)),
			h.P(h.ID("said"), g.Text(r.said)),
			h.P(g.Textf("rolls=%d name=%s saved=%s.", r.rolls, r.name, saved)),
			h.P(h.ID("build"), g.Text(r.browser.Build())),
			g.If(r.browser.Device().UpdateReady, button("Update", r.browser.Update)),
			r.taps(), r.fields(), r.services(),
			h.A(h.Href("#/second"), g.Text("Second")),
			button("Redirect", func() { r.browser.Go("#/moved") }),
			button("Open sheet", func() { r.sheets++ }),
			button("Reveal", func() { r.far = true }),
			g.Raw(strings.Repeat("<br>", 80)),
			h.Input(h.Aria("label", "Far"), g.If(r.far, g.Group{g.Attr("data-reveal"), g.Attr("data-focus")})),
		),
		g.If(r.sheets > 0, r.sheet()),
	})
}

func (r *rig) taps() g.Node {
	roll := func() { r.rolls++ }
	return h.Div(g.Attr("data-refocus"),
		button("Disabled", roll, h.Disabled()),
		button("Roll", roll, kit.Once()),
		button("Add", roll),
		h.Span(h.Role("button"), h.TabIndex("0"), kit.OnTap(roll), g.Text("Node")),
		g.If(!r.gone, button("Vanish", func() { r.gone = true }, h.ID("vanish"))),
		h.Details(h.Summary(g.Text("Why")), h.P(g.Textf("Because of %d", r.rolls))),
	)
}

func (r *rig) fields() g.Node {
	option := func(die string) g.Node { return h.Option(g.Text(die), g.If(r.die == die, h.Selected())) }
	return h.Form(
		h.Input(h.Aria("label", "Name"), h.Value(r.name), kit.OnInput(func(v string) { r.name = strings.ToUpper(v) })),
		h.Input(h.Aria("label", "Note"), kit.OnChange(func(e kit.Event) { r.said = "noted " + e.Value })),
		h.Input(h.Aria("label", "Agree"), h.Type("checkbox"), g.If(r.agreed, h.Checked()),
			kit.OnInput(func(v string) { r.agreed = v == "on" })),
		h.Select(h.Aria("label", "Die"), kit.OnInput(func(v string) { r.die = v }), option("d6"), option("d10")),
		h.Input(h.Aria("label", "File"), h.Type("file"), kit.OnChange(func(e kit.Event) {
			r.said = fmt.Sprintf("%s %d %q", e.File, e.Size, e.Value)
		})),
		h.Button(g.Text("Send"), kit.OnTap(func() { r.said, r.name, r.agreed, r.die = "sent "+r.name, "", false, "d6" })),
	)
}

func (r *rig) services() g.Node {
	b := r.browser
	fetch := func(path string) func() {
		return func() {
			text, err := b.Fetch(path)
			r.said = fmt.Sprintf("%.2s %v", text, err)
		}
	}
	return h.Div(
		button("Save", func() { r.said = fmt.Sprint(b.Storage().Set("name", r.name), b.Storage().Keys()) }),
		button("Fetch", fetch("licences.txt")),
		button("Copy", func() { r.said = fmt.Sprint("copied ", b.Copy(b.Address())) }),
		button("Download", func() { r.said = fmt.Sprint("downloaded ", b.Download("run.json", "application/json", `"é"`)) }),
		button("Stay awake", func() { b.KeepAwake(true) }),
		button("Panic", func() { panic("the rig's panic button") }),
		button("Overflow", func() { r.rolls = descend(0) }),
	)
}

func descend(depth int) int {
	if depth > 1e7 {
		return 0
	}
	return descend(depth+1) + 1
}

func (r *rig) sheet() g.Node {
	return h.Div(h.Class("sheet"), h.Role("dialog"), h.Aria("modal", "true"), h.Aria("label", "Sheet"),
		h.P(g.Textf("Sheet %d", r.sheets)),
		button("Close", func() { r.sheets-- }, g.Attr("data-close")),
		button("Deeper", func() { r.sheets++ }),
		button("Leave", func() { r.browser.Go("#/third") }),
		button("Swap", func() { r.browser.Replace("#/third") }),
	)
}

func button(name string, tap func(), more ...g.Node) g.Node {
	return h.Button(h.Type("button"), kit.OnTap(tap), g.Group(more), g.Text(name))
}

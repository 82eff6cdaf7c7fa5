package kit

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/sheet"
)

// control draws a field that holds one value.
func (form *Form) control(path string, f *sheet.Field) g.Node {
	id, value, said := "field-"+form.ID+path, f.Value(), f.Sheet
	if r, ok := form.rejected[path]; ok {
		value, said.Problems = r.text, []string{r.why}
	}
	set := func(value string) { form.Set(path, f, value) }
	listeners := g.Group{
		OnInput(func(value string) { form.typed(path, f, value) }),
		OnChange(func(Event) { form.typing = typing{} }),
	}
	label := Div("label", h.Label(h.For(id), g.Text(f.Label)), labelHelp(f.Label))
	attrs := g.Group{h.ID(id), listeners, enrolment{form}, h.Aria("describedby", id+"-about"), g.If(len(said.Problems) > 0, h.Aria("invalid", "true"))}
	about := h.Div(h.ID(id+"-about"), h.Class("about"), Hint(f.Hint), remarks(&said))
	switch f.Kind {
	case sheet.Number:
		return Div("field inline", label, stepper(f, value, set, attrs), about)
	case sheet.Flag:
		return Div("field inline", label, h.Input(h.Type("checkbox"), attrs, g.If(value != "", h.Checked())), about)
	case sheet.Choice:
		return Div("field", label, h.Select(attrs, options(f, value)), about, Hint(detail(f, value)))
	case sheet.Prose:
		return Div("field", label, TextArea(value, attrs, h.Rows("4")), about)
	case sheet.Script:
		return Div("field", label, TextArea(value, attrs, h.Rows("10"), Code()), about)
	}
	return Div("field", label, h.Input(h.Type("text"), attrs, h.Value(value), h.AutoComplete("off"), g.Attr("dir", "auto")), about)
}

// TextArea holds text as it is: HTML would drop a first line that is empty.
func TextArea(text string, attrs ...g.Node) g.Node {
	return h.Textarea(g.Group(attrs), g.Text("\n"+text))
}

// Code is the attributes of a field that a phone must not correct.
func Code() g.Node {
	return g.Group{h.Class("code"), g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"), g.Attr("autocorrect", "off")}
}

func stepper(f *sheet.Field, value string, set func(string), attrs g.Node) g.Node {
	n, _ := strconv.Atoi(f.Value()) // the data's own number, whatever has been typed over it
	step := func(name string, icon Icon, to int) g.Node {
		return IconButton(name+" "+f.Label, icon, func() { set(Itoa(min(max(to, f.Min), f.Max))) })
	}
	return Div("stepper",
		step("Lower", IconMinus, n-1),
		h.Input(h.Type("number"), attrs, h.Value(value), h.Min(Itoa(f.Min)), h.Max(Itoa(f.Max)),
			g.If(f.Min >= 0, g.Attr("inputmode", "numeric"))), // a phone's number pad has no minus
		step("Raise", IconPlus, n+1),
	)
}

func options(f *sheet.Field, value string) g.Node {
	var nodes g.Group
	if sheet.Index(f.Options, value) < 0 {
		nodes = append(nodes, h.Option(h.Value(value), h.Selected(), g.Text("Choose…")))
	}
	for _, o := range f.Options {
		nodes = append(nodes, h.Option(h.Value(o.ID), g.If(o.ID == value, h.Selected()), g.Text(o.Label)))
	}
	return nodes
}

func detail(f *sheet.Field, value string) string {
	if i := sheet.Index(f.Options, value); i >= 0 {
		return f.Options[i].Detail
	}
	return ""
}

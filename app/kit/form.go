package kit

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/sheet"
)

// Form edits any sheet. It keeps what is on screen and not in the data: which items are unfolded, and text that a
// field would not take. Its zero value is ready for use.
type Form struct {
	// ID starts the IDs of its controls. Two forms on one page need different ones.
	ID string
	// Changed is called after each edit of the data.
	Changed func()
	// Custom may draw a field, group or list itself. It returns nil to leave that to the form.
	Custom func(path string, f *sheet.Field) g.Node

	unfolded map[string]bool
	rejected map[string]rejection
}

type rejection struct{ text, why string }

// Valid reports whether every field took what was typed.
func (form *Form) Valid() bool { return len(form.rejected) == 0 }

// Rejected is why the field at a path did not take what was typed, or "".
func (form *Form) Rejected(path string) string { return form.rejected[path].why }

// Reset forgets text that was not taken, for when the data is replaced.
func (form *Form) Reset() { form.rejected = nil }

// View draws a sheet, which must have been described since the data last changed.
func (form *Form) View(s *sheet.Sheet) g.Node { return form.Part("", s) }

// Part draws one group of a larger sheet. The prefix is the group's path and a dot.
func (form *Form) Part(prefix string, s *sheet.Sheet) g.Node {
	nodes := g.Group{remarks(s)}
	for _, f := range s.Fields {
		nodes = append(nodes, form.Field(prefix+f.Key, f))
	}
	return Div("form", nodes)
}

// Field draws one field of a sheet, with everything in it.
func (form *Form) Field(path string, f *sheet.Field) g.Node {
	if form.Custom != nil {
		if node := form.Custom(path, f); node != nil {
			return node
		}
	}
	switch f.Kind {
	case sheet.Group:
		return fieldset(f, form.Part(path+".", &f.Sheet))
	case sheet.List:
		return fieldset(f, form.list(path, f))
	}
	return form.control(path, f)
}

func fieldset(f *sheet.Field, body g.Node) g.Node {
	return h.FieldSet(h.Class("group"), h.Legend(g.Text(f.Label)), Note(f.Hint), body)
}

func remarks(s *sheet.Sheet) g.Node {
	var nodes g.Group
	for _, problem := range s.Problems {
		nodes = append(nodes, h.P(h.Class("problem"), g.Text(Sentence(problem))))
	}
	for _, warning := range s.Warnings {
		nodes = append(nodes, h.P(h.Class("warning"), g.Text(Sentence(warning))))
	}
	return nodes
}

func (form *Form) list(path string, list *sheet.Field) g.Node {
	nodes := g.Group{remarks(&list.Sheet)}
	for i := range list.Fields {
		nodes = append(nodes, form.item(path, list, i))
	}
	if list.CanAdd() {
		nodes = append(nodes, Tap("button quiet", func() {
			list.Add()
			form.unfold(path+"#"+Itoa(len(list.Fields)), true)
			form.changed()
		}, IconPlus, g.Text("Add "+list.Noun)))
	}
	return Div("form", nodes)
}

// item draws a list's item. A folded one costs nothing to draw, which keeps a long list quick.
func (form *Form) item(listPath string, list *sheet.Field, i int) g.Node {
	item, place := list.Fields[i], listPath+"#"+Itoa(i)
	open, set := form.unfolded[place]
	if !set {
		open = len(list.Fields) == 1
	}
	var body g.Node
	if open {
		body = form.itemBody(listPath+"."+item.Key, item)
	}
	remove := func() {
		list.Remove(i)
		form.unfold(place, false)
		form.Reset()
		form.changed()
	}
	return Div("item",
		Tap("fold", func() { form.unfold(place, !open) }, h.Aria("expanded", strconv.FormatBool(open)),
			IconNext, Span("title", item.Label), g.If(!open, trouble(item))),
		body,
		g.If(open && list.CanRemove(), Tap("button quiet danger", remove, Once(), g.Text("Remove this "+list.Noun))),
	)
}

func (form *Form) itemBody(path string, item *sheet.Field) g.Node {
	if form.Custom != nil {
		if node := form.Custom(path, item); node != nil {
			return node
		}
	}
	return form.Part(path+".", &item.Sheet)
}

// trouble flags a folded item that has something wrong inside.
func trouble(item *sheet.Field) g.Node {
	warned := len(item.Warnings) > 0
	for trail := range item.All() {
		warned = warned || len(trail.Field().Warnings) > 0
	}
	switch {
	case item.Err() != nil:
		return Span("tag danger", "problem")
	case warned:
		return Span("tag warn", "warning")
	}
	return nil
}

func (form *Form) unfold(place string, open bool) {
	if form.unfolded == nil {
		form.unfolded = map[string]bool{}
	}
	form.unfolded[place] = open
}

func (form *Form) changed() {
	if form.Changed != nil {
		form.Changed()
	}
}

// Set gives a field a value as if it had been typed.
func (form *Form) Set(path string, f *sheet.Field, value string) {
	if err := f.Set(value); err != nil {
		if form.rejected == nil {
			form.rejected = map[string]rejection{}
		}
		form.rejected[path] = rejection{value, err.Error()}
		return
	}
	delete(form.rejected, path)
	form.changed()
}

func (form *Form) control(path string, f *sheet.Field) g.Node {
	id, value, said := "field-"+form.ID+path, f.Value(), f.Sheet
	if r, ok := form.rejected[path]; ok {
		value, said.Problems = r.text, []string{r.why}
	}
	set := func(value string) { form.Set(path, f, value) }
	label := h.Label(h.For(id), g.Text(f.Label))
	attrs := g.Group{h.ID(id), OnInput(set), h.Aria("describedby", id+"-about"), g.If(len(said.Problems) > 0, h.Aria("invalid", "true"))}
	about := h.Div(h.ID(id+"-about"), h.Class("about"), Note(f.Hint), remarks(&said))
	switch f.Kind {
	case sheet.Number:
		return Div("field inline", label, stepper(f, value, set, attrs), about)
	case sheet.Flag:
		return Div("field inline", label, h.Input(h.Type("checkbox"), attrs, g.If(value != "", h.Checked())), about)
	case sheet.Choice:
		return Div("field", label, h.Select(attrs, options(f, value)), about, Note(detail(f, value)))
	case sheet.Prose:
		return Div("field", label, TextArea(value, attrs, h.Rows("4"), g.Attr("dir", "auto")), about)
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

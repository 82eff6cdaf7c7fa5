package kit

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/rule"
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
	// Draft says that the data is a copy, which one of its sheet's buttons applies. To dismiss that sheet after an
	// edit then asks first.
	Draft bool

	unfolded map[string]bool
	rejected map[string]rejection // by path
	typing   typing
	edited   bool

	badPicture badPicture
}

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
		if f.Noun == rule.PictureNoun {
			return fieldset(f, form.pictures(path, f))
		}
		return fieldset(f, form.list(path, f))
	}
	return form.control(path, f)
}

func fieldset(f *sheet.Field, body g.Node) g.Node {
	return h.FieldSet(h.Class("group"), h.Legend(g.Text(f.Label)), Hint(f.Hint), body)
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
		form.forget(listPath + ".") // the paths of the later items have moved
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
		return Tag(Danger, "problem")
	case warned:
		return Tag(Warn, "warning")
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
	form.edited = true
	if form.Changed != nil {
		form.Changed()
	}
}

package kit

import (
	"cmp"
	"errors"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// PictureStore holds users' pictures, each under the hash of its bytes. The browser removes those that nothing names.
type PictureStore interface {
	// Get returns nil for a picture that is not here.
	Get(name string) []byte
	// Put refuses anything but a JPEG or a PNG whose hash is its name.
	Put(name string, picture []byte) error
}

// MaxPhoto is the largest file that a picture is made from, in bytes.
const MaxPhoto = 25 << 20

// Pictures draws handouts, with their captions. The page fills in those that are stored, or says that they are missing.
func Pictures(pictures []rule.Picture) g.Node {
	return g.Map(pictures, func(p rule.Picture) g.Node {
		return h.Figure(h.Class("picture"), g.If(p.Stored(), h.Data("picture", p.Name)),
			h.Img(h.Alt("Handout"), g.If(p.Bundled(), h.Src("pictures/"+p.Name))),
			g.If(p.Stored(), h.P(h.Class("missing"), g.Text("This picture has not reached this device."))),
			g.If(p.Caption != "", h.FigCaption(g.Attr("dir", "auto"), g.Text(p.Caption))),
		)
	})
}

// pictures edits a list of pictures. One is added by choosing its file.
func (form *Form) pictures(path string, list *sheet.Field) g.Node {
	nodes := g.Group{remarks(&list.Sheet)}
	for i, item := range list.Fields {
		picture := *item.Data.(*rule.Picture)
		nodes = append(nodes, Div("item picture-item",
			Pictures([]rule.Picture{{Name: picture.Name}}),
			remarks(&item.Find("name").Field().Sheet),
			form.Field(path+"."+item.Key+".caption", item.Find("caption").Field()),
			Tap("button quiet danger", func() {
				list.Remove(i)
				form.forget(path + ".")
				form.changed()
			}, Once(), g.Text("Remove this picture")),
		))
	}
	if list.CanAdd() {
		id := "field-" + form.ID + path
		nodes = append(nodes, Div("field",
			h.Label(h.For(id), g.Text("Add a picture")),
			h.Input(h.ID(id), h.Type("file"), h.Accept("image/*"), OnChange(func(e Event) { form.addPicture(path, list, e) })),
			g.If(form.badPicture.path == path, h.P(h.Class("problem"), h.Role("alert"), g.Text(form.badPicture.why))),
		))
	}
	return Div("form", nodes)
}

// badPicture is the last file that could not be added to a list of pictures.
type badPicture struct{ path, why string }

func (form *Form) addPicture(path string, list *sheet.Field, e Event) {
	name, err := "", errors.New("it is larger than 25 MB, the limit for a picture")
	if e.Size <= MaxPhoto {
		name, err = e.Picture()
	}
	if form.badPicture = (badPicture{}); err != nil {
		form.badPicture = badPicture{path, Sentence(fmt.Sprintf("“%.80s” was not added: %v", cmp.Or(e.File, "The file"), err))}
		return
	}
	list.AddWith(func(item any) { item.(*rule.Picture).Name = name })
	form.changed()
}

// Package inbox is the ways into the app: files, pasted text, and opened links.
package inbox

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/gcs"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// importer takes in files and pasted links. It goes by what they hold. A file's name only helps to explain a refusal.
type importer struct {
	env    *shell.Env
	pasted string
	result func() g.Node // what came of the last try
	shown  kit.Screen    // the preview of a document that is not for the library, in this screen's place
}

// Import is the screen for files and pasted links.
func Import(env *shell.Env) kit.Screen { return &importer{env: env} }

func (im *importer) chose(e kit.Event) {
	err := format.ErrLargeFile
	if e.Size <= format.MaxFile || e.Value != "" {
		err = im.take([]byte(e.Value))
	}
	switch {
	case err != nil && strings.EqualFold(path.Ext(e.File), ".gca4"):
		err = gcs.ErrGCA
	case errors.Is(err, link.ErrNone):
		err = errors.New("it is not a Hackdeck file or a GCS character")
	}
	im.report(fmt.Sprintf("Nothing was imported from “%.80s”", e.File), err)
}

func (im *importer) open() {
	if strings.TrimSpace(im.pasted) == "" {
		im.report("There is nothing to open", errors.New("paste a link into the field first"))
		return
	}
	im.report("That does not open", im.take([]byte(im.pasted)))
}

func (im *importer) report(outcome string, err error) {
	if err == nil {
		return
	}
	_, character := errors.AsType[gcs.Unreadable](err)
	im.result = func() g.Node {
		return g.Group{kit.Alert(kit.Sentence(outcome + ": " + err.Error())), g.Iff(character, im.newHackers)}
	}
}

func (im *importer) take(file []byte) error {
	text, err := format.Text(file)
	if err != nil {
		return err
	}
	if text, err = im.takePictures(unfence(text)); err != nil {
		return err
	}
	kind, err := format.KindOf(text)
	switch {
	case err == nil:
		return im.takeDocument(kind, text)
	case !errors.Is(err, format.ErrForeign):
		return err
	}
	if character, err := gcs.Read(text); !errors.Is(err, gcs.ErrNotGCS) {
		im.result = func() g.Node { return im.found(character) }
		return err
	}
	return im.follow(string(text))
}

// unfence takes JSON out of the code block in which a chat message or a note holds it.
func unfence(text []byte) []byte {
	code, opened := bytes.CutPrefix(bytes.TrimSpace(text), []byte("```"))
	if code, closed := bytes.CutSuffix(code, []byte("```")); opened && closed {
		return bytes.TrimPrefix(code, []byte("json"))
	}
	return text
}

func (im *importer) takeDocument(kind string, text []byte) error {
	if kind != format.KindScenario {
		if screen, err := preview(im.env, text); !errors.Is(err, errNoPreview) {
			im.shown = screen
			return err
		}
	}
	arrivals, err := im.env.Store.Import(text)
	if tooLarge, ok := errors.AsType[*save.TooLargeError](err); ok {
		im.shown = pickFromBackup(im.env, tooLarge.Restore, func(arrivals []save.Arrival, left int) {
			im.env.Browser.Persist()
			im.shown, im.result = nil, func() g.Node { return partialReceipt(arrivals, left) }
		})
		return nil
	}
	if err == nil {
		im.env.Browser.Persist()
		im.result = func() g.Node { return receipt(arrivals) }
	}
	return err
}

// pages are those that a pasted link may lead to, besides the one that opens a document.
var pages = []string{"quick", "scenario", "hacker", "target", "run", "generate", "rules", "programs", "library", "about", "join"}

// follow goes to the link in some text, as if it had been tapped.
func (im *importer) follow(text string) error {
	document, err := link.Open(text)
	var fragment string
	if err == nil {
		fragment, err = link.Fragment(document)
	} else if page, found := link.FindPage(text, pages...); found && errors.Is(err, link.ErrNone) {
		fragment, err = page, nil
	}
	if err == nil {
		im.env.Browser.Go(fragment)
	}
	return err
}

// View implements kit.Screen.
func (im *importer) View() g.Node {
	if im.shown != nil {
		return im.shown.View()
	}
	return kit.Page(kit.Top("#/", "Import", "Never overwrites what you have"),
		h.Div(h.ID("result"), h.Class("stack"), g.Iff(im.result != nil, im.result)),
		kit.Div("card",
			kit.Div("field",
				h.Label(h.Class("eyebrow"), h.For("pasted"), g.Text("Paste a link")),
				kit.TextArea(im.pasted, h.ID("pasted"), h.Rows("3"), kit.Code(), kit.OnInput(func(text string) { im.pasted = text })),
			),
			kit.Note("You can paste the whole message."),
			kit.Primary("Open", im.open),
		),
		kit.Div("card",
			kit.Div("field",
				h.Label(h.Class("eyebrow"), h.For("file"), g.Text("Choose a file")),
				h.Input(h.ID("file"), h.Type("file"), kit.OnChange(im.chose)),
			),
			kit.Note("A scenario, hacker, target, run or backup from Hackdeck, or a character from GCS."),
		),
	)
}

// receipt says what an import brought.
func receipt(arrivals []save.Arrival) g.Node {
	const listed = 12
	items := slices.DeleteFunc(slices.Clone(arrivals), func(a save.Arrival) bool { return a.Kind == format.KindMark })
	slices.SortStableFunc(items, func(a, b save.Arrival) int { return cmp.Compare(b.Fate, a.Fate) })
	return g.Group{
		h.Div(h.Class("callout"), h.Role("status"), kit.IconTick, h.P(g.Text(tally(arrivals)))),
		g.Map(items[:min(len(items), listed)], func(a save.Arrival) g.Node {
			return kit.LinkTile(stored.Named(a.Name, a.Variant), kit.Dotted(strings.ToUpper(a.Kind[:1])+a.Kind[1:], share.Fate(a)), stored.ItemLink(a.Kind, a.ID))
		}),
		g.If(len(items) > listed, kit.LinkTile("See them all in the library", "", "#/library")),
	}
}

func tally(arrivals []save.Arrival) string {
	var added []string
	present := 0
	for _, kind := range []string{format.KindScenario, format.KindHacker, format.KindTarget, format.KindRun, format.KindProgram, format.KindMark} {
		n := 0
		for _, a := range arrivals {
			switch {
			case a.Kind != kind:
			case a.Fate != save.Present:
				n++
			case kind != format.KindMark: // a run's record is here as soon as the run is
				present++
			}
		}
		switch {
		case n > 0 && kind == format.KindMark:
			added = append(added, rule.Count(n, "record of what lasts", "records of what lasts"))
		case n > 0:
			added = append(added, rule.Count(n, kind, kind+"s"))
		}
	}
	switch {
	case added == nil:
		return "You already have everything in it."
	case present == 0:
		return "Imported " + strings.Join(added, ", ") + "."
	}
	return "Imported " + strings.Join(added, ", ") + ". " + rule.Count(present, "item was", "items were") + " here already."
}

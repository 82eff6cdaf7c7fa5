package programs

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/save"
)

// NewLink is the fragment at which a program is begun.
const NewLink = "#/programs/new"

// page is a program on the shelf, which is edited where it stands.
type page struct {
	*programEditor
	shownAs  string   // the ID in the address, or "" until a new program is stored
	carriers []string // by name
	api      string   // the reference, as HTML
}

// New begins a program at the first template. It goes on the shelf at its first edit.
func New(env *shell.Env) kit.Screen {
	return newPage(env, env.Store.NewProgram(format.Program{Program: content.Templates()[0].Program, ForHacker: true}), "")
}

// Page is the page of a program on the shelf, or one that says why it cannot be opened.
func Page(env *shell.Env, id string) kit.Screen {
	file, err := env.Store.OpenProgram(id)
	if err != nil {
		return share.Unreadable(env, format.KindProgram, id, err)
	}
	return newPage(env, file, id)
}

func newPage(env *shell.Env, file *save.ProgramFile, id string) *page {
	p := &page{shownAs: id}
	p.programEditor = newProgramEditor(env, file, bench{}, p.afterSave)
	p.api, _ = env.RulePage("programs") // if it cannot be fetched, the API chip says why
	p.StorageChanged()
	return p
}

// StorageChanged implements kit.Watcher. It takes in another tab's edits, and keeps any here that are not saved yet.
func (p *page) StorageChanged() {
	if p.file.Err != nil {
		p.changed() // there may be room now
	}
	p.file.Follow()
	p.readRecipe()
	p.carriers = p.env.Store.Carriers(p.file.ID)
	sys := cmp.Or(p.env.Store.Systems.Find(p.file.System), p.bench.system, p.env.Store.Systems[0])
	if sys != p.bench.system || p.file.ForHacker != p.bench.hacker {
		p.bench = bench{system: sys, hacker: p.file.ForHacker}
	}
}

func (p *page) afterSave() {
	if p.file.Err == nil && p.file.ID != p.shownAs {
		p.shownAs, p.carriers = p.file.ID, nil
		p.env.Readdress(stored.ItemLink(format.KindProgram, p.file.ID))
	}
}

// Unsaved implements kit.Editor.
func (p *page) Unsaved() error { return p.file.Err }

// View implements kit.Screen.
func (p *page) View() g.Node {
	p.env.Accent = p.bench.system.ID
	where := "In your library"
	if p.shownAs == "" {
		where = "Edit it to save it in your library"
	}
	return kit.Div("program-page", kit.Page(kit.Top("#/library", "Custom program", where),
		kit.Div("program-columns",
			kit.Stack(carriersNote(p.carriers), p.fields(), kit.Tile("Try it against", p.bench.String(), p.chooseBench)),
			h.Aside(h.Class("card"), h.Aria("label", "The API"), kit.Div("reference", h.TabIndex("0"), g.Raw(p.api))),
		),
		p.dock(kit.Button("Put it on…", p.chooseHolder)),
	))
}

func carriersNote(names []string) g.Node {
	const few = 4
	list := strings.Join(names[:min(len(names), few)], ", ")
	if len(names) > few {
		list += " and " + kit.Itoa(len(names)-few) + " more"
	}
	return g.If(len(names) > 0, kit.Note("Carried by "+list+". An edit changes it for all of them."))
}

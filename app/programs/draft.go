package programs

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/content"
	"hackdeck/engine/save"
)

// draftPage is where a program is written before it has a holder. Every tab edits the same draft.
type draftPage struct {
	*programEditor
	draft   save.ProgramDraft
	stored  save.ProgramDraft // as this tab last read or wrote it
	unsaved error
	api     string // the reference, as HTML
}

// NewDraftPage opens the page at the last draft, or at the first template.
func NewDraftPage(env *shell.Env) kit.Screen {
	p := &draftPage{draft: save.ProgramDraft{Program: content.Templates()[0].Program, System: env.Store.Systems[0].ID, ForHacker: true}}
	p.stored = p.draft
	p.programEditor = newProgramEditor(env, &p.draft.Program, bench{system: env.Store.Systems[0], hacker: true}, p.save)
	p.api, _ = env.RulePage("programs") // if it cannot be fetched, the API chip says why
	p.StorageChanged()
	return p
}

// StorageChanged implements kit.Watcher. It takes in another tab's edits, and keeps any here that are not saved yet.
func (p *draftPage) StorageChanged() {
	stored, found := p.env.Store.ProgramDraft()
	if !found {
		return
	}
	p.draft, p.stored = p.draft.Rebased(p.stored, stored), stored
	sys := cmp.Or(p.env.Store.Systems.Find(p.draft.System), p.bench.system)
	if sys != p.bench.system || p.draft.ForHacker != p.bench.hacker {
		p.bench = bench{system: sys, hacker: p.draft.ForHacker}
	}
}

func (p *draftPage) save() {
	p.draft.System, p.draft.ForHacker = p.bench.system.ID, p.bench.hacker
	p.StorageChanged() // news of another tab's edit may still be on its way
	if p.unsaved = p.env.Store.SaveProgramDraft(p.draft); p.unsaved == nil {
		p.stored = p.draft
	}
}

// Unsaved implements kit.Editor.
func (p *draftPage) Unsaved() error { return p.unsaved }

// View implements kit.Screen.
func (p *draftPage) View() g.Node {
	p.env.Accent = p.bench.system.ID
	return kit.Div("program-page", kit.Page(kit.Top("#/", "Custom program", "Your draft is kept on this device"),
		g.Iff(p.unsaved != nil, func() g.Node { return kit.Alert("Not saved: " + p.unsaved.Error() + ".") }),
		kit.Div("program-columns",
			kit.Stack(p.fields(), kit.Tile("Try it against", p.bench.String(), p.chooseBench)),
			h.Aside(h.Class("card"), h.Aria("label", "The API"), kit.Div("reference", h.TabIndex("0"), g.Raw(p.api))),
		),
		p.dock(kit.Button("Put it on…", p.chooseHolder)),
	))
}

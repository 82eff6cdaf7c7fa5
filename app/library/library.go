// Package library is the screen that lists everything stored, and backs it up.
package library

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/edit"
	"hackdeck/app/kit"
	"hackdeck/app/programs"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

const iconMore kit.Icon = "M12 4.5a.5.5 0 100 1 .5.5 0 000-1zM12 11.5a.5.5 0 100 1 .5.5 0 000-1zM12 18.5a.5.5 0 100 1 .5.5 0 000-1z"

const (
	firstRows   = 8 // of each shelf, so that a tap costs the same however much is stored
	furtherRows = 40
)

// shelf is the library's items of one kind.
type shelf struct {
	kind, heading, empty string
	create               func(*shell.Env, *rule.System)
	link                 string // where a new item is begun, if it needs no system
	items                []save.Item
	found                []save.Item // those that match the search
	rows                 int
}

// library lists everything that is stored.
type library struct {
	env     *shell.Env
	shelves []*shelf
	search  search
	deleted []save.Deleted
	safety  safety
}

// Library is the screen of scenarios, targets, hackers, programs and runs.
func Library(env *shell.Env) kit.Screen {
	l := &library{env: env, shelves: []*shelf{
		{kind: format.KindScenario, heading: "Scenarios", create: edit.NewScenario, empty: "Make one, edit a bundled one, or open a friend’s link."},
		{kind: format.KindTarget, heading: "Targets", create: edit.NewTarget, empty: "A target remembers every job against it. A bundled one is on its scenario’s page."},
		{kind: format.KindHacker, heading: "Hackers", create: edit.NewHacker, empty: "A saved hacker can go into any scenario of the same system."},
		{kind: format.KindProgram, heading: "Programs", link: programs.NewLink, empty: "A custom program can go on any number of hackers and targets."},
		{kind: format.KindRun, heading: "Runs", empty: "Every run is saved here as you play."},
	}}
	l.search = search{browser: env.Browser, folded: map[string]string{}}
	l.StorageChanged()
	return l
}

// StorageChanged implements kit.Watcher. The screen calls it after its own changes too.
func (l *library) StorageChanged() {
	var all []save.Item
	for _, s := range l.shelves {
		s.items = l.env.Store.List(s.kind)
		all = append(all, s.items...)
	}
	l.find(l.search.text)
	l.deleted = l.env.Store.RecentlyDeleted()
	l.safety = safetyOf(l.env, all)
}

// find searches the shelves. Drawing them then takes only the rows on show.
func (l *library) find(text string) {
	l.search.text = text
	for _, s := range l.shelves {
		s.found = slices.DeleteFunc(slices.Clone(s.items), func(it save.Item) bool { return !l.search.matches(it) })
	}
}

// View implements kit.Screen.
func (l *library) View() g.Node {
	return kit.Div("library", kit.MainPage("#/library",
		kit.Top("", "Library", "Kept on this device", h.A(h.Class("chip"), h.Href("#/import"), h.Span(g.Text("Import")))),
		l.safety.warnings(),
		h.Label(h.Class("spoken"), h.For("search"), g.Text("Search")),
		h.Input(h.ID("search"), h.Type("search"), h.Placeholder("Search names, systems and briefings"),
			h.Value(l.search.text), h.AutoComplete("off"), kit.OnInput(l.find)),
		kit.Div("shelves", g.Map(l.shelves, l.shelf)),
		l.recentlyDeleted(),
		l.safety.card(),
	))
}

func (l *library) shelf(s *shelf) g.Node {
	found, most := len(s.found), firstRows+s.rows
	rows := g.Map(s.found[:min(found, most)], l.row)
	switch {
	case found > most:
		rows = append(rows, kit.Tap("button quiet", func() { s.rows += furtherRows }, g.Text("Show more "+strings.ToLower(s.heading))))
	case len(s.items) == 0:
		rows = append(rows, kit.Div("vacant", kit.Note(s.empty)))
	case found == 0:
		rows = append(rows, kit.Div("vacant", kit.Note("Nothing here matches.")))
	}
	return h.Section(h.Class("shelf"),
		kit.Div("line",
			kit.Eyebrow(kit.Dotted(s.heading, kit.Itoa(found))),
			g.If(s.create != nil || s.link != "", kit.Tap("button quiet", func() { l.create(s) }, kit.IconPlus, g.Text("New "+s.kind))),
		),
		rows,
	)
}

func (l *library) row(it save.Item) g.Node {
	name, icon := stored.Named(it.Name, it.Variant), l.env.Boards[it.System].Icon
	if it.Kind == format.KindProgram {
		icon = kit.IconCode
	}
	return kit.Div("shelved system-"+it.System,
		h.A(h.Class("tile"), h.Href(stored.ItemLink(it.Kind, it.ID)),
			h.Span(h.Class("emblem"), g.If(it.Err == nil, icon), g.If(it.Err != nil, kit.IconInfo)),
			kit.Words(name, stored.Describe(l.env, it)),
			stored.UnsavedTag(it.Unsaved),
			g.If(it.Draft, kit.Tag(kit.Warn, "draft")),
		),
		kit.IconButton("More for "+name, iconMore, func() { l.showActions(it) }),
	)
}

func (l *library) create(s *shelf) {
	if s.link != "" {
		l.env.Browser.Go(s.link)
		return
	}
	l.env.Show("New "+s.kind, func() g.Node {
		return kit.Stack(g.Map(l.env.Store.Systems, func(sys *rule.System) g.Node {
			return stored.SystemTile(l.env, sys, sys.Name, sys.Tagline, func() { s.create(l.env, sys) })
		}))
	})
}

func (l *library) showActions(it save.Item) {
	l.env.Show(stored.Named(it.Name, it.Variant), func() g.Node {
		return kit.Stack(
			g.If(it.Err == nil, g.Group{
				kit.Button("Rename", func() { l.showRename(it) }),
				kit.Button("Duplicate", func() { l.duplicate(it) }, kit.Once()),
			}),
			l.export(it),
			kit.Tap("button danger", func() { l.delete(it) }, kit.Once(), g.Text("Delete")),
		)
	})
}

func (l *library) export(it save.Item) g.Node {
	if it.Kind != format.KindTarget {
		return kit.Button("Export", func() { share.Export(l.env, it.Kind, it.ID, it.Name) })
	}
	download := func(withHistory bool) {
		if file, err := l.env.Store.ExportTarget(it.ID, withHistory); !l.env.Failed(err) {
			share.JSON(l.env, it.Name, it.Kind, file)
		}
	}
	return g.Group{
		kit.Tile("Export with the history", "For another of your devices", func() { download(true) }),
		kit.Tile("Export without the history", "For another GM", func() { download(false) }),
	}
}

// done ends a sheet's business, unless it failed.
func (l *library) done(err error) bool {
	l.StorageChanged()
	if !l.env.Failed(err) {
		l.env.CloseAll()
	}
	return err == nil
}

func (l *library) showRename(it save.Item) {
	name := it.Name
	l.env.Show("Rename", func() g.Node {
		return h.Form(h.Class("stack"),
			kit.Div("field",
				h.Label(h.For("name"), g.Text("Name")),
				h.Input(h.ID("name"), h.Type("text"), h.Value(name), h.AutoComplete("off"), h.AutoFocus(), g.Attr("dir", "auto"),
					kit.OnInput(func(text string) { name = text })),
			),
			h.Button(h.Class("button primary"), kit.OnTap(func() { l.done(l.env.Store.Rename(it.Kind, it.ID, name)) }), g.Text("Save")),
		)
	})
}

func (l *library) duplicate(it save.Item) {
	_, err := l.env.Store.Duplicate(it.Kind, it.ID)
	switch {
	case !l.done(err):
	case it.Kind == format.KindScenario:
		l.env.Tell("Copied. It has the same target and hackers.")
	default:
		l.env.Tell("Copied. The copy starts with no history.")
	}
}

// Package stored names, describes and links to what is in the store, for every screen that lists it.
package stored

import (
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/shell"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// ItemLink is the fragment of an item's own screen.
func ItemLink(kind, id string) string {
	return "#/" + kind + "/" + id
}

// EditLink is the fragment of a scenario's editor.
func EditLink(id string) string { return ItemLink(format.KindScenario, id) + "/edit" }

// TargetEditLink is the fragment of a target's editor.
func TargetEditLink(id string) string { return ItemLink(format.KindTarget, id) + "/edit" }

// Titled is a name that is never empty.
func Titled(name string) string {
	if name == "" {
		return "Unnamed"
	}
	return name
}

// RunsInPlay is a scenario's runs that can be resumed, latest first.
func RunsInPlay(store *save.Store, scenario string) []save.Item {
	return slices.DeleteFunc(store.List(format.KindRun), func(it save.Item) bool {
		return it.Scenario != scenario || it.Ended != "" || it.Err != nil
	})
}

// ResumeTiles links to the first few of some runs.
func ResumeTiles(env *shell.Env, runs []save.Item) g.Node {
	return g.If(len(runs) > 0, kit.Div("runs", g.Map(runs[:min(len(runs), 3)], func(it save.Item) g.Node {
		return kit.LinkTile("Resume the run", progress(env, it), play.Link(it.ID), UnsavedTag(it.Unsaved))
	})))
}

// OfSystem is the items of a kind and a system that can be opened.
func OfSystem(store *save.Store, kind string, sys *rule.System) []save.Item {
	return slices.DeleteFunc(store.List(kind), func(it save.Item) bool { return it.System != sys.ID || it.Err != nil })
}

// Describe is the line under an item's name.
func Describe(env *shell.Env, it save.Item) string {
	sys := env.Store.Systems.Find(it.System)
	switch {
	case it.Err != nil:
		return "Cannot be opened: " + it.Err.Error()
	case it.Kind == format.KindProgram:
		return kit.Dotted(strings.TrimSuffix(it.Briefing, "."), Ago(env, it.Touched))
	case sys == nil:
		return "Cannot be opened: this version lacks its rule system"
	case it.Kind == format.KindRun:
		return describeRun(env, sys, it)
	case it.Kind == format.KindHacker:
		return kit.Dotted(SystemNames(SystemsFor(env, sys)), Ago(env, it.Touched))
	}
	return kit.Dotted(sys.Name, matchUp(it), Ago(env, it.Touched))
}

// UnsavedTag marks a run whose latest steps found no room. For any other it is nothing.
func UnsavedTag(unsaved bool) g.Node { return g.If(unsaved, kit.Tag(kit.Danger, "not saved")) }

// Kilobytes is a size in storage, rounded up.
func Kilobytes(size int) string { return kit.Itoa((size+1023)>>10) + " KB" }

// Ago says how long ago a time in Unix milliseconds was. For an item with no date it is "".
func Ago(env *shell.Env, milliseconds int64) string {
	if milliseconds == 0 {
		return ""
	}
	return kit.Ago(env.Browser.Now(), time.UnixMilli(milliseconds))
}

// SystemTile is a button in a system's colour, with its emblem.
func SystemTile(env *shell.Env, sys *rule.System, title, detail string, act func()) g.Node {
	return kit.Tap("tile system-"+sys.ID, act, kit.Once(), h.Span(h.Class("emblem"), env.Boards[sys.ID].Icon), kit.Words(title, detail), kit.IconNext)
}

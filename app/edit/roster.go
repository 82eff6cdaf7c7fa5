package edit

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// roster keeps track of who is who among a scenario's hackers while it is edited. To type over a name can mean a new
// name or a new person. It is taken for a new person, which loses nothing, until the user says that it is a new name.
type roster struct {
	store *save.Store
	// names holds the name of each hacker who is somebody already, by item ID.
	names map[string]string
	// replaced holds whose name each newcomer was typed over, by the newcomer's ID.
	replaced map[string]rule.Character
	// newcomers are the IDs of the hackers that this editor has made, and that nobody has asked to keep.
	newcomers []string
}

func itemID(c *rule.Character) string { return format.ItemID(c.ID, c.Variant) }

// settle takes the scenario's hackers for who their names say they are. A stand-in's name is there to be typed over.
func (r *roster) settle(sys *rule.System, sc *rule.Scenario) {
	r.names = map[string]string{}
	for _, c := range sc.Hackers {
		if !standIn(sys, c.Name) {
			r.names[itemID(&c)] = c.Name
			r.newcomers = slices.DeleteFunc(r.newcomers, func(id string) bool { return id == c.ID })
		}
	}
}

// standIn reports whether a name is one that the app gives to a new hacker.
func standIn(sys *rule.System, name string) bool {
	quick, err := sys.QuickScenario(nil)
	return name == "" || name == newHackerName || strings.TrimRight(name, "0123456789") == "Hacker " || err == nil && name == quick.Hackers[0].Name
}

// follow is called after each edit, before it is saved.
func (r *roster) follow(sc *rule.Scenario) {
	for i := range sc.Hackers {
		c := &sc.Hackers[i]
		name, known := r.names[itemID(c)]
		was, replacing := r.replaced[c.ID]
		switch {
		case replacing && c.Name == was.Name:
			r.rename(c)
		case known && c.Name != name:
			was = rule.Character{ID: c.ID, Variant: c.Variant, Name: name}
			r.enrol(c)
			r.replaced[c.ID] = was
		case c.ID == "":
			r.enrol(c)
		}
	}
}

func (r *roster) enrol(c *rule.Character) {
	c.ID, c.Variant = format.NewID(), 0
	r.newcomers = append(r.newcomers, c.ID)
}

// rename makes a newcomer the hacker whom they replaced, under the new name.
func (r *roster) rename(c *rule.Character) {
	was := r.replaced[c.ID]
	if !slices.Contains(r.newcomers, c.ID) {
		r.newcomers = append(r.newcomers, c.ID)
	}
	c.ID, c.Variant = was.ID, was.Variant
}

// tidy is called after each save. It takes the newcomers who have left the scenario out of the library.
func (r *roster) tidy(sc *rule.Scenario) {
	r.newcomers = slices.DeleteFunc(r.newcomers, func(id string) bool {
		left := !slices.ContainsFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == id })
		if left {
			r.store.DeleteForGood(format.KindHacker, id)
		}
		return left
	})
}

// hackerForm is one hacker's part of the editor.
func (e *editor) hackerForm(c *rule.Character, form g.Node) g.Node {
	was, replacing := e.roster.replaced[c.ID]
	_, known := e.roster.names[itemID(c)]
	return kit.Stack(
		g.If(replacing && !known, h.Div(h.Class("callout"), h.Role("status"),
			h.P(g.Text("This is now a new hacker, with no history. "+was.Name+" stays in your library.")),
			kit.Button("No, rename "+was.Name, func() {
				e.roster.rename(c)
				delete(e.roster.names, itemID(c)) // the user may not have finished typing
				e.changed()
				e.env.Tell("Renamed in every scenario. The history stays.")
			}, kit.Once()),
		)),
		form,
		kit.Note(e.reach[itemID(c)]),
		kit.Button("Save to the library", func() { e.keepHacker(c) }),
	)
}

// keepHacker makes sure that the library lists a hacker, even a bundled or a deleted one, and that they stay there.
func (e *editor) keepHacker(c *rule.Character) {
	file, err := e.env.Store.OpenHacker(itemID(c))
	if err != nil {
		file = e.env.Store.NewHacker(&format.Profile{System: e.system.ID, Character: *c})
	}
	if !e.env.Failed(e.file.Err) && !e.env.Failed(file.Save()) {
		e.roster.settle(e.system, e.file.Scenario)
		e.env.Tell(stored.Titled(c.Name) + " is in your library.")
	}
}

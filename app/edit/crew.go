package edit

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// PickHacker asks for one of the library's hackers who can play a system.
func PickHacker(env *shell.Env, sys *rule.System, picked func(*format.Profile)) {
	pick(env, format.KindHacker, sys, picked, kit.Tap("button quiet", func() { NewHacker(env, sys) }, kit.IconPlus, g.Text("New hacker")))
}

// pick asks for one of the library's hackers or targets. More goes under the list.
func pick(env *shell.Env, kind string, sys *rule.System, picked func(*format.Profile), more ...g.Node) {
	items := env.Store.Usable(kind, sys)
	env.Show("Which "+kind+"?", func() g.Node {
		return kit.Stack(
			g.If(len(items) == 0, h.P(g.Text("Your library has no "+sys.Name+" "+kind+" yet."))),
			g.Map(items, func(it save.Item) g.Node {
				return kit.Tile(stored.Named(it.Name, it.Variant), stored.Describe(env, it), func() {
					if file, err := env.Store.OpenProfile(kind, it.ID); !env.Failed(err) {
						picked(file.Profile)
					}
				})
			}),
			g.Group(more),
		)
	})
}

// addToTeam puts a hacker into a scenario, and then calls added. They replace any other version of themselves, or the only hacker
// that the system allows. Otherwise it asks whom they replace, if anybody.
func addToTeam(env *shell.Env, sc *rule.Scenario, hacker *format.Profile, added func()) {
	sys := env.Store.Systems.Find(sc.System)
	putAt := func(i int) {
		sc.Hackers = slices.Replace(sc.Hackers, i, min(i+1, len(sc.Hackers)), hacker.In(sys))
		added()
	}
	most := sys.MaxHackers
	own := slices.IndexFunc(sc.Hackers, func(c rule.Character) bool { return c.ID == hacker.ID })
	if own >= 0 || most == 1 {
		putAt(max(own, 0))
		return
	}
	env.Show("Where does "+stored.Titled(hacker.Name)+" go?", func() g.Node {
		var tiles g.Group
		for i, c := range sc.Hackers {
			tiles = append(tiles, kit.Tile("In place of "+stored.Titled(c.Name), "", func() { putAt(i) }))
		}
		return kit.Stack(tiles, g.If(len(sc.Hackers) < most, kit.Tile("Join the team", "", func() { putAt(len(sc.Hackers)) })))
	})
}

// PutInScenario adds a hacker to a stored scenario, or to the user's copy of a bundled one, and goes to its page.
func PutInScenario(env *shell.Env, id string, hacker *format.Profile) {
	file, err := env.Store.Editable(id)
	if env.Failed(err) {
		return
	}
	before := slices.Clone(file.Hackers)
	show := func() { env.Browser.Go(stored.ItemLink(format.KindScenario, file.ID)) }
	undo := func() {
		file.Hackers = before
		env.Failed(file.Save())
		show()
	}
	addToTeam(env, file.Scenario, hacker, func() {
		if env.Failed(file.Save()) {
			file.Hackers = slices.Clone(before) // the sheet is still open, for another try
			return
		}
		env.Offer(stored.Titled(hacker.Name)+" is in.", "Undo", undo)
		show()
	})
}

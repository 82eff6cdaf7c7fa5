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

// PickHacker asks for one of a system's saved hackers.
func PickHacker(env *shell.Env, sys *rule.System, picked func(*format.Hacker)) {
	items := stored.OfSystem(env.Store, format.KindHacker, sys)
	env.Show("Which hacker?", func() g.Node {
		return kit.Stack(
			g.If(len(items) == 0, h.P(g.Text("Your library has no "+sys.Name+" hacker yet."))),
			g.Map(items, func(it save.Item) g.Node {
				return kit.Tile(stored.Titled(it.Name), stored.Describe(env, it), func() {
					if file, err := env.Store.OpenHacker(it.ID); !env.Failed(err) {
						picked(file.Profile)
					}
				})
			}),
			kit.Tap("button quiet", func() { NewHacker(env, sys) }, kit.IconPlus, g.Text("New hacker")),
		)
	})
}

// addToTeam puts a hacker into a scenario, and then calls added. They replace their own older copy, or the only hacker
// that the system allows. Otherwise it asks whom they replace, if anybody.
func addToTeam(env *shell.Env, sc *rule.Scenario, hacker *format.Hacker, added func()) {
	putAt := func(i int) {
		sc.Hackers = slices.Replace(sc.Hackers, i, min(i+1, len(sc.Hackers)), hacker.Character)
		added()
	}
	most := env.Store.Systems.Find(sc.System).MaxHackers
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
func PutInScenario(env *shell.Env, id string, hacker *format.Hacker) {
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

// keepHacker saves a scenario's hacker to the library under the same ID, so that their marks follow them. If the
// library has that hacker already, it is brought up to date.
func keepHacker(env *shell.Env, hacker *format.Hacker) {
	file, err := env.Store.OpenHacker(hacker.ID)
	if err != nil {
		if !env.Failed(env.Store.NewHacker(hacker).Save()) {
			env.Tell(stored.Titled(hacker.Name) + " is in your library.")
		}
		return
	}
	before := file.Profile
	if file.Profile = hacker; !env.Failed(file.Save()) {
		env.Offer("The library’s "+stored.Titled(hacker.Name)+" is up to date.", "Undo", func() {
			file.Profile = before
			env.Failed(file.Save())
		})
	}
}

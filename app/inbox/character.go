package inbox

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/edit"
	"hackdeck/app/kit"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/gcs"
	"hackdeck/engine/rule"
)

// found shows what a character file holds, and what can be made of it. Nothing is saved until one is picked.
func (im *importer) found(c gcs.Character) g.Node {
	line := func(label string, value int) g.Node {
		if value == 0 {
			return kit.Div("line", h.Span(g.Text(label)), kit.Span("detail", "not found"))
		}
		return kit.Line(label, kit.Itoa(value))
	}
	name := stored.Titled(c.Name)
	var hackers, targets g.Group
	for _, sys := range im.env.Store.Systems {
		if sys.HackerFrom != nil {
			hackers = append(hackers, stored.SystemTile(im.env, sys, "Save as a hacker for "+sys.Name, "", func() { im.saveHacker(sys, name, c.Traits) }))
		}
		if sys.TargetFrom != nil {
			targets = append(targets, stored.SystemTile(im.env, sys, "Make a target for "+sys.Name, "In a new scenario", func() {
				edit.AddScenario(im.env, sys, &rule.Character{Name: name, Stats: sys.TargetFrom(c.Traits)})
			}))
		}
	}
	return g.Group{
		h.Div(h.Class("card"), h.Role("status"),
			kit.Eyebrow("Found in the GCS file"),
			h.P(h.Class("title"), g.Text(name)),
			line("IQ", c.IQ), line("DX", c.DX), line("Hit Points", c.HP), line("TL", c.TL),
			line("Computer Hacking", c.Hacking), line("Computer Programming", c.Programming), line("Computer Security", c.Security),
			g.If(c.Hacking == 0, kit.Note("This character has no Computer Hacking. Check the skill on the hacker’s sheet after saving.")),
		),
		hackers, kit.Note("Either way it is one character, with a sheet for each of those systems."), targets,
	}
}

// saveHacker makes one hacker with a sheet for every system that reads such traits, and opens the sheet for one.
func (im *importer) saveHacker(first *rule.System, name string, traits rule.Traits) {
	hacker := &format.Profile{System: first.ID, Character: rule.Character{Stats: first.HackerFrom(traits)}}
	for _, sys := range stored.SystemsFor(im.env, first) {
		hacker.Update(sys.ID, rule.Character{Name: name, Stats: sys.HackerFrom(traits)})
	}
	edit.AddHacker(im.env, hacker)
}

// newHackers is the way on from a character file that cannot be read.
func (im *importer) newHackers() g.Node {
	return g.Group{
		kit.Note("A hacker needs only a few numbers, so you can type them in."),
		g.Map(im.env.Store.Systems, func(sys *rule.System) g.Node {
			return stored.SystemTile(im.env, sys, "New hacker for "+sys.Name, "", func() { edit.NewHacker(im.env, sys) })
		}),
	}
}

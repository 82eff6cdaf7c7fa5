package app

import (
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/quick"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// deviceGrid is the home screen's tiles, each of which starts a hack of a device at once.
type deviceGrid struct {
	env           *shell.Env
	system        *rule.System
	roster        quick.Roster
	grade, hacker string
	chance        simulate.Chance // against the first device
}

func newDeviceGrid(env *shell.Env, sys *rule.System) *deviceGrid {
	d := &deviceGrid{env: env, system: sys, roster: quick.NewRoster(env.Store, sys), grade: content.Grades[0].ID}
	if d.hacker = d.roster.Options[0].ID; sys.HasDevices() {
		d.findChance()
	}
	return d
}

func (d *deviceGrid) hack(device content.Device) content.DeviceHack {
	return content.DeviceHack{Device: device.ID, Grade: d.grade, Hacker: d.roster.Hacker(d.hacker)}
}

func (d *deviceGrid) findChance() {
	if sc, err := d.hack(content.Devices()[0]).Scenario(d.system); !d.env.Failed(err) {
		d.chance.Find(d.env, sc)
	}
}

func (d *deviceGrid) view() g.Node {
	if !d.system.HasDevices() {
		return nil
	}
	first := content.Devices()[0]
	form := "#/quick/" + d.system.ID + "?device=" + first.ID + "&grade=" + d.grade + "&hacker=" + url.QueryEscape(d.hacker)
	return h.Section(h.Class("stack"),
		kit.Div("devices-head", kit.Eyebrow("Hack something now"), kit.Div("chips",
			d.picker("Grade", content.Grades, d.grade, func(id string) { d.grade = id; d.findChance() }),
			d.picker("Hacker", d.roster.Options, d.hacker, func(id string) { d.hacker = id; d.findChance() }),
		)),
		kit.Div("devices", g.Map(content.Devices(), d.tile)),
		kit.Div("listing", kit.LinkTile("Name it, or change its numbers", "A "+d.grade+" "+strings.ToLower(first.Label)+": "+d.chance.Explained(), form)),
	)
}

func (d *deviceGrid) tile(device content.Device) g.Node {
	start := func() { quick.StartDevice(d.env, d.system, d.hack(device)) }
	return kit.Tap("device", start, kit.Once(), kit.Icon(device.Icon), g.Text(device.Label))
}

// picker is a chip that shows a choice, and opens the list of the others.
func (d *deviceGrid) picker(title string, options []sheet.Option, chosen string, choose func(id string)) g.Node {
	label := sheet.Label(options, chosen)
	list := func() g.Node {
		return kit.Stack(g.Map(options, func(o sheet.Option) g.Node {
			return kit.Tile(o.Label, "", func() { d.env.Close(); choose(o.ID) }, kit.Pressed(o.ID == chosen))
		}))
	}
	return kit.Tap("chip picker", func() { d.env.Show(title, list) }, h.Aria("label", title+": "+label), h.Aria("haspopup", "dialog"), h.Span(g.Text(label)))
}

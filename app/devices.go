package app

import (
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/quick"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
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

// newDeviceGrid starts with the system that the user has chosen, or else the one that they played last.
func newDeviceGrid(env *shell.Env, runs []save.RunInfo) *deviceGrid {
	likely := rule.Systems{env.Store.PreferredSystem()}
	if len(runs) > 0 {
		likely = append(likely, env.Store.Systems.Find(runs[0].System))
	}
	likely = append(likely, env.Store.Systems...)
	d := &deviceGrid{env: env, grade: content.Grades[0].ID}
	if i := slices.IndexFunc(likely, func(sys *rule.System) bool { return sys != nil && sys.HasDevices() }); i >= 0 {
		d.use(likely[i])
	}
	return d
}

func (d *deviceGrid) use(sys *rule.System) {
	d.system, d.roster = sys, quick.NewRoster(d.env.Store, sys)
	d.hacker = d.roster.Options[0].ID
	d.findChance()
}

func (d *deviceGrid) prefer(id string) {
	d.use(d.env.Store.Systems.Find(id))
	d.env.Failed(d.env.Store.PreferSystem(d.system))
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
	if d.system == nil {
		return nil
	}
	var systems []sheet.Option
	for _, sys := range d.env.Store.Systems {
		if sys.HasDevices() {
			systems = append(systems, sheet.Option{ID: sys.ID, Label: sys.Name})
		}
	}
	first := content.Devices()[0]
	form := "#/quick/" + d.system.ID + "?device=" + first.ID + "&grade=" + d.grade + "&hacker=" + url.QueryEscape(d.hacker)
	return h.Section(h.Class("stack system-"+d.system.ID),
		kit.Div("devices-head", kit.Eyebrow("Hack something now"), kit.Div("chips",
			d.picker("Rule system", systems, d.system.ID, d.prefer),
			d.picker("Grade", content.Grades, d.grade, func(id string) { d.grade = id; d.findChance() }),
			d.picker("Hacker", d.roster.Options, d.hacker, func(id string) { d.hacker = id; d.findChance() }),
		)),
		kit.Div("devices", g.Map(content.Devices(), d.tile)),
		kit.LinkTile("Name it, or change its numbers", "A "+d.grade+" "+strings.ToLower(first.Label)+": "+d.chance.String(), form),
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
	return kit.Chip(label, func() { d.env.Show(title, list) }, h.Aria("label", title+": "+label), h.Aria("haspopup", "dialog"))
}

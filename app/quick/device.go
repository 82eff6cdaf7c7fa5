package quick

import (
	"cmp"
	"encoding/json"

	"hackdeck/app/play"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// StartDevice begins a hack of a device. The app plays the defence, so that every tap is a hacker's decision.
func StartDevice(env *shell.Env, sys *rule.System, hack content.DeviceHack) {
	if sc, err := hack.Scenario(sys); !env.Failed(err) {
		play.Start(env, sc, view.Settings{AppDefends: true})
	}
}

// identifyByContent gives a device's scenario IDs that follow from the device, so that keeping it twice makes one target.
func identifyByContent(sc *rule.Scenario) {
	idOf := func(content ...any) string {
		text, _ := json.Marshal(content) // plain data
		return format.DerivedID(string(text))
	}
	sc.Target.ID = idOf(sc.System, sc.Target, sc.Goal)
	sc.ID = idOf(sc.Target.ID)
	sc.Hackers[0].ID = cmp.Or(sc.Hackers[0].ID, idOf(sc.System, sc.Hackers[0]))
}

// NewHacker is the ID by which a Roster offers a hacker who is made from the quick start's numbers.
const NewHacker = "new"

// Roster is the hackers who could take on a device.
type Roster struct {
	// Options are the hacker last used, the library's others, and then NewHacker. The first is the default.
	Options []sheet.Option

	store  *save.Store
	system *rule.System
	last   *rule.Character // who may be in no library
	lastID string
}

// NewRoster lists a system's hackers.
func NewRoster(store *save.Store, sys *rule.System) Roster {
	r := Roster{store: store, system: sys, last: store.LastHacker(sys)}
	if r.last != nil {
		r.lastID = format.ItemID(r.last.ID, r.last.Variant)
		r.Options = []sheet.Option{{ID: r.lastID, Label: stored.Titled(r.Hacker(r.lastID).Name)}}
	}
	for _, it := range store.Usable(format.KindHacker, sys) {
		if !it.Draft && it.ID != r.lastID {
			r.Options = append(r.Options, sheet.Option{ID: it.ID, Label: stored.Titled(it.Name)})
		}
	}
	r.Options = append(r.Options, sheet.Option{ID: NewHacker, Label: "New hacker"})
	return r
}

// Hacker is one of the Options, as the library has them today. It is nil for NewHacker.
func (r Roster) Hacker(id string) *rule.Character {
	if id == NewHacker {
		return nil
	}
	if file, err := r.store.OpenHacker(id); err == nil {
		hacker := file.In(r.system)
		return &hacker
	}
	if id == r.lastID {
		return r.last
	}
	return nil
}

// deviceOptions is the catalogue, after the choice of no device.
func deviceOptions() []sheet.Option {
	options := []sheet.Option{{Label: "None"}}
	for _, d := range content.Devices() {
		options = append(options, sheet.Option{ID: d.ID, Label: d.Label})
	}
	return options
}

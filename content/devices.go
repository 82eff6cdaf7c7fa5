package content

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Grades are how well a device can be made, easiest to hack first.
var Grades = []sheet.Option{{ID: "cheap", Label: "Cheap"}, {ID: "corporate", Label: "Corporate"}, {ID: "military", Label: "Military"}}

// Device is an entry in the catalogue of things to hack without preparing.
type Device struct {
	rule.Device
	ID    string            `json:"id"`
	Label string            `json:"label"`
	Icon  string            `json:"icon"`  // the data of an SVG path on a 24-unit square
	Names map[string]string `json:"names"` // by grade
}

// Devices is the catalogue. Callers share it, and must not change it.
var Devices = sync.OnceValue(func() []Device { return decode[[]Device]("devices.json") })

// Grade is what a grade of device means in one system.
type Grade struct {
	Rounds int       `json:"rounds"` // the goal's limit
	Values rule.Args `json:"values"` // for every field of the quick start that belongs to the target
}

// GradeIn is one of Grades, in a system that has devices.
func GradeIn(sys *rule.System, grade string) Grade {
	return decode[map[string]Grade](sys.ID + "/grades.json")[grade]
}

// DeviceHack is a quick start against a device.
type DeviceHack struct {
	Device, Grade string          // by ID
	Name          string          // in place of the catalogue's
	Values        rule.Args       // fields of the quick start, in place of the grade's and the defaults
	Hacker        *rule.Character // in place of the one that the values make
}

// Scenario makes the hack in a system that has devices. Its target has no ID yet, so each start meets a new one.
func (hack DeviceHack) Scenario(sys *rule.System) (*rule.Scenario, error) {
	i := slices.IndexFunc(Devices(), func(d Device) bool { return d.ID == hack.Device })
	if i < 0 || sheet.Index(Grades, hack.Grade) < 0 {
		return nil, fmt.Errorf("the catalogue has no %s %s", hack.Grade, hack.Device)
	}
	device, grade := Devices()[i], GradeIn(sys, hack.Grade)
	device.Name = cmp.Or(strings.TrimSpace(hack.Name), device.Names[hack.Grade])
	maps.Copy(grade.Values, hack.Values)
	sc, err := sys.DeviceScenario(device.Device, grade.Values)
	if err != nil {
		return nil, err
	}
	sc.Goal.Limit = grade.Rounds
	if hack.Hacker != nil {
		sc.Hackers = []rule.Character{*hack.Hacker}
	}
	return sc, nil
}

func decode[T any](path string) (value T) {
	err := json.Unmarshal(must(files.ReadFile(path)), &value)
	return must(value, err)
}

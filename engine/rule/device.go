package rule

import (
	"fmt"
	"slices"
	"strings"
)

// Device is an everyday thing to hack, such as a door, in words that suit every system.
type Device struct {
	Name     string       `json:"-"`
	Briefing string       `json:"briefing"`
	Goal     string       `json:"goal"`
	Parts    []DevicePart `json:"parts"`    // the first is the one that the goal needs
	Controls []string     `json:"controls"` // see Scenario.Controls
	InBody   bool         `json:"inBody"`   // it is inside a person
}

// PartsInWords lists the parts, for a system whose rules have none: "Bolt, keypad, entry log".
func (d Device) PartsInWords() string {
	words := d.Parts[0].Name
	for _, p := range d.Parts[1:] {
		words += ", " + strings.ToLower(p.Name)
	}
	return words
}

// DevicePart is one part of a device.
type DevicePart struct {
	Name string   `json:"name"`
	Kind PartKind `json:"kind"`
	Does string   `json:"does"` // "holds the door shut"
}

// PartKind is what a part is for.
type PartKind string

// The kinds of part.
const (
	MotorPart  PartKind = "motor"
	SensorPart PartKind = "sensor"
	WeaponPart PartKind = "weapon"
	DataPart   PartKind = "data"
)

// DeviceTarget is a quick start's target stats that can stand for a device.
type DeviceTarget interface {
	// Become takes on the device's name and parts, and keeps its own numbers. It returns the objective that puts the
	// hacker in charge of the device.
	Become(Device) (objective string)
}

// HasDevices reports whether the system's quick start can be played against a device.
func (sys *System) HasDevices() bool {
	_, ok := sys.NewTarget().(DeviceTarget)
	return ok
}

// DeviceScenario is the quick start for some values of its fields, against a device.
func (sys *System) DeviceScenario(d Device, values Args) (*Scenario, error) {
	sc, err := sys.QuickScenario(values)
	if err != nil {
		return nil, err
	}
	target, ok := sc.Target.Stats.(DeviceTarget)
	if !ok {
		return nil, fmt.Errorf("%s has no devices", sys.Name)
	}
	sc.Name, sc.Target.Name, sc.Briefing, sc.Controls = d.Name, d.Name, d.Briefing, slices.Clone(d.Controls)
	sc.Goal = Goal{Text: d.Goal, Objectives: []string{target.Become(d)}}
	sc.Loot = nil // the quick start's would not fit a device
	return sc, nil
}

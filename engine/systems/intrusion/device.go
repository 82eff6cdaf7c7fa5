package intrusion

import (
	"strconv"

	"hackdeck/engine/rule"
)

// Become implements rule.DeviceTarget. A device obeys any User.
func (t *Target) Become(d rule.Device) string {
	n, user := &t.Systems[0], accessLevels[User].ID
	n.ID, n.Name, n.Usage, n.Implant = "device", d.Name, d.PartsInWords(), d.InBody
	for i, control := range d.Controls {
		n.Activities = append(n.Activities, Activity{ID: "control-" + strconv.Itoa(i+1), Name: control, Needs: user})
	}
	return n.ID + ":" + user
}

package turbo

import "hackdeck/engine/rule"

// Become implements rule.DeviceTarget. The host takes any suite, so that a hacker can start with what is loaded.
func (t *Target) Become(d rule.Device) string {
	host := &t.Hosts[0]
	host.Name, host.Scenery = d.Name, d.PartsInWords()
	return host.ID + "/full"
}

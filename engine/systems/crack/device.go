package crack

import "hackdeck/engine/rule"

// Become implements rule.DeviceTarget. These rules know no parts: whoever gets in has them all.
func (*Target) Become(rule.Device) string { return objectiveAccess }

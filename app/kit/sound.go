package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/engine/sheet"
)

const soundKey = "device/sound"

// Sound reports whether this device has sound and vibration switched on.
func (e *Env) Sound() bool {
	on, _ := e.Browser.Storage().Get(soundKey)
	return on == "true"
}

// SoundSwitch is the field that sets Sound.
func (e *Env) SoundSwitch() g.Node {
	on := e.Sound()
	form := Form{ID: "sound-", Changed: func() {
		if on {
			e.Failed(e.Browser.Storage().Set(soundKey, "true"))
		} else {
			e.Browser.Storage().Remove(soundKey)
		}
	}}
	s := new(sheet.Sheet)
	s.Flag("on", "Sound and vibration", &on).Explain("For dice, alarms and loot, on this device.")
	return h.Div(g.Attr("data-sound-switch"), form.View(s))
}

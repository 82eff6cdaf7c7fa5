package kit

import "hackdeck/engine/view"

// Threat is how near the hackers are to being caught, in three steps.
type Threat struct {
	Steps [3]string // each a word or two, from the safest
	Level int       // a place in Steps
}

// ThreatIn is the danger that a view shows, so it cannot tell more than the viewer knows.
func (b Board) ThreatIn(v *view.View) Threat {
	if b.Threat != nil {
		return b.Threat(v)
	}
	d := Threat{Steps: [...]string{"Unseen", "Noticed", "Hunted"}}
	switch s := v.Status; {
	case s.Traced || s.Hurt:
		d.Level = 2
	case s.Noticed:
		d.Level = 1
	}
	return d
}

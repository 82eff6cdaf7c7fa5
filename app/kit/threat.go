package kit

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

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
	return ThreatOf(v.Status, [...]string{"Unseen", "Noticed", "Hunted"})
}

// ThreatOf is at its second step once the hackers are noticed, and at its last once one is traced or hurt.
func ThreatOf(s rule.Status, steps [3]string) Threat {
	t := Threat{Steps: steps}
	switch {
	case s.Traced || s.Hurt:
		t.Level = 2
	case s.Noticed:
		t.Level = 1
	}
	return t
}

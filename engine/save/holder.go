package save

import (
	"encoding/json"
	"fmt"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

const holderKey = "holder"

// Holder is who has the device. It holds for every tab and every address, and is in no backup.
type Holder struct {
	Seat rule.Seat `json:"seat,omitzero"`
	Run  string    `json:"run,omitzero"` // the one run that a player may see
	// Curtain says that the device is still on its way to Seat, from From.
	Curtain bool      `json:"curtain,omitzero"`
	From    rule.Seat `json:"from,omitzero"`
}

// Guarded reports whether somebody other than the GM may be looking.
func (h Holder) Guarded() bool { return h.Curtain || h.Seat != rule.GM }

// Holder is who has the device now.
func (s *Store) Holder() Holder {
	text, stored := s.storage.Get(holderKey)
	switch {
	case s.holder != nil && text == s.holder.over:
		return s.holder.Holder
	case !stored:
		s.holder = &unstoredHolder{Holder: s.format1Holder()}
		return s.holder.Holder
	}
	var h Holder
	if json.Unmarshal([]byte(text), &h) != nil {
		return Holder{Curtain: true} // who has it is unknown, so ask
	}
	return h
}

// unstoredHolder is a Holder that only this tab knows of. It stands until another tab writes one.
type unstoredHolder struct {
	Holder
	over string // the stored text that it overrides
}

// SetHolder notes who has the device. If that cannot be stored, it holds in this tab until the page closes.
func (s *Store) SetHolder(h Holder) error {
	const room = 160 // every value takes the same, so a store that has since filled up can still take the next
	text, err := json.Marshal(h)
	if err == nil {
		err = s.storage.Set(holderKey, fmt.Sprintf("%-*s", room, text))
	}
	if s.holder = nil; err != nil {
		over, _ := s.storage.Get(holderKey)
		s.holder = &unstoredHolder{h, over}
	}
	return err
}

// ReserveHolder takes the room that SetHolder needs, while there is some.
func (s *Store) ReserveHolder() {
	if _, stored := s.storage.Get(holderKey); !stored {
		_ = s.SetHolder(s.Holder()) // SetHolder says so again when it matters
	}
}

// format1Holder migrates the holder. Format 1 kept one in each run, and that of the run played last is the device's.
func (s *Store) format1Holder() (h Holder) {
	var latest int64
	for _, id := range s.ids(format.KindRun) {
		var head struct {
			format.Header
			Touched  int64
			Settings struct {
				View, From    rule.Seat
				Curtain, Solo bool
			}
		}
		text, _ := s.storage.Get(runPrefix + id)
		if json.Unmarshal([]byte(text), &head) != nil || head.Version != 1 || head.Settings.Solo || head.Touched < latest {
			continue
		}
		was := head.Settings
		h, latest = Holder{Seat: was.View.Team(), Run: id, Curtain: was.Curtain, From: was.From.Team()}, head.Touched
	}
	return h
}

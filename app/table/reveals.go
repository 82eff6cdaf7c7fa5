package table

import (
	"encoding/json"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// Reveals remembers how much of each run's loot a device has opened, so that each opens once, even after a reload.
type Reveals struct {
	storage storage.Storage
	key     string
	last    opened
}

// opened is the latest reveal that was opened in a run.
type opened struct {
	Run    string `json:"run"`
	Reveal int    `json:"reveal"`
}

// NewReveals returns the memory of one kind of screen. A table and a table screen in one browser each have their own.
func NewReveals(browser kit.Browser, screen string) *Reveals {
	return &Reveals{storage: browser.Storage(), key: "device/revealed-" + screen}
}

// Take returns the loot in a view that has not been opened yet, and counts it as opened. Undo lowers the count, so
// loot that is won again opens again.
func (r *Reveals) Take(v *view.View) (fresh []view.Loot) {
	const runsRemembered = 100
	now := opened{Run: v.Story.Run}
	for _, l := range v.Story.Loot {
		now.Reveal = max(now.Reveal, l.Reveal)
	}
	before := r.last
	if r.last = now; now == before || now.Reveal == 0 && now.Run != before.Run {
		return nil
	}
	var runs []opened
	text, _ := r.storage.Get(r.key)
	_ = json.Unmarshal([]byte(text), &runs) // with none stored, none has been opened
	seen := 0
	if i := slices.IndexFunc(runs, func(o opened) bool { return o.Run == now.Run }); i >= 0 {
		seen = runs[i].Reveal
		runs = slices.Delete(runs, i, i+1)
	}
	if before.Run == now.Run {
		seen = max(seen, before.Reveal) // storage may be full
	}
	kept, _ := json.Marshal(append(runs[max(len(runs)-runsRemembered, 0):], now))
	_ = r.storage.Set(r.key, string(kept)) // at worst, a reload opens it again
	return slices.DeleteFunc(slices.Clone(v.Story.Loot), func(l view.Loot) bool { return l.Reveal <= seen })
}

// Reveal is a piece of loot as it fills a screen.
func Reveal(l view.Loot) g.Node {
	return kit.Div("loot-reveal", h.P(h.Class("eyebrow"), g.Text("Loot won")), h.H2(h.Class("reveal-name"), g.Text(l.Name)), kit.Handout(l))
}

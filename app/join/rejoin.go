package join

import (
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/live"
)

// joined is a table that this device has been at.
type joined struct {
	Link string `json:"link"`
	As   string `json:"as"`
}

const joinedName = "joined"

// remember keeps the link for the home screen, until the GM replaces it.
func (p *page) remember() {
	const most = 3
	now := joined{Link: p.link.Fragment(), As: "a watcher"}
	if seat, seated := p.guest.Seat(); seated {
		now.As = seat.Name
	} else if p.link.Role != live.Watchers {
		now.As = "a player"
	}
	if p.guest.Standing == live.Replaced {
		now.As = ""
	} else if p.guest.Standing != live.Joined {
		return
	}
	if now == p.remembered {
		return
	}
	var all []joined
	p.Notes.Recall(joinedName, &all)
	if all = slices.DeleteFunc(all, func(j joined) bool { return j.Link == now.Link }); now.As != "" {
		all = slices.Insert(all[:min(len(all), most-1)], 0, now)
	}
	p.remembered = now
	_ = p.Notes.Note(joinedName, all) // the link itself still works
}

// Rejoin is the home screen's way back to the tables that this device has been at, or nil.
func Rejoin(notes Notes) g.Node {
	var all []joined
	notes.Recall(joinedName, &all)
	return g.If(len(all) > 0, kit.Stack(g.Map(all, func(j joined) g.Node {
		return kit.LinkTile("Rejoin the table", "As "+j.As, j.Link)
	})))
}

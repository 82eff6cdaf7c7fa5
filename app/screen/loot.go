package screen

import (
	"slices"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/table"
	"hackdeck/engine/view"
)

// reveal is the loot that covers the screen. Nobody can tap here, so it leaves by itself, or when the GM continues.
type reveal struct {
	browser kit.Browser
	memory  *table.Reveals
	queue   []view.Loot // the first is showing
	turn    int         // counts those that have shown, so that a timer closes only its own
}

// follow queues the view's new loot, and drops any that the GM has continued from or taken back.
func (r *reveal) follow(v *view.View) {
	showing := r.showing()
	if v == nil {
		r.queue = nil
		return
	}
	r.queue = slices.DeleteFunc(append(r.queue, r.memory.Take(v)...), func(queued view.Loot) bool {
		return !slices.ContainsFunc(v.Story.Loot, func(l view.Loot) bool { return l.Reveal == queued.Reveal && !l.Continued })
	})
	if r.showing() != showing {
		r.startTimer()
	}
}

func (r *reveal) showing() int {
	if len(r.queue) == 0 {
		return 0
	}
	return r.queue[0].Reveal
}

func (r *reveal) startTimer() {
	if r.turn++; len(r.queue) == 0 {
		return
	}
	turn := r.turn
	r.browser.After(readingTime(r.queue[0]), func() {
		if turn == r.turn && len(r.queue) > 0 {
			r.queue = r.queue[1:]
			r.startTimer()
		}
	})
}

// readingTime is long enough to read the loot aloud and look at its pictures, up to a minute.
func readingTime(l view.Loot) time.Duration {
	const glance, perLetter = 10 * time.Second, 70 * time.Millisecond
	return min(glance*time.Duration(1+len(l.Pictures))+perLetter*time.Duration(len(l.Text)), time.Minute)
}

func (r *reveal) draw() g.Node {
	if len(r.queue) == 0 {
		return nil
	}
	return h.Div(h.ID("reveal-"+kit.Itoa(r.turn)), h.Class("screen-reveal"), h.Role("status"), g.Attr("data-fit"), h.Div(table.Reveal(r.queue[0])))
}

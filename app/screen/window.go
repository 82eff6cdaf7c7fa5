// Package screen is the table screen: the hack as the whole table may see it, for a TV, a projector or a shared window.
// It is sent a view and nothing else. It has no moves, no links and no way to the store.
package screen

import (
	"time"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Link is the fragment of the table screen.
const Link = "#/screen"

// linger is how long the picture outlasts its run, so that passing the phone or starting again does not flash the title.
const linger = 300 * time.Millisecond

// window is the table screen in a second window of the GM's browser.
type window struct {
	env     *kit.Env
	systems rule.Systems
	display *Display
	source  message // the last that was shown, without its view
}

// Open is the table screen, which follows whichever run this browser has open.
func Open(env *kit.Env, systems rule.Systems) kit.Screen {
	env.Browser.KeepAwake(true)
	post(env.Browser, message{Kind: hello})
	return &window{env: env, systems: systems, display: NewDisplay(env)}
}

// View implements kit.Screen.
func (w *window) View() g.Node { return w.display.Draw(nil) }

// Leave implements kit.Leaver.
func (w *window) Leave() { w.env.Browser.KeepAwake(false) }

// Heard implements kit.Listener.
func (w *window) Heard(text string) {
	switch m := read(text); {
	case m.Kind == opened:
		post(w.env.Browser, message{Kind: hello})
	case m.Kind == closed && m.From == w.source.From:
		w.source = message{}
		post(w.env.Browser, message{Kind: hello}) // another tab may have a run open
		w.env.Browser.After(linger, w.rest)
	case m.Kind == showing && (m.From == w.source.From || m.Used >= w.source.Used):
		v, err := view.Decode(w.systems, m.View)
		if err == nil && v.Seat != rule.GM {
			w.display.Show(v)
			w.source, w.source.View = m, nil
		}
	}
}

func (w *window) rest() {
	if w.source.From == "" {
		w.display.Show(nil)
	}
}

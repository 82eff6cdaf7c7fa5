package apptest

import (
	"slices"
	"time"
)

// windows are the tabs of one browser, which hear each other's broadcasts and share a lock.
type windows struct {
	room *room
	host *Phone // the tab that has the lock
	lost func()
}

// NewTab opens another tab of the same browser.
func (p *Phone) NewTab(fragment string) *Phone { return p.windows.open(p.t, p.Storage(), fragment) }

// Close closes the tab without warning.
func (p *Phone) Close() {
	r := p.windows.room
	r.tabs = slices.DeleteFunc(r.tabs, func(tab *Phone) bool { return tab == p })
	r.connections = slices.DeleteFunc(r.connections, func(c *connection) bool { return c.tab == p })
	if p.windows.host == p {
		p.windows.host = nil
	}
}

// Reload closes the tab, and returns a new one at the same address.
func (p *Phone) Reload() *Phone {
	p.Close()
	return p.NewTab(p.Fragment)
}

// Settle lets every tab take up what the others have stored, broadcast and sent, and lets short waits run out.
func (p *Phone) Settle() *Phone {
	for _, tab := range p.windows.room.tabs {
		tab.App.StorageChanged()
	}
	for busy := true; busy; {
		for _, tab := range p.windows.room.tabs {
			tab.Repaint()
		}
		busy = slices.ContainsFunc(p.windows.room.tabs, func(tab *Phone) bool { return len(tab.later) > 0 })
	}
	for _, tab := range p.windows.room.tabs {
		for _, f := range tab.timers {
			tab.Later(f)
		}
		tab.timers = nil
		tab.Repaint()
	}
	return p
}

// Broadcast implements kit.Browser.
func (b *Browser) Broadcast(message string) {
	b.Broadcasts = append(b.Broadcasts, message)
	for _, tab := range b.windows.room.tabs {
		if tab.Browser != b && tab.windows == b.windows {
			tab.Later(func() { tab.App.Heard(message) })
		}
	}
}

// OpenWindow implements kit.Browser.
func (b *Browser) OpenWindow(fragment string) error {
	b.Opened = fragment
	return nil
}

// ToggleFullScreen implements kit.Browser.
func (b *Browser) ToggleFullScreen() { b.FullScreen = !b.FullScreen }

// After implements kit.Browser. The wait ends at the next Settle.
func (b *Browser) After(_ time.Duration, f func()) { b.timers = append(b.timers, f) }

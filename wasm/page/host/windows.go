//go:build js

package host

import "errors"

// Broadcast sends a message to the app's other windows.
func (b *Browser) Broadcast(message string) { b.glue.Get("windows").Call("broadcast", message) }

// OpenWindow opens a fragment in a window of its own.
func (b *Browser) OpenWindow(fragment string) error {
	if !b.glue.Get("windows").Call("open", fragment).Bool() {
		return errors.New("the browser blocked the window, so allow pop-ups for this site")
	}
	return nil
}

// ToggleFullScreen enters or leaves full screen.
func (b *Browser) ToggleFullScreen() { b.glue.Get("windows").Call("toggleFullScreen") }

//go:build js

// Package host joins the app to the page: it is kit.Browser, and the loop that turns events into paints. The
// other half is web/src/page.ts.
package host

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"hackdeck/app/kit"
)

// App is what the loop drives.
type App interface {
	Open(fragment string)
	StorageChanged()
	Heard(message string)
	Paint() *kit.Frame
}

// Browser is the page that the program runs in.
type Browser struct {
	glue   js.Value // see host in web/src/page.ts
	device kit.Device
	frame  *kit.Frame // the one on the page, whose handlers its controls name
	moved  bool       // the fragment has changed since the app last heard

	jobs  queue
	wake  chan struct{}
	dirty bool // a job has changed something since the last paint
}

// New finds the page's glue.
func New() *Browser {
	b := &Browser{glue: js.Global().Get("hackdeck"), frame: new(kit.Frame), moved: true, wake: make(chan struct{}, 1)}
	b.readDevice()
	return b
}

// Run drives an app on the calling goroutine for as long as the page lives. The page's callbacks only queue work,
// because one that waited would deadlock.
func (b *Browser) Run(app App) {
	// The live heap is a few megabytes, so by default the collector would run every few taps. Wasm memory never
	// shrinks, hence the limit.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(48 << 20)

	b.glue.Call("attach", js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.receive(app, args[0].String(), args[1].Int(), args[2])
		return nil
	}))
	for {
		b.glue.Call("begin")
		if frame := b.settle(app); frame != nil {
			b.frame = frame
			b.glue.Call("paint", frame.String())
		} else {
			b.glue.Call("end")
		}
		for b.jobs.empty() {
			<-b.wake
		}
	}
}

// settle does all the work that is waiting, and returns the screen that results, or nil if nothing has changed.
func (b *Browser) settle(app App) *kit.Frame {
	for {
		if b.moved {
			b.moved, b.dirty = false, true
			app.Open(b.glue.Get("route").Call("fragment").String())
		} else if job := b.jobs.next(); job != nil {
			job()
		} else if !b.dirty {
			return nil
		} else if frame := app.Paint(); !b.moved {
			b.dirty = false
			return frame
		}
	}
}

func (b *Browser) receive(app App, message string, handler int, value js.Value) {
	switch message {
	case "route":
		b.Later(func() { b.moved = true })
	case "storage":
		b.Later(app.StorageChanged)
	case "broadcast":
		text := value.String()
		b.Later(func() { app.Heard(text) })
	case "device":
		b.Later(b.readDevice)
	default:
		// The handler is found now: by the time its turn comes, its number may mean another.
		if handle := b.frame.Handler(handler); handle != nil {
			b.Later(func() { handle(b.readEvent(value)) })
		}
	}
}

// Later runs f on the app's goroutine, and repaints.
func (b *Browser) Later(f func()) { b.quietly(func() bool { f(); return true }) }

// quietly is Later, but repaints only if f reports a change.
func (b *Browser) quietly(f func() (changed bool)) {
	b.jobs.add(func() { b.dirty = f() || b.dirty })
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

// After is Later, after a wait.
func (b *Browser) After(wait time.Duration, f func()) { time.AfterFunc(wait, func() { b.Later(f) }) }

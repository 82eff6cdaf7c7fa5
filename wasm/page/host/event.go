//go:build js

package host

import (
	"bytes"
	"syscall/js"

	"hackdeck/app/kit"
	"hackdeck/engine/format"
)

// readEvent reads a field's text or a chosen file. A file that is too large or cannot be read has no Value.
func (b *Browser) readEvent(value js.Value) kit.Event {
	if value.Type() == js.TypeString {
		return kit.Event{Value: value.String()}
	}
	event := kit.Event{File: value.Get("name").String(), Size: value.Get("size").Int()}
	event.Picture = func() (string, error) { return pictures{b.glue.Get("pictures")}.take(value) }
	if event.Size <= format.MaxFile || event.Size <= format.MaxWithPictures && isDocument(value) {
		event.Value = string(read(value))
	}
	return event
}

// isDocument looks at the start of a file. Only one of the app's own may be large, with its pictures.
func isDocument(file js.Value) bool {
	return bytes.Contains(read(file.Call("slice", 0, 200)), []byte(`"hackdeck"`))
}

func read(blob js.Value) []byte {
	buffer, err := Await(blob.Call("arrayBuffer"))
	if err != nil {
		return nil
	}
	return toGo(js.Global().Get("Uint8Array").New(buffer))
}

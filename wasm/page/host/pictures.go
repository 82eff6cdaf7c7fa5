//go:build js

package host

import (
	"syscall/js"

	"hackdeck/app/kit"
)

// pictures is web/src/pictures.ts.
type pictures struct{ glue js.Value }

// Pictures is the store of users' pictures.
func (b *Browser) Pictures() kit.PictureStore { return pictures{b.glue.Get("pictures")} }

func (p pictures) Get(name string) []byte {
	array, err := Await(p.glue.Call("get", name))
	if err != nil || array.IsNull() {
		return nil
	}
	picture := make([]byte, array.Length())
	js.CopyBytesToGo(picture, array)
	return picture
}

func (p pictures) Put(name string, picture []byte) error {
	array := js.Global().Get("Uint8Array").New(len(picture))
	js.CopyBytesToJS(array, picture)
	_, err := Await(p.glue.Call("put", name, array))
	return err
}

// take stores a picture made from a chosen file.
func (p pictures) take(file js.Value) (name string, err error) {
	stored, err := Await(p.glue.Call("take", file))
	if err != nil {
		return "", err
	}
	return stored.String(), nil
}

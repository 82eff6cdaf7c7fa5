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
	return toGo(array)
}

func (p pictures) Put(name string, picture []byte) error {
	_, err := Await(p.glue.Call("put", name, toJS(picture)))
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

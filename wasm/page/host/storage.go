//go:build js

package host

import (
	"strings"
	"syscall/js"

	"hackdeck/engine/save"
)

// storage is save.Storage over web/src/storage.ts.
type storage struct{ glue js.Value }

func (s storage) Get(key string) (string, bool) {
	value := s.glue.Call("get", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

func (s storage) Set(key, value string) error {
	switch s.glue.Call("set", key, value).String() {
	case "full":
		return save.ErrFull
	case "blocked":
		return save.ErrBlocked
	}
	return nil
}

func (s storage) Remove(key string) { s.glue.Call("remove", key) }

func (s storage) Keys() []string {
	keys := strings.Split(s.glue.Call("keys").String(), "\x00")
	return keys[:len(keys)-1]
}

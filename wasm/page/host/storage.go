//go:build js

package host

import (
	"strings"
	"syscall/js"

	"hackdeck/engine/storage"
)

// localStorage is storage.Storage over web/src/storage.ts.
type localStorage struct{ glue js.Value }

func (s localStorage) Get(key string) (string, bool) {
	value := s.glue.Call("get", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

func (s localStorage) Set(key, value string) error {
	switch s.glue.Call("set", key, value).String() {
	case "full":
		return storage.ErrFull
	case "blocked":
		return storage.ErrBlocked
	}
	return nil
}

func (s localStorage) Remove(key string) { s.glue.Call("remove", key) }

func (s localStorage) Keys() []string {
	keys := strings.Split(s.glue.Call("keys").String(), "\x00")
	return keys[:len(keys)-1]
}

func (s localStorage) Used() int { return s.glue.Call("used").Int() }

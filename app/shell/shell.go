// Package shell is what the screens around the table work with: the kit, and the device's store. The table and the
// boards get the kit alone, so that they cannot reach a secret.
package shell

import (
	"hackdeck/app/hosting"
	"hackdeck/app/kit"
	"hackdeck/app/relay"
	"hackdeck/app/table"
	"hackdeck/engine/save"
)

// Env is a kit.Env with the store.
type Env struct {
	*kit.Env
	Store *save.Store
	// Net leads to other devices, and Hosting is the live table that this one hosts.
	Net     relay.Network
	Hosting *hosting.Table
	// Between stands between a table and its run. It returns the run as it is, but for tests.
	Between func(table.Source) table.Source
}

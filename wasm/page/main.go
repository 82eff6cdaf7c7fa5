//go:build js

// Page is the program that runs Hackdeck in a browser tab.
package main

import (
	"hackdeck/app"
	"hackdeck/engine/systems"
	"hackdeck/wasm/page/host"
)

func main() {
	if host.WorkAsBots(systems.All) {
		return
	}
	browser := host.New()
	app.Version += "+" + browser.Build()
	browser.Run(app.New(browser, browser.Network()))
}

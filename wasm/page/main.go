//go:build js

// Page is the program that runs Hackdeck in a browser tab.
package main

import (
	"hackdeck/app"
	"hackdeck/wasm/page/host"
)

func main() {
	browser := host.New()
	app.Version += "+" + browser.Build()
	browser.Run(app.New(browser))
}

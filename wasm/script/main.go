//go:build js

// Script is the program that evaluates custom programs, in a worker of its own: see web/src/script.worker.ts.
package main

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"hackdeck/engine/script"
)

func main() {
	time.Local = time.UTC // or a script's Date would tell where its user is
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(64 << 20) // collect in earnest well before the module's own maximum

	var sandbox script.Sandbox
	js.Global().Set("evaluate", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := sandbox.Evaluate(args[0].String())
		if err != nil {
			panic(err) // the host wrote the request
		}
		return reply
	}))
	select {}
}

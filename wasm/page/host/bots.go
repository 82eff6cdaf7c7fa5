//go:build js

package host

import (
	"runtime/debug"
	"strings"
	"sync"
	"syscall/js"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
)

// Simulate hands a job to workers that run this same program.
func (b *Browser) Simulate(job string, hear func(report string)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		report := args[0].String()
		b.Later(func() { hear(report) })
		return nil
	})
	end := b.glue.Call("simulate", b.glue.Get("program"), job, listener)
	return sync.OnceFunc(func() {
		end.Invoke()
		listener.Release()
	})
}

// WorkAsBots does the job of a simulation worker, and reports false if this is the page. See web/src/bots.worker.ts.
func WorkAsBots(systems rule.Systems) bool {
	glue := js.Global().Get("bots")
	if glue.IsUndefined() {
		return false
	}
	debug.SetGCPercent(800) // runs make much garbage, and keep almost nothing
	pool := func(tally string) []string {
		all, _ := Await(glue.Call("pool", tally)) // it is never rejected: if a member fails, the page ends them all
		return strings.Split(all.String(), "\n")
	}
	bot.Workshop{
		Systems:  systems,
		Evaluate: (&Browser{glue: glue}).Evaluate,
		Send:     func(report string) { glue.Call("send", report) },
		Team:     bot.Team{Member: glue.Get("member").Int(), Size: glue.Get("size").Int(), Pool: pool},
	}.Do(glue.Get("job").String())
	return true
}

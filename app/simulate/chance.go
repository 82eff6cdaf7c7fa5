package simulate

import (
	"time"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Chance is an estimate that nobody has to ask for. Its zero value knows nothing.
type Chance struct {
	botJob
	estimate *bot.Estimate
}

// Find drops what is known, and simulates a scenario. It waits a moment first, so that a screen that is still being
// painted, typed in or passed through starts no workers.
func (c *Chance) Find(env *shell.Env, sc *rule.Scenario) {
	const pause = 600 * time.Millisecond
	c.Forget()
	if env.Store.Systems.Find(sc.System).Sheet(sc).Err() != nil {
		return // nobody asked, so leave it to Start to say what needs mending
	}
	serial := c.serial
	env.Browser.After(pause, func() {
		if serial == c.serial {
			c.start(env, sc, bot.Job{Marks: run.MarksFor(sc, env.Store.Marks())}, func(r bot.Report) { c.estimate = r.Estimate })
		}
	})
}

// Forget drops the estimate, finished or not.
func (c *Chance) Forget() {
	c.Cancel()
	c.estimate = nil
}

// String is the chance of reaching the goal, "easy · 92%", or an ellipsis until it is known.
func (c *Chance) String() string {
	if c.estimate == nil {
		return "…"
	}
	return kit.Dotted(c.estimate.Difficulty().Name, kit.Percent(c.estimate.Chance()))
}

// Explained is String with what the figure means.
func (c *Chance) Explained() string {
	if c.estimate == nil {
		return "working out the chance…"
	}
	return c.String() + " of simulated runs win"
}

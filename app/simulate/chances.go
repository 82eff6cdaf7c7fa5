package simulate

import (
	"time"

	"hackdeck/app/shell"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
)

// settle is how long Chances waits before it starts the bots, so that a screen which is only passed through starts none.
const settle = 250 * time.Millisecond

// Question asks how a scenario would go if it started with some marks. Its Key tells it from the others.
type Question struct {
	Key      string
	Scenario *rule.Scenario
	Marks    []rule.Mark
}

// Chances simulates several questions in the background, one after another. Its zero value is ready to use.
type Chances struct {
	job     botJob
	answers map[string]*bot.Estimate
}

// Ask replaces the questions that are still open. The answers so far are kept.
func (c *Chances) Ask(env *shell.Env, questions ...Question) {
	c.job.Cancel()
	serial := c.job.serial
	env.Browser.After(settle, func() {
		if serial == c.job.serial {
			c.answer(env, questions)
		}
	})
}

func (c *Chances) answer(env *shell.Env, questions []Question) {
	for i, q := range questions {
		if c.answers[q.Key] != nil {
			continue
		}
		c.job.start(env, q.Scenario, bot.Job{Marks: q.Marks}, func(r bot.Report) {
			if c.answers == nil {
				c.answers = map[string]*bot.Estimate{}
			}
			c.answers[q.Key] = r.Estimate
			c.answer(env, questions[i+1:])
		})
		return
	}
}

// Of is the answer to the question with a key, or nil while there is none.
func (c *Chances) Of(key string) *bot.Estimate { return c.answers[key] }

// Forget stops the bots, and drops their answers.
func (c *Chances) Forget() {
	c.job.Cancel()
	c.answers = nil
}

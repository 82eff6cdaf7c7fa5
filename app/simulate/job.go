package simulate

import (
	"encoding/json"
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
)

// botJob is a job that the bots are doing off the main thread. Its zero value is idle.
type botJob struct {
	stop     func()
	progress float64
	serial   int // tells the present job's reports from a cancelled one's
}

func (e *botJob) busy() bool { return e.stop != nil }

func (e *botJob) Cancel() {
	if e.busy() {
		e.stop()
	}
	e.stop, e.progress = nil, 0
	e.serial++
}

// start runs a job about a scenario, and calls finish with its last report.
func (e *botJob) start(env *shell.Env, sc *rule.Scenario, job bot.Job, finish func(bot.Report)) {
	e.Cancel()
	var err error
	if job.Scenario, err = json.Marshal(sc); env.Failed(err) {
		return
	}
	text, err := json.Marshal(job)
	if env.Failed(err) {
		return
	}
	serial := e.serial
	e.stop = env.Browser.Simulate(string(text), func(text string) {
		if serial != e.serial {
			return
		}
		var report bot.Report
		if json.Unmarshal([]byte(text), &report) != nil {
			report.Error = "the bots’ worker stopped unexpectedly"
		}
		switch e.progress = report.Progress; {
		case report.Error != "":
			e.Cancel()
			env.Failed(errors.New("the simulation stopped: " + report.Error))
		case report.Estimate != nil:
			e.Cancel()
			finish(report)
		}
	})
}

func (e *botJob) view(doing string) g.Node {
	return kit.Div("errand",
		h.Label(g.Text(doing), h.Progress(h.Max("100"), h.Value(kit.Itoa(int(100*e.progress))))),
		kit.Button("Cancel", e.Cancel, kit.Once()),
	)
}

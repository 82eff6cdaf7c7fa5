package simulate

import (
	"cmp"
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
	soFar    *bot.SoFar
	serial   int // tells the present job's reports from a cancelled one's
}

func (j *botJob) busy() bool { return j.stop != nil }

// Cancel ends the job's workers, if it has any, and ignores reports that are still on their way.
func (j *botJob) Cancel() {
	if j.busy() {
		j.stop()
	}
	j.stop, j.progress, j.soFar = nil, 0, nil
	j.serial++
}

// start runs a job about a scenario, and calls finish with its last report.
func (j *botJob) start(env *shell.Env, sc *rule.Scenario, job bot.Job, finish func(bot.Report)) {
	j.Cancel()
	var err error
	if job.Scenario, err = json.Marshal(sc); env.Failed(err) {
		return
	}
	text, err := json.Marshal(job)
	if env.Failed(err) {
		return
	}
	serial := j.serial
	j.stop = env.Browser.Simulate(string(text), func(text string) {
		if serial != j.serial {
			return
		}
		var report bot.Report
		if json.Unmarshal([]byte(text), &report) != nil {
			report.Error = "it gave no answer, so try again"
		}
		j.progress, j.soFar = report.Progress, cmp.Or(report.SoFar, j.soFar)
		switch {
		case report.Error != "":
			j.Cancel()
			env.Failed(errors.New("the simulation stopped. " + kit.Sentence(report.Error)))
		case report.Estimate != nil:
			j.Cancel()
			finish(report)
		}
	})
}

func (j *botJob) view(doing string) g.Node {
	return kit.Div("bot-job",
		h.Label(g.Text(doing), h.Progress(h.Max("100"), h.Value(kit.Itoa(int(100*j.progress))))),
		kit.Button("Cancel", j.Cancel, kit.Once()),
	)
}

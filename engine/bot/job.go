package bot

import (
	"encoding/json"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Runs is how many runs make an estimate.
const Runs = 2000

// Scripts make runs slow, and so does a slow phone, so some work is bounded by time as well.
const (
	fewestRuns  = 30
	scriptsTime = 4 * time.Second
	tuningTime  = 2500 * time.Millisecond
	orderTime   = 3500 * time.Millisecond
)

// Job is work for the bots. It travels to a worker as JSON, and Reports travel back.
type Job struct {
	Scenario json.RawMessage `json:"scenario"`
	Marks    []rule.Mark     `json:"marks,omitzero"`
	Seed     uint64          `json:"seed,string"`
	// Order asks for a new scenario for the first hacker of the one given, and an estimate of that.
	Order *Order `json:"order,omitzero"`
}

// Report is news of a job. The last has an Estimate or an Error.
type Report struct {
	Progress float64         `json:"progress,omitzero"` // from 0 to 1
	Estimate *Estimate       `json:"estimate,omitzero"`
	Scenario json.RawMessage `json:"scenario,omitzero"` // the one that was ordered
	Error    string          `json:"error,omitzero"`
}

// Workshop is what jobs are done with.
type Workshop struct {
	Systems  rule.Systems
	Evaluate rule.Evaluator
	Now      func() time.Time
	Send     func(report string)
}

type worker struct {
	Workshop
	job    Job
	system *rule.System
	began  time.Time
	play   rule.Play // only for abandoning the job from deep within it
}

// Do carries out a Job, and sends Reports as it goes.
func (shop Workshop) Do(job string) {
	w := &worker{Workshop: shop, began: shop.Now()}
	if err := rule.Try(func() { w.send(w.do(job)) }); err != nil {
		w.send(Report{Error: err.Error()})
	}
}

func (w *worker) do(job string) (last Report) {
	w.must(json.Unmarshal([]byte(job), &w.job))
	sc, err := format.DecodeScenario(w.Systems, w.job.Scenario)
	w.must(err)
	w.system = w.Systems.Find(sc.System)
	w.must(w.system.Sheet(sc).Err())

	done, limit := 0.0, time.Duration(0)
	if len(sc.Programs()) > 0 {
		limit = scriptsTime
	}
	if order := w.job.Order; order != nil {
		sc, done, limit = w.generate(*order, sc.Hackers[0]), 0.7, orderTime
		last.Scenario, err = json.Marshal(sc)
		w.must(err)
	}
	last.Estimate = w.simulate(sc, func(e *Estimate) bool {
		if e.Runs%(Runs/20) == 0 {
			w.progress(done + (1-done)*float64(e.Runs)/Runs)
		}
		return e.Runs == Runs || limit > 0 && e.Runs >= fewestRuns && w.spent(limit)
	})
	return last
}

func (w *worker) simulate(sc *rule.Scenario, enough func(*Estimate) bool) *Estimate {
	w.job.Seed++ // fresh dice each time, so that a lucky trial is not confirmed by the same luck
	player, err := NewPlayer(run.NewReferee(w.system, sc, w.Evaluate), w.job.Marks, w.job.Seed)
	w.must(err)
	e, err := player.Estimate(enough)
	w.must(err)
	return e
}

func (w *worker) spent(limit time.Duration) bool { return w.Now().Sub(w.began) > limit }

func (w *worker) progress(share float64) { w.send(Report{Progress: share}) }

func (w *worker) send(r Report) {
	text, _ := json.Marshal(r) // plain data
	w.Send(string(text))
}

func (w *worker) must(err error) {
	if err != nil {
		w.play.Fail(err)
	}
}

package bot

import (
	"encoding/json"
	"math"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// Runs is how many runs make an estimate.
const Runs = 2000

// estimateSeed is fixed, so that two estimates differ only if the scenarios do.
const estimateSeed = 1

// Job is work for the bots. It travels to the workers as JSON, and Reports travel back. It is bounded by numbers of
// runs and never by time, so its result is the same on every device.
type Job struct {
	Scenario json.RawMessage `json:"scenario"`
	Marks    []rule.Mark     `json:"marks,omitzero"`
	// Order asks for a new scenario for the hackers of the one given, and an estimate of that.
	Order *Order `json:"order,omitzero"`
	// From is the state of a run to go on from, in place of Marks. It asks for a Settlement too, whose story Pick chooses.
	From json.RawMessage `json:"from,omitzero"`
	Pick uint32          `json:"pick,omitzero"`
}

// Report is news of a job. The last has an Estimate or an Error.
type Report struct {
	Progress float64         `json:"progress,omitzero"` // from 0 to 1
	SoFar    *SoFar          `json:"soFar,omitzero"`
	Estimate *Estimate       `json:"estimate,omitzero"`
	Scenario json.RawMessage `json:"scenario,omitzero"` // the one that was ordered
	Error    string          `json:"error,omitzero"`

	Settlement *view.Settlement `json:"settlement,omitzero"`
}

// SoFar is the chance in the runs that have been played while an estimate is still being made.
type SoFar struct {
	Runs   int     `json:"runs"`
	Chance float64 `json:"chance"`
	Margin float64 `json:"margin"`
	// Unarmed says that the hackers used none of their programs, because the bot has yet to practise with them.
	Unarmed bool `json:"unarmed,omitzero"`
}

// Workshop is what jobs are done with.
type Workshop struct {
	Systems  rule.Systems
	Evaluate rule.Evaluator
	Send     func(report string)
	Team     Team
}

type worker struct {
	Workshop
	system *rule.System
	marks  []rule.Mark
	from   json.RawMessage

	played   int       // runs, by the whole team
	reported float64   // progress
	play     rule.Play // only for abandoning the job from deep within it
}

// Do carries out a Job, and sends Reports as it goes. Every member of a team sends the same last one.
func (shop Workshop) Do(job string) {
	w := &worker{Workshop: shop}
	if err := rule.Try(func() { w.send(w.do(job)) }); err != nil {
		w.send(Report{Error: err.Error()})
	}
}

// Simulate is the estimate that a Job gives for a valid scenario.
func Simulate(sys *rule.System, sc *rule.Scenario, marks []rule.Mark, evaluate rule.Evaluator) (e *Estimate, err error) {
	w := &worker{Workshop: Workshop{Evaluate: evaluate, Send: func(string) {}}, system: sys, marks: marks}
	err = rule.Try(func() { e, _ = w.estimate(sc) })
	return e, err
}

func (w *worker) do(text string) (last Report) {
	var job Job
	w.must(json.Unmarshal([]byte(text), &job))
	sc, err := format.DecodeScenario(w.Systems, job.Scenario)
	w.must(err)
	w.system, w.marks, w.from = w.Systems.Find(sc.System), job.Marks, job.From
	w.must(w.system.Sheet(sc).Err())
	if job.Order != nil {
		sc = w.generate(*job.Order, sc.Hackers)
		last.Scenario, err = json.Marshal(sc)
		w.must(err)
	}
	var player *Player
	if last.Estimate, player = w.estimate(sc); job.From != nil {
		last.Settlement = w.settlement(player, last.Estimate, job.Pick)
	}
	return last
}

// The estimate's first batch is small, so that a slow scenario soon has something to show. Later ones double in size.
const firstBatch, largestBatch = 20, 100

func (w *worker) estimate(sc *rule.Scenario) (*Estimate, *Player) {
	if hackersHavePrograms(sc) { // practice can take as long as the estimate itself
		w.sendSoFar(w.tally(w.player(sc, nil, estimateSeed), 0, firstBatch), w.reported, true)
	}
	habits, unused := w.practise(sc)
	before, player, e := w.reported, w.player(sc, habits, estimateSeed), &Estimate{Unused: unused}
	for e.Runs < Runs {
		e.merge(w.tally(player, e.Runs, min(e.Runs+min(max(e.Runs, firstBatch), largestBatch), Runs)))
		w.sendSoFar(e, before+(1-before)*float64(e.Runs)/Runs, false)
	}
	return e, player
}

func (w *worker) sendSoFar(e *Estimate, progress float64, unarmed bool) {
	if w.Team.Member == 0 {
		w.reported = max(w.reported, progress)
		w.send(Report{Progress: w.reported, SoFar: &SoFar{e.Runs, e.Chance(), e.Margin(), unarmed}})
	}
}

func (w *worker) player(sc *rule.Scenario, h habits, seed uint64) *Player {
	referee := run.NewReferee(w.system, sc, w.Evaluate)
	start, err := w.start(referee)
	w.must(err)
	player, err := PlayerFrom(referee, start, seed)
	w.must(err)
	player.habits = h
	return player
}

func (w *worker) start(referee *run.Referee) (run.State, error) {
	if w.from != nil {
		return referee.Resume(w.from)
	}
	return referee.Start(w.marks)
}

// searchProgress is the share of the bar for practice and tuning. Their length is not known beforehand, so it creeps
// towards a limit, and leaves the rest to the estimate.
func (w *worker) searchProgress() float64 {
	const limit, typicalRuns = 0.8, 3000
	return limit * (1 - math.Exp(-float64(w.played)/typicalRuns))
}

func (w *worker) progress(share float64) {
	const visible = 0.02
	if w.Team.Member == 0 && share >= w.reported+visible {
		w.reported = share
		w.send(Report{Progress: share})
	}
}

func (w *worker) send(r Report) { w.Send(encode(r)) }

func encode(value any) string {
	text, _ := json.Marshal(value) // plain data
	return string(text)
}

func (w *worker) must(err error) {
	if err != nil {
		w.play.Fail(err)
	}
}

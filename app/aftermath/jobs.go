package aftermath

import (
	"slices"

	"hackdeck/engine/history"
	"hackdeck/engine/save"
)

// TargetLink is the fragment of a target's page.
func TargetLink(id string) string { return "#/target/" + id }

// Job is one of the scenarios against a target, and how it went.
type Job struct {
	ID, Name string
	// Outcome is of its latest run that has ended, or nil.
	Outcome *history.Job
}

// Jobs is the scenarios against a target, in order.
func Jobs(store *save.Store, target string) []Job {
	outcomes, played := map[string]*history.Job{}, store.Jobs(target)
	for i, job := range played {
		if job.Ended != "" {
			// A bundled job that is edited afterwards has still been played.
			outcomes[job.Scenario], outcomes[save.CopyID(job.Scenario)] = &played[i], &played[i]
		}
	}
	var jobs []Job
	for _, it := range store.JobsAt(target) {
		jobs = append(jobs, Job{it.ID, it.Name, outcomes[it.ID]})
	}
	return jobs
}

// Next is the place of the first job that has not been played to an end, or -1. A job that failed is behind the crew
// like any other.
func Next(jobs []Job) int {
	return slices.IndexFunc(jobs, func(j Job) bool { return j.Outcome == nil })
}

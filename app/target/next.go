package target

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"

	"hackdeck/app/aftermath"
	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// nextJob is the first of a target's jobs that has not been played to an end.
type nextJob struct {
	scenario  *rule.Scenario
	place, of int // among the target's jobs
	playable  bool
	begun     string // the ID of a run of it that is in play, or ""
}

// nextOf is nil if every job has been played, or the next cannot be opened.
func nextOf(store *save.Store, jobs []aftermath.Job) *nextJob {
	i := aftermath.Next(jobs)
	if i < 0 {
		return nil
	}
	sc, err := store.Scenario(jobs[i].ID)
	if err != nil {
		return nil
	}
	next := &nextJob{scenario: sc, place: i, of: len(jobs), playable: store.Systems.Find(sc.System).Sheet(sc).Err() == nil}
	if runs := stored.RunsInPlay(store, sc.ID); len(runs) > 0 {
		next.begun = runs[0].ID
	}
	return next
}

// button plays the job, or goes to what must come first. Its label is a verb, and then the suffix.
func (n *nextJob) button(env *shell.Env, suffix string) g.Node {
	switch {
	case n.begun != "":
		return kit.Primary("Resume"+suffix, func() { env.Browser.Go(play.Link(n.begun)) }, kit.Once())
	case !n.playable:
		return kit.Primary("Fix"+suffix, func() { env.Browser.Go(stored.EditLink(n.scenario.ID)) }, kit.Once())
	}
	return kit.Primary("Play"+suffix, func() { play.Start(env, n.scenario, view.Settings{}) }, kit.Once())
}

// recentTargets is how many targets the home screen looks through for a next job, so that it opens as fast with many.
const recentTargets = 8

// NextJobCard offers the next job at the target that was played most lately, of those that have one. It is nil if
// there is none. It reads the store, so keep it from one paint to the next.
func NextJobCard(env *shell.Env, runs []save.RunInfo) g.Node {
	var seen []string
	for _, r := range runs {
		if r.Target == "" || slices.Contains(seen, r.Target) {
			continue
		}
		if seen = append(seen, r.Target); len(seen) > recentTargets {
			break
		}
		// A lone scenario is no campaign, and its run is listed already.
		if jobs := aftermath.Jobs(env.Store, r.Target); len(jobs) > 1 {
			if next := nextOf(env.Store, jobs); next != nil {
				return next.card(env)
			}
		}
	}
	return nil
}

func (n *nextJob) card(env *shell.Env) g.Node {
	sc, hacker := n.scenario, "the hackers"
	if len(sc.Hackers) == 1 {
		hacker = cmp.Or(sc.Hackers[0].Name, "the hacker")
	}
	return kit.Div("card next-job system-"+sc.System,
		kit.Eyebrow("Next job"),
		kit.LinkTile(stored.Titled(sc.Name), kit.Dotted(sc.Target.Name, "job "+kit.Itoa(n.place+1)+" of "+kit.Itoa(n.of)), stored.ItemLink(format.KindTarget, sc.Target.ID)),
		kit.Row(n.button(env, ""), g.If(n.playable, kit.Button("Send to "+hacker, func() { share.Solo(env, sc) }))),
	)
}

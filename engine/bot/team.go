package bot

import "encoding/json"

// Team is the workers that share a job, one to a core. Each does the whole job, but plays only its part of every batch
// of runs, and then they pool their tallies. A run's dice depend only on its number, so all reach the same decisions,
// and the result does not depend on how many there are. The zero value is a worker alone.
type Team struct {
	Member, Size int
	// Pool hands in this member's tally, waits for the others', and returns them all.
	Pool func(tally string) []string
}

// batch is how many runs are played between decisions.
const batch = 50

// tally plays the runs numbered from one up to another, with the team.
func (w *worker) tally(player *Player, from, to int) *Estimate {
	size := max(w.Team.Size, 1)
	start := func(member int) int { return from + (to-from)*member/size }
	e, err := player.Tally(start(w.Team.Member), start(w.Team.Member+1))
	w.must(err)
	if size > 1 {
		mine := encode(e)
		e = new(Estimate)
		for _, text := range w.Team.Pool(mine) {
			var part Estimate
			w.must(json.Unmarshal([]byte(text), &part))
			e.merge(&part)
		}
	}
	w.played += e.Runs
	w.progress(w.searchProgress())
	return e
}

// sample plays batches of runs until enough says so.
func (w *worker) sample(player *Player, enough func(*Estimate) bool) *Estimate {
	for e := new(Estimate); ; {
		if e.merge(w.tally(player, e.Runs, e.Runs+batch)); enough(e) {
			return e
		}
	}
}

package crack

import (
	"fmt"

	"hackdeck/engine/rule"
)

// Way is a way of gathering successes. It is the ID of an action, of its roll and of its rule.
type Way string

// The ways.
const (
	Crack   Way = "crack"
	Exploit Way = "exploit"
	Decrypt Way = "decrypt"
)

// String is the way's name.
func (w Way) String() string {
	switch w {
	case Crack:
		return "Crack"
	case Exploit:
		return "Exploit"
	}
	return "Decrypt"
}

const (
	exploitPenalty = -3
	updatedPenalty = -2
)

var (
	noProgress = rule.Outcome{Label: "Gets nowhere"}
	gains      = rule.Outcome{Label: "Gains {n}", Success: true}
	getsIn     = rule.Outcome{Label: "Gets in", Success: true}
	getsRoot   = rule.Outcome{Label: "Gets a rootkit", Success: true}
	decrypts   = rule.Outcome{Label: "Breaks the encryption", Success: true}
)

// Attempt is a roll for successes, as the board shows it.
type Attempt struct {
	Way       Way `json:"way"`
	Successes int `json:"successes,omitzero"`
	Gained    int `json:"gained,omitzero"` // those that were not discarded
	Seemed    int `json:"seemed,omitzero"` // the successes, had there been no secret modifier
}

// blind is the attempt as a hacker knows it while the numbers are secret: what the dice seemed to give, and whether
// any of it counted.
func (a Attempt) blind() Attempt {
	gained := min(a.Gained, 1)
	return Attempt{Way: a.Way, Successes: max(a.Seemed, gained), Seemed: a.Seemed, Gained: gained}
}

// sumFor is what the hacker rolls with.
func (g *Game) sumFor(h *Cracker, way Way) rule.Sum {
	if way != Exploit {
		return h.sum()
	}
	updated := rule.Secret(g.numbers().OpenIf(g.Pool), 0, "Updated system", "updated")
	if g.Updated {
		updated.Value = updatedPenalty
	}
	return h.sum(rule.Known(exploitPenalty, "Exploit", "exploit"), updated)
}

// attempt rolls for successes and adds them to a track.
func (g *Game) attempt(p *rule.Play, h *Cracker, way Way, t *Track) rule.Throw {
	r := rule.Roll{ID: string(way), Name: way.String(), By: h.Seat, Place: g.place(h), For: rule.Everyone, Sum: g.sumFor(h, way)}
	throw, seemed := g.roll(p, r, g.Guard(*t))
	successes := throw.Value()
	g.Last = Attempt{Way: way, Successes: successes, Gained: g.add(t, successes), Seemed: seemed.Value()}
	return throw
}

// intrude is a Crack or an Exploit: for access, and after that for a rootkit.
func (g *Game) intrude(p *rule.Play, h *Cracker, way Way) rule.Outcome {
	wasIn := g.In()
	throw := g.attempt(p, h, way, &g.Security)
	outcome, result := progress(g.Last.Gained)
	switch {
	case g.Last.Gained > 0 && g.Security.Total >= g.RootkitMark():
		g.Rootkit, outcome, result = Planted, getsRoot, "gets deep enough to plant a rootkit"
	case g.In() && !wasIn:
		outcome, result = getsIn, "gets in"
	}
	deed := "hammers at the security"
	if way == Exploit {
		deed = "looks for a flaw"
		if h.Stalled++; outcome.Success {
			h.Stalled = 0
		}
	}
	g.report(p, h, throw, outcome, deed, result)
	if !wasIn && g.In() {
		g.findData(p)
	}
	if way == Crack {
		h.Cracked, h.Evidence = true, true
	}
	h.Exposed, h.Rolled = true, true
	return outcome
}

func (g *Game) decrypt(p *rule.Play, h *Cracker) rule.Outcome {
	throw := g.attempt(p, h, Decrypt, &g.Encryption)
	outcome, result := progress(g.Last.Gained)
	if g.Encryption.Won() {
		outcome, result = decrypts, "breaks it"
	}
	g.report(p, h, throw, outcome, "works on the encryption", result)
	return outcome
}

func progress(gained int) (rule.Outcome, string) {
	if gained == 0 {
		return noProgress, "gets nowhere"
	}
	return gains.Of(gained), "makes headway"
}

// findData tells a hacker who has just got in of any encryption.
func (g *Game) findData(p *rule.Play) {
	if g.Scrambled() {
		p.Say(rule.Everyone, "The data is encrypted.").See("decrypt")
	}
}

// report writes the last attempt in the journal: how it went for everyone, and its count for those who may know.
func (g *Game) report(p *rule.Play, h *Cracker, throw rule.Throw, outcome rule.Outcome, deed, result string) {
	if p.Quiet {
		return
	}
	way := g.Last.Way
	entry := p.Say(rule.Everyone, "%s %s and %s.", h.Name, deed, result).With(throw).See(string(way))
	if outcome.Success {
		entry.As(rule.Good)
	}
	guard, total, goal, heading := "firewall", g.Security.Total, g.Security.Goal(), "firewall"
	switch {
	case way == Decrypt:
		guard, total, goal, heading = "encryption", g.Encryption.Total, DecryptLevel, "decrypt"
	case g.In() && outcome != getsIn:
		goal, heading = g.RootkitMark(), "rootkit"
	}
	p.Say(g.numbers(), "%s. %s.", g.Last.count(guard), standing(total, goal, g.Last.Gained)).See(heading)
	if !outcome.Success && g.hopelessFor(h, way) {
		p.Say(g.numbers(), "Without a bonus, %s can get nowhere with %s.", h.Name, way).As(rule.Bad).See("firewall")
	}
}

func (a Attempt) count(guard string) string {
	switch {
	case a.Successes == 0:
		return "No successes"
	case a.Successes == a.Gained:
		return successCount(a.Successes)
	case a.Gained == 0:
		return "The " + guard + " stops " + successCount(a.Successes)
	}
	return fmt.Sprintf("The %s stops %d of %d successes", guard, a.Successes-a.Gained, a.Successes)
}

func standing(total, goal, gained int) string {
	switch {
	case total >= goal:
		return fmt.Sprintf("That makes %d in all", total)
	case gained == 0:
		return fmt.Sprintf("Still %d to go", goal-total)
	}
	return fmt.Sprintf("That leaves %d to go", goal-total)
}

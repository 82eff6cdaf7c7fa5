package turbo

import (
	"slices"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Level is how well a roll went: all that a hacker is told of its successes.
type Level int

// The levels, at 1, 3 and 5 successes. As identities they are a basic user, an operator and a superuser.
const (
	Nothing Level = iota
	Scrap
	Full
	Everything
)

var (
	answers = []sheet.Option{
		{ID: "nothing", Label: "nothing"}, {ID: "scrap", Label: "a scrap"},
		{ID: "full", Label: "a full answer"}, {ID: "all", Label: "everything"},
	}
	identities = []sheet.Option{
		{ID: "none", Label: "nobody"}, {ID: "basic", Label: "a basic user"},
		{ID: "operator", Label: "an operator"}, {ID: "superuser", Label: "a superuser"},
	}
)

func levelOf(successes int) Level { return min(Level(successes+1)/2, Everything) }

// String is the level as what a host gives up.
func (l Level) String() string { return answers[l].Label }

// Identity is the level as whom the hacker passes for.
func (l Level) Identity() string { return identities[l].Label }

// successes is what a lead of one total over another is worth.
func (g *Game) successes(lead int) int {
	if lead == 0 && g.TiesSucceed {
		return 1
	}
	return max(lead, 0)
}

// Modifiers are the circumstances that change a host's difficulty. The first three add 1, and the rest take 1 away.
var Modifiers = []sheet.Option{
	{ID: "language", Label: "Unfamiliar language", Detail: harder},
	{ID: "icons", Label: "Unfamiliar iconography", Detail: harder},
	{ID: repeated, Label: "Repeated failures", Detail: harder},
	{ID: "tools", Label: "Tools made for it", Detail: easier},
	{ID: "inside", Label: "Inside information", Detail: easier},
	{ID: "team", Label: "Coordinated attackers", Detail: easier},
	{ID: "mind", Label: "A Great Mind’s help", Detail: easier},
}

const (
	harder   = "Difficulty +1"
	easier   = "Difficulty −1"
	repeated = "failures"
)

// Obstacles are the traits that can stand beside Security in a difficulty.
var Obstacles = []sheet.Option{
	{Label: "Barriers", Detail: "To break in"},
	{ID: "complexity", Label: "Complexity", Detail: "To search or sift it"},
	{ID: "camouflage", Label: "Camouflage", Detail: "To find or track it"},
	{ID: "speed", Label: "Speed", Detail: "To race a transfer"},
}

// Obstacle is the name and rating of the trait with an ID among Obstacles.
func (t *Traits) Obstacle(id string) (string, int) {
	switch id {
	case "complexity":
		return "Complexity", t.Complexity
	case "camouflage":
		return "Camouflage", t.Camouflage
	case "speed":
		return "Speed", t.Speed
	}
	return "Barriers", t.Barriers
}

// Circumstances is a term for each modifier that applies to the host.
func (h *Host) Circumstances() rule.Sum {
	var sum rule.Sum
	for _, m := range Modifiers {
		switch {
		case !slices.Contains(h.Modifiers, m.ID):
		case m.Detail == harder:
			sum = append(sum, rule.Known(1, m.Label, "modifiers"))
		default:
			sum = append(sum, rule.Known(-1, m.Label, "modifiers"))
		}
	}
	return sum
}

// Difficulty is what the host adds to its die.
func (h *Host) Difficulty() rule.Sum {
	name, rating := h.Obstacle(h.Against)
	return append(rule.Sum{
		rule.Secret(rule.Defence, h.Security, "Domain Security", "roll"),
		rule.Secret(rule.Defence, rating, name, "hosts"),
	}, h.Circumstances()...)
}

// oppose throws the defence's die against a hacker's total. Hackers never see it or its verdict, even where the
// numbers are open, or a Trojan would show.
func (g *Game) oppose(p *rule.Play, id, name string, sum rule.Sum, hackers rule.Throw) rule.Throw {
	r := rule.Roll{ID: id, Name: name, By: rule.Defender, Dice: dice.D6, Sum: sum, For: rule.Defence, Place: g.place(id)}
	if total := hackers.Peek(); !p.Quiet {
		r.Verdict = func(die, bonus int) (string, bool) { return g.verdict(total - die - bonus) }
	}
	return p.Roll(r)
}

// verdict words the hacker's lead from the defence's side, and says whether the defence held.
func (g *Game) verdict(lead int) (words string, held bool) {
	switch successes := g.successes(lead); {
	case successes > 0:
		return "giving up " + rule.Count(successes, "success", "successes"), false
	case lead < 0:
		return "winning by " + rule.Numeral(-lead), true
	}
	return "a tie", true
}

func (g *Game) roll(p *rule.Play, id, name string, sum rule.Sum) rule.Throw {
	return p.Roll(rule.Roll{ID: id, Name: name, By: g.seat(), Dice: dice.D6, Sum: sum, For: rule.Everyone, Place: g.place(id)})
}

// attempt is a roll against a host, once the dice have fallen.
type attempt struct {
	suite        Kind
	mine, theirs rule.Throw
	hide         []rule.Throw // the roll to hide, if there was one
	lead         int
	successes    int
	caughtBy     int // the margin by which the barrier identified the hacker, or 0
}

// maxDecoySuccesses is the most successes that a Decoy concedes. The hacker never sees the host's die, so a
// scrap looks like bad luck. A full answer that led nowhere would give the Decoy away.
const maxDecoySuccesses = 2

// attempt makes the basic roll. In Stealth Mode an extra die either hides the hacker or adds to it.
func (g *Game) attempt(p *rule.Play, id, name string, h *Hacker, k Kind) attempt {
	a, host := attempt{suite: k, mine: g.roll(p, id, name, h.sum(k))}, g.Host(h.At)
	switch {
	case h.Sneaking && g.StealthAdds:
		a.mine = rule.Combine(a.mine, g.roll(p, "hide", "Stealth die", nil), func(a, b int) int { return a + b })
	case h.Sneaking:
		a.hide = append(a.hide, g.roll(p, "hide", "Hide", h.sum(k)))
	}
	a.theirs = g.oppose(p, "host", "Host", host.Difficulty(), a.mine)
	if a.hide == nil {
		a.lead = a.mine.Minus(a.theirs).Value()
		a.caughtBy = max(-a.lead, 0)
	} else {
		against := a.theirs.Value()
		a.lead = a.mine.Value() - against
		a.caughtBy = a.hide[0].Read(func(hide int) int { return max(against-hide, 0) })
	}
	p.Settled()
	if a.successes = g.successes(a.lead); host.Decoy {
		a.successes = min(a.successes, maxDecoySuccesses)
	} else {
		g.Best = max(g.Best, a.successes)
	}
	// How much damage a crack did is secret, so any at all must raise the same doubt.
	host.Doubtful = host.Warned && a.successes > 0 && (a.successes <= maxDecoySuccesses || id == "crack")
	return a
}

// tell writes an attempt's sentence.
func (g *Game) tell(p *rule.Play, a *attempt, heading, format string, args ...any) {
	if p.Quiet {
		return
	}
	e := p.Say(rule.Everyone, format, args...).With(a.mine, a.theirs).See(heading)
	switch {
	case a.successes > 0:
		e.As(rule.Good)
	case a.lead < 0:
		e.As(rule.Bad)
	}
	if a.successes > 0 && g.Host(g.Mover().At).Decoy {
		p.Say(rule.Defence, "That came from the Decoy, so the scrap is false.").See("deception")
	}
}

var (
	tied   = rule.Outcome{Label: "A tie: nothing happens"}
	missed = rule.Outcome{Label: "Fails"}
	caught = rule.Outcome{Label: "Fails, and the host strikes back", Risk: "caught"}
	fooled = rule.Outcome{Label: "Seems to work, on the Decoy", Feigned: true}
)

// conclude plays out what follows any attempt, and returns its outcome, which is won if the attempt succeeded.
func (g *Game) conclude(p *rule.Play, h *Hacker, a *attempt, won rule.Outcome) rule.Outcome {
	host, outcome := g.Host(h.At), won
	switch {
	case a.successes > 0 && host.Decoy:
		outcome = fooled
	case a.successes > 0:
	case a.caughtBy > 0:
		outcome = caught
	case a.lead == 0:
		outcome = tied
	default:
		outcome = missed
	}
	if a.caughtBy > 0 {
		outcome.Risk = caught.Risk
	}
	if a.lead < 0 {
		host.countFailure(p)
	}
	if a.hide != nil {
		h.tellHiding(p, a.caughtBy == 0, a.hide...)
	}
	if a.caughtBy > 0 {
		g.counter(p, h, host, a.suite, a.caughtBy)
	}
	g.challenge(p, h, host)
	return outcome
}

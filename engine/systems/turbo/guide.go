package turbo

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// maxMain is how many actions fit under the thumb.
const maxMain = 3

// Towards implements rule.Guide: the next step to the goal comes first, after any emergency. It goes by what the hackers
// believe, so that the GM's screen leads the same way as theirs.
func (g *Game) Towards(objectives []string, actions []rule.Action) {
	if len(objectives) == 0 || len(actions) == 0 || g.Mover().Downtime {
		return
	}
	if !g.Partial {
		g = g.SeenBy(rule.Hacker).(*Game)
	}
	h := g.Mover()
	if host, deed := g.aim(objectives); host != nil {
		rule.PutFirst(actions, g.step(h, host, deed))
	}
	rule.PutFirst(actions, g.emergency(h))
	room := maxMain
	for i := range actions {
		if a := &actions[i]; a.Placement == rule.Main {
			if room--; room < 0 {
				a.Placement = rule.More
			}
		}
	}
}

// aim is the deed to work on next. It stays with the host that the player has picked, while that has work left.
func (g *Game) aim(objectives []string) (*Host, string) {
	faced := g.Host(g.Mover().At)
	for _, objective := range objectives {
		if deed, here := strings.CutPrefix(objective, faced.ID+"/"); here {
			return faced, deed
		}
	}
	host, deed := g.objective(rule.BotView{Goal: rule.Goal{Objectives: objectives}})
	if host != nil && !slices.Contains(objectives, host.ID+"/"+deed) && faced.mayHideTrail() {
		return faced, deed
	}
	return host, deed
}

// step is the bot's next move towards a deed, unless a forged identity gets it with no roll.
func (g *Game) step(h *Hacker, host *Host, deed string) rule.Command {
	if needed := Level(sheet.Index(answers, deed)); host.ID == h.At && needed > Nothing && h.Identity >= needed && host.Real.Won < needed {
		return do("take", "")
	}
	return g.pursue(h, host, deed)
}

package bot

import (
	"slices"

	"hackdeck/engine/odds"
	"hackdeck/engine/rule"
)

// Random plays any legal move. It is the yardstick for a system's own bot.
type Random struct{}

// Move implements rule.Bot.
func (Random) Move(m rule.BotView) rule.Command {
	actions := slices.DeleteFunc(m.Game.Actions(m.Seat), func(a rule.Action) bool { return a.Why != "" })
	for _, i := range m.Rand.Perm(len(actions)) {
		actions[i].Seat = m.Seat
		c, err := actions[i].Command(nil)
		if err == nil {
			_, err = odds.Preview(m.Game, c, nil)
		}
		if err == nil {
			return c
		}
	}
	return rule.Command{}
}

// Choose implements rule.Bot.
func (Random) Choose(m rule.BotView, ask *rule.Ask) int {
	low, high := ask.Range()
	return low + m.Rand.IntN(high-low+1)
}

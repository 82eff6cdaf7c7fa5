package trial

import (
	"slices"
	"strings"

	"hackdeck/engine/custom"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// maxSteps is how long the bots may take to come to a program.
const maxSteps = 100

// approach finds a state in which the program is running, such as the one where the hacker has come to its node.
func (t *trial) approach(code string, onHacker bool) error {
	state := t.state.Clone()
	p, rng := t.play()
	p.Quiet = true
	err := rule.Try(func() {
		for range maxSteps {
			running := state.Game.Running()
			if i := slices.IndexFunc(running, func(r rule.Running) bool { return r.Code == code && !r.Idle }); i >= 0 {
				t.state, t.running = state, running[i]
				return
			}
			status := state.Game.Status()
			if status.Over != "" {
				return
			}
			known := t.referee.BotView(&state, status.Turn)
			known.Rand = rng
			c := t.referee.System.Bot.Move(known)
			if c.Seat = status.Turn; c.Action == "" {
				return
			}
			p.Begin(c)
			state.Game.Do(p, c)
		}
	})
	if err != nil || t.running.Custom != nil {
		return err
	}
	return t.force(code, onHacker)
}

// force has a program run where the rules would not.
func (t *trial) force(code string, onHacker bool) error {
	for trail := range sheet.Of(t.state.Game).All() {
		if c, ok := trail.Field().Data.(*rule.Custom); ok && c.Code == code {
			self, _, _ := strings.Cut(trail.Path(), ".custom.")
			t.running = rule.Running{Custom: c, Owner: rule.Defender, Known: rule.Defence, Holder: trail[max(len(trail)-3, 0)].Label, Self: self}
			if onHacker {
				t.running.Owner, t.running.Known = rule.Hacker, rule.Hackers
			}
			t.state.Game, t.Idle = forced{t.state.Game, t.running}, true
			return nil
		}
	}
	return errNotInGame
}

// forced is a game in which one program runs, whatever its rules say.
type forced struct {
	rule.Game
	as rule.Running
}

func (f forced) Clone() rule.Game                { return forced{f.Game.Clone(), f.as} }
func (f forced) SeenBy(seat rule.Seat) rule.Game { return forced{f.Game.SeenBy(seat), f.as} }

func (f forced) Running() []rule.Running {
	for _, c := range custom.Customs(f.Game) {
		if c.ID == f.as.ID {
			f.as.Custom = c
			return []rule.Running{f.as}
		}
	}
	return nil
}

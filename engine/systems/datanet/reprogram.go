package datanet

import (
	"fmt"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// slowReprogram is how many turns it takes to type the commands in.
const slowReprogram = 6

// slot names a program in the arguments of Reprogram.
func slot(p Program) string {
	if p >= programCount {
		return "custom-" + strconv.Itoa(int(p-programCount))
	}
	return p.Key()
}

// loadout is a tick box for each of the user's programs: whether it is to run.
func (u *User) loadout() []rule.Param {
	var params []rule.Param
	for p := range CustomProgram(len(u.Custom)) {
		if !u.has(p) {
			continue
		}
		param := rule.Param{ID: slot(p), Kind: sheet.Flag, Default: sheet.On(!u.Stored.Has(p))}
		if p < programCount {
			param.Label = "Run " + p.String()
		} else {
			param.Label = "Run " + u.Custom[p-programCount].Name
		}
		param.Hint = fmt.Sprintf("Uses %d of your %d CPU.", u.size(p), u.CPU)
		if u.SkillPlugs && u.ToHand.Has(p) {
			param.Hint += " It is not on a skill plug, so it takes 6 turns to load."
		}
		params = append(params, param)
	}
	return params
}

// swapsQuickly reports whether the change takes one action: all that it loads is on skill plugs.
func (u *User) swapsQuickly(stored Set) bool {
	return u.Kind == Plug && u.SkillPlugs && u.ToHand&^stored == 0
}

func (g *Game) reprogram(p *rule.Play, u *User, c rule.Command) rule.Outcome {
	var stored Set
	for program := range CustomProgram(len(u.Custom)) {
		stored = stored.with(program, u.has(program) && !c.Flag(slot(program)))
	}
	switch load := u.loadWithout(stored); {
	case stored == u.Stored:
		p.Refuse("Nothing has changed yet. Tick the programs to run.")
	case load > u.CPU:
		p.Refuse(fmt.Sprintf("Those programs need %d CPU, and %s has %d.", load, u.Name, u.CPU))
	}
	if u.Wanted, u.Typing = stored, 1; !u.swapsQuickly(stored) {
		u.Typing = slowReprogram
		p.Say(u.Seat.Side(), "%s starts reprogramming by hand. It will take 6 turns.", u.Name).See("reprogram")
	}
	g.typeOn(p, u)
	return done
}

// typeOn spends one turn of a Reprogram.
func (g *Game) typeOn(p *rule.Play, u *User) {
	if u.Typing--; u.Typing > 0 {
		return
	}
	u.Stored, u.ToHand, u.Wanted, u.Poise = u.Wanted, u.ToHand&u.Wanted, 0, 0
	if p.Quiet {
		return
	}
	running := u.Summary()
	if running == "" {
		running = "nothing"
	}
	p.Say(u.Seat.Side(), "%s has reprogrammed, and now runs %s.", u.Name, running).See("reprogram")
}

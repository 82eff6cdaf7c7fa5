package play

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
)

// Hidden reports whether an address is behind the curtain: all are while the device is being passed, and all but their
// own table while a player has it.
func Hidden(env *shell.Env, fragment string) bool {
	holder := env.Store.Holder()
	return holder.Curtain || holder.Guarded() && fragment != Link(holder.Run)
}

// Curtain is the screen that stands in for a Hidden address.
func Curtain(env *shell.Env, fragment string) kit.Screen {
	holder := env.Store.Holder()
	c := &curtain{env: env, holder: holder, asked: fragment}
	if game, err := openGame(env, holder.Run); err == nil { // without it the curtain still holds
		c.run = game
		game.show(func() {})
	}
	return c
}

// curtain shows nothing of the run, since even its last entry could tell one side what the other has seen.
type curtain struct {
	env    *shell.Env
	holder save.Holder
	asked  string // the address behind it
	run    *game  // kept going for the table screen and the live table, or nil
}

// View implements kit.Screen.
func (c *curtain) View() g.Node {
	to, from := c.holder.Seat, c.holder.From
	title, other := "Pass the phone to "+person(to), kit.Button("Back to "+person(from), c.lift(from), kit.Once())
	if !c.holder.Curtain {
		title, other = "This page is for the GM", kit.Button("I am the GM", c.lift(rule.GM), kit.Once())
	}
	return h.Main(h.Class("curtain"),
		kit.Div("drape", kit.IconHidden, h.H1(g.Text(title))),
		h.Div(h.Class("dock"), g.Attr("data-refocus"), kit.Primary("I am "+person(to), c.lift(to), kit.Once()), other,
			g.If(c.holder.Curtain && to != rule.GM && from != rule.GM, kit.Button("I am the GM", c.lift(rule.GM), kit.Once()))),
	)
}

// lift opens the address that was asked for to the GM, and their own table to a player.
func (c *curtain) lift(seat rule.Seat) func() {
	return func() {
		if seat == rule.GM {
			hold(c.env, save.Holder{}, c.asked)
		} else {
			hold(c.env, save.Holder{Seat: seat, Run: c.holder.Run}, Link(c.holder.Run))
		}
	}
}

// Heard implements kit.Listener.
func (c *curtain) Heard(message string) {
	if c.run != nil {
		c.run.Heard(message)
	}
}

// StorageChanged implements kit.Watcher.
func (c *curtain) StorageChanged() {
	if c.run != nil {
		c.run.catchUp()
	}
}

// Leave implements kit.Leaver.
func (c *curtain) Leave() {
	if c.run != nil {
		c.run.Leave()
	}
}

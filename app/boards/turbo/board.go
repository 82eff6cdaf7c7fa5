// Package turbo draws the Turbo board: host cards on top, the hacker's rack of suites below, and the state of the link
// between them.
package turbo

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/turbo"
	"hackdeck/engine/view"
)

const iconBolt kit.Icon = "M13 3L5 14h6l-1 7 8-11h-6z"

// Board is how Turbo looks.
var Board = kit.Board{Icon: iconBolt, New: func() kit.Picture { return picture{} }}

type picture struct{}

// scene is one painting's view of the game, around the hacker whose turn it is.
type scene struct {
	table  kit.Table
	game   *turbo.Game
	hacker *turbo.Hacker
	host   *turbo.Host // the one faced
	gm     bool
}

func sceneOf(t kit.Table) scene {
	v := t.View()
	game := v.Game.(*turbo.Game)
	return scene{t, game, game.Mover(), game.Host(game.Mover().At), v.Seat == rule.GM}
}

// Draw implements kit.Picture.
func (picture) Draw(t kit.Table) g.Node {
	s := sceneOf(t)
	if s.hacker.Downtime {
		return kit.Div("turbo", s.link(), s.workbench())
	}
	if foe := s.game.Foe(s.hacker); foe != nil {
		return kit.Div("turbo", s.hosts(), s.duel(foe), s.link(), s.rack())
	}
	return kit.Div("turbo", s.hosts(), s.difficulty(), s.link(), s.rack())
}

// Prompt implements kit.Prompter. A dozen countermeasures fit on a phone only two abreast.
func (picture) Prompt(t kit.Table, prompt *view.Prompt) g.Node {
	if len(prompt.Options) < 3 {
		return nil
	}
	var tiles g.Group
	for i, o := range prompt.Options {
		tiles = append(tiles, h.Button(h.Type("button"), h.Class("tile"), t.Answer(i), kit.Words(o.Label, o.Detail)))
	}
	return kit.Div("turbo-choices", tiles)
}

// numbers reports whether the viewer's game holds the target's numbers.
func (s scene) numbers() bool { return s.gm || s.game.Open }

// tap is a button that takes an action, and is disabled while that is not on offer.
func (s scene) tap(class, id, on string, children ...g.Node) g.Node {
	a, listed := rule.FindAction(s.table.View().Actions, id, on)
	return kit.Tap(class, func() { s.table.Take(a) }, g.If(!listed || a.Why != "", h.Disabled()), g.Group(children))
}

// link is the line between hosts and rack: how the hacker is connected, and what has befallen them. The viewer's game
// holds only what they may know.
func (s scene) link() g.Node {
	who, class, words := s.hacker, "off", "Offline"
	switch {
	case who.Downtime:
		words = "Downtime"
	case !who.Online:
	case who.Identity > turbo.Nothing:
		class, words = "on", "As "+who.Identity.Identity()
	case who.Sneaking:
		class, words = "hidden", "Stealth Mode"
	default:
		class, words = "on", "Online"
	}
	var t kit.Tags
	t.Add(who.Left > 0, kit.Warn, "Cut off in "+kit.Itoa(who.Left))
	t.Add(who.Traced, kit.Danger, "Traced")
	t.Add(who.Worms > 0, kit.Danger, "Worms "+kit.Itoa(who.Worms))
	t.Add(who.Spawn > 0, kit.Danger, "Spawn")
	t.Add(who.BurntProcessor+who.BurntMemory > 0, kit.Danger, "Overloaded")
	t.Add(who.Derezzed, kit.Warn, "Derezzed")
	t.Add(who.Brainwashed, kit.Warn, "Brainwashed")
	for _, condition := range who.Conditions {
		t.Add(true, kit.Warn, condition)
	}
	clock := "Round " + kit.Itoa(s.game.Round+1)
	if who.Downtime {
		clock = kit.Dotted("Month "+kit.Itoa(who.Months+1), turbo.Dollars(who.Spent)+" spent")
	}
	if len(s.game.Hackers) > 1 {
		words = kit.Dotted(who.Name, words)
	}
	return kit.Div("turbo-link "+class, h.Strong(g.Text(words)), g.Group(t), kit.Span("wire", ""), kit.Span("detail", clock))
}

// duel shows a host's defender in place of its difficulty, which leaves room for the rack that they are attacking.
func (s scene) duel(foe *turbo.Host) g.Node {
	r, initiative, suites := &foe.Rival, "Your initiative is "+kit.Itoa(s.hacker.Initiative()), ""
	if s.numbers() {
		initiative = "Initiative " + kit.Itoa(r.Initiative()) + " against " + kit.Itoa(s.hacker.Initiative())
	}
	if s.gm {
		suites = kit.Itoa(r.Suites-foe.RivalDown) + "/" + kit.Itoa(r.Suites) + " suites"
		if foe.RivalDisarmed {
			suites += ", no Cracking"
		}
	}
	return kit.Div("turbo-duel", iconBolt, h.Strong(g.Text("Duel: "+r.Name)), kit.Span("detail", kit.Dotted(suites, initiative)))
}

package turbo

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/turbo"
)

// link runs from the rack through the barrier to the host. The hacker's token sits on it, as far as they have got.
func (s scene) link(avatar g.Node) g.Node {
	class, words := connection(s.hacker)
	foe, hidden := s.game.Foe(s.hacker), len(s.game.Hosts)-maxShown
	_, canAdd := rule.FindAction(s.View().Actions, "host", "")
	beside := kit.Div("turbo-flags", s.conditions())
	if foe != nil {
		beside = s.rival(foe)
	}
	return kit.Div("turbo-link "+class,
		g.If(hidden > 0, piece.Button(s, "turbo-more", s.showHosts, g.Text(kit.Itoa(hidden)+" more"))),
		s.barrier(),
		g.If(canAdd, s.control("turbo-new", "host", "", kit.IconPlus, kit.Span("spoken", "New host"))),
		piece.Button(s, "turbo-status", s.showLink, kit.Words(words, kit.Dotted(s.nameInTeam(), "Round "+kit.Itoa(s.game.Round+1)))),
		kit.Div("turbo-cable", piece.Spark(s.View()), h.Div(h.ID("turbo-token"), avatar)),
		beside,
	)
}

// connection is how a hacker is connected, as a class and in words.
func connection(who *turbo.Hacker) (class, words string) {
	switch {
	case !who.Online:
		return "offline", "Offline"
	case who.Identity > turbo.Nothing:
		return "inside", "In as " + who.Identity.Identity()
	case who.Sneaking:
		return "inside sneaking", "Stealth Mode"
	}
	return "online", "Online"
}

// nameInTeam is the hacker's name, if there are others to tell them from.
func (s scene) nameInTeam() string {
	if len(s.game.Hackers) > 1 {
		return s.hacker.Name
	}
	return ""
}

// barrier is the wall across the link, with what the host adds to its die for those who may know it.
func (s scene) barrier() g.Node {
	modifier := s.host.Circumstances().Total()
	class, words := "turbo-barrier", "Difficulty unknown"
	switch trait, rating := s.host.Obstacle(s.host.Against); {
	case s.host.Apparent().Crashed:
		class, words = class+" down", "Barrier down"
	case s.numbers():
		words = "Security " + kit.Itoa(s.host.Security) + " + " + trait + " " + kit.Itoa(rating) + rule.Added(modifier)
	case modifier != 0:
		words = "Difficulty " + rule.Signed(modifier)
	}
	return piece.Button(s, class, s.showBarrier, kit.Span("title", words))
}

// rival is the host's own hacker, who has come out to duel.
func (s scene) rival(foe *turbo.Host) g.Node {
	state := "is duelling you"
	if s.gm {
		state = kit.Itoa(foe.Rival.Suites-foe.RivalDown) + "/" + kit.Itoa(foe.Rival.Suites) + " suites"
		if foe.RivalDisarmed {
			state += ", no Cracking"
		}
	} else if s.Still() || len(s.game.Hackers) > 1 {
		state = "in a duel"
	}
	return piece.Button(s, "turbo-rival", s.showLink, piece.Hex("rival", kit.Danger, piece.Mask),
		h.Span(h.Class("words"), piece.Name(foe.Rival.Name), g.Text(" "), kit.Span("detail", state)))
}

// conditions is what has befallen the hacker outside the rack. The viewer's game holds only what they may know.
func (s scene) conditions() g.Node {
	var t kit.Tags
	who := s.hacker
	t.Add(who.Left > 0, kit.Warn, "Cut off in "+rule.Count(who.Left, "round", "rounds"))
	t.Add(who.Traced, kit.Danger, "Traced")
	t.Add(who.BurntProcessor > 0, kit.Danger, "Overloaded")
	t.Add(who.Derezzed, kit.Warn, "Derezzed")
	t.Add(who.Brainwashed, kit.Warn, "Brainwashed")
	for _, condition := range who.Conditions {
		t.Add(true, kit.Warn, condition)
	}
	return g.Group(t)
}

// infections is the rack's pests as tags, for where the rack does not show them.
func (s scene) infections() g.Node {
	var t kit.Tags
	for _, p := range pestsOf(s.hacker) {
		t.Add(true, kit.Danger, p.name+": "+p.harm)
	}
	return g.Group(t)
}

// troubles names all that ails the hacker, so that a sheet can explain each.
func troubles(who *turbo.Hacker) string {
	var names []string
	add := func(applies bool, name string) {
		if applies {
			names = append(names, name)
		}
	}
	add(who.Left > 0, "hunter-killers")
	add(who.Traced, "Tracer")
	add(who.BurntProcessor > 0, "Overload")
	add(who.Derezzed, "Derezz")
	add(who.Brainwashed, "Psycho")
	for _, p := range pestsOf(who) {
		add(true, p.name)
	}
	return strings.Join(names, ", ")
}

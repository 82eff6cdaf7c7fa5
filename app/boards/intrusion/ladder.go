package intrusion

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// maxDiamonds is how many fit under a ladder. The count beside them is always whole.
const maxDiamonds = 5

// The drawings of security, each in a hexagon on a 48-unit square.
const (
	hexagon = `<svg viewBox="0 0 48 48"><path class="shell" d="M24 2l19 11v22L24 46 5 35V13z"/>`
	eye     = hexagon + `<path d="M11 24q13-14 26 0-13 14-26 0z"/><circle cx="24" cy="24" r="3.5"/></svg>`
	person  = hexagon + `<path d="M15 33c1-9 17-9 18 0"/><circle cx="24" cy="18" r="4"/></svg>`
)

// system is one of the game's Hosts: its ladder with all that stands on it, over its name.
func (s scene) system(i int) g.Node {
	d := s.climber(i)
	current := d.Host == s.here.Host
	class := classes("intrusion-system", when(d.Number == 0, "unknown"), when(d.Obstacle() != "", "away"), when(!d.Up(), "down"))
	line := s.label(d)
	if d.Vulnerabilities+d.Planted > 0 && d.Obstacle() == "" && (current || s.state(d) == "") {
		line = ways(d)
	}
	return piece.Button(s, class, func() { s.visit(i) }, g.If(current, h.Aria("current", "true")),
		h.Span(h.Class("intrusion-ladder"), h.Aria("hidden", "true"),
			rungs(d, current), outage(d), s.sweep(d), s.guard(d), badges(d), s.tokens(d)),
		h.Span(h.Class("intrusion-caption"),
			h.Span(h.Class("title"), g.Attr("dir", "auto"), g.Text(d.Name)), g.Text(" "), line),
		kit.Span("spoken", s.spoken(d)),
	)
}

// climber is whose ladder a system shows: the followed hacker's, unless only a crewmate is working on it.
func (s scene) climber(i int) intrusion.Session {
	d := s.session(i)
	for seat := range s.game.Seats() {
		if other := s.game.Here(seat); other.Host == d.Host && d.Host != s.here.Host {
			return other
		}
	}
	return d
}

// rungs is the access levels, the highest on top. Those that hold a file or a control say so.
func rungs(d intrusion.Session, current bool) (nodes g.Group) {
	for level := intrusion.Administrator; level > intrusion.Denied; level-- {
		class := classes("intrusion-rung", when(level <= d.Access, "held"),
			when(current && level == d.Access, "here"), when(current && level == d.Access+1, "next"))
		name := level.String()
		if level == intrusion.Administrator {
			name = "Admin"
		}
		icon, note := prize(d, level)
		nodes = append(nodes, h.Span(h.Class(class), h.B(g.Text(name), g.If(icon != "", icon)), g.If(current && note != "", h.Small(g.Text(note)))))
	}
	return nodes
}

// prize is the best reason to climb to a level, if the system has one of its own.
func prize(d intrusion.Session, level intrusion.Access) (icon kit.Icon, words string) {
	for _, a := range d.Activities {
		switch {
		case a.Level() != level:
		case !slices.Contains(d.Done, a.ID):
			return iconFile, a.Name
		default:
			icon, words = kit.IconTick, a.Name
		}
	}
	if words == "" && d.Firewall && level == d.Gateway() {
		return "", "The way through"
	}
	return icon, words
}

// outage is the sign on a system that is not working.
func outage(d intrusion.Session) g.Node {
	icon := iconPower
	switch {
	case d.Up():
		return nil
	case d.Ruin == intrusion.BurntOut:
		icon = iconFlame
	case d.Ruin == intrusion.Corrupted:
		icon = kit.IconClose
	}
	return h.Span(h.Class("intrusion-outage"), icon)
}

// sweep passes over a system that has just been scanned, even if that found nothing. A new ID plays it again.
func (s scene) sweep(d intrusion.Session) g.Node {
	v := s.View()
	scanned := slices.ContainsFunc(v.LastStep(), func(e rule.Entry) bool { return e.Rule == "scan" })
	return g.If(scanned && d.Number == s.game.Hackers[s.game.Acting].At, h.I(h.ID("sweep-"+kit.Itoa(v.Entries)), h.Class("intrusion-sweep")))
}

// guard is a system's security, once the viewer knows of it: from its stats, or from having been fought there.
func (s scene) guard(d intrusion.Session) g.Node {
	fight := d.Host == s.here.Host && fighting(s.View())
	met := fight || d.Fought || d.Expulsions > 0
	if !d.Up() || !d.Defended() && !(met && s.game.StatsHidden) {
		return nil
	}
	drawing, count := eye, len(d.Guardians)+min(d.Person, 1)
	if d.Person > 0 && len(d.Guardians) == 0 {
		drawing = person
	}
	unknown := s.isGM() && !met && (!s.game.OpenStats || d.Number == 0)
	class := classes("intrusion-guard", when(met, "awake"), when(fight, "fighting"), when(unknown, "unknown"))
	return h.Span(h.Class(class), g.Raw(drawing), g.If(count > 1, h.B(g.Text(kit.Itoa(count)))))
}

// badges are what the crew has left running in a system. The tags say the same in words.
func badges(d intrusion.Session) g.Node {
	var nodes g.Group
	for _, f := range d.Footholds {
		if f.Rootkit != intrusion.NoRootkit {
			nodes = append(nodes, h.I(g.If(f.Rootkit == intrusion.Removed, h.Class("removed")), piece.Key))
		}
		for _, e := range f.Effects {
			icon := iconSlow
			if e.Unstable {
				icon = iconUnstable
			}
			nodes = append(nodes, h.I(icon))
		}
	}
	const room = 3
	return g.If(nodes != nil, h.Span(h.Class("intrusion-badges"), nodes[:min(len(nodes), room)]))
}

// tokens is the hackers who are working on a system, each at their rung. A token keeps its ID while it stays on one
// ladder, so that it slides up and down.
func (s scene) tokens(d intrusion.Session) (nodes g.Group) {
	var names []string
	for i := range s.game.Hackers {
		names = append(names, s.game.Hackers[i].Name)
	}
	for _, ally := range s.View().Story.Allies {
		names = append(names, ally.Name) // so that the letters are those of the roster
	}
	avatars, onRung := kit.Avatars(names), [intrusion.Administrator + 1]int{}
	for seat := range s.game.Seats() {
		if own := s.game.Here(seat); own.Host == d.Host {
			nodes = append(nodes, h.Span(h.ID("token-"+kit.Itoa(int(seat))+"-"+kit.Itoa(d.Number)), h.Class("intrusion-token"),
				h.Data("rung", kit.Itoa(int(own.Access))), h.Data("place", kit.Itoa(onRung[own.Access])), avatars[seat-rule.Hacker]))
			onRung[own.Access]++
		}
	}
	return nodes
}

// ways is the vulnerabilities in hand: solid diamonds for those found, and hollow ones for those planted.
func ways(d intrusion.Session) g.Node {
	count := d.Vulnerabilities + d.Planted
	var diamonds g.Group
	for i := range min(count, maxDiamonds) {
		diamonds = append(diamonds, h.I(g.If(i >= d.Vulnerabilities, h.Class("planted"))))
	}
	return h.Span(h.Class("intrusion-ways"), diamonds, h.Span(g.Text(rule.Count(count, "way in", "ways in"))))
}

// label is the line under a system's name.
func (s scene) label(d intrusion.Session) g.Node {
	state := s.state(d)
	var icon, kind g.Node
	switch {
	case d.Number == 0 || d.Masked():
		icon = kit.IconHidden
	case d.Firewall:
		icon = iconFirewall
	}
	if d.Firewall && state == "" {
		state = "firewall"
	} else if d.Firewall && !d.Masked() {
		kind = kit.Span("kind", "firewall · ")
	}
	if state == "" && !s.game.StatsHidden {
		state = "Complexity " + kit.Itoa(d.Complexity)
	}
	return g.If(state != "", h.Span(h.Class("intrusion-state"), icon, h.Span(kind, g.Text(state))))
}

// state is a word or two on how a system stands, or "" if it is simply there to be hacked.
func (s scene) state(d intrusion.Session) string {
	switch {
	case d.Ruin == intrusion.BurntOut:
		return "burnt out"
	case d.Ruin == intrusion.Corrupted:
		return "corrupted"
	case d.Down > 0:
		return "down"
	case d.Number == 0:
		return "hidden"
	case !d.Reached:
		return "no contact"
	case d.Masked():
		return "disguised"
	case d.Firewall && d.Access >= d.Gateway():
		return "passed"
	}
	return ""
}

// spoken is what the ladder shows, for a screen reader.
func (s scene) spoken(d intrusion.Session) string {
	var sentences []string
	for seat := range s.game.Seats() {
		if own := s.game.Here(seat); own.Host == d.Host {
			sentences = append(sentences, own.Hacker.Name+" is "+standing(own)+".")
		}
	}
	if sentences == nil && d.Access > intrusion.Denied {
		sentences = append(sentences, d.Access.String()+" access.")
	}
	return " " + strings.Join(sentences, " ") + when(s.guard(d) != nil, " It has security.")
}

// standing says where a hacker is on a ladder, and with what: "in as Guest, with 2 vulnerabilities".
func standing(d intrusion.Session) string {
	words := "outside"
	if d.Access > intrusion.Denied {
		words = "in as " + d.Access.String()
	}
	return words + when(d.Vulnerabilities > 0, ", with "+intrusion.Vulnerabilities(d.Vulnerabilities))
}

package turbo

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/systems/turbo"
)

// maxShown is how many hosts stand on the board: the one faced, and one on either side.
const maxShown = 3

// tower is a host's three levels, which the style sheet lights as far as they are won.
const tower = `<span class="rung"><span>Everything</span></span><span class="rung"><span>Full answer</span></span><span class="rung"><span>Scrap</span></span>`

// skyline is the rest of the net, far off behind the hosts.
const skyline = `<svg class="turbo-skyline" viewBox="0 0 120 40" preserveAspectRatio="none" aria-hidden="true"><path d="M0 40V24h6V12h7v16h4V18h3V5h6v25h5V21h8v19h42V25h6V9h5v11h4v9h5V3h6v14h4v9h5V15h4v25z"/></svg>`

const cracks = `<svg class="cracks" viewBox="0 0 20 60" preserveAspectRatio="none"><path d="M12 0L7 11l7 8-8 12 6 9-4 8 3 12M14 19l6 3M6 31l-6 2"/></svg>`

// hosts is the host faced, between its neighbours. Each keeps its ID, so that they slide along at a switch.
func (s scene) hosts(avatars []g.Node) g.Node {
	all, at := s.game.Hosts, s.placeOf(s.host)
	var towers g.Group
	for i := range all {
		ahead, place := (i-at+len(all))%len(all), ""
		switch {
		case ahead == 0:
			place = "middle"
		case len(all) == 2 && i < at, len(all) > 2 && ahead == len(all)-1:
			place = "left"
		case ahead == 1:
			place = "right"
		default:
			continue
		}
		towers = append(towers, h.Div(h.ID("host-"+kit.Itoa(i)), h.Class("turbo-place "+place), s.drawHost(&all[i], avatars)))
	}
	return kit.Div("turbo-hosts", g.Raw(skyline), towers)
}

func (s scene) drawHost(host *turbo.Host, avatars []g.Node) g.Node {
	apparent := host.Apparent()
	class := "turbo-host won-" + kit.Itoa(int(apparent.Won))
	switch {
	case !s.game.Found(host):
		class += " unfound"
	case apparent.Crashed:
		class += " crashed"
	case host.Decoy:
		class += " decoy"
	}
	var teammates g.Group
	for i := range s.game.Hackers {
		if other := &s.game.Hackers[i]; i != s.seat && other.Online && other.At == host.ID {
			teammates = append(teammates, avatars[i])
		}
	}
	drawing := g.Group{
		h.Span(h.Class("words"), piece.Name(host.Name), g.Text(" "), kit.Span("detail", s.standing(host))),
		g.If(host == s.host && host.Scenery != "", h.Span(h.Class("note"), g.Attr("dir", "auto"), g.Text(host.Scenery))),
		h.Span(h.Class("turbo-tower"), h.Aria("hidden", "true"), g.Raw(tower),
			g.If(apparent.Damage > 0 || apparent.Crashed, g.Raw(cracks)),
			g.If(host.Alerted && !apparent.Crashed, piece.Hex("alert-"+kit.Itoa(s.placeOf(host)), kit.Warn, piece.Eye)),
			g.If(len(teammates) > 0, h.Span(h.Class("teammates"), teammates)),
		),
		g.If(apparent.Won > turbo.Nothing, kit.Span("spoken", "Has given "+apparent.Won.String()+".")),
	}
	if host == s.host {
		return piece.Button(s, class+" faced", s.showHost, drawing)
	}
	return s.control(class, "face", host.ID, drawing)
}

func (s scene) placeOf(host *turbo.Host) (i int) {
	for &s.game.Hosts[i] != host {
		i++
	}
	return i
}

// standing is what has happened to a host, or until then the suite that it needs.
func (s scene) standing(host *turbo.Host) string {
	var decoy, damage, alerted string
	apparent := host.Apparent()
	switch {
	case !s.game.Found(host):
		return "Not found yet"
	case apparent.Crashed:
		return "Crashed"
	case apparent.Damage > 0 && s.gm:
		damage = "Damage " + kit.Itoa(apparent.Damage) + "/" + kit.Itoa(host.Integrity)
	case apparent.Damage > 0:
		damage = "Damaged"
	}
	if host.Decoy {
		decoy = "Decoy"
	}
	if host.Alerted {
		alerted = "Alerted"
	}
	if news := kit.Dotted(decoy, damage, alerted); news != "" {
		return news
	}
	if host.Suite == "" {
		return "Any suite works"
	}
	return "Needs " + s.hacker.SuiteFor(host).String()
}

package intrusion

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// What a phone has room for. Up to roomForAny systems are drawn however they are linked.
const (
	roomForAny = 3
	maxLadders = 4
	maxLayers  = 3
	maxInLayer = 2
)

// arrange sorts the systems into layers from the outside in, by their places in the game's Hosts. Where there are too
// many, it keeps those nearest to the hacker and the rest of the crew, and returns the others apart.
func arrange(game *intrusion.Game, here intrusion.Session) (layers [][]int, rest []int) {
	order := make([]int, len(game.Hosts))
	for i := range order {
		order[i] = i
	}
	distance := func(i int) int {
		switch d := &game.Hosts[i]; {
		case d == here.Host:
			return -2
		case slices.ContainsFunc(game.Hackers, func(h intrusion.Intruder) bool { return h.At == d.Number }):
			return -1
		case d.Depth == here.Depth:
			return 2 // the ways in and on matter more than a neighbour
		default:
			return max(d.Depth-here.Depth, here.Depth-d.Depth)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return distance(a) - distance(b) })
	drawn := 0
	for _, i := range order {
		at := slices.IndexFunc(layers, func(layer []int) bool { return game.Hosts[layer[0]].Depth == game.Hosts[i].Depth })
		full := drawn == maxLadders || at < 0 && len(layers) == maxLayers || at >= 0 && len(layers[at]) == maxInLayer
		switch {
		case full && len(order) > roomForAny:
			rest = append(rest, i)
			continue
		case at < 0:
			layers = append(layers, []int{i})
		default:
			layers[at] = append(layers[at], i)
			slices.Sort(layers[at])
		}
		drawn++
	}
	inwards := func(a, b int) int { return cmp.Or(game.Hosts[a].Depth-game.Hosts[b].Depth, a-b) }
	slices.SortStableFunc(rest, inwards)
	slices.SortStableFunc(layers, func(a, b []int) int { return inwards(a[0], b[0]) })
	return layers, rest
}

// network is the rig, and a line from it through each layer. The line is lit as far as the hacker can reach.
func (s scene) network(layers [][]int) g.Node {
	nodes, ladders, depth := g.Group{h.Span(h.Class("intrusion-rig"), piece.Rig)}, 0, -1
	for _, layer := range layers {
		reached := slices.ContainsFunc(layer, func(i int) bool { return s.session(i).Reached })
		next := s.game.Hosts[layer[0]].Depth
		nodes = append(nodes,
			h.I(h.Class(classes("intrusion-link", when(reached, "lit"), when(next > depth+1, "skips"),
				when(next <= s.here.Depth && s.underScan(), "scanned")))),
			kit.Div(classes("intrusion-layer", when(len(layer) > 1, "several")), g.Map(layer, s.system)),
		)
		ladders, depth = ladders+len(layer), next
	}
	class := classes("intrusion-net", when(ladders > roomForAny, "dense"), when(s.here.Hacker.Breached > intrusion.Denied, "traced"))
	return h.Div(h.Class(class), h.Role("group"), h.Aria("label", "Systems"), nodes)
}

// underScan reports whether security is reaching back along the line, or has already.
func (s scene) underScan() bool {
	return s.here.Hacker.Breached > intrusion.Denied ||
		slices.ContainsFunc(s.View().SoFar(), func(e rule.Entry) bool { return e.Rule == "counter-scan" })
}

// session is the hacker whom the board follows, facing one of the game's Hosts.
func (s scene) session(i int) intrusion.Session { return s.game.Session(s.here.Seat, &s.game.Hosts[i]) }

// rest is the systems that have no ladder on the board: listed where there is room, and otherwise behind a button.
func (s scene) rest(places []int) g.Node {
	if len(places) == 0 {
		return nil
	}
	count, noun := kit.Itoa(len(places))+" more ", kit.Span("noun", "system"+when(len(places) > 1, "s"))
	return kit.Div("intrusion-rest",
		g.Map(places, func(i int) g.Node {
			d := s.session(i)
			pips := h.Span(h.Class("intrusion-pips"), h.Data("held", kit.Itoa(int(d.Access))))
			return piece.Button(s, classes("intrusion-far", when(d.Number == 0, "unknown")), func() { s.visit(i) },
				pips, kit.Words(d.Name, s.state(d)))
		}),
		piece.Button(s, "chip", s.showSystems, h.Span(g.Text(count), noun)),
	)
}

// visit switches to a system, or describes it if the hacker is there already or cannot switch.
func (s scene) visit(i int) {
	d := s.session(i)
	for _, a := range s.View().Actions {
		if a.Is("connect", kit.Itoa(d.Number)) && a.Seat == d.Seat && a.Why == "" {
			s.Take(a)
			return
		}
	}
	s.Env().Show(d.Name, func() g.Node { return sceneAt(s.Table).details(i) })
}

func (s scene) showSystems() {
	s.Env().Show("All the systems", func() g.Node {
		now := sceneAt(s.Table)
		var tiles g.Group
		for i := range now.game.Hosts {
			d := now.session(i)
			access := when(d.Access > intrusion.Denied, d.Access.String())
			tiles = append(tiles, kit.Tile(d.Name, kit.Dotted(when(d.Firewall, "firewall"), now.state(d), access), func() { now.visit(i) }))
		}
		return kit.Stack(tiles)
	})
}

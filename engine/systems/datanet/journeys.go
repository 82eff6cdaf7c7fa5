package datanet

import "hackdeck/engine/rule"

func (m *menu) entrances() {
	best := m.bestEntrance()
	for i := range m.Map {
		if m.admits(i) {
			m.add(i == best, rule.Action{
				ID: Enter, On: m.Map[i].ID, Label: "Enter at " + m.Map[i].Name, Detail: "Or tap any user node", Rule: "alarm", Placement: rule.OnBoard,
			})
		}
	}
}

// admits reports whether a defender can enter the net at a node.
func (g *Game) admits(node int) bool {
	return g.Map[node].Kind == UserNode && !(g.Map[node].Role == Socket && g.Nodes[node].Is(Off))
}

func (m *menu) journeys() {
	u, stops := m.u, m.stops(m.u)
	suggested := -1
	if !u.IsHacker() && m.Alarm {
		suggested = m.hunt(u)
	}
	var later []rule.Action
	for _, to := range m.likeliestFirst(stops) {
		a := m.journey(to, wayTo(stops, to))
		if to == suggested || u.IsHacker() && !m.Nodes[to].Visited && !m.crosses(to, u) {
			m.add(true, a)
		} else {
			later = append(later, a)
		}
	}
	wayBack := u.IsHacker() && m.mains < maxMain || m.mains == 0 || m.Pinned(u)
	for _, a := range later {
		likely := wayBack && !m.crosses(m.Index(a.On), u)
		wayBack = wayBack && !likely
		m.add(likely, a)
	}
}

// likeliestFirst lists the stops, with those likeliest to lie on the way to a goal first: data, then what guards it.
func (g *Game) likeliestFirst(stops []int) []int {
	var nodes []int
	for _, kind := range [...]NodeKind{DataNode, SecurityNode, UserNode, RoutingNode} {
		for node, before := range stops {
			if before >= 0 && g.Map[node].Kind == kind {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

// journey words a move by what the viewer expects it to meet.
func (m *menu) journey(to int, way []int) rule.Action {
	u, name := m.u, m.Map[to].Name
	a := rule.Action{ID: Move, On: m.Map[to].ID, Label: "Move to " + name, Rule: "move", Placement: rule.OnBoard}
	end, from, unknown := to, u.At, false
	for _, node := range way {
		unknown = unknown || u.IsHacker() && !m.Nodes[node].Known
		if end = node; node == to || m.blocks(node, u, false) {
			break
		}
		from = node
	}
	blocked, unchecked := m.blocks(end, u, false), end != u.At && m.letsIn(u, end, from)
	switch {
	case blocked && unchecked && m.Nodes[end].Password:
		a.Detail = "You have the password"
	case blocked && unchecked:
		a.Detail = "No check from this side"
	case blocked:
		a.ID, a.Label, a.Detail, a.Rule = Sneak, "Sneak through "+name, higherWins, "stealth"
		switch {
		case u.Stance == Arriving:
			a.Label, a.Detail = "Sneak in at "+name, "Does not use up the turn"
		case to == u.At:
			a.Label = "Try " + name + " again"
		case m.Map[to].Kind == UserNode || m.Map[to].Kind == DataNode:
			a.Label = "Sneak into " + name
		}
		if u.Runs(Stealth) == 0 {
			a.Detail = "no Stealth running"
		} else if end != to {
			a.Detail = "Will be stopped in " + m.Map[end].Name
		}
	case m.Pinned(u):
		a.Label = "Retreat to " + name
	default:
		a.Detail = m.Map[to].Does
	}
	if !unknown && u.IsHacker() {
		a.OddsFor = rule.Hackers
	}
	switch {
	case m.stranded(u, to) && !m.House.Revert:
		a.Warning = "The route there is cut, so " + u.Name + " will be dumped from the net."
	case !m.couldDie(u, m.threats(u, end, !unchecked)):
	case unknown && m.Viewer != rule.GM:
		a.Warning = "If " + name + " hides a strong Head-Hunt, this could kill " + u.Name + "."
	default:
		a.Warning = "The security in " + m.Map[end].Name + " could kill " + u.Name + "."
	}
	return a
}

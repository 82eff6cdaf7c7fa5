package datanet

import (
	"hash/crc32"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/datanet"
)

// pieces is each user's counter, in the order of Users: a disc for a hacker, and a diamond for a defender.
func (s scene) pieces() []g.Node {
	var hackers, defenders []string
	for i := range s.Users {
		if u := &s.Users[i]; u.IsHacker() {
			hackers = append(hackers, u.Name)
		} else {
			defenders = append(defenders, u.Name)
		}
	}
	pieces := kit.Avatars(hackers)
	for _, token := range kit.Tokens(defenders) {
		pieces = append(pieces, h.Span(h.Class("net-defender"), h.Aria("hidden", "true"), g.Text(token)))
	}
	return pieces
}

// tokens puts the hackers on the left of their nodes and the defenders on the right, and shows the latest hits.
func (s scene) tokens(c *chart) g.Node {
	var tokens g.Group
	pieces, up := s.pieces(), s.Up()
	for i := range s.Users {
		u := &s.Users[i]
		if u.Presence != datanet.In || !c.shows(u.At) {
			continue
		}
		side := slices.DeleteFunc(s.usersAt(u.At), func(other *datanet.User) bool { return other.IsHacker() != u.IsHacker() })
		way := s.way(c, u)
		tokens = append(tokens, h.Div(h.ID("net-token-"+kit.Itoa(int(crc32.ChecksumIEEE([]byte(u.ID))))),
			h.Class("net-cell net-token"+when(!u.IsHacker(), " hostile")+when(u == up, " up")+c.at(u.At)), g.If(way != "", h.Data("way", way)),
			kit.Div(xy(slices.Index(side, u), len(side))[1:], pieces[i])))
	}
	return append(tokens, s.hits(c))
}

// way lists the cells that a user has just travelled through, for map.ts to move their token along, or is "".
func (s scene) way(c *chart, u *datanet.User) string {
	if s.before == nil || len(s.before.Map) != len(s.Map) {
		return ""
	}
	was := s.before.User(u.ID)
	if was == nil || was.Presence != datanet.In || was.At == u.At {
		return ""
	}
	var cells []string
	for _, node := range s.Route(was.At, u.At) {
		cells = append(cells, pair(s.Map[node].X-c.cells.x, s.Map[node].Y-c.cells.y))
	}
	return strings.Join(cells, ",")
}

// hits is the damage of the latest action, over the side of the node that took it.
func (s scene) hits(c *chart) (hits g.Group) {
	v := s.table.View()
	if s.before == nil || len(s.before.Map) != len(s.Map) || !slices.ContainsFunc(v.LastStep(), func(e rule.Entry) bool { return e.Rule == "damage" }) {
		return nil
	}
	for node := range s.Map {
		users := s.usersAt(node)
		if len(users) == 0 || !c.shows(node) {
			continue
		}
		damage := map[bool]int{false: wear(&s.Nodes[node].Rig) - wear(&s.before.Nodes[node].Rig)}
		for _, u := range users {
			if was := s.before.User(u.ID); was != nil {
				damage[u.IsHacker()] += harm(u) - harm(was)
			}
		}
		for _, toHackers := range [...]bool{true, false} {
			if side := when(!toHackers, "hostile"); damage[toHackers] > 0 {
				hits = append(hits, h.Div(h.ID("net-hit-"+kit.Itoa(v.Entries)+side+"-"+kit.Itoa(node)), h.Class("net-cell net-hit "+side+c.at(node)),
					h.B(g.Text(rule.Signed(-damage[toHackers])))))
			}
		}
	}
	return hits
}

func wear(r *datanet.Rig) (points int) {
	for _, p := range datanet.Programs {
		points += r.Wear.Of(p)
	}
	return points
}

func harm(u *datanet.User) int { return wear(&u.Rig) + u.FullCON - u.CON }

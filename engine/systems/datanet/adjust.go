package datanet

import (
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const lastTurn = 99_999

var presences = []sheet.Option{
	{Label: "In the net"},
	{ID: "waiting", Label: "Not in yet"},
	{ID: "out", Label: "Jacked out"},
	{ID: "dumped", Label: "Dumped"},
	{ID: "dead", Label: "Dead"},
	{ID: "erased", Label: "Erased"},
	{ID: "wrecked", Label: "Computer destroyed"},
	{ID: "forced", Label: "Forced out"},
}

var stances = []sheet.Option{
	{Label: "Free to go on"},
	{ID: "arriving", Label: "Not checked yet"},
	{ID: "held", Label: "Held up, but unseen"},
	{ID: "spotted", Label: "Spotted"},
}

func (p Presence) String() string { return sheet.Label(presences, string(p)) }

// Describe implements sheet.Describer.
func (g *Game) Describe(s *sheet.Sheet) {
	nodes, wasOver := siteOptions(g.Map), g.over()
	moved := func() {
		if g.lookAround(); wasOver && g.hackerInside() != nil {
			g.resume()
		}
	}
	s.Number("turn", "Turn", &g.Turn, 1, lastTurn)
	s.Flag("alarm", "Alarm", &g.Alarm)
	s.Number("ecm", "ECM off the map", &g.ECM, 0, MaxRating)
	sheet.ListOf(s, "users", "Users", &g.Users, sheet.Items[User]{
		Noun: "user", Key: g.userKey, Title: func(u *User) string { return u.Name },
		Describe: func(u *User, s *sheet.Sheet) { u.describe(s, nodes, moved) },
	})
	sheet.ListOf(s, "nodes", "Nodes", &g.Map, sheet.Items[Site]{
		Noun: "node", Key: func(site *Site) string { return site.ID }, Title: func(site *Site) string { return site.Name },
		Describe: func(site *Site, s *sheet.Sheet) { g.Nodes[g.Index(site.ID)].describe(s, site) },
	})
}

// describeRating adds what is left of a program. Raising it past its undamaged rating raises that too.
func (r *Rig) describeRating(s *sheet.Sheet, p Program) {
	s.Bind(sheet.Field{Key: p.Key(), Label: p.String(), Kind: sheet.Number, Max: MaxRating},
		func() string { return strconv.Itoa(r.Rating(p)) },
		func(value string) {
			rating, _ := strconv.Atoi(value) // the field has checked it
			r.Full.set(p, max(r.Full.Of(p), rating))
			r.Wear.set(p, r.Full.Of(p)-rating)
			r.Poise = 0
		})
}

// describe lays the user out. moved is called when they are put in or out of the net, or in another node.
func (u *User) describe(s *sheet.Sheet, nodes []sheet.Option, moved func()) {
	s.Number("skill", "Skill or level", &u.Skill, 0, MaxRating)
	if u.Kind == Plug {
		s.Number("con", "CON", &u.CON, 0, MaxRating).After(func() {
			if u.FullCON = max(u.FullCON, u.CON); u.CON == 0 {
				u.Presence = Dead
			}
		})
	}
	for _, p := range Programs {
		u.describeRating(s, p)
	}
	rule.DescribeCustoms(s, &u.Custom)
	if u.isPerson() {
		s.Number("cpu", "CPU", &u.CPU, 0, 999)
		s.Group("stored", "In Store", u.describeStore)
		s.Flag("traced", "Traced", &u.Traced)
		sheet.Rank(s, "home", "Home node", &u.Home, nodes)
	}
	if u.Typing != 0 {
		s.Number("typing", "Turns of Reprogram left", &u.Typing, 0, slowReprogram).Explain("Set it to 0 to call it off.")
	}
	sheet.OneOf(s, "presence", "In or out", &u.Presence, presences).After(func() {
		if u.Presence == In && u.Kind == Plug {
			u.CON = max(u.CON, 1)
		}
		moved()
	})
	sheet.Rank(s, "at", "Node", &u.At, nodes).After(func() {
		u.Came = u.At
		moved()
	})
	sheet.OneOf(s, "stance", "With the guards there", &u.Stance, stances)
	s.Flag("met", "The other side knows their stats", &u.Met)
	if u.IsHacker() {
		sheet.OneOf(s, "link", "Connection", &u.Link, links)
		s.Flag("specialist", "Vehicle specialist", &u.Specialist)
	} else {
		sheet.OneOf(s, "duty", "Duty", &u.Duty, duties)
		s.Number("due", "Can enter on turn", &u.Due, 0, lastTurn).Explain("0 means that they have not been called.")
	}
}

func (u *User) describeStore(s *sheet.Sheet) {
	for _, p := range Programs {
		if u.has(p) {
			s.Bind(sheet.Field{Key: p.Key(), Label: p.String(), Kind: sheet.Flag},
				func() string { return sheet.On(u.Stored.Has(p)) },
				func(on string) { u.Stored, u.ToHand = u.Stored.with(p, on != ""), u.ToHand.with(p, false) })
		}
	}
}

func (n *Node) describe(s *sheet.Sheet, site *Site) {
	for _, p := range NodePrograms {
		n.describeRating(s, p)
	}
	rule.DescribeCustoms(s, &n.Custom)
	switch {
	case site.Role == Jammer:
		s.Number("ecm", "ECM strength", &n.ECM, 0, MaxRating)
	case site.Kind == SecurityNode:
		s.Flag("breached", "Broken open", &n.Breached)
	}
	if site.Kind == DataNode || n.Data.Points > 0 {
		s.Number("data", "Points of data", &n.Data.Points, 0, MaxRating)
		s.Number("copied", "Copied", &n.Data.Copied, 0, MaxRating)
		s.Number("corrupted", "Corrupted", &n.Data.Corrupted, 0, MaxRating)
		s.Number("destroyed", "Destroyed", &n.Data.Destroyed, 0, MaxRating)
	}
	for _, lever := range site.Levers() {
		s.Bind(sheet.Field{Key: string(lever.Effect), Label: strings.ToUpper(lever.State[:1]) + lever.State[1:], Kind: sheet.Flag},
			func() string { return sheet.On(n.Is(lever.Effect)) },
			func(on string) { n.Switched = n.with(lever.Effect, on != "") })
	}
	s.Flag("known", "Known to the hackers", &n.Known)
	s.Flag("password", "The hackers have its password", &n.Password)
}

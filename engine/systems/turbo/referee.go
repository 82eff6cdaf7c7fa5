package turbo

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// refereeActions are how the GM improvises. None takes any time.
func (g *Game) refereeActions() []rule.Action {
	h := g.Mover()
	if h.Downtime {
		return nil
	}
	host := g.Host(h.At)
	number := func(id, label string, low, value int) rule.Param {
		return rule.Param{ID: id, Label: label, Min: low, Max: maxNumber, Default: strconv.Itoa(max(value, low))}
	}
	var flags []rule.Param
	for _, m := range Modifiers {
		flags = append(flags, rule.Param{ID: m.ID, Label: m.Label, Hint: m.Detail, Kind: sheet.Flag, Default: sheet.On(slices.Contains(host.Modifiers, m.ID))})
	}
	rival := cmp.Or(host.Rival, newRival)
	actions := []rule.Action{
		{ID: "host", Label: "New host", Detail: "Make one up. It needs only two numbers", Rule: "improvising", Why: unless(len(g.Hosts) < maxHosts, "There is no room for more hosts."), Params: []rule.Param{
			number("security", "Domain Security", 0, host.Security), number("barriers", "Barriers", 0, 5),
			{ID: "name", Label: "Name", Hint: "Optional. One name can stand for a whole group of hosts.", Kind: sheet.Text},
			{ID: "scenery", Label: "Scenery", Hint: "Optional: what the hacker sees.", Kind: sheet.Text},
		}},
		{ID: "modifiers", Label: "Difficulty modifiers", Detail: "For " + host.Name, Rule: "modifiers", Params: flags},
		{
			ID: "invent", Label: "Invent a countermeasure", Detail: "For " + host.Name, Rule: "countermeasures",
			Why:    unless(len(host.Own) < maxOwn, "This host has no room for more."),
			Params: []rule.Param{{ID: "name", Label: "Name", Hint: "It leaves a condition of that name on the hacker.", Kind: sheet.Text}},
		},
		{
			ID: "duel", Label: "Start a duel", Detail: "A hacker defends " + host.Name, Rule: "duels",
			Why: cmp.Or(unless(h.Online, h.Name+" is offline."), unless(g.Foe(h) == nil, h.Name+" is in a duel already.")),
			Params: []rule.Param{
				{ID: "name", Label: "Name", Kind: sheet.Text, Default: rival.Name},
				number("skill", "Turbohacking", 0, rival.Skill), number("cracking", "Cracking", 0, rival.Cracking),
				number("processor", "Processor", 0, rival.Processor), number("reflex", "Reflex", 0, rival.Reflex),
				number("suites", "Suites running", 1, rival.Suites),
			},
		},
	}
	for _, o := range Obstacles {
		if o.ID != host.Against {
			actions = append(actions, rule.Action{ID: "against", On: o.ID, Label: "Roll against " + o.Label, Detail: o.Detail, Rule: "hosts"})
		}
	}
	return actions
}

func (g *Game) referee(p *rule.Play, c rule.Command) {
	h, name := g.Mover(), strings.TrimSpace(c.Args["name"])
	host := g.Host(h.At)
	switch c.Action {
	case "host":
		// Its number counts only the hosts that were found, or it would tell the hacker of the others.
		n := 1
		for i := range g.Hosts {
			if g.Found(&g.Hosts[i]) {
				n++
			}
		}
		made := newProfile(n, c.Int("security"), c.Int("barriers"))
		for made.ID = "improvised-" + strconv.Itoa(n); g.Host(made.ID) != nil; {
			made.ID += "+"
		}
		made.Name, made.Scenery = cmp.Or(name, made.Name), strings.TrimSpace(c.Args["scenery"])
		g.Hosts = append(g.Hosts, Host{Profile: made, Improvised: true})
		g.face(p, h, g.Host(made.ID))
	case "modifiers":
		host.Modifiers = nil
		for _, m := range Modifiers {
			if c.Flag(m.ID) {
				host.Modifiers = append(host.Modifiers, m.ID)
			}
		}
		if total := host.Circumstances().Total(); total != 0 {
			p.Say(rule.Everyone, "%s is now at %s difficulty.", host.Name, rule.Signed(total)).See("modifiers")
		} else {
			p.Say(rule.Everyone, "%s is at its usual difficulty.", host.Name).See("modifiers")
		}
	case "against":
		host.Against = c.On
		trait, rating := host.Obstacle(c.On)
		p.Say(g.numbersFor(), "%s now resists with %s %d.", host.Name, trait, rating).See("hosts")
	case "invent":
		if name == "" {
			p.Refuse("Give the countermeasure a name.")
		}
		host.Own = append(host.Own, name)
		p.Say(rule.Defence, "%s has a new countermeasure: %s.", host.Name, name).See("countermeasures")
	case "duel":
		host.Beaten = host.yielded("duel")
		host.Rival = Rival{cmp.Or(name, newRival.Name), c.Int("skill"), c.Int("cracking"), c.Int("processor"), c.Int("reflex"), c.Int("suites")}
		host.RivalDown, host.RivalDisarmed, host.Alerted, g.Noticed = 0, false, true, true
		h.leave()
		g.challenge(p, h, host)
		g.openTurn()
	}
}

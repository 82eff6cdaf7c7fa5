package intrusion

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// layers is the systems from the outside in. Those at one depth stand side by side, with no arrow between them.
func layers(t kit.Table) g.Node {
	game := gameOf(t)
	order := make([]int, len(game.Hosts))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return game.Hosts[a].Depth - game.Hosts[b].Depth })
	var nodes g.Group
	for n, i := range order {
		deeper := n > 0 && game.Hosts[i].Depth > game.Hosts[order[n-1]].Depth
		nodes = append(nodes, g.If(deeper, kit.IconNext), layer(t, i))
	}
	return h.Div(h.Class("intrusion-layers"), h.Role("group"), h.Aria("label", "Systems"), nodes)
}

// layer is one system. A tap switches to it, or else describes it.
func layer(t kit.Table, i int) g.Node {
	game := gameOf(t)
	d, class, icon := game.Session(actor(t), &game.Hosts[i]), "intrusion-layer", iconComputer
	if d.Firewall {
		icon = iconFirewall
	}
	if d.Obstacle() != "" {
		class += " away"
	}
	here, number := d.Number == d.Hacker.At, kit.Itoa(d.Number)
	tap := func() {
		if !take(t, "connect", number) {
			t.Env().Show(d.Name, func() g.Node { return details(t, i) })
		}
	}
	return kit.Tap(class, tap, g.If(here, h.Aria("current", "true")), icon, kit.Words(d.Name, state(game, d, here)))
}

func state(game *intrusion.Game, d intrusion.Session, here bool) string {
	switch {
	case d.Ruin == intrusion.BurntOut:
		return "Burnt out"
	case d.Ruin == intrusion.Corrupted:
		return "Corrupted"
	case d.Down > 0:
		return "Down"
	case d.Number == 0:
		return "Unseen"
	case !d.Reached:
		return "No contact"
	case here && !game.StatsHidden:
		return "Complexity " + kit.Itoa(d.Complexity)
	case d.Firewall && d.Access >= d.Gateway():
		return "Passed"
	}
	return d.Access.String()
}

func guardians(d *intrusion.Host) string {
	ratings := make([]string, len(d.Guardians))
	for i, complexity := range d.Guardians {
		ratings[i] = kit.Itoa(complexity)
	}
	if len(ratings) == 1 {
		return "Guardian " + ratings[0]
	}
	return "Guardians " + strings.Join(ratings, ", ")
}

// details is all that the viewer knows of a system, and of the rig that faces it.
func details(t kit.Table, i int) g.Node {
	game := gameOf(t)
	if i >= len(game.Hosts) {
		return nil
	}
	d := game.Session(actor(t), &game.Hosts[i])
	rig := d.Hacker
	number := func(label string, n int) g.Node {
		return g.If(n > 0 && !game.StatsHidden, kit.Line(label, kit.Itoa(n)))
	}
	var defenders, programs g.Group
	for _, complexity := range d.Guardians {
		defenders = append(defenders, number("Guardian "+kit.Itoa(complexity)+", Programming", intrusion.GuardianSkill(complexity)))
	}
	for i := range rig.Programs {
		programs = append(programs, kit.Tag(kit.Plain, rig.Programs[i].String()))
	}
	return kit.Stack(
		kit.Card("",
			g.If(d.Masked(), kit.Note("A firewall. Until User, a hacker takes it for "+d.Alias+".")),
			kit.Note(d.Obstacle()),
			kit.Line("Access", d.Access.String()),
			number("Complexity", d.Complexity), number("Tech level", d.TL), defenders,
			number("Sysop’s Programming", d.Person), number("Memory Encryption", d.Encryption),
			number("Hardening", d.Hardening), number("Database", d.Database), number(d.Advantage, d.LevelNow()),
			g.If(game.StatsHidden, kit.Note("Its stats are secret.")),
		),
		kit.Card(rig.Name,
			kit.Line("Computer Hacking", kit.Itoa(rig.Skill)), kit.Line("Computer Programming", kit.Itoa(rig.Programming)),
			kit.Line("Tech level", kit.Itoa(rig.TL)), kit.Line("Rig Complexity", kit.Itoa(rig.Rig)), kit.Line("IDE", kit.Itoa(rig.IDE)),
			kit.Row(programs),
		),
		t.Buttons(func(a rule.Action) bool {
			return a.ID == "write" && a.Seat == d.Seat || slices.Contains([]string{"order", "clock", "restore"}, a.ID)
		}),
	)
}

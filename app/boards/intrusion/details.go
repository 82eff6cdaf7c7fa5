package intrusion

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

var allows = [...]string{
	intrusion.Guest:         "See the log, or slow it down",
	intrusion.User:          "Crack its database, or make it unstable",
	intrusion.Privileged:    "Open any file, or restart it",
	intrusion.Administrator: "Leave a rootkit, or reach other systems",
}

// details is the sheet about one of the game's Hosts: all that the viewer knows of it, and of the rig that faces it.
func (s scene) details(i int) g.Node {
	if i >= len(s.game.Hosts) {
		return nil
	}
	d := s.session(i)
	return kit.Stack(
		kit.Row(s.news(d)),
		g.If(d.Host == s.here.Host, s.levels(d)),
		s.systemCard(d),
		s.rigCard(d.Hacker),
		s.Buttons(func(a rule.Action) bool {
			return a.ID == "write" && a.Seat == d.Seat || slices.Contains([]string{"order", "clock", "restore"}, a.ID)
		}),
	)
}

// levels has a tile for each rung, which leads to what can be done from it.
func (s scene) levels(d intrusion.Session) (tiles g.Group) {
	for level := intrusion.Administrator; level > intrusion.Denied; level-- {
		_, own := prize(d, level)
		cost := rule.Signed(level.Penalty()) + " to invade"
		if level <= d.Access {
			cost = "held"
		}
		tiles = append(tiles, kit.Tile(level.String(), kit.Dotted(cmp.Or(own, allows[level]), cost),
			func() { s.Offer(level.String()+" access", allowedAt(s.Table, level)) }))
	}
	return tiles
}

// allowedAt picks the actions that a level opens up, and the invasion that would gain it.
func allowedAt(t kit.Table, level intrusion.Access) func(rule.Action) bool {
	return func(a rule.Action) bool {
		d := sceneAt(t).here
		if a.Seat != d.Seat {
			return false
		}
		switch a.ID {
		case "invade":
			return level == d.Access+1
		case "reboot":
			return level == intrusion.Privileged
		case "drop", "give":
			return level == d.Access
		case "perform":
			return slices.ContainsFunc(d.Activities, func(b intrusion.Activity) bool { return b.ID == a.On && b.Level() == level })
		}
		return slices.ContainsFunc(intrusion.Attacks[:], func(b intrusion.Attack) bool { return b.ID == a.ID && b.Needs == level })
	}
}

// line is kit.Line, with the terms of art in its label explained.
func (s scene) line(label string, figure int) g.Node {
	return kit.Div("line", h.Span(s.Env().Explained(intrusion.System.ID, label)), kit.Span("figure", kit.Itoa(figure)))
}

func (s scene) systemCard(d intrusion.Session) g.Node {
	var lines g.Group
	stat := func(label string, n int) {
		if n > 0 && !s.game.StatsHidden {
			lines = append(lines, s.line(label, n))
		}
	}
	stat("Complexity", d.Complexity)
	stat("Tech level", d.TL)
	for _, complexity := range d.Guardians {
		stat("Guardian "+kit.Itoa(complexity)+", Programming", intrusion.GuardianSkill(complexity))
	}
	stat("Sysop’s Programming", d.Person)
	stat("Memory Encryption", d.Encryption)
	stat("Hardening", d.Hardening)
	stat("Database", d.Database)
	stat(d.Advantage, d.LevelNow())
	for seat := range s.game.Seats() {
		if own := s.game.Session(seat, d.Host); s.game.HasCrew() {
			lines = append(lines, kit.Note(own.Hacker.Name+" is "+standing(own)+"."))
		}
	}
	return kit.Card("The system",
		kit.Note(when(d.Number == 0, "The players haven’t found it yet.")),
		kit.Note(when(d.Masked(), "It is a firewall. Until they reach User, the players take it for "+d.Alias+".")),
		kit.Note(d.Obstacle()),
		lines,
		kit.Note(when(s.game.StatsHidden, "Its stats are secret.")),
	)
}

func (s scene) rigCard(rig *intrusion.Intruder) g.Node {
	var programs g.Group
	for i := range rig.Programs {
		programs = append(programs, h.Span(h.Class("tag"), h.Span(s.Env().Explained(intrusion.System.ID, rig.Programs[i].String()))))
	}
	return kit.Card(rig.Name,
		s.line("Computer Hacking", rig.Skill), s.line("Computer Programming", rig.Programming),
		s.line("Tech level", rig.TL), s.line("Rig Complexity", rig.Rig), s.line("IDE", rig.IDE),
		kit.Row(programs),
	)
}

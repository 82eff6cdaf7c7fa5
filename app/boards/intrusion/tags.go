package intrusion

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

// tags is the row under the network, about the hacker and their system.
func (s scene) tags() g.Node {
	return kit.Div("intrusion-tags", s.news(s.here), s.stats(s.here))
}

// news is tags for what has happened to a hacker and a system.
func (s scene) news(d intrusion.Session) g.Node {
	var tags kit.Tags
	tags.Add(d.Hacker.Breached > intrusion.Denied, kit.Danger, "Traced")
	tags.Add(d.Hacker.Injury > 0, kit.Danger, kit.Itoa(d.Hacker.Injury)+" injury")
	tags.Add(d.Down > 0 && !s.game.StatsHidden, kit.Danger, "Back in "+rule.Duration(d.Down))
	tags.Add(d.Expulsions > 0, kit.Warn, "Expelled "+rule.Signed(d.ExpulsionPenalty()))
	for i, tries := range d.Foiled {
		attack := &intrusion.Attacks[i]
		tags.Add(tries > 0, kit.Warn, attack.Name+" "+rule.Signed(-2*tries))
	}
	tags.Add(d.Rootkit == intrusion.Installed, kit.Good, "Rootkit")
	if d.Rootkit == intrusion.Removed {
		tags = append(tags, kit.Tag(kit.Warn, "Rootkit removed", kit.IconHidden))
	}
	tags.Add(slices.Contains(d.Done, "database"), kit.Good, "Database cracked")
	tags.Add(d.Planted > 0, kit.Good, kit.Itoa(d.Planted)+" planted")
	for i := range d.Effects {
		tags.Add(true, kit.Good, d.Effects[i].String())
	}
	tags.Add(d.Advantage != "" && d.LevelNow() < d.Level, kit.Good, d.Advantage+": level "+kit.Itoa(d.LevelNow()))
	return g.Group(tags)
}

// stats is tags for what a system has. The GM's are marked where the players cannot see them.
func (s scene) stats(d intrusion.Session) (tags g.Group) {
	add := func(applies, secret bool, words string) {
		if applies {
			tags = append(tags, kit.Tag(kit.Plain, words, g.If(secret, piece.Secret())))
		}
	}
	secret := !s.game.OpenStats
	add(d.Masked(), true, "Firewall disguised as "+d.Alias)
	add(d.Contact == intrusion.Keyboard, false, "At the keyboard")
	add(len(d.Guardians) > 0, secret, guardians(d.Host))
	add(d.Person > 0, secret, "Sysop "+kit.Itoa(d.Person))
	add(d.Encryption > 0, secret, "Encryption "+kit.Itoa(d.Encryption))
	add(s.game.Order == intrusion.OnlyWatch, true, "Only watching")
	for _, program := range s.game.Running() {
		add(program.Place == d.Place(), !program.Known.Has(rule.Hacker), program.Name)
	}
	if s.game.Clock > 0 {
		tags = append(tags, kit.Tag(kit.Plain, clock(s.game.Clock), iconClock, kit.Span("spoken", "Game clock: ")))
	}
	return tags
}

func guardians(d *intrusion.Host) string {
	ratings := make([]string, len(d.Guardians))
	for i, complexity := range d.Guardians {
		ratings[i] = kit.Itoa(complexity)
	}
	return "Guardian" + when(len(ratings) > 1, "s") + " " + strings.Join(ratings, ", ")
}

// clock writes game time as a stopwatch would, until it runs to hours.
func clock(seconds int) string {
	if seconds >= rule.Hour {
		return rule.Duration(seconds)
	}
	return piece.Stopwatch(seconds)
}

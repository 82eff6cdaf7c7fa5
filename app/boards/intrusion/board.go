// Package intrusion draws the Intrusion board: the layers of the target, the access ladder with its vulnerabilities,
// what is running, and the two secret cards turned over onto the matchup grid.
package intrusion

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
)

const (
	iconLadder   kit.Icon = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10"
	iconComputer kit.Icon = "M4 5h16v6H4zM4 13h16v6H4zM8 8h.1M8 16h.1"
	iconFirewall kit.Icon = "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7"
	iconClock    kit.Icon = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2"
)

// Board is how Intrusion looks.
var Board = kit.Board{Icon: iconLadder, New: func() kit.Picture { return picture{} }, Figure: figure}

type picture struct{}

func gameOf(t kit.Table) *intrusion.Game { return t.View().Game.(*intrusion.Game) }

// Draw implements kit.Picture. While there are cards on the table, the ladder folds to a strip to make room.
func (picture) Draw(t kit.Table) g.Node {
	class, cards := "intrusion", cardsInPlay(t)
	if cards != nil {
		class += " folded"
	}
	return kit.Div(class, layers(t), crew(t), standing(t), ladder(t), cards)
}

// take starts the actor's action with an ID and aim, and reports whether it was on offer.
func take(t kit.Table, id, on string) bool {
	for _, a := range t.View().Actions {
		if a.Is(id, on) && a.Seat == actor(t) && a.Why == "" {
			t.Take(a)
			return true
		}
	}
	return false
}

// standing is the clock, and tags for the state of the hacker's current system. The viewer's game has only what they may know.
func standing(t kit.Table) g.Node {
	game := gameOf(t)
	d := session(t)
	var tags kit.Tags
	tags.Add(d.Down > 0 && !game.StatsHidden, kit.Danger, "Back in "+rule.Duration(d.Down))
	tags.Add(d.Expulsions > 0, kit.Warn, "Expelled "+rule.Signed(d.ExpulsionPenalty()))
	for i, tries := range d.Foiled {
		tags.Add(tries > 0, kit.Warn, intrusion.Attacks[i].Name+" "+rule.Signed(-2*tries))
	}
	tags.Add(d.Hacker.Breached > intrusion.Denied, kit.Danger, "Traced")
	tags.Add(d.Hacker.Injury > 0, kit.Danger, kit.Itoa(d.Hacker.Injury)+" injury")
	tags.Add(d.Rootkit == intrusion.Installed, kit.Good, "Rootkit")
	tags.Add(d.Rootkit == intrusion.Removed, kit.Warn, "Rootkit removed")
	for i := range d.Effects {
		tags.Add(true, kit.Good, d.Effects[i].String())
	}
	tags.Add(d.Advantage != "" && d.LevelNow() < d.Level, kit.Good, d.Advantage+" at level "+kit.Itoa(d.LevelNow()))
	tags.Add(d.Masked(), kit.Plain, "Firewall disguised as "+d.Alias)
	tags.Add(d.Contact == intrusion.Keyboard, kit.Plain, "At the keyboard")
	tags.Add(len(d.Guardians) > 0, kit.Plain, guardians(d.Host))
	tags.Add(d.Person > 0, kit.Plain, "Sysop "+kit.Itoa(d.Person))
	tags.Add(d.Encryption > 0, kit.Plain, "Encryption "+kit.Itoa(d.Encryption))
	tags.Add(game.Order == intrusion.OnlyWatch, kit.Plain, "Only watching")
	for _, program := range game.Running() {
		tags.Add(program.Place == d.Place(), kit.Plain, program.Name)
	}
	return kit.Div("intrusion-standing", g.Group(tags),
		h.Span(h.Class("intrusion-clock"), iconClock, kit.Span("spoken", "Game clock: "), g.Text(clock(game.Clock))))
}

// clock writes game time as a stopwatch would, until it runs to hours.
func clock(seconds int) string {
	if seconds >= 3600 {
		return rule.Duration(seconds)
	}
	return kit.Itoa(seconds/60) + ":" + kit.Itoa(100 + seconds%60)[1:]
}

package datanet

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// LootEffects implements rule.LootTarget. An ID is a node's, then "password" or "reveal".
func (t *Target) LootEffects() []sheet.Option {
	var passwords, plans []sheet.Option
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if n.Kind == SecurityNode {
			passwords = append(passwords, sheet.Option{ID: n.ID + ":password", Label: "The password to " + n.Name})
		}
		plans = append(plans, sheet.Option{ID: n.ID + ":reveal", Label: "A look inside " + n.Name})
	}
	return append(passwords, plans...)
}

// Gain implements rule.Lootable.
func (g *Game) Gain(effect string) {
	id, what, _ := strings.Cut(effect, ":")
	switch node := g.Index(id); {
	case node < 0:
	case what == "password":
		g.Nodes[node].Password = true
	case what == "reveal":
		g.Nodes[node].Known = true
	}
}

// Carries implements rule.Lootable. The hackers come first among the users.
func (g *Game) Carries(hacker rule.Seat) *[]rule.Custom { return &g.Users[hacker-rule.Hacker].Custom }

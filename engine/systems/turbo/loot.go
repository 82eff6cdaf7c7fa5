package turbo

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// LootEffects implements rule.LootTarget. An ID is a host's, then "backdoor" or "reveal".
func (t *Target) LootEffects() []sheet.Option {
	var effects []sheet.Option
	for _, site := range t.Hosts {
		effects = append(effects, sheet.Option{ID: site.ID + ":backdoor", Label: "A back door into " + site.Name})
		if site.After != "" {
			effects = append(effects, sheet.Option{ID: site.ID + ":reveal", Label: "The address of " + site.Name})
		}
	}
	return effects
}

// Gain implements rule.Lootable. A back door is the one that research would find.
func (g *Game) Gain(effect string) {
	id, what, _ := strings.Cut(effect, ":")
	if host := g.Host(id); host != nil {
		host.Hidden = false
		host.Researched = host.Researched || what == "backdoor"
	}
}

// Carries implements rule.Lootable.
func (g *Game) Carries(hacker rule.Seat) *[]rule.Custom {
	return &g.Hackers[hacker-rule.Hacker].Customs
}

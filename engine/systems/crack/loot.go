package crack

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// LootEffects implements rule.LootTarget.
func (t *Target) LootEffects() []sheet.Option {
	effects := []sheet.Option{{ID: "password", Label: "A password that gets past the security"}}
	if t.Encryption > 0 {
		effects = append(effects, sheet.Option{ID: "key", Label: "The key to the encryption"})
	}
	return effects
}

// Gain implements rule.Lootable.
func (g *Game) Gain(effect string) {
	switch {
	case effect == "password":
		g.Security.Total = max(g.Security.Total, g.Security.Goal())
	case effect == "key" && g.Encrypted():
		g.Encryption.Total = max(g.Encryption.Total, g.Encryption.Goal())
	}
}

// Carries implements rule.Lootable.
func (g *Game) Carries(seat rule.Seat) *[]rule.Custom { return &g.Hacker(seat).Programs }

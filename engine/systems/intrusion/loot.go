package intrusion

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// LootEffects implements rule.LootTarget. An ID is a system's, then an access level or "reveal": "lab:user".
func (t *Target) LootEffects() []sheet.Option {
	var effects []sheet.Option
	for _, system := range t.Systems {
		for _, level := range accessLevels[Guest:] {
			effects = append(effects, sheet.Option{ID: system.ID + ":" + level.ID, Label: level.Label + " access to " + system.Name})
		}
		effects = append(effects, sheet.Option{ID: system.ID + ":reveal", Label: "The address of " + system.Name})
	}
	return effects
}

// Gain implements rule.Lootable. A login is no way round a firewall: the system must still be reached.
func (g *Game) Gain(effect string) {
	id, what, _ := strings.Cut(effect, ":")
	d := g.hostWithID(id)
	if d == nil {
		return
	}
	d.Alias, d.PassesFor = "", "" // the loot has named it
	g.discoverHost(d)
	if level, ok := accessNamed(what); ok && d.Up() {
		d.Access = max(d.Access, level)
	}
	if d.Access >= Privileged {
		d.Expulsions = 0
	}
	g.updateReach()
}

// Carries implements rule.Lootable.
func (g *Game) Carries(rule.Seat) *[]rule.Custom { return &g.Hacker.Custom }

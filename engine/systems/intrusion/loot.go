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
	for own := range g.crewOn(d) {
		if level, ok := accessNamed(what); ok && d.Up() {
			own.Access = max(own.Access, level)
		}
		if own.Access >= Privileged {
			own.Expulsions = 0
		}
	}
	g.updateReach()
}

// Carries implements rule.Lootable.
func (g *Game) Carries(seat rule.Seat) *[]rule.Custom { return &g.Hacker(seat).Custom }

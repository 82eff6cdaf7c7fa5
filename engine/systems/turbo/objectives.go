package turbo

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// anyFull is the one objective that names no host. The rest are a host's ID, a slash and a deed.
const anyFull = "full"

var deeds = []sheet.Option{
	{ID: "full", Label: "A full answer from "},
	{ID: "all", Label: "Everything from "},
	{ID: "scrap", Label: "A scrap from "},
	{ID: "operator", Label: "An operator’s identity on "},
	{ID: "superuser", Label: "A superuser’s identity on "},
	{ID: "crash", Label: "Crashing "},
	{ID: "duel", Label: "Beating the hacker who defends "},
}

func objectives(sc *rule.Scenario) []sheet.Option {
	all := []sheet.Option{{ID: anyFull, Label: "3 successes on a roll against any host"}}
	for _, host := range sc.Target.Stats.(*Target).Hosts {
		for _, deed := range deeds {
			if deed.ID != "duel" || host.Rival.Exists() {
				all = append(all, sheet.Option{ID: host.ID + "/" + deed.ID, Label: deed.Label + host.Name})
			}
		}
	}
	return all
}

// Progress implements rule.Game.
func (g *Game) Progress(objective string) rule.Progress { return rule.MetIf(g.met(objective)) }

func (g *Game) met(objective string) bool {
	if objective == anyFull {
		return levelOf(g.Best) >= Full
	}
	id, deed, _ := strings.Cut(objective, "/")
	host := g.Host(id)
	return host != nil && host.yielded(deed)
}

func (h *Host) yielded(deed string) bool {
	switch deed {
	case "scrap":
		return h.Real.Won >= Scrap
	case "full":
		return h.Real.Won >= Full
	case "all":
		return h.Real.Won >= Everything
	case "operator":
		return h.Real.Forged >= Full
	case "superuser":
		return h.Real.Forged >= Everything
	case "crash":
		return h.Real.Crashed
	}
	return deed == "duel" && h.Rival.Exists() && !h.Defended()
}

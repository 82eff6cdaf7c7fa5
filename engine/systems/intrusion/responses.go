package intrusion

import (
	"slices"

	"hackdeck/engine/rule"
)

// Responses implements rule.Responder. They go to the computers that the hackers found, or else to the firewalls.
func (g *Game) Responses() []rule.Response {
	var found []*Host
	var sweep, patch []rule.Edit
	for i := range g.Hosts {
		d := &g.Hosts[i]
		if d.Number > 0 {
			found = append(found, d)
		}
		for own := range g.crewOn(d) {
			if own.Rootkit == Installed {
				sweep = append(sweep, rule.Edit{Path: g.sheetPath(own) + ".rootkit", To: "removed"})
			}
		}
		if d.Planted > 0 {
			patch = append(patch, rule.Edit{Path: d.path("planted"), To: "0"})
		}
	}
	if computers := slices.DeleteFunc(slices.Clone(found), func(d *Host) bool { return d.Firewall }); len(computers) > 0 {
		found = computers
	}
	if len(found) == 0 {
		return nil
	}
	first := slices.MinFunc(found, func(a, b *Host) int { return a.Number - b.Number })
	var harden []rule.Edit
	for _, d := range found {
		harden = append(harden, rule.Edit{Path: d.path("hardening"), Add: 2})
	}
	return []rule.Response{
		{ID: "harden", Label: "Harden " + rule.OneOrCount(first.Name, len(found), "systems"), Edits: harden},
		{ID: "guard", Label: "Add a Guardian to " + first.Name, Edits: []rule.Edit{{Path: first.path("guardians"), Add: 1}}},
		{ID: "sweep", Label: "Sweep for rootkits", Edits: sweep},
		{ID: "patch", Label: "Patch the planted vulnerabilities", Edits: patch},
	}
}

// path is where one of the system's fields is on the game's sheet.
func (d *Host) path(field string) string { return "systems." + d.ID + "." + field }

package crack

import "hackdeck/engine/rule"

// Responses implements rule.Responder.
func (g *Game) Responses() []rule.Response {
	raise := func(field string, by int) []rule.Edit { return []rule.Edit{{Path: targetPath + "." + field, Add: by}} }
	set := func(field, to string) []rule.Edit { return []rule.Edit{{Path: targetPath + "." + field, To: to}} }
	var sweep []rule.Edit
	if g.Rootkit == Planted {
		sweep = set("rootkit", string(Removed))
	}
	return []rule.Response{
		{ID: "harden", Label: "Raise the Security Level by 2", Edits: raise("security", 2)},
		{ID: "guard", Label: "Buy a better firewall", Edits: raise("firewall", 1)},
		{ID: "update", Label: "Update the system", Edits: set("updated", "on")},
		{ID: "sweep", Label: "Sweep for rootkits", Edits: sweep},
		{ID: "trace", Label: "Set up a Trace", Edits: set("trace", "on")},
	}
}

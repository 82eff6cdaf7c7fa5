package grapple

import (
	"strconv"

	"hackdeck/engine/rule"
)

// Responses implements rule.Responder. They are refits of every machine in the fight.
func (s *State) Responses() []rule.Response {
	var shield, guard, repair, unplug []rule.Edit
	for i := range s.Targets {
		t, path := &s.Targets[i], "targets."+strconv.Itoa(i)+"."
		best := max(t.Complexity, t.IQ, t.Security, t.Hacking)
		shield = append(shield, rule.Edit{Path: path + "shield", Add: 2})
		guard = append(guard, rule.Edit{Path: path + "security", Add: best + 2 - t.Security})
		repair = append(repair, rule.Edit{Path: path + "broken"})
		unplug = append(unplug, rule.Edit{Path: path + "wired", To: "on"})
	}
	machines := rule.OneOrCount(s.Targets[0].Name, len(s.Targets), "machines")
	return []rule.Response{
		{ID: "harden", Label: "Add 2 Mind Shield to " + machines, Edits: shield},
		{ID: "guard", Label: "Put a security expert on " + machines, Edits: guard},
		{ID: "unplug", Label: "Take out the wireless", Edits: unplug},
		{ID: "repair", Label: "Repair what was disabled", Edits: repair},
	}
}

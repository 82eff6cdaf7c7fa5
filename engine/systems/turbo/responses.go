package turbo

import (
	"strconv"

	"hackdeck/engine/rule"
)

// Responses implements rule.Responder. They go to the hosts that were alerted, or to the first if none was.
func (g *Game) Responses() []rule.Response {
	var alerted []int
	for i := range g.Hosts {
		if h := &g.Hosts[i]; h.Alerted && !h.Improvised {
			alerted = append(alerted, i)
		}
	}
	if alerted == nil {
		alerted = []int{0}
	}
	path := func(host int, field string) string { return "hosts." + strconv.Itoa(host) + "." + field }
	var harden, arm, trace []rule.Edit
	for _, i := range alerted {
		harden = append(harden, rule.Edit{Path: path(i, "security"), Add: 1})
		arm = append(arm, rule.Edit{Path: path(i, "force"), Add: 3})
	}
	var names []string
	for i := range g.Hackers {
		trace = append(trace, rule.Edit{Path: "hackers." + strconv.Itoa(i) + ".tracedBefore", To: "on"})
		names = append(names, g.Hackers[i].Name)
	}
	first := g.Hosts[alerted[0]].Name
	hosts := rule.OneOrCount(first, len(alerted), "hosts")
	return []rule.Response{
		{ID: "harden", Label: "Harden " + hosts, Edits: harden},
		{ID: "guard", Label: "Hire a hacker to defend " + first, Edits: []rule.Edit{{Path: path(alerted[0], "defended"), To: "on"}}},
		{ID: "arm", Label: "Make " + hosts + " hit back harder", Edits: arm},
		{ID: "trace", Label: "Trace " + rule.OneOrCount(names[0], len(names), "hackers") + " home", Edits: trace},
	}
}

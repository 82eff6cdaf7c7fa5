package datanet

import (
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Templates are the kinds of map that Template and the generator make.
var Templates = []sheet.Option{
	{ID: "office", Label: "Office", Detail: "One gate, some terminals and a file server."},
	{ID: "vault", Label: "Vault", Detail: "Locks in series, and a patrolled side way."},
	{ID: "vehicle", Label: "Vehicle", Detail: "A radio link, ECM and the driving systems."},
}

// guard is a defender's profile, armed as far as a plain computer allows.
func guard(kind UserKind, skill, hunt int) Profile {
	p := Profile{Kind: kind, Skill: skill, CPU: max(cpuEach, hunt), Running: []Copy{{HeadHunt, hunt}}}
	if hunt < cpuEach {
		p.Running = append(p.Running, Copy{Armour, min(cpuEach-hunt, hunt)})
	}
	return p
}

func to(ids ...string) []string { return ids }

// UseTemplate replaces a scenario's map and defenders. The new nodes get new IDs, so that nothing which the GM wrote
// about an old node comes to mean one of them. Only a goal with no words of its own moves, from data to data.
func UseTemplate(sc *rule.Scenario, kind string) {
	t, template := sc.Target.Stats.(*Target), Template(kind)
	for i := range t.Nodes {
		t.retire(t.Nodes[i].ID)
	}
	ids := map[string]string{}
	for i := range template.Nodes {
		n := &template.Nodes[i]
		ids[n.ID] = t.newID()
		n.ID = ids[n.ID]
		for j, earlier := range n.Links {
			n.Links[j] = ids[earlier]
		}
	}
	for i, objective := range sc.Goal.Objectives {
		what, id, _ := strings.Cut(objective, ":")
		if node := t.Index(id); sc.Goal.Text == "" && node >= 0 && t.Nodes[node].Kind == DataNode {
			sc.Goal.Objectives[i] = what + ":" + ids["files"]
		}
	}
	t.Nodes, t.Defenders = template.Nodes, template.Defenders
}

// Template is a new map of one of the Templates, armed for a fair fight. Only its paths name nodes, and each names an
// earlier one.
func Template(kind string) *Target {
	switch kind {
	case "vault":
		return &Target{Nodes: []Plan{
			{ID: "entry", Name: "Entry", Kind: UserNode, Entry: true, Does: "A cable in the service duct"},
			{ID: "gate", Name: "Outer lock", Kind: SecurityNode, X: 1, Links: to("entry"), Programs: []Copy{{Patrol, 3}}},
			{ID: "hub", Name: "Hub", Kind: RoutingNode, X: 2, Links: to("gate")},
			{ID: "desk", Name: "Guard desk", Kind: UserNode, X: 3, Links: to("hub"), Role: Socket, Does: "Where security plugs in"},
			{ID: "lock", Name: "Inner lock", Kind: SecurityNode, X: 2, Y: 1, Links: to("hub"), Programs: []Copy{{HeadHunt, 5}, {Armour, 2}}},
			{ID: "duct", Name: "Backup line", Kind: RoutingNode, X: 3, Y: 1, Links: to("desk"), Programs: []Copy{{Patrol, 4}}},
			{ID: "door", Name: "Vault door", Kind: UserNode, X: 1, Y: 1, Links: to("lock"), Does: "Draws the bolts"},
			{ID: "files", Name: "Deposits", Kind: DataNode, X: 2, Y: 2, Links: to("lock", "duct"), Data: 4},
		}, Defenders: []Defender{{Name: "Duty officer", Duty: Standby, Profile: guard(Operator, 3, 4)}}}
	case "vehicle":
		return &Target{Nodes: []Plan{
			{ID: "entry", Name: "Radio", Kind: UserNode, Entry: true, Does: "The link to the road network"},
			{ID: "gate", Name: "Filter", Kind: SecurityNode, X: 1, Links: to("entry"), Programs: []Copy{{Patrol, 2}, {HeadHunt, 3}}},
			{ID: "hub", Name: "Bus", Kind: RoutingNode, X: 2, Links: to("gate")},
			{ID: "ecm", Name: "ECM", Kind: UserNode, X: 3, Links: to("hub"), Role: Jammer, ECM: 2, Does: "Jams incoming signals"},
			{ID: "files", Name: "Trip log", Kind: DataNode, X: 1, Y: 1, Links: to("hub"), Data: 2},
			{ID: "lock", Name: "Interlock", Kind: SecurityNode, X: 2, Y: 1, Links: to("hub"), Programs: []Copy{{HeadHunt, 4}}},
			{ID: "drive", Name: "Drive", Kind: UserNode, X: 3, Y: 1, Links: to("lock"), Role: Vehicle, Does: "Steering, guns and doors"},
		}, Defenders: []Defender{{Name: "Co-driver", Duty: Standby, Profile: guard(Operator, 1, 3)}}}
	}
	return &Target{Nodes: []Plan{
		{ID: "entry", Name: "Lobby", Kind: UserNode, Entry: true, Does: "The visitors’ terminal"},
		{ID: "gate", Name: "Gate", Kind: SecurityNode, X: 1, Links: to("entry"), Programs: []Copy{{Patrol, 2}}},
		{ID: "hub", Name: "Hub", Kind: RoutingNode, X: 2, Links: to("gate")},
		{ID: "cameras", Name: "Cameras", Kind: UserNode, X: 3, Links: to("hub"), Role: Device, Does: "Watch the corridors"},
		{ID: "desk", Name: "Desks", Kind: UserNode, X: 1, Y: 1, Links: to("hub"), Does: "The staff’s terminals"},
		{ID: "lock", Name: "Server lock", Kind: SecurityNode, X: 2, Y: 1, Links: to("hub"), Programs: []Copy{{HeadHunt, 4}}},
		{ID: "files", Name: "Records", Kind: DataNode, X: 3, Y: 1, Links: to("lock"), Data: 3},
	}, Defenders: []Defender{{Name: "Night operator", Duty: Standby, Profile: guard(Operator, 2, 3)}}}
}

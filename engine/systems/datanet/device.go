package datanet

import (
	"strconv"

	"hackdeck/engine/rule"
)

// Become implements rule.DeviceTarget. Each part is a node. The first lies straight behind the security node, so that
// no tap is spent on walking, and the others lie behind the first.
func (t *Target) Become(d rule.Device) string {
	const points, first = 2, "part1"
	t.Nodes = t.Nodes[:2]
	entry, gate := &t.Nodes[0], &t.Nodes[1]
	entry.Name, gate.Name = "Service port", "Login"
	from := gate.ID
	for i, p := range d.Parts {
		n := Plan{ID: "part" + strconv.Itoa(i+1), Name: p.Name, Kind: UserNode, Does: p.Does, X: 2, Links: []string{from}}
		if i > 0 {
			n.X, n.Y = 3-i, 1
		}
		switch p.Kind {
		case rule.SensorPart:
			n.Role = Device
		case rule.DataPart:
			n.Kind, n.Data = DataNode, points
		}
		t.Nodes, from = append(t.Nodes, n), first
	}
	return objectiveControl + ":" + first
}

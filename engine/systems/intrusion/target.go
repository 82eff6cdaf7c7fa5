package intrusion

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Target is the systems that a hacker is up against.
type Target struct {
	Order   Order  `json:"order,omitzero"`
	Systems []Node `json:"systems"`
}

// Describe lays the target out for editing.
func (t *Target) Describe(s *sheet.Sheet) {
	describeOrder(s, &t.Order)
	before := slices.Clone(t.Systems)
	systems := sheet.ListOf(s, "systems", "Systems and firewalls", &t.Systems, sheet.Items[Node]{
		Noun: "system", Min: 1, Max: 16,
		New:      func() Node { return Node{Device: newDevice(randomID(), "System "+strconv.Itoa(len(t.Systems)+1))} },
		Title:    func(n *Node) string { return n.Name },
		Describe: t.describeNode,
	}).After(func() { t.mendRoutes(before) })
	if !slices.ContainsFunc(t.Systems, func(n Node) bool { return n.exposed() }) {
		systems.Problem("One system must be reached from outside: leave its “Reached through” empty.")
	}
}

func (t *Target) node(id string) *Node {
	if i := slices.IndexFunc(t.Systems, func(n Node) bool { return n.ID == id }); i >= 0 {
		return &t.Systems[i]
	}
	return nil
}

// mendRoutes drops the links to a removed system. A system that was reached only through it takes over its links, since
// having none would put it outside every firewall.
func (t *Target) mendRoutes(before []Node) {
	for _, old := range before {
		if t.node(old.ID) != nil {
			continue
		}
		for i := range t.Systems {
			n := &t.Systems[i]
			if slices.Equal(n.Via, []string{old.ID}) {
				n.Via = old.Via
			}
			n.Via = slices.DeleteFunc(slices.Clone(n.Via), func(id string) bool { return id == old.ID || id == n.ID })
		}
	}
}

func (t *Target) describeNode(n *Node, s *sheet.Sheet) {
	if badID(n.ID) || t.node(n.ID) != n {
		s.Problem("Its id must be its own, with no dot or colon.")
	}
	s.Text("name", "Name", &n.Name).Required()
	firewall := s.Flag("firewall", "It is a firewall", &n.Firewall).
		Explain("It is disguised as what it guards until the hacker is User, and lets them through at Privileged.")
	if n.Firewall && !slices.ContainsFunc(t.Systems, func(other Node) bool { return slices.Contains(other.Via, n.ID) }) {
		firewall.Warn("It guards nothing yet. Tick it under another system’s “Reached through”.")
	}
	var others []sheet.Option
	for i := range t.Systems {
		if other := &t.Systems[i]; other != n {
			others = append(others, sheet.Option{ID: other.ID, Label: other.Name})
		}
	}
	if len(others)+len(n.Via) > 0 {
		sheet.SomeOf(s, "via", "Reached through", &n.Via, others).
			Explain("Tick none if it can be reached from outside. If you tick several, the hacker needs to beat only one of them.")
	}
	n.describe(s, ratingsOf(n.Custom), randomID)
	rule.DescribePrograms(s, &n.Custom)
}

// Node is one of a target's systems.
type Node struct {
	Device
	Custom []rule.Program `json:"custom,omitzero"`
}

func newDevice(id, name string) Device {
	return Device{ID: id, Name: name, TL: 8, Complexity: 3, Database: 4}
}

// randomID names a new system or activity. Goals, loot and marks go by these IDs, and a counter would hand one out again
// after an undo or in another copy of the target. It would also tell the hacker how much there is still to find.
func randomID() string { return "n" + strconv.FormatUint(rand.Uint64()>>16, 36) }

func describeOrder(s *sheet.Sheet, order *Order) {
	sheet.OneOf(s, "order", "When a hacker is noticed", order, orders).
		Explain("Security’s standing order. You can change it during the run.")
}

func badID(id string) bool { return id == "" || strings.ContainsAny(id, ".:") }

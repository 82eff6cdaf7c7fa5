package datanet

import (
	"cmp"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// MaxNodes is the most nodes that a map can have.
const MaxNodes = 200

// NodeKind is what a node is for.
type NodeKind string

// The kinds of node.
const (
	UserNode     NodeKind = "user"
	SecurityNode NodeKind = "security"
	RoutingNode  NodeKind = "routing"
	DataNode     NodeKind = "data"
)

// NodeKinds is every kind of node.
var NodeKinds = []sheet.Option{
	{ID: "user", Label: "User", Detail: "Does a job: a terminal, a door, a camera."},
	{ID: "security", Label: "Security", Detail: "Blocks the way, even with no software."},
	{ID: "routing", Label: "Routing", Detail: "A junction, passed without stopping."},
	{ID: "data", Label: "Data", Detail: "Holds something to steal or ruin."},
}

// Role is what the rules make of a user node's job.
type Role string

// The roles.
const (
	Controls Role = ""
	Device   Role = "device"
	Socket   Role = "socket"
	Jammer   Role = "ecm"
	Vehicle  Role = "vehicle"
)

var roles = []sheet.Option{
	{Label: "Controls", Detail: "The hackers can operate it: doors, a lift, a terminal."},
	{ID: "device", Label: "Device", Detail: "Can be switched off: a camera, a fence."},
	{ID: "socket", Label: "Plug socket", Detail: "Switching it off dumps the plugs who came in by it."},
	{ID: "ecm", Label: "ECM", Detail: "Jams beamed hackers until it is switched off."},
	{ID: "vehicle", Label: "Vehicle systems", Detail: "Turret, handling, IFF, weapons, radio and locks."},
}

// Target is a system as the GM mapped it.
type Target struct {
	Nodes     []Plan     `json:"nodes"`
	Defenders []Defender `json:"defenders,omitzero"`
	ECM       int        `json:"ecm,omitzero"` // of jammers that are on no node
	Alarm     bool       `json:"alarm,omitzero"`
	// Serial numbers new nodes, so that a goal never comes to mean another node than it did.
	Serial int `json:"serial,omitzero"`
}

// Plan is a node as the GM prepared it.
type Plan struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Kind  NodeKind `json:"kind"`
	X     int      `json:"x,omitzero"` // on a grid, with room for one node in each cell
	Y     int      `json:"y,omitzero"`
	Links []string `json:"links,omitzero"` // a path runs both ways, and is listed at either end
	Entry bool     `json:"entry,omitzero"`

	Role     Role   `json:"role,omitzero"`
	Does     string `json:"does,omitzero"`
	ECM      int    `json:"ecm,omitzero"`
	Data     int    `json:"data,omitzero"`
	Unlocks  string `json:"unlocks,omitzero"`  // the node whose password is among its data
	FreeFrom string `json:"freeFrom,omitzero"` // the neighbour whose traffic a security node lets by

	Programs []Copy         `json:"programs,omitzero"`
	Custom   []rule.Program `json:"custom,omitzero"`
	Password bool           `json:"password,omitzero"` // the hackers have it
	Intel    bool           `json:"intel,omitzero"`    // the hackers know its programs
}

// role ignores a value left over from the node's earlier kind, which the editor keeps in case it changes back.
func (n *Plan) role() Role {
	if n.Kind != UserNode {
		return Controls
	}
	return n.Role
}

// Holds is the points of data in the node, if it is of a kind that can hold any.
func (n *Plan) Holds() int {
	if n.Kind != DataNode && n.Kind != UserNode {
		return 0
	}
	return n.Data
}

// Index is the place of the node with an ID, or -1.
func (t *Target) Index(id string) int {
	for i := range t.Nodes {
		if t.Nodes[i].ID == id {
			return i
		}
	}
	return -1
}

// Sites is the map that both sides can see.
func (t *Target) Sites() []Site {
	sites, index := make([]Site, len(t.Nodes)), make(map[string]int, len(t.Nodes))
	for i := range t.Nodes {
		n := &t.Nodes[i]
		sites[i], index[n.ID] = Site{ID: n.ID, Name: n.Name, Kind: n.Kind, X: n.X, Y: n.Y, Role: n.role(), Does: n.Does}, i
		if n.Kind == SecurityNode {
			sites[i].FreeFrom = n.FreeFrom
		}
	}
	for i := range t.Nodes {
		for _, id := range t.Nodes[i].Links {
			if j, ok := index[id]; ok && j != i && !slices.Contains(sites[i].Links, j) {
				sites[i].Links, sites[j].Links = append(sites[i].Links, j), append(sites[j].Links, i)
			}
		}
	}
	return sites
}

// Describe implements sheet.Describer.
func (t *Target) Describe(s *sheet.Sheet) {
	sites := t.Sites()
	nodes := siteOptions(sites)
	orNone := append([]sheet.Option{{Label: "None"}}, nodes...)
	list := sheet.ListOf(s, "nodes", "Nodes", &t.Nodes, sheet.Items[Plan]{
		Noun: "node", Min: 1, Max: MaxNodes,
		New:   func() Plan { return t.newNode(RoutingNode, len(t.Nodes)-1) },
		Title: func(n *Plan) string { return n.Name },
		Describe: func(n *Plan, s *sheet.Sheet) {
			n.describe(s, orNone)
			t.describePlace(s, n, sites, nodes)
		},
	}).After(t.prune)
	if len(t.Nodes) <= MaxNodes {
		t.checkMap(list, sites)
	}
	sheet.ListOf(s, "defenders", "Defenders", &t.Defenders, sheet.Items[Defender]{
		Noun: "defender", Max: len(jobTitles),
		New: func() Defender {
			return Defender{Name: t.freeTitle(), Duty: Standby, Profile: guard(Operator, 2, 4)}
		},
		Title: func(d *Defender) string { return d.Name },
		Describe: func(d *Defender, s *sheet.Sheet) {
			name := s.Text("name", "Name", &d.Name)
			if name.Required(); t.named(d.Name) > 1 {
				name.Warn("Another defender has this name. Give each its own, or meeting one can give the other away.")
			}
			d.describe(s, nodes)
		},
	})
	s.Number("ecm", "ECM off the map", &t.ECM, 0, MaxRating).Explain("Jams beamed hackers, and cannot be switched off.")
	s.Flag("alarm", "The alarm starts on", &t.Alarm)
}

// jobTitles name new defenders. “Operator 2” would tell the hackers that there is another.
var jobTitles = [...]string{
	"Night operator", "Duty officer", "Sysop", "Watchman", "Analyst", "Supervisor",
	"Technician", "Contractor", "Auditor", "Engineer", "Dispatcher", "Security chief",
}

func (t *Target) freeTitle() string {
	free := slices.IndexFunc(jobTitles[:], func(title string) bool { return t.named(title) == 0 })
	return jobTitles[max(free, 0)]
}

// named counts the defenders who have a name.
func (t *Target) named(name string) (count int) {
	for i := range t.Defenders {
		if t.Defenders[i].Name == name {
			count++
		}
	}
	return count
}

func siteOptions(sites []Site) []sheet.Option {
	options := make([]sheet.Option, len(sites))
	for i := range sites {
		options[i] = sheet.Option{ID: sites[i].ID, Label: sites[i].Name}
	}
	return options
}

func (n *Plan) describe(s *sheet.Sheet, orNone []sheet.Option) {
	s.Text("name", "Name", &n.Name).Explain("The hackers see the whole map, names and all.").Required()
	sheet.OneOf(s, "kind", "Kind of node", &n.Kind, NodeKinds)
	if n.Kind == UserNode {
		sheet.OneOf(s, "role", "Job", &n.Role, roles)
		does := s.Text("does", "What it does", &n.Does).Explain("Both sides can read this: “opens the loading doors”.")
		if n.Does == "" && n.Role == Controls && !n.Entry {
			does.Warn("Say what this node does.")
		}
	}
	if n.role() == Jammer {
		s.Number("ecm", "ECM strength", &n.ECM, 0, MaxRating)
	}
	if n.Kind == UserNode || n.Kind == DataNode {
		s.Number("data", "Points of data", &n.Data, 0, MaxRating)
	}
	if n.Holds() > 0 {
		sheet.OneOf(s, "unlocks", "Holds the password to", &n.Unlocks, orNone)
	}
	if n.Kind == SecurityNode {
		sheet.OneOf(s, "freeFrom", "No check coming from", &n.FreeFrom, orNone).Explain("For a node that checks one way only.")
	}
	describeCopies(s, "programs", "Programs", &n.Programs, NodePrograms, new(Set))
	if load := totalRating(n.Programs, n.Custom); load > maxPlugs*cpuEach {
		s.Warn("CPU exceeded: its programs take %d, and no hardware runs more than %d.", load, maxPlugs*cpuEach)
	}
	rule.DescribePrograms(s, &n.Custom)
	s.Flag("entry", "Hackers come in here", &n.Entry)
	s.Flag("password", "The hackers have its password", &n.Password)
	s.Flag("intel", "The hackers know its programs", &n.Intel)
}

// describePlace adds a node's cell and its paths, whichever end each is stored at.
func (t *Target) describePlace(s *sheet.Sheet, n *Plan, sites []Site, nodes []sheet.Option) {
	var paths []string
	for _, next := range sites[t.Index(n.ID)].Links {
		paths = append(paths, sites[next].ID)
	}
	for _, id := range n.Links {
		if id != n.ID && !slices.Contains(paths, id) {
			paths = append(paths, id) // it leads to no node, which its field will say
		}
	}
	store := func() { t.setPaths(n, paths) }
	sheet.ListOf(s, "links", "Paths", &paths, sheet.Items[string]{
		Noun: "path", Max: max(len(nodes)-1, 1),
		New: func() string {
			unlinked := func(o sheet.Option) bool { return o.ID != n.ID && !slices.Contains(paths, o.ID) }
			return nodes[max(slices.IndexFunc(nodes, unlinked), 0)].ID
		},
		Title:    func(id *string) string { return "Path to " + cmp.Or(sheet.Label(nodes, *id), "nowhere") },
		Describe: func(id *string, s *sheet.Sheet) { sheet.OneOf(s, "to", "To", id, nodes).After(store) },
	}).After(store)
	s.Number("x", "Column", &n.X, -MaxNodes, MaxNodes)
	s.Number("y", "Row", &n.Y, -MaxNodes, MaxNodes)
}

// checkMap names, at each node, what is wrong with its place in the whole.
func (t *Target) checkMap(list *sheet.Field, sites []Site) {
	entries := t.entries()
	if len(entries) == 0 {
		list.Problem("Mark a node as the one where hackers come in.")
	}
	distance := flood(sites, entries, func(int) bool { return true })
	for i, field := range list.Fields {
		n := &t.Nodes[i]
		if n.ID == "" || t.Index(n.ID) != i || strings.ContainsAny(n.ID, ".:") || isUserID(n.ID) {
			field.Problem("Its ID “%.40s” must be unique, with no dot or colon.", n.ID)
		}
		if len(entries) > 0 && distance[i] < 0 {
			field.Warn("Unreachable: no path leads here from the entry.")
		}
		if first := t.NodeAt(n.X, n.Y); first != i {
			field.Warn("It is drawn on top of %s.", t.Nodes[first].Name)
		}
	}
}

func (t *Target) entries() []int {
	var entries []int
	for i := range t.Nodes {
		if t.Nodes[i].Entry {
			entries = append(entries, i)
		}
	}
	return entries
}

// flood is how many paths lie between each node and the nearest start, going on only from nodes that let it
// through, or -1.
func flood(sites []Site, starts []int, through func(node int) bool) []int {
	both := make([]int, 2*len(sites))
	distance, queue := both[:len(sites)], both[len(sites):len(sites)]
	for i := range distance {
		distance[i] = -1
	}
	for _, start := range starts {
		distance[start], queue = 0, append(queue, start)
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if distance[at] > 0 && !through(at) {
			continue
		}
		for _, next := range sites[at].Links {
			if distance[next] < 0 {
				distance[next], queue = distance[at]+1, append(queue, next)
			}
		}
	}
	return distance
}

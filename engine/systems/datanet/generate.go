package datanet

import (
	"fmt"
	"math/rand/v2"

	"hackdeck/engine/rule"
)

// theme is the words for one kind of generated target.
type theme struct {
	places []string
	prizes [][2]string // a data node's name, and what is in it
	extras []Plan      // side rooms
}

var (
	owners = []string{"Halcyon", "Tessellate", "Redwater", "Okoro-Lind", "Blue Mesa", "Kestrel", "Dunmore", "Parallax"}

	themes = map[string]theme{
		"office": {
			places: []string{"head office", "claims office", "hiring hall", "sales floor"},
			prizes: [][2]string{
				{"Payroll", "Six names on it draw pay and do not exist."},
				{"Contracts", "One was signed a week after its signatory’s funeral."},
				{"Mail", "The director has been writing to a rival every night."},
			},
			extras: []Plan{{Name: "Lifts", Does: "Calls and holds the lifts"}, {Name: "Sprinklers", Does: "Soaks a floor"},
				{Name: "Badge reader", Role: Device, Does: "Logs who comes and goes"}, {Name: "Print room", Does: "Reprints any job"}},
		},
		"vault": {
			places: []string{"depository", "bonded store", "cold archive", "bullion room"},
			prizes: [][2]string{
				{"Box list", "Box 114 is rented in the name of a serving judge."},
				{"Door codes", "They change at midnight, and tomorrow’s are here too."},
				{"Audit", "A third of what should be on the shelves is not."},
			},
			extras: []Plan{{Name: "Floor sensors", Role: Device, Does: "Feel footsteps"}, {Name: "Shutters", Does: "Seals the lobby"},
				{Name: "Air plant", Role: Device, Does: "Keeps the vault breathable"}, {Name: "Time lock", Does: "Sets the opening hour"}},
		},
		"vehicle": {
			places: []string{"courier car", "fuel tanker", "prison van", "escort cruiser"},
			prizes: [][2]string{
				{"Route", "It makes one stop that is on no schedule."},
				{"Cargo list", "The crates marked as pump parts need feeding."},
				{"Dash camera", "Last night’s crash was no accident."},
			},
			extras: []Plan{{Name: "Lights", Role: Device, Does: "Light the road"}, {Name: "Tail lift", Does: "Lowers the cargo"},
				{Name: "Beacon", Role: Device, Does: "Reports its position"}, {Name: "Smoke", Does: "Lays a screen behind"}},
		},
	}
)

func generate(kind string, hacker rule.Character, level int, rng *rand.Rand) *rule.Scenario {
	words, t := themes[kind], Template(kind)
	name := owners[rng.IntN(len(owners))] + " " + words.places[rng.IntN(len(words.places))]
	prize := words.prizes[rng.IntN(len(words.prizes))]
	t.Nodes[t.Index("files")].Name = prize[0]
	t.extend(words.extras, rng)
	t.Layout()
	t.harden(level, rng)

	goal := rule.Goal{Text: "copy the data in " + prize[0], Objectives: []string{objectiveSteal + ":files"}}
	switch h := hacker.Stats.(*Hacker); {
	case kind == "vehicle":
		goal = rule.Goal{Text: "unlock the doors", Objectives: []string{"locks:drive"}}
	case !h.canRun(Retrieval):
		goal = rule.Goal{Text: "reach " + prize[0], Objectives: []string{objectiveReach + ":files"}}
	}
	return &rule.Scenario{
		System: "datanet", Name: "The " + name,
		Briefing: fmt.Sprintf("You have a line into the %s, and a map of its net. Nobody could tell you what guards it. The job: %s.", name, goal.Text),
		Goal:     goal,
		Loot:     []rule.Loot{{Name: prize[0], Text: prize[1]}},
		Hackers:  []rule.Character{hacker},
		Target:   rule.Character{Name: name, Stats: t},
	}
}

// extend hangs some side rooms on a template, and sometimes a second way to its inner lock.
func (t *Target) extend(extras []Plan, rng *rand.Rand) {
	wing := t.newNode(RoutingNode, t.Index("hub"))
	if rng.IntN(2) == 0 {
		wing.Links = append(wing.Links, "lock")
	}
	t.Nodes = append(t.Nodes, wing)
	for _, i := range rng.Perm(len(extras))[:1+rng.IntN(3)] {
		room := t.newNode(UserNode, t.Index(wing.ID))
		room.Name, room.Role, room.Does = extras[i].Name, extras[i].Role, extras[i].Does
		t.Nodes = append(t.Nodes, room)
	}
}

// harden arms the map for a level. Each number rounds up at its own random point, so that difficulty rises in many
// small steps. Once a node has the best Patrol that the rules sell, an operator is posted there to add their skill.
func (t *Target) harden(level int, rng *rand.Rand) {
	rating := func(most int) int { return (level*most + rng.IntN(rule.MaxLevel)) / rule.MaxLevel }
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if len(n.Programs) > 0 {
			watch := rating(16)
			n.Arm(Patrol, min(watch, BestRating))
			n.Arm(HeadHunt, min(rating(16), BestRating))
			n.Arm(Armour, rating(6))
			if watch > BestRating {
				t.Defenders = append(t.Defenders, Defender{
					Name: n.Name + " warden", Duty: Posted, At: n.ID, Profile: guard(Operator, watch-BestRating, BestRating),
				})
			}
		}
		if n.Role == Jammer {
			n.ECM = rating(4)
		}
	}
	t.Defenders[0].Profile = guard(Operator, rating(6), 1+rating(5))
}

package grapple

import (
	"math/rand/v2"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// chassis is a kind of target that can be generated. Its lists are separated by |, and in its sentences {name},
// {place} and {owner} are replaced by words picked at random.
type chassis struct {
	sheet.Option
	names, motives, weapons, sensors string
	file                             string
	objective                        string
	part                             int
	goal, briefing, prize, found     string
}

var chassisKinds = []chassis{
	{
		Option: sheet.Option{ID: "robot", Label: "Security robot", Detail: "Override it"},
		names:  "Bulwark|Mastiff|Warden|Picket|Bailiff", motives: "Legs|Tracks|Wheels",
		weapons: "Stun baton|Riot gun|Net launcher", sensors: "Cameras|Microphones|Thermal imager", file: "Patrol route",
		objective: objectiveOverride, goal: "override {name}",
		briefing: "{owner} has left {name} to guard {place}, and it stands between the crew and the only door. Take it over or shut it down.",
		prize:    "The guard’s keys", found: "Every lock in {place} answers to {name}, and now to you.",
	},
	{
		Option: sheet.Option{ID: "drone", Label: "Courier drone", Detail: "Copy what it carries"},
		names:  "Swift|Kestrel|Petrel|Hornet|Shrike", motives: "Rotors|Ducted fans",
		sensors: "Cameras|Lidar|Radar", file: "Sealed dispatch",
		objective: objectiveCopy, part: 1, goal: "copy the dispatch from {name}",
		briefing: "{owner} trusts no network, so its orders travel by drone. {name} has stopped to recharge above {place}, and will not stay long.",
		prize:    "Sealed dispatch", found: "A time, a berth number, and the name of the official whom {owner} has bought.",
	},
	{
		Option: sheet.Option{ID: "turret", Label: "Gun turret", Detail: "Turn its weapon"},
		names:  "Gargoyle|Longbow|Basilisk|Portcullis", weapons: "Autocannon|Laser|Grenade launcher",
		sensors: "Cameras|Radar|Motion sensors", file: "Friend-or-foe list",
		objective: objectiveFire, part: 1, goal: "make {name} fire on its own gate",
		briefing: "Nothing the crew carries will dent the gate of {place}. {name}, which {owner} mounted to cover it, would.",
		prize:    "A way in", found: "The gate hangs by one hinge, and {owner} will blame a fault.",
	},
	{
		Option: sheet.Option{ID: "vehicle", Label: "Driverless vehicle", Detail: "Steer it"},
		names:  "Drayhorse|Mule|Packet|Ox", motives: "Wheels|Hover skirt|Tracks",
		sensors: "Lidar|Cameras|Radar", file: "Manifest",
		objective: objectiveMove, goal: "steer {name} off its route",
		briefing: "{name} is hauling something for {owner} past {place}. One wrong turn would put it in the crew’s hands.",
		prize:    "The cargo", found: "Six unmarked crates, which {owner} cannot report stolen.",
	},
}

const (
	places = "the cold store|the east dock|the rail yard|the seed bank|the pump house|the old exchange"
	owners = "Halcyon Freight|Tessellate|Orrery Holdings|Greywater Security|The Lantern Combine"
)

func kindOptions() []sheet.Option {
	var options []sheet.Option
	for _, c := range chassisKinds {
		options = append(options, c.Option)
	}
	return options
}

func generate(kind string, hacker rule.Character, level int, rng *rand.Rand) *rule.Scenario {
	c := chassisKinds[0]
	for _, other := range chassisKinds {
		if other.ID == kind {
			c = other
		}
	}
	draw := func(list string) string {
		words := strings.Split(list, "|")
		return words[rng.IntN(len(words))]
	}
	name, place := draw(c.names)+" "+On(2+rng.IntN(18)), draw(places)
	fill := strings.NewReplacer("{name}", name, "{place}", place, "{owner}", draw(owners)).Replace

	// A point of defence skill is a coarse step, and the tuner makes the finer ones by cutting the limit of rounds.
	// Against the weakest machines a novice needs time more than anything.
	defence, limit := 3+level/4, max(26-level, 14)
	m := Machine{
		Part:    Part{ID: 1},
		Numbers: Numbers{Complexity: min(defence, 7), IQ: min(defence, 10), DX: 11, HP: 15},
		Yards:   3 + rng.IntN(5),
		Motive:  draw(c.motives),
		Files:   []File{{Part{1, c.file}, 3}},
	}
	if defence > m.IQ {
		m.Security = defence
	}
	if weapon := draw(c.weapons); weapon != "" {
		m.Weapons = []Weapon{{Part: Part{1, weapon}, Skill: 13}}
	}
	for i, sensor := range strings.Split(c.sensors, "|")[:2+rng.IntN(2)] {
		m.Sensors = append(m.Sensors, Part{i + 1, sensor})
	}
	return &rule.Scenario{
		Name:     name + " at " + place,
		Briefing: fill(c.briefing),
		Goal:     rule.Goal{Text: fill(c.goal), Objectives: []string{objective{m.ID, c.objective, c.part}.String()}, Limit: limit},
		Loot:     []rule.Loot{{Name: c.prize, Text: fill(c.found)}},
		Hackers:  []rule.Character{hacker},
		Target:   rule.Character{Name: name, Stats: &Opposition{Machines: []Machine{m}}},
	}
}

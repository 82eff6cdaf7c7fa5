package intrusion

import (
	"errors"
	"hash/fnv"
	"math"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Kind is what one of the hacker's programs does.
type Kind string

// The kinds of program. A drill for a defence has that defence's ID.
const (
	ScanDrill     Kind = "scan"
	InvasionDrill Kind = "invasion"
	DDOSDrill     Kind = "ddos"
	StackDrill    Kind = "stack"
	WormDrill     Kind = "worm"
	Guardian      Kind = "guardian"
	Encryption    Kind = "encryption"
	Firewall      Kind = "firewall"
)

var kinds = []sheet.Option{
	{ID: string(ScanDrill), Label: "Scan drill"},
	{ID: string(InvasionDrill), Label: "Invasion drill"},
	{ID: string(DDOSDrill), Label: "DDOS drill"},
	{ID: string(StackDrill), Label: "Stack Corruption drill"},
	{ID: string(WormDrill), Label: "Crack Worm drill"},
	{ID: string(Guardian), Label: "Guardian", Detail: "Helps to fend off a counter-scan."},
	{ID: string(Encryption), Label: "Memory Encryption", Detail: "Hinders a counter-scan."},
	{ID: string(Firewall), Label: "Firewall", Detail: "A copy to install on some other system."},
}

// Program is one of the rules' own programs, on the hacker's rig.
type Program struct {
	Kind       Kind `json:"kind"`
	Complexity int  `json:"complexity"`
	Written    bool `json:"written,omitzero"` // made in the workshop, so later runs have it too
}

// String names the program with its Complexity.
func (p *Program) String() string {
	return sheet.Label(kinds, string(p.Kind)) + " " + strconv.Itoa(p.Complexity)
}

// best is the Complexity of the best program of a kind, which is the only one that counts.
func (h *Kit) best(kind Kind) (complexity int) {
	for _, p := range h.Programs {
		if p.Kind == kind {
			complexity = max(complexity, p.Complexity)
		}
	}
	return complexity
}

func (h *Kit) drill(kind Kind) rule.Term {
	return rule.Known(h.best(kind)/2, "Logic Drill", "programs")
}

// slots is the room that every device has for programs of its own Complexity.
const slots = 2

// load is the slots that programs fill on a device: ten times fewer for each step down in Complexity.
func load(device int, programs []int) (filled float64) {
	for _, complexity := range programs {
		filled += math.Pow10(complexity - device)
	}
	return filled
}

// overload words what is wrong with a load, or is "".
func overload(filled float64) string {
	if filled <= slots+1e-9 { // twenty tenths add up to a shade over 2
		return ""
	}
	return "Over capacity: these programs fill " + strconv.FormatFloat(filled, 'g', 4, 64) + " slots, and there are 2."
}

// load is the slots filled on the rig, with custom programs of the given ratings. A firewall is only a stored copy.
func (h *Kit) load(ratings []int) float64 {
	for _, p := range h.Programs {
		if p.Kind != Firewall {
			ratings = append(ratings, p.Complexity)
		}
	}
	return load(h.Rig, ratings)
}

// load is the slots filled on a device. A firewall's slots are for programs one step below its own Complexity.
func (d *Device) load(ratings []int) float64 {
	ratings = append(ratings, d.Guardians...)
	if d.Encryption > 0 {
		ratings = append(ratings, d.Encryption)
	}
	if d.Firewall {
		return load(d.Complexity-1, ratings)
	}
	return load(d.Complexity, ratings)
}

func ratingsOf(programs []rule.Program) (ratings []int) {
	for _, p := range programs {
		ratings = append(ratings, p.Rating)
	}
	return ratings
}

func ratingsRunning(customs []rule.Custom) (ratings []int) {
	for _, c := range customs {
		ratings = append(ratings, c.Rating)
	}
	return ratings
}

// programHolder starts the IDs of a system's custom programs. Where stats are open the hacker's view holds those IDs,
// so they must tell neither the system's place in the target nor a disguised firewall's own ID.
func programHolder(systemID string) string {
	h := fnv.New64a()
	_, _ = h.Write([]byte(systemID)) // a hash cannot fail
	return strconv.FormatUint(h.Sum64(), 36)
}

// Place stands for the hacker in every roll of their action, so that only the programs on their rig and on the system
// that they face modify it.
func (d Session) Place() string {
	if len(d.Footholds) == 1 {
		return ""
	}
	return hackerKey(d.Seat)
}

// Running lists each hacker's custom programs, and those of the system that each faces. Only those of whoever is acting
// react, and they come first, since a system's programs are listed once for each hacker there.
func (g *Game) Running() []rule.Running {
	running := g.appendRunning(nil, g.Here(g.actor()))
	for seat := range g.Seats() {
		if seat != g.actor() {
			running = g.appendRunning(running, g.Here(seat))
		}
	}
	return running
}

func (g *Game) appendRunning(running []rule.Running, d Session) []rule.Running {
	if len(d.Hacker.Custom)+len(d.Custom) == 0 {
		return running
	}
	hacker, system, idle := hackerKey(d.Seat), g.sheetPath(d), d.Seat != g.actor()
	running = rule.AppendRunning(running, d.Hacker.Custom, rule.Running{
		Owner: d.Seat, Known: rule.Hackers, Holder: d.Hacker.Name, Self: hacker, Foe: system, Place: d.Place(), Idle: idle,
	})
	if !d.Up() || !d.Reached {
		return running
	}
	return rule.AppendRunning(running, d.Custom, rule.Running{
		Owner: rule.Defender, Known: g.statsAudience(), Holder: d.Called(), Self: system, Foe: hacker, Place: d.Place(), Idle: idle,
	})
}

func (g *Game) use(p *rule.Play, id string) rule.Outcome {
	if r, ok := rule.FindRunning(g, id); ok {
		p.Say(r.Known, "%s uses %s.", r.Holder, r.Name).See("damage")
	}
	p.Use(id)
	return done
}

// Damage is injury to a hacker, or wear on a system's best Guardian.
func (g *Game) Damage(p *rule.Play, path string, points int) error {
	for seat := range g.Seats() {
		if h := g.Hacker(seat); path == hackerKey(seat) {
			h.Injury = min(h.Injury+points, maxCounted)
			p.Say(rule.Everyone, "%s takes %d burning damage, ignoring DR.", h.Name, points).As(rule.Loud).See("damage")
			return nil
		}
		for d := range g.sessions(seat) {
			if path == g.sheetPath(d) {
				g.wearGuardian(p, d.Host, points)
				return nil
			}
		}
	}
	return errors.New("only a hacker or a system can be damaged")
}

func (g *Game) wearGuardian(p *rule.Play, d *Host, points int) {
	if len(d.Guardians) == 0 {
		p.Say(g.statsAudience(), "%s has no Guardian to damage.", d.Called()).See("damage")
		return
	}
	i := slices.Index(d.Guardians, slices.Max(d.Guardians))
	if d.Guardians[i] -= points; d.Guardians[i] > 0 {
		p.Say(g.statsAudience(), "A Guardian on %s is worn down to Complexity %d.", d.Called(), d.Guardians[i]).See("damage")
		return
	}
	d.Guardians = slices.Delete(d.Guardians, i, i+1)
	p.Say(g.statsAudience(), "A Guardian on %s crashes.", d.Called()).See("damage")
}

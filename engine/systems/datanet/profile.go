package datanet

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// UserKind is how a user is present in the net. Users act in this order.
type UserKind string

// The kinds of user.
const (
	Plug     UserKind = "plug"
	Virus    UserKind = "virus"
	Operator UserKind = "operator"
)

var userKinds = []sheet.Option{
	{ID: "plug", Label: "Plug", Detail: "Wired in by the brain. Acts first, and can die."},
	{ID: "virus", Label: "Virus", Detail: "Software on its own. Cannot jack out or reprogram."},
	{ID: "operator", Label: "Operator", Detail: "At a keyboard. Acts last, and cannot be hurt."},
}

// Link is how a hacker's signal reaches the target.
type Link string

// The links. Only Beam suffers from ECM.
const (
	Wire      Link = ""
	Beam      Link = "beam"
	OwnSignal Link = "signal"
)

var links = []sheet.Option{
	{Label: "By wire"},
	{ID: "beam", Label: "Beamed", Detail: "ECM lowers every roll."},
	{ID: "signal", Label: "Beamed on the target’s own signal", Detail: "ECM has no effect."},
}

// Duty is what a defender is doing when the run starts.
type Duty string

// The duties.
const (
	Posted    Duty = ""
	Rounds    Duty = "rounds"
	Standby   Duty = "standby"
	OffDuty   Duty = "off"
	Bystander Duty = "bystander"
)

var duties = []sheet.Option{
	{Label: "Posted", Detail: "Stays put until the alarm."},
	{ID: "rounds", Label: "On rounds", Detail: "Roams the net from the start."},
	{ID: "standby", Label: "On stand-by", Detail: "Enters 2d6 turns after the alarm."},
	{ID: "off", Label: "Off duty", Detail: "Never arrives, unless the GM calls them in."},
	{ID: "bystander", Label: "Bystander", Detail: "Plugged in to work. Never acts."},
}

func (d Duty) String() string { return sheet.Label(duties, string(d)) }

// StartsInside reports whether the defender is in the net when the run starts.
func (d Duty) StartsInside() bool { return d != Standby && d != OffDuty }

// The hardware that the rules sell.
const (
	cpuEach        = 6 // of a computer, or of each plug
	maxPlugs       = 3
	skillPlugsEach = 6
)

// Profile is what any user has, on either side.
type Profile struct {
	Kind       UserKind       `json:"kind"`
	Skill      int            `json:"skill,omitzero"` // Computer Use, or a virus's level
	CON        int            `json:"con,omitzero"`
	CPU        int            `json:"cpu,omitzero"`
	SkillPlugs int            `json:"skillPlugs,omitzero"`
	Running    []Copy         `json:"running,omitzero"`
	Store      []Copy         `json:"store,omitzero"`
	ToHand     []Copy         `json:"toHand,omitzero"`
	Custom     []rule.Program `json:"custom,omitzero"`
}

// Describe implements sheet.Describer.
func (u *Profile) Describe(s *sheet.Sheet) {
	sheet.OneOf(s, "kind", "Kind of user", &u.Kind, userKinds).After(func() {
		if u.Kind == Plug && u.CON == 0 {
			u.CON = 8
		}
	})
	if u.Kind == Virus {
		s.Number("skill", "Virus level", &u.Skill, 0, MaxRating).Explain("Counts in combat and the order of play.")
	} else {
		s.Number("skill", "Computer skill", &u.Skill, 0, MaxRating).Explain("Anyone can try, even with 0.")
	}
	if u.Kind == Plug {
		s.Number("con", "CON", &u.CON, 1, MaxRating).Explain("Damage that gets past the programs lands here.")
	}
	var held Set
	if u.Kind != Virus {
		u.describeHardware(s)
	}
	describeCopies(s, "running", "Running programs", &u.Running, Programs, &held)
	if u.Kind != Virus {
		store := describeCopies(s, "store", "Programs in Store", &u.Store, Programs, &held)
		if size := totalRating(u.Store, nil); u.Kind == Plug && u.SkillPlugs > 0 && size > u.SkillPlugs {
			store.Warn("Store exceeded: these take %d, and the skill plugs hold %d.", size, u.SkillPlugs)
		}
	}
	if u.Kind == Plug {
		describeCopies(s, "hand", "Other programs they carry", &u.ToHand, Programs, &held).
			Explain("Not on skill plugs, so they take 6 turns to load.")
	}
	rule.DescribePrograms(s, &u.Custom)
}

func (u *Profile) describeHardware(s *sheet.Sheet) {
	cpu := s.Number("cpu", "CPU", &u.CPU, 0, 999).Explain("The running programs’ ratings can add up to this. A computer gives 6, and so does each plug.")
	if load := totalRating(u.Running, u.Custom); load > u.CPU {
		cpu.Warn("CPU exceeded: the running programs take %d of %d.", load, u.CPU)
	}
	if u.Kind == Operator {
		if u.CPU > cpuEach {
			cpu.Warn("A computer has at most CPU %d.", cpuEach)
		}
		return
	}
	if u.CPU > maxPlugs*cpuEach {
		cpu.Warn("Three plugs, the most there can be, give CPU %d.", maxPlugs*cpuEach)
	}
	plugs := s.Number("skillPlugs", "Skill plugs", &u.SkillPlugs, 0, MaxRating).
		Explain("Each holds 1 point of Store, and loads it in one action.")
	if most := skillPlugsEach * ((u.CPU + cpuEach - 1) / cpuEach); u.SkillPlugs > most {
		plugs.Warn("Each plug takes six skill plugs, so CPU %d allows %d.", u.CPU, most)
	}
}

// Hacker is an invading user's stats.
type Hacker struct {
	Profile
	Link       Link `json:"link,omitzero"`
	Specialist bool `json:"specialist,omitzero"`
}

// Describe implements sheet.Describer.
func (h *Hacker) Describe(s *sheet.Sheet) {
	h.Profile.Describe(s)
	sheet.OneOf(s, "link", "Connection", &h.Link, links)
	s.Flag("specialist", "Vehicle specialist", &h.Specialist).Explain("Can feed false GPS data and add false targets.")
}

// Defender is a user on the target's side.
type Defender struct {
	Name string `json:"name"`
	Profile
	Duty  Duty   `json:"duty,omitzero"`
	At    string `json:"at,omitzero"` // the node where it starts, and is plugged in
	Intel bool   `json:"intel,omitzero"`
}

func (d *Defender) describe(s *sheet.Sheet, nodes []sheet.Option) {
	sheet.OneOf(s, "duty", "Duty", &d.Duty, duties)
	switch {
	case !d.Duty.StartsInside():
	case d.At == "":
		sheet.OneOf(s, "at", "Starts at", &d.At, append([]sheet.Option{{Label: "Not chosen"}}, nodes...)).
			Problem("Choose the node where this defender starts.")
	default:
		sheet.OneOf(s, "at", "Starts at", &d.At, nodes)
	}
	d.Profile.Describe(s)
	s.Flag("intel", "Known to the hackers", &d.Intel).Explain("The hackers start out knowing where they are and what they run.")
}

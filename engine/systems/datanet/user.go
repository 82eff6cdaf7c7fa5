package datanet

import (
	"strings"

	"hackdeck/engine/rule"
)

// Presence is whether a user is in the net, or why not.
type Presence string

// The presences.
const (
	In        Presence = ""
	Waiting   Presence = "waiting"
	JackedOut Presence = "out"
	Dumped    Presence = "dumped"
	Dead      Presence = "dead"
	Erased    Presence = "erased"
	Wrecked   Presence = "wrecked"
	ForcedOut Presence = "forced"
)

// Stance is how a user stands with whatever guards their node.
type Stance string

// The stances.
const (
	Past     Stance = ""         // free to go on
	Arriving Stance = "arriving" // has come in at a guarded node, which has yet to check them
	Held     Stance = "held"     // neither past nor seen
	Spotted  Stance = "spotted"  // in a fight
)

// User is a plug, virus or operator in a run.
type User struct {
	ID    string    `json:"id"`
	Name  string    `json:"name"`
	Seat  rule.Seat `json:"seat"`
	Kind  UserKind  `json:"kind"`
	Skill int       `json:"skill,omitzero"`
	Rig

	CON        int  `json:"con,omitzero"`
	FullCON    int  `json:"fullCon,omitzero"`
	Hurt       bool `json:"hurt,omitzero"` // in this run
	CPU        int  `json:"cpu,omitzero"`
	SkillPlugs bool `json:"skillPlugs,omitzero"`
	ToHand     Set  `json:"toHand,omitzero"` // stored programs that are not on skill plugs
	Link       Link `json:"link,omitzero"`
	Specialist bool `json:"specialist,omitzero"`
	Duty       Duty `json:"duty,omitzero"`

	Presence  Presence `json:"presence,omitzero"`
	At        int      `json:"at,omitzero"`
	Came      int      `json:"came,omitzero"` // the node before At, or At itself for one who has not moved
	Home      int      `json:"home,omitzero"`
	Stance    Stance   `json:"stance,omitzero"`
	Acted     bool     `json:"acted,omitzero"`
	Lending   bool     `json:"lending,omitzero"`   // its skill is behind the node's programs
	Due       int      `json:"due,omitzero"`       // the turn on which a waiting defender can enter
	Typing    int      `json:"typing,omitzero"`    // turns left of a slow Reprogram
	Wanted    Set      `json:"wanted,omitzero"`    // what will be Stored when that ends
	Met       bool     `json:"met,omitzero"`       // the other side knows its numbers
	Public    bool     `json:"public,omitzero"`    // security has seen the hackers meet this defender
	Unnoticed bool     `json:"unnoticed,omitzero"` // left the net before the alarm
	Traced    bool     `json:"traced,omitzero"`
}

const hackerID, defenderID = "hacker-", "defender-"

func isUserID(id string) bool {
	return strings.HasPrefix(id, hackerID) || strings.HasPrefix(id, defenderID)
}

// IsHacker reports whether the user is an invader.
func (u *User) IsHacker() bool { return u.Seat.IsHacker() }

// IsIn reports whether the user is in the net, at the given node.
func (u *User) IsIn(node int) bool { return u.Presence == In && u.At == node }

// isPerson reports whether the user has Computer skill, a home node and a way out.
func (u *User) isPerson() bool { return u.Kind != Virus }

func (u *User) opposes(other *User) bool { return u.IsHacker() != other.IsHacker() }

// might is the rating that the user fights with. A bystander does not fight, whatever they run.
func (u *User) might() int {
	if u.Duty == Bystander {
		return 0
	}
	return u.Rig.might()
}

// threatens reports whether the user is an active enemy of another, in a node.
func (u *User) threatens(other *User, node int) bool {
	return u.IsIn(node) && u.opposes(other) && u.Duty != Bystander
}

// knownTo is who may see the user's numbers.
func (u *User) knownTo() rule.Audience { return u.Seat.Side().OpenIf(u.Met) }

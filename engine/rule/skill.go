package rule

import "hackdeck/engine/dice"

// SkillDice is how a system's parent game rolls an ordinary skill, such as an ally's. The zero value is 3d6 against the
// skill, with criticals. Any other dice are added to the skill, or for a pool are rolled once for each point of it.
type SkillDice struct {
	Dice dice.Dice `json:"dice,omitzero"`
	// Needs is the total, or the number of hits, that succeeds. At 0 the total must beat the same dice plus a difficulty.
	Needs int `json:"needs,omitzero"`
	// Typical is a competent character's skill.
	Typical int `json:"typical,omitzero"`
}

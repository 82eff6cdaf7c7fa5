package view

import "hackdeck/engine/rule"

// Prompt is an ask as the seat may see it. Its roll has no Verdict: Results holds what that would say.
type Prompt struct {
	rule.Ask
	// Partial says that the roll's Sum may lack terms which the seat does not know.
	Partial bool `json:"partial,omitzero"`
	// Results words each result of the dice, from the lowest, where the seat knows the whole Sum.
	Results []Result `json:"results,omitempty"`
}

// Result is what one result of the dice would mean.
type Result struct {
	Words string `json:"words"`
	Good  bool   `json:"good,omitzero"`
}

// Result is what it would mean if the dice showed n. It is empty where the seat cannot tell.
func (p *Prompt) Result(n int) Result {
	if low, _ := p.Range(); n >= low && n-low < len(p.Results) {
		return p.Results[n-low]
	}
	return Result{}
}

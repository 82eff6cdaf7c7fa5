package view

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Loot is a piece of loot as it is shown.
type Loot struct {
	Name     string         `json:"name"`
	Text     string         `json:"text,omitzero"` // Markdown
	Pictures []rule.Picture `json:"pictures,omitempty"`
	Gives    []string       `json:"gives,omitempty"` // what it does, in words

	// Reveal counts the run's reveals, up to the latest time that this was won or shown. A device opens each once.
	Reveal int `json:"reveal,omitzero"`
	// Continued says that the table has gone on since then, so the table screen can too.
	Continued bool `json:"continued,omitzero"`

	// Place, for the GM, is its place among the scenario's loot, which the input ShowLoot takes.
	Place int `json:"place,omitzero"`
}

// LootOf is how a scenario's loot is shown.
func LootOf(sc *rule.Scenario, l rule.Loot) Loot {
	shown := Loot{Name: l.Name, Text: l.Text, Pictures: l.Pictures}
	for _, effect := range l.Effects {
		if label := sheet.Label(sc.LootEffects(), effect); label != "" {
			shown.Gives = append(shown.Gives, label)
		}
	}
	for _, m := range l.Modifiers {
		shown.Gives = append(shown.Gives, m.Label+": "+rule.Signed(m.Value)+" to the hackers’ rolls here")
	}
	for _, p := range l.Programs {
		shown.Gives = append(shown.Gives, "A program: "+p.Name)
	}
	return shown
}

// String is the loot as text to paste into a chat.
func (l Loot) String() string {
	parts := []string{l.Name, strings.TrimSpace(l.Text), strings.Join(l.Gives, "\n")}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// StoredPictures names the users' pictures that the story shows, the latest loot's first.
func (s *Story) StoredPictures() []string {
	var names []string
	add := func(pictures []rule.Picture) {
		for _, p := range pictures {
			if p.Stored() {
				names = append(names, p.Name)
			}
		}
	}
	for _, l := range slices.Backward(s.Loot) {
		add(l.Pictures)
	}
	add(s.Pictures)
	return names
}

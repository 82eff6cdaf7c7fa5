// Package gcs reads what matters to a hack from a character file of GCS, the GURPS Character Sheet program.
package gcs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
)

// ErrNotGCS means that a file holds no character of any kind that is known here.
var ErrNotGCS = errors.New("it is not a GCS character file")

// Character is who a file describes.
type Character struct {
	Name string
	rule.Traits
}

type file struct {
	Type    string
	Version int
	Profile *struct {
		Name string
		TL   string `json:"tech_level"`
	}
	Attributes []struct {
		ID   string `json:"attr_id"`
		Calc *struct{ Value float64 }
	}
	Skills []skill
}

// skill is a skill, or a container of them.
type skill struct {
	Name, Specialization string
	TL                   string `json:"tech_level"`
	Calc                 struct{ Level float64 }
	Children             []skill
	Replacements         map[string]string
}

// filledIn is a skill's name or specialization as GCS shows it. From 5.25 on, GCS stores a blank such as "@Subject@"
// as it is, with the player's choice in Replacements.
func (s skill) filledIn(text string) string {
	// Options may follow a blank's label, and its key need not spell them in the same way.
	label := func(blank string) string {
		label, _, _ := strings.Cut(blank, "|")
		return strings.TrimSpace(label)
	}
	parts := strings.Split(text, "@")
	choices := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(s.Replacements)) {
		choices[label(key)] = s.Replacements[key]
	}
	for i := 1; i < len(parts); i += 2 {
		parts[i] = cmp.Or(choices[label(parts[i])], parts[i])
	}
	return strings.TrimSpace(strings.Join(parts, ""))
}

// highest is far above any real score.
const highest = 999

// Read reads a character file, given as UTF-8.
func Read(text []byte) (Character, error) {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return Character{}, xmlError(text)
	}
	if isFoundryActor(text) {
		return Character{}, ErrFoundry
	}
	var f file
	err := json.Unmarshal(text, &f)
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mismatch) && f.Profile != nil:
		return Character{}, fmt.Errorf("its field “%s” holds a kind of value that GCS never puts there", strings.ToLower(mismatch.Field))
	case err != nil || f.Version < 1 || f.Type != "" && f.Type != "character" || f.Profile == nil && f.Attributes == nil:
		return Character{}, ErrNotGCS
	}
	var c Character
	if f.Profile != nil {
		c.Name, c.TL = strings.TrimSpace(f.Profile.Name), techLevel(f.Profile.TL)
	}
	computed := false
	for _, a := range f.Attributes {
		if a.Calc == nil {
			continue
		}
		switch computed = true; a.ID {
		case "iq":
			c.IQ = score(a.Calc.Value)
		case "dx":
			c.DX = score(a.Calc.Value)
		case "hp":
			c.HP = score(a.Calc.Value)
		}
	}
	if !computed {
		return Character{}, ErrOld
	}
	c.learn(f.Skills)
	return c, nil
}

// learn takes the best level of each computer skill. The hacking skill's own tech level is the one that a hack goes by.
func (c *Character) learn(skills []skill) {
	for _, s := range skills {
		c.learn(s.Children)
		level := score(s.Calc.Level)
		switch name, _, _ := strings.Cut(strings.ToLower(s.filledIn(s.Name)), "/tl"); {
		case name == "computer hacking" && level > c.Hacking:
			c.Hacking = level
			if tl := techLevel(s.TL); tl > 0 {
				c.TL = tl
			}
		case name == "computer programming":
			c.Programming = max(c.Programming, level)
		case name == "expert skill" && strings.EqualFold(s.filledIn(s.Specialization), "Computer Security"):
			c.Security = max(c.Security, level)
		}
	}
}

// score rounds down. GCS writes a huge negative level for a skill that cannot be used.
func score(value float64) int { return int(min(max(value, 0), highest)) }

// techLevel reads "8", superscience's "10^", and a divergent "5+2", which works as 7.
func techLevel(text string) int {
	base, divergence, _ := strings.Cut(strings.Trim(text, "TLtl( "), "+")
	return score(leadingNumber(base) + leadingNumber(divergence))
}

// leadingNumber is 0 where text starts with no digit. fmt.Sscan would add its whole scanner to the page.
func leadingNumber(text string) float64 {
	rest := strings.TrimLeft(text, "0123456789")
	n, _ := strconv.ParseFloat(strings.TrimSuffix(text, rest), 64)
	return n
}

package format

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Profile is a hacker or a target as an item of the library, apart from any scenario.
type Profile struct {
	System string `json:"system"`
	rule.Character
	// Others is a hacker's stats in the other systems that they play, by system.
	Others map[string]sheet.Describer `json:"others,omitzero"`
}

// ItemID is the ID under which the library keeps a character. It is the character's own, except for a variant, and for
// a hand-written ID that could not be part of an address.
func ItemID(id string, variant int) string {
	if variant == 0 && CheckID(id) == nil {
		return id
	}
	return DerivedID(fmt.Sprint(id, "/", variant))
}

// ItemID is the ID under which the library keeps the profile.
func (p *Profile) ItemID() string { return ItemID(p.ID, p.Variant) }

// Sheets is the profile's stats in each system for which it has some.
func (p *Profile) Sheets() map[string]sheet.Describer {
	all := map[string]sheet.Describer{p.System: p.Stats}
	maps.Copy(all, p.Others)
	return all
}

// In is the character as a system plays it. In one that a hacker has not played yet, they have the traits that the
// systems share, and defaults for the rest.
func (p *Profile) In(sys *rule.System) rule.Character {
	c := p.Character
	if c.Stats = p.Sheets()[sys.ID]; c.Stats == nil {
		c.Stats = sys.NewHacker()
		rule.ShareTraits(p.Stats, c.Stats)
	}
	return c
}

// Update takes the character's name and stats from one system, and passes the shared traits on to the others.
func (p *Profile) Update(system string, c rule.Character) {
	switch p.Name = c.Name; {
	case system == p.System:
		p.Stats = c.Stats
	case p.Others == nil:
		p.Others = map[string]sheet.Describer{system: c.Stats}
	default:
		p.Others[system] = c.Stats
	}
	for id, stats := range p.Sheets() {
		if id != system {
			rule.ShareTraits(c.Stats, stats)
		}
	}
}

func (p *Profile) check(want standard) error {
	sheets := p.Sheets()
	for _, system := range slices.Sorted(maps.Keys(sheets)) {
		c := &rule.Character{Name: p.Name, Stats: sheets[system]}
		if err := checkSheet(want, c, func() *sheet.Sheet { return sheet.Of(c) }); err != nil {
			return err
		}
	}
	return nil
}

// EncodeProfile is a hacker's or a target's document. The time of its last change may be 0.
func EncodeProfile(kind string, p *Profile, touched int64) ([]byte, error) {
	body, err := EncodeBody(p)
	if err != nil {
		return nil, err
	}
	doc := libraryDocument{Header: NewHeader(kind), Dates: Dates{Touched: touched}, Draft: p.check(playable) != nil}
	*doc.bodies()[kind] = body
	return Encode(doc)
}

// ReadProfile reads a hacker's or a target's document, and gives the time of its last change.
func ReadProfile(systems rule.Systems, kind string, text []byte, from Origin) (*Profile, int64, error) {
	doc, body, err := decodeLibraryDocument(text, kind)
	if err != nil {
		return nil, 0, err
	}
	p, err := DecodeProfile(systems, kind, body)
	if err != nil {
		return nil, 0, err
	}
	if p.ID == "" {
		p.ID = DerivedID(bodyAsWritten(text))
	}
	return p, doc.Touched, p.check(doc.standard(from))
}

// DecodeProfile reads a hacker's or a target's JSON, without a header.
func DecodeProfile(systems rule.Systems, kind string, text []byte) (*Profile, error) {
	var raw struct {
		System string `json:"system"`
		rule.Character
		Stats  json.RawMessage            `json:"stats"`
		Others map[string]json.RawMessage `json:"others"`
	}
	if err := DecodeStrictly(text, &raw); err != nil {
		return nil, err
	}
	sys, err := FindSystem(systems, raw.System)
	if err != nil {
		return nil, err
	}
	blank := sys.NewHacker
	if kind == KindTarget {
		blank = sys.NewTarget
	}
	p := &Profile{System: sys.ID}
	if p.Character, err = (rawCharacter{raw.Character, raw.Stats}).decode(blank()); err != nil {
		return nil, err
	}
	others := map[string]sheet.Describer{}
	for id, stats := range raw.Others {
		other := systems.Find(id)
		if kind != KindHacker || other == sys || !sys.SharesHackers(other) {
			return nil, fmt.Errorf("“others” cannot hold “%.40s” for a %s %s", id, sys.Name, kind)
		}
		c, err := rawCharacter{Stats: stats}.decode(other.NewHacker())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", other.Name, err)
		}
		others[id], p.Others = c.Stats, others
	}
	return p, nil
}

package gcs

import (
	"strings"
	"testing"

	"hackdeck/engine/rule"
)

const attributes = `"attributes": [
	{"attr_id": "dx", "adj": 1, "calc": {"value": 11}},
	{"attr_id": "iq", "adj": 2, "calc": {"value": 14}},
	{"attr_id": "basic_speed", "calc": {"value": 5.25}}]`

const nested = `{"type": "character", "version": 4, "profile": {"name": "Wren 🐦", "tech_level": "9"}, ` + attributes + `,
	"skills": [
		{"name": "Trade", "children": [{"name": "Desk work", "children": [
			{"name": "Computer Hacking", "tech_level": "10", "calc": {"level": 13}},
			{"name": "Computer Programming", "calc": {"level": 15}}]}]},
		{"name": "Computer Hacking", "tech_level": "8", "calc": {"level": 12}},
		{"name": "Expert Skill", "specialization": "Computer Security", "calc": {"level": 14}},
		{"name": "Expert Skill", "specialization": "Hydrology", "calc": {"level": 18}}]}`

const unskilled = `{"version": 5, "profile": {"name": "Oak", "tech_level": "10^"}, ` + attributes + `,
	"traits": [{"name": "Knack", "features": [{"name": {"compare": "is", "qualifier": "Computer Hacking"}}]}],
	"skills": [
		{"name": "Computer Operation", "calc": {"level": 16}},
		{"name": "Computer Programming", "calc": {"level": -922337203685477.5808}}]}`

const filledIn = `{"version": 5, "profile": {"name": "Elm"},
	"attributes": [{"attr_id": "hp", "damage": 5, "calc": {"value": 12, "current": 7}}],
	"skills": [
		{"name": "Expert Skill", "specialization": "@Subject@", "replacements": {"Subject": "Computer Security"}, "calc": {"level": 13}},
		{"name": "Expert Skill", "specialization": "@Subject@", "replacements": {"Subject": "Hydrology"}, "calc": {"level": 18}},
		{"name": "Expert Skill", "specialization": "@Subject@", "calc": {"level": 19}},
		{"name": "Computer @Craft|*|Hacking@", "replacements": {"Craft|Hacking|*": "Hacking"}, "calc": {"level": 15}}]}`

func TestRead(t *testing.T) {
	for text, want := range map[string]Character{
		nested:    {"Wren 🐦", rule.Traits{IQ: 14, DX: 11, TL: 10, Hacking: 13, Programming: 15, Security: 14}},
		unskilled: {"Oak", rule.Traits{IQ: 14, DX: 11, TL: 10}},
		filledIn:  {"Elm", rule.Traits{HP: 12, Hacking: 15, Security: 13}},
	} {
		if got, err := Read([]byte(text)); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestTechLevels(t *testing.T) {
	for text, want := range map[string]int{"8": 8, " 12 ": 12, "10^": 10, "5+2": 7, "(5+1)": 6, "TL9": 9, "9-10": 9, "": 0, "varies": 0} {
		if got := techLevel(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"type": "character", "version": 1, "profile": {"name": "Ash"}, "IQ": 12}`: "save it again",
		`<?xml version="1.0"?><character version="4"></character>`:                  "XML",
		`<?xml version="1.0"?><gca5 xmlns="gca5"><character></character></gca5>`:    "from GCA",
		`<root release="Foundry" version="GCA-11"><character></character></root>`:   "from GCA",
		`<root version="4"><character></character></root>`:                          "virtual tabletop",
		`<!doctype html><html><character></character></html>`:                       "not a GCS character",
		`{"type": "character", "system": {}, "prototypeToken": {}, "items": []}`:    "Foundry",
		`{"type": "character", "data": {}, "token": {}, "items": []}`:               "Foundry",
		`{"type": "skill_list", "version": 4, "rows": []}`:                          "not a GCS character",
		`{"version": 5, "skills": []}`:                                              "not a GCS character",
		strings.Replace(nested, `"level": 15`, `"level": "high"`, 1):                "calc.level",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(nested))
	f.Add([]byte(unskilled))
	f.Fuzz(func(t *testing.T, text []byte) {
		c, _ := Read(text)
		for _, n := range []int{c.IQ, c.DX, c.HP, c.TL, c.Hacking, c.Programming, c.Security} {
			if n < 0 || n > highest {
				t.Fatalf("read %+v", c)
			}
		}
	})
}

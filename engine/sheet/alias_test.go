package sheet_test

import (
	"testing"

	"hackdeck/engine/sheet"
)

func TestAnAliasIsFoundButNotListed(t *testing.T) {
	s, skill := new(sheet.Sheet), 12
	describe := func(s *sheet.Sheet) { s.Number("skill", "Skill", &skill, 0, 20) }
	describe(s)
	s.Alias("mine", "Mine", describe)

	if err := s.Find("mine.skill").Field().Set("15"); err != nil || skill != 15 {
		t.Errorf("setting it through the alias gives %d, %v", skill, err)
	}
	if s.Find("yours.skill") != nil {
		t.Error("an unknown key is found")
	}
	for trail := range s.All() {
		if trail.Path() != "skill" {
			t.Errorf("%s is listed", trail.Path())
		}
	}
}

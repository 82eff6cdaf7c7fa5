package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/sheet"
)

type drone struct {
	Name    string
	Size    int
	Senses  []string
	Weapons []weapon
}

type weapon struct{ Skill int }

func (d *drone) Describe(s *sheet.Sheet) {
	s.Text("name", "Name", &d.Name).Required()
	sheet.Rank(s, "size", "Size", &d.Size, []sheet.Option{{ID: "small", Label: "Small"}, {ID: "large", Label: "Large"}})
	sheet.SomeOf(s, "senses", "Senses", &d.Senses, []sheet.Option{{ID: "radar"}, {ID: "sonar"}})
	sheet.ListOf(s, "weapons", "Weapons", &d.Weapons, sheet.Items[weapon]{
		Noun: "weapon", Max: 2,
		New:      func() weapon { return weapon{Skill: 10} },
		Title:    func(*weapon) string { return "Gun" },
		Describe: func(w *weapon, s *sheet.Sheet) { s.Number("skill", "Skill", &w.Skill, -5, 20) },
	})
}

func field(d *drone, path string) *sheet.Field { return sheet.Of(d).Find(path).Field() }

func TestFieldsWriteThroughToTheData(t *testing.T) {
	d := &drone{Name: "Wasp"}
	field(d, "weapons").Add()
	field(d, "weapons").Add()
	for path, value := range map[string]string{"size": "large", "senses.sonar": "on", "weapons.1.skill": " −3 "} {
		if err := field(d, path).Set(value); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
	}
	if field(d, "weapons").CanAdd() {
		t.Error("a full list has room")
	}
	field(d, "weapons").Remove(0)
	if d.Size != 1 || !slices.Equal(d.Senses, []string{"sonar"}) || !slices.Equal(d.Weapons, []weapon{{-3}}) {
		t.Errorf("got %+v", d)
	}
}

func TestAValueThatWillNotDoChangesNothing(t *testing.T) {
	d := &drone{Name: "Wasp", Weapons: []weapon{{10}}}
	for _, c := range [][2]string{
		{"weapons.0.skill", "21"}, {"weapons.0.skill", "1.5"}, {"weapons.0.skill", ""},
		{"size", "huge"}, {"name", strings.Repeat("é", sheet.MaxText+1)}, {"weapons", "1"},
	} {
		if field(d, c[0]).Set(c[1]) == nil {
			t.Errorf("%s took %q", c[0], c[1])
		}
	}
	if d.Name != "Wasp" || d.Size != 0 || d.Weapons[0].Skill != 10 {
		t.Errorf("got %+v", d)
	}
}

func TestProblemsAreNamedWhereTheyAre(t *testing.T) {
	for want, d := range map[string]*drone{
		"Name: Fill this in.":                                                 {Name: " "},
		"Size: “7” is not one of the choices":                                 {Name: "Wasp", Size: 7},
		"Senses: “smell” is not one of the choices":                           {Name: "Wasp", Senses: []string{"smell"}},
		"Weapons: holds at most 2, and has 3":                                 {Name: "Wasp", Weapons: make([]weapon, 3)},
		"Weapons › Gun › Skill: needs a whole number from -5 to 20, not “99”": {Name: "Wasp", Weapons: []weapon{{99}}},
	} {
		if err := sheet.Of(d).Err(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

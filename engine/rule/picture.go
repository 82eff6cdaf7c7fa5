package rule

import (
	"strings"

	"hackdeck/engine/sheet"
)

// Picture is a handout in a briefing or a piece of loot. Its bytes are kept apart from the scenario.
type Picture struct {
	// Name is the SHA-256 of its bytes, in hex. For one that the site serves, it is a path: "intrusion/annex.svg".
	Name    string `json:"name"`
	Caption string `json:"caption,omitzero"`
}

// PictureNoun is the Noun of a sheet's list of pictures.
const PictureNoun = "picture"

// HashLength is the length of a stored picture's name.
const HashLength = 64

// Stored reports whether the picture is a user's own, named by its hash.
func (p Picture) Stored() bool {
	return len(p.Name) == HashLength && strings.Trim(p.Name, "0123456789abcdef") == ""
}

// Bundled reports whether the name is that of a file among the site's pictures, and can lead nowhere else.
func (p Picture) Bundled() bool {
	plain := func(word string) bool {
		return word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	}
	folder, file, _ := strings.Cut(p.Name, "/")
	base, kind, _ := strings.Cut(file, ".")
	return plain(folder) && plain(base) && (kind == "svg" || kind == "png")
}

func describePictures(s *sheet.Sheet, pictures *[]Picture) {
	sheet.ListOf(s, "pictures", "Pictures", pictures, sheet.Items[Picture]{
		Noun: PictureNoun, Max: 8,
		New:   func() Picture { return Picture{} },
		Title: func(p *Picture) string { return p.Caption },
		Describe: func(p *Picture, s *sheet.Sheet) {
			if name := s.Text("name", "File", &p.Name); !p.Stored() && !p.Bundled() {
				name.Problem("“%.40s” is not the name of a picture", p.Name)
			}
			s.Text("caption", "Caption", &p.Caption)
		},
	})
}

package library

import (
	"strings"
	"unicode/utf8"

	"hackdeck/app/kit"
	"hackdeck/engine/save"
)

// plainLetters respells what Unicode does not count as a letter with an accent, and the apostrophe that phones type.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "’", "'")

// search finds items by their words, whatever the case and the accents.
type search struct {
	browser kit.Browser
	text    string
	folded  map[string]string // by the text that was folded, since each costs a call to the browser
}

// matches reports whether each word of the search is in the item's name, system, briefing, target or hackers' names.
func (s *search) matches(it save.Item) bool {
	if s.text == "" {
		return true
	}
	words := s.fold(strings.Join(append([]string{it.Name, it.System, it.Briefing, it.TargetName}, it.Hackers...), "\n"))
	for word := range strings.FieldsSeq(s.fold(s.text)) {
		if !strings.Contains(words, word) {
			return false
		}
	}
	return true
}

func (s *search) fold(text string) string {
	folded, known := s.folded[text]
	if !known {
		if folded = plainLetters.Replace(strings.ToLower(text)); utf8.RuneCountInString(folded) < len(folded) {
			folded = s.browser.StripAccents(folded)
		}
		s.folded[text] = folded
	}
	return folded
}

package kit

import (
	"strings"
	"unicode"
)

// Users' names are joined into the app's sentences long before they are drawn, and old journals hold them so. Their
// direction is therefore contained here, in finished text, which no screen can forget to do.

const (
	startIsolate = '\u2068'
	endIsolate   = '\u2069'
)

// isolatedHTML applies Isolated to the text of a page. It leaves fields' values alone, and lets an element with
// dir="auto", which is mostly the user's own text, keep its order.
func isolatedHTML(html string) string {
	if !turnsText(html) {
		return html
	}
	var out strings.Builder
	for piece := range strings.SplitAfterSeq(html, "<") {
		tag, text, _ := strings.Cut(piece, ">")
		out.WriteString(piece[:len(piece)-len(text)])
		switch {
		case strings.HasPrefix(tag, "textarea"):
			out.WriteString(text)
		case strings.Contains(tag, ` dir="auto"`):
			out.WriteString(withoutOverrides(text))
		default:
			out.WriteString(Isolated(text))
		}
	}
	return out.String()
}

// turnsText reports whether any character could change the direction of text. It reads every page that is painted, so
// it passes over ASCII without a call.
func turnsText(text string) bool {
	for _, r := range text {
		if r > unicode.MaxASCII && (rightToLeft(r) || setsDirection(r)) {
			return true
		}
	}
	return false
}

// Isolated is text in which no name can turn the words around it. Characters that force a direction are dropped, and
// right-to-left words among left-to-right ones are set apart from the numbers and punctuation that follow them.
func Isolated(text string) string {
	text = withoutOverrides(text)
	if !strings.ContainsFunc(text, leftToRight) && !strings.Contains(text, "·") {
		return text
	}
	var out strings.Builder
	for {
		start := strings.IndexFunc(text, rightToLeft)
		if start < 0 {
			return out.String() + text
		}
		words := text[start:]
		if end := strings.IndexFunc(words, endsName); end >= 0 {
			words = words[:end]
		}
		words = strings.TrimRightFunc(words, func(r rune) bool { return !rightToLeft(r) })
		out.WriteString(text[:start] + string(startIsolate) + words + string(endIsolate))
		text = text[start+len(words):]
	}
}

func withoutOverrides(text string) string {
	return strings.Map(func(r rune) rune {
		if setsDirection(r) {
			return -1
		}
		return r
	}, text)
}

// setsDirection reports whether r is one of Unicode's embeddings, overrides and isolates, which act to the end of a
// paragraph unless they are closed.
func setsDirection(r rune) bool { return r >= 0x202A && r <= 0x202E || r >= 0x2066 && r <= 0x2069 }

// rightToLeft reports whether r is in the blocks of Hebrew, Arabic and their like, or is the right-to-left mark.
func rightToLeft(r rune) bool {
	return r >= 0x0590 && (r <= 0x08FF || r == 0x200F || r >= 0xFB1D && r <= 0xFDFF || r >= 0xFE70 && r <= 0xFEFC ||
		r >= 0x10800 && r <= 0x10FFF || r >= 0x1E800 && r <= 0x1EFFF)
}

func leftToRight(r rune) bool { return unicode.IsLetter(r) && !rightToLeft(r) }

// endsName reports whether r is one of the app's letters, or something that it puts between names.
func endsName(r rune) bool { return leftToRight(r) || strings.ContainsRune("·›\n", r) }

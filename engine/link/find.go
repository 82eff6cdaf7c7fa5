package link

import (
	"strconv"
	"strings"
)

// gaps are what gets put into a long link: line breaks with their indents, quote marks and hyphens.
const gaps = " \t\r\n>-=\\"

// decode undoes percent-encoding, as many layers deep as redirectors add, and drops the invisible characters with which
// apps let a long word wrap. url.PathUnescape would stop at the "100%" of a message around the link.
func decode(text string) string {
	out := make([]byte, 0, len(text))
	for i := range len(text) {
		out = append(out, text[i])
		for n := len(out); n >= 3 && out[n-3] == '%'; n = len(out) {
			b, err := strconv.ParseUint(string(out[n-2:]), 16, 8)
			if err != nil {
				break
			}
			out = append(out[:n-3], byte(b))
		}
	}
	return invisible.Replace(string(out))
}

var invisible = strings.NewReplacer("\u00a0", " ", "\u00ad", "", "\u200b", "", "\u200e", "", "\u2060", "", "\ufeff", "")

// mendRoute closes a line break that fell inside the route itself.
func mendRoute(text string) string {
	route := Route[1:]
	if strings.Contains(text, route) {
		return text
	}
	for i := range len(text) {
		if rest, ok := cutAcrossGaps(text[i:], route); ok {
			return route + rest
		}
	}
	return text
}

func cutAcrossGaps(text, prefix string) (rest string, ok bool) {
	for i := range len(prefix) {
		if text == "" || text[0] != prefix[i] {
			return "", false
		}
		text = strings.TrimLeft(text[1:], gaps)
	}
	return text, true
}

// gather reads up to n of a link's characters, across any gaps. whole guesses whether the link reached its end. That
// matters only if the checksum fails: a whole link was altered, and any other was cut short, so that the last of the
// characters came from the message around it.
func gather(text string, n int) (letters, rest string, whole bool) {
	var got strings.Builder
	for lines, words := 0, 0; ; {
		piece := firstPiece(text)
		if missing := n - got.Len(); len(piece) >= missing {
			wrapped := len(piece) == missing && words <= 1 && (lines > 1 || missing > longestWord)
			return got.String() + piece[:missing], text[missing:], whole || got.Len() == 0 || wrapped
		}
		if len(piece) > longestWord {
			lines++
		} else {
			words++
		}
		got.WriteString(piece)
		text = text[len(piece):]
		// A lone mark with more of the link behind it has replaced a character.
		whole = whole || text != "" && text[0] > ' ' && len(firstPiece(text[1:])) > longestWord
		next := strings.TrimLeft(text, gaps)
		if len(next) == len(text) {
			return got.String(), text, whole
		}
		text = next
	}
}

// longestWord tells the words of a message from the lines of a wrapped link.
const longestWord = 20

// firstPiece is the letters and digits with which some text starts.
func firstPiece(text string) string { return text[:len(text)-len(strings.TrimLeft(text, alphabet))] }

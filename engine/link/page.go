package link

import (
	"net/url"
	"slices"
	"strings"
)

// FindPage finds the first link in a message that leads to one of some pages, such as "quick", and returns its
// fragment. The link may be inside a redirector's address.
func FindPage(text string, pages ...string) (fragment string, found bool) {
	const maxRedirects = 4
	for range maxRedirects + 1 {
		text = invisible.Replace(text)
		if at := pageIndex(text, pages); at >= 0 {
			return cutLink(text[at:]), true
		}
		if text = redirected(text, pages); text == "" {
			break
		}
	}
	return "", false
}

// pageIndex is where the first fragment for one of the pages starts, or -1. Of a Markdown link it finds the address,
// since the label may be a shortened copy.
func pageIndex(text string, pages []string) int {
	const lookAhead = 400 // bytes, enough for a label and the address after it
	for at := range len(text) {
		rest, ok := strings.CutPrefix(text[at:], "#/")
		if !ok || !slices.Contains(pages, strings.ToLower(firstPiece(rest))) {
			continue
		}
		label, address, _ := strings.Cut(rest[:min(len(rest), lookAhead)], "](")
		if strings.ContainsAny(label, " \n") || !strings.Contains(address, "#/") {
			return at
		}
	}
	return -1
}

// redirected takes one layer of percent-encoding off the first link to one of the pages, or returns "".
func redirected(text string, pages []string) string {
	for word := range strings.FieldsSeq(text) {
		for rest := word; rest != ""; {
			parameter, after, _ := strings.Cut(rest, "&")
			if pageIndex(decode(parameter), pages) < 0 {
				rest = after
				continue
			}
			// What follows the & is the redirector's own, unless it left the link's = and & as they were.
			if _, fragment, _ := strings.Cut(parameter, "23/"); strings.Contains(fragment, "=") { // "%23/" is "#/"
				parameter = rest
			}
			decoded, _ := url.PathUnescape(parameter) // "" if it is malformed
			return decoded
		}
	}
	return ""
}

// cutLink returns the link with which some text starts. A query goes on past a space or a line break if what stands on
// either side is plainly a part of it.
func cutLink(text string) string {
	var words []string
	last := ""
	for word := range strings.FieldsSeq(text) {
		if strings.Trim(word, ">") == "" { // a mail's quote marks
			continue
		}
		if last != "" && !continues(last, word) {
			break
		}
		end := linkEnd(word)
		words, last = append(words, word[:end]), word
		if end < len(word) {
			break
		}
	}
	return strings.TrimRight(strings.Join(words, " "), punctuation)
}

func continues(last, next string) bool {
	unfinished := strings.HasSuffix(last, "&") || strings.HasSuffix(last, "=")
	return unfinished || next == "&" || strings.Contains(next, "=") && !strings.Contains(next, "/")
}

// linkEnd is where the markup around a link closes, or the length of a word that has none. A value may be in quotes.
func linkEnd(word string) int {
	for i, r := range word {
		aroundValue := r == '"' && (strings.HasSuffix(word[:i], "=") || strings.HasPrefix(word[i+1:], "&"))
		if strings.ContainsRune(`"<>)]|`, r) && !aroundValue {
			return i
		}
	}
	return len(word)
}

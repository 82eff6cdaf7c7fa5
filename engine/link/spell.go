package link

import "strings"

// alphabet has none of base64's punctuation, which chat apps read as formatting or leave off the end of a link.
const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// The first 60 characters each stand for six bits. The last two stand for five, 11110 and 11111, which between them
// begin the four patterns left over. That costs half a per cent more than base64.
const wide = 60

func spell(data []byte) string {
	var out strings.Builder
	for at := 0; at < 8*len(data); {
		pair := int(data[at/8]) << 8
		if at/8+1 < len(data) {
			pair |= int(data[at/8+1])
		}
		digit := pair >> (10 - at%8) & 63
		if at += 6; digit >= wide {
			digit, at = wide+digit>>1&1, at-1
		}
		out.WriteByte(alphabet[digit])
	}
	return out.String()
}

func unspell(text string) []byte {
	var data []byte
	bits, count := 0, 0
	for i := range len(text) {
		digit, width := strings.IndexByte(alphabet, text[i]), 6
		if digit >= wide {
			digit, width = digit-wide/2, 5
		}
		if bits, count = bits<<width|digit, count+width; count >= 8 {
			count -= 8
			data, bits = append(data, byte(bits>>count)), bits&(1<<count-1)
		}
	}
	return data
}

// longestRun is the most letters and digits that a link has in a row. iMessage and Signal are reported to break a link
// that has over 300.
const longestRun = 250

func hyphenate(letters string) string {
	var out strings.Builder
	for ; len(letters) > longestRun; letters = letters[longestRun:] {
		out.WriteString(letters[:longestRun] + "-")
	}
	return out.String() + letters
}

// unhyphenate removes the hyphens that stand where hyphenate puts them. Any other is a sign of what befell the link.
func unhyphenate(text string) string {
	var out strings.Builder
	letters := 0
	for i := range len(text) {
		if text[i] == '-' && letters%longestRun == 0 {
			continue
		}
		if strings.IndexByte(alphabet, text[i]) >= 0 {
			letters++
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// numeral is the last digits of n in base 62.
func numeral(n uint32, width int) string {
	digits := make([]byte, width)
	for i := range digits {
		digits[width-1-i], n = alphabet[n%62], n/62
	}
	return string(digits)
}

func value(numeral string) int {
	n := 0
	for i := range len(numeral) {
		n = n*62 + strings.IndexByte(alphabet, numeral[i])
	}
	return n
}

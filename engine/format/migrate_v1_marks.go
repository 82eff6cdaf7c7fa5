package format

import (
	"encoding/json"
	"strconv"
	"strings"
)

// markKinds says of each of format 1's marks how it combines with later changes, and finds the words around its number.
var markKinds = step{document: func(kind string, doc object) {
	marks := children(doc, "marks", "carried", "before", "after")
	if kind == KindMark {
		marks = []object{doc}
	}
	for _, mark := range marks {
		classifyMark(mark)
	}
}}

// format1Amounts gives, by how an amount's key starts, the words that came before its number.
var format1Amounts = map[string]string{
	"injury": " has lost ", "con": " is down ", "expelled": " is at ", "planted": "can use the ", "trojan": "Trojan takes ",
	"processor": " is down ", "memory": " is down ", "worms": "Worms hog ", "spent": " has spent $", "spawn": "",
}

func classifyMark(mark object) {
	key, text := textOf(mark, "key"), textOf(mark, "text")
	family := key
	if i := strings.IndexAny(key, ":/ "); i >= 0 {
		family = key[:i]
	}
	lead, isAmount := format1Amounts[family]
	switch {
	case family == "rootkit" && key == family:
		mark["with"] = "rootkit-removed"
	case family == "rootkit":
		mark["with"] = "removed" + key[len(family):]
	case family == "rating":
		before, number, _ := cutNumber(text, " is now ")
		today, err := strconv.Atoi(number)
		change, _ := mark["value"].(json.Number)
		if n, _ := change.Int64(); err == nil {
			mark["merge"], mark["base"], mark["wording"] = "rating", today-int(n), object{"before": before, "after": "."}
		}
	case isAmount:
		mark["merge"] = "amount"
		before, number, after := cutNumber(text, lead)
		if lead == "" || number == "" {
			return
		}
		wording := object{"before": before, "after": after}
		switch mark["wording"] = wording; family {
		case "expelled":
			wording["each"] = -2
		case "planted":
			wording["after"] = " vulnerabilities planted in a system here."
			wording["one"] = before + "1 vulnerability planted in a system here."
		}
	}
}

// cutNumber splits a sentence around the number that follows some words.
func cutNumber(text, lead string) (before, number, after string) {
	i := strings.LastIndex(text, lead)
	if i < 0 {
		return "", "", ""
	}
	before, rest := text[:i+len(lead)], text[i+len(lead):]
	after = strings.TrimLeft(rest, "−0123456789,")
	return before, rest[:len(rest)-len(after)], after
}

// Package delta writes a text as its difference from a similar one.
//
// A delta is a JSON list. A string in it is new text, and a pair of numbers is the start and the length, in bytes, of
// a stretch of the other text: [0,12,"new",15,40].
package delta

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"
)

// block is the length of the stretches by which the two texts are lined up.
const block = 24

// Why a delta cannot be applied.
var (
	ErrMismatch = errors.New("its changes do not fit the text that they change")
	ErrTooLong  = errors.New("its changes add up to too much")
)

// Make is the delta that turns base into target, which must be UTF-8. Its time is linear in their lengths.
func Make(base, target []byte) []byte {
	anchors, steps := uniqueBlocks(base), []any{}
	written := 0 // how much of target the steps cover
	for at := 0; at+block <= len(target); at++ {
		from, found := anchors[[block]byte(target[at:])]
		if !found || from == repeated {
			continue
		}
		shift := from - at
		start, end := at, at+block
		for start > written && start+shift > 0 && target[start-1] == base[start-1+shift] {
			start--
		}
		for end < len(target) && end+shift < len(base) && target[end] == base[end+shift] {
			end++
		}
		// A JSON string cannot hold half a character.
		for start < end && !utf8.RuneStart(target[start]) {
			start++
		}
		for start < end && end < len(target) && !utf8.RuneStart(target[end]) {
			end--
		}
		if start > written {
			steps = append(steps, string(target[written:start]))
		}
		steps = append(steps, start+shift, end-start)
		written, at = end, max(at, end-1)
	}
	if written < len(target) {
		steps = append(steps, string(target[written:]))
	}
	text, _ := json.Marshal(steps) // strings and numbers always encode
	return text
}

// repeated stands in for the offset of a block that occurs twice, and so cannot say where two texts line up.
const repeated = -1

// uniqueBlocks cuts a text into blocks, and gives the offset of each.
func uniqueBlocks(text []byte) map[[block]byte]int {
	offsets := make(map[[block]byte]int, len(text)/block)
	for at := 0; at+block <= len(text); at += block {
		key := [block]byte(text[at:])
		if _, seen := offsets[key]; seen {
			offsets[key] = repeated
		} else {
			offsets[key] = at
		}
	}
	return offsets
}

// Is tells a delta from a JSON object.
func Is(text []byte) bool { return bytes.HasPrefix(text, []byte("[")) }

// Apply is the text that a delta makes of base, unless that is longer than limit.
func Apply(base, delta []byte, limit int) ([]byte, error) {
	var steps []any
	if json.Unmarshal(delta, &steps) != nil {
		return nil, ErrMismatch
	}
	target := make([]byte, 0, len(base)+len(delta))
	for len(steps) > 0 {
		if text, isText := steps[0].(string); isText {
			target, steps = append(target, text...), steps[1:]
		} else if copied, ok := stretch(base, steps); ok {
			target, steps = append(target, copied...), steps[2:]
		} else {
			return nil, ErrMismatch
		}
		if len(target) > limit {
			return nil, ErrTooLong
		}
	}
	return target, nil
}

// stretch is the part of base that the first two steps name.
func stretch(base []byte, steps []any) ([]byte, bool) {
	if len(steps) < 2 {
		return nil, false
	}
	start, hasStart := steps[0].(float64)
	length, hasLength := steps[1].(float64)
	if !hasStart || !hasLength || start < 0 || length < 0 || start+length > float64(len(base)) {
		return nil, false
	}
	return base[int(start):][:int(length)], true
}

package site

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// The sections of a WebAssembly module that the builder edits.
const (
	importSection = 2
	memorySection = 5
	globalSection = 6
	codeSection   = 10
	dataSection   = 11
)

// edit rewrites a module, or one of its sections.
type edit func([]byte) ([]byte, error)

// cutSection slices a module around one section. before ends with the section's id, and its size is left out.
func cutSection(module []byte, id byte) (before, contents, after []byte, err error) {
	const header = 8
	for at := header; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start := at + 1 + width
		if width <= 0 || size > uint64(len(module)-start) {
			break
		}
		end := start + int(size)
		if module[at] == id {
			return module[:at+1], module[start:end], module[end:], nil
		}
		at = end
	}
	return nil, nil, nil, fmt.Errorf("the module has no section %d", id)
}

// editSection returns a module with the contents of one section replaced.
func editSection(module []byte, id byte, rewrite edit) ([]byte, error) {
	before, contents, after, err := cutSection(module, id)
	if err != nil {
		return nil, err
	}
	edited, err := rewrite(contents)
	return slices.Concat(before, leb(uint64(len(edited))), edited, after), err
}

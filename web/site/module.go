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
	exportSection = 7
	codeSection   = 10
	dataSection   = 11
)

// editSection returns a module with the contents of one section replaced.
func editSection(module []byte, id byte, edit func([]byte) ([]byte, error)) ([]byte, error) {
	const header = 8
	for at := header; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start := at + 1 + width
		if width <= 0 || size > uint64(len(module)-start) {
			break
		}
		end := start + int(size)
		if module[at] == id {
			edited, err := edit(module[start:end])
			return slices.Concat(module[:at+1], binary.AppendUvarint(nil, uint64(len(edited))), edited, module[end:]), err
		}
		at = end
	}
	return nil, fmt.Errorf("the module has no section %d", id)
}

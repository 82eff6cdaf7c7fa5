package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// scriptMemory is the most that the script worker may hold, in bytes.
const scriptMemory = 128 << 20

// capMemory writes a maximum into a module's memory section. Go's linker sets none, so a script could otherwise take
// gigabytes, and the tab with them.
func capMemory(module []byte) ([]byte, error) {
	const (
		header        = 8
		memorySection = 5
		pageSize      = 64 << 10
	)
	for at := header; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start := at + 1 + width
		if width <= 0 || size > uint64(len(module)-start) {
			break
		}
		end := start + int(size)
		if module[at] != memorySection {
			at = end
			continue
		}
		// The section is a count of memories, and for each a flag for "has a maximum" and its least size in pages.
		if size < 3 || module[start] != 1 || module[start+1] != 0 {
			break
		}
		limits := binary.AppendUvarint(append([]byte{1, 1}, module[start+2:end]...), scriptMemory/pageSize)
		return slices.Concat(module[:at+1], binary.AppendUvarint(nil, uint64(len(limits))), limits, module[end:]), nil
	}
	return nil, errors.New("the module does not have one memory without a maximum")
}

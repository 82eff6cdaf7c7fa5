package site

import (
	"encoding/binary"
	"errors"
)

// scriptMemory is the most that the script worker may hold, in bytes.
const scriptMemory = 128 << 20

// capMemory writes a maximum into a module's memory section. Go's linker sets none, so a script could otherwise take
// gigabytes, and the tab with them.
func capMemory(module []byte) ([]byte, error) {
	const pageSize = 64 << 10
	return editSection(module, memorySection, func(section []byte) ([]byte, error) {
		// The section is a count of memories, and for each a flag for "has a maximum" and its least size in pages.
		if len(section) < 3 || section[0] != 1 || section[1] != 0 {
			return nil, errors.New("the module does not have one memory without a maximum")
		}
		return binary.AppendUvarint(append([]byte{1, 1}, section[2:]...), scriptMemory/pageSize), nil
	})
}

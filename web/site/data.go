package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// segmentStart is how a data segment begins: for memory 0, at the address of an i32.const.
const segmentStart = "\x00\x41"

// joinData makes a module's data one segment, without its line numbers.
// Go's linker cuts it into as many as 100,000 to leave out the zeros,
// but zeros compress to nothing while the segments' addresses do not, and the browser handles each in turn.
func joinData(module []byte) ([]byte, error) {
	return editSection(module, dataSection, func(section []byte) ([]byte, error) {
		memory, err := initialMemory(bytes.NewBuffer(section))
		dropLines(memory)
		joined := []byte("\x01" + segmentStart + "\x00\x0b") // one segment, at address 0
		return append(binary.AppendUvarint(joined, uint64(len(memory))), memory...), err
	})
}

// initialMemory is what a data section puts in memory, up to the end of its highest segment.
func initialMemory(section *bytes.Buffer) (memory []byte, err error) {
	count, err := binary.ReadUvarint(section)
	for ; count > 0 && err == nil; count-- {
		if string(section.Next(2)) != segmentStart {
			return nil, errors.New("a data segment is not at a constant address")
		}
		address, badAddress := binary.ReadUvarint(section) // signed, but never negative
		section.Next(1)                                    // the end of its expression
		size, badSize := binary.ReadUvarint(section)
		memory = append(memory, make([]byte, max(int(address+size)-len(memory), 0))...)
		_, short := io.ReadFull(section, memory[address:address+size])
		err = errors.Join(badAddress, badSize, short)
	}
	return memory, err
}

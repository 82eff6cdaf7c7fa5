package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// segmentStart is how a data segment begins: for memory 0, at the address of an i32.const.
const segmentStart = "\x00\x41"

// longGap is the fewest zeros in a row that are worth a new segment. Go's linker starts one after eight, up to
// 100,000 of them, but short gaps compress better than the segments' addresses do.
const longGap = 256

// joinSegments rewrites a module's data as a few long segments, which download and load sooner than many short ones.
func joinSegments(module []byte) ([]byte, error) {
	return editSection(module, dataSection, func(section []byte) ([]byte, error) {
		memory, err := initialMemory(bytes.NewBuffer(section))
		return segments(memory), err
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

// segments is a data section that fills memory, but for its long gaps.
func segments(memory []byte) []byte {
	var list []byte
	var count uint64
	gap := make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		list = append(appendAddress(append(list, segmentStart...), len(memory)-len(rest)), '\x0b')
		list = append(binary.AppendUvarint(list, uint64(len(content))), content...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(leb(count), list...)
}

// appendAddress writes a signed varint, where the last byte's seventh bit would make it negative.
func appendAddress(to []byte, address int) []byte {
	for ; address >= 0x40; address >>= 7 {
		to = append(to, byte(address)|0x80)
	}
	return append(to, byte(address))
}

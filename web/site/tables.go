package site

import (
	"bytes"
	"debug/gosym"
	"encoding/binary"
	"errors"
)

// tablesStart begins the runtime's tables of functions, in the layout that Go has had since 1.20.
const tablesStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Offsets in the tables' header, and in the record of one function. See pcHeader and _func in package runtime.
const (
	headerFuncs, headerValues, headerRecords = 8, 56, 64

	recordStack, recordFile, recordLine, recordCount = 16, 20, 24, 28
	recordUnit, recordFirstLine, recordRest          = 32, 36, 44
)

// Functions names a Go module's own functions, in order.
func Functions(module []byte) ([]string, error) {
	_, section, _, missing := cutSection(module, dataSection)
	memory, err := initialMemory(bytes.NewBuffer(section))
	start := bytes.Index(memory, []byte(tablesStart))
	if start < 0 {
		return nil, errors.Join(errors.New("the module's tables of functions cannot be read"), missing, err)
	}
	table, err := gosym.NewTable(nil, gosym.NewLineTable(memory[start:], 0))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, function := range table.Funcs {
		names = append(names, function.Name)
	}
	return names, nil
}

// dropLines blanks the tables that turn an address into a file and a line, which no linker flag leaves out. They are
// a fifteenth of the download, and serve only a panic's trace, which still names each function. Tables in a layout
// that this does not know are left alone.
func dropLines(memory []byte) {
	start := bytes.Index(memory, []byte(tablesStart))
	if start < 0 {
		return
	}
	tables := memory[start:]
	word := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	values, records := tables[word(tables, headerValues):word(tables, headerRecords)], tables[word(tables, headerRecords):]

	// Functions share equal tables, whatever they use them for, so keep what is needed and blank the rest.
	kept := make([]byte, len(values))
	keep := func(at int) {
		if at > 0 { // 0 stands for no table
			copy(kept[at:], values[at:at+valuesLength(values[at:])])
		}
	}
	for i := range word(tables, headerFuncs) {
		record := records[word(records, 8*i+4):]
		keep(word(record, recordStack))
		for n := range word(record, recordCount) {
			keep(word(record, recordRest+4*n))
		}
		for _, field := range []int{recordFile, recordLine, recordUnit, recordFirstLine} {
			clear(record[field : field+4])
		}
	}
	copy(values, kept)
}

// valuesLength measures a table of values by address: pairs of varints, up to a zero in place of a later pair.
func valuesLength(table []byte) int {
	n := 0
	for n == 0 || table[n] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[n:])
			n += size
		}
	}
	return n + 1
}

// The runtime's index from an address to its function: see findfuncbucket and findfunc in package runtime.
const (
	bucketSize     = 20 // the number of a function, then a byte to add to it for each sixteenth of the bucket
	bucketsPerFunc = 16
)

// thinIndex blanks all but the first bucket of each function. The index has a place for every address that a function
// could have, which makes it nearly half the data, but on wasm the runtime looks up only a function's entry. A blank
// bucket would still find the right function, by a longer search.
func thinIndex(memory []byte) {
	full := func(function int) []byte {
		bucket := make([]byte, bucketSize)
		binary.LittleEndian.PutUint32(bucket, uint32(function))
		return bytes.Repeat(bucket, bucketsPerFunc)
	}
	at := bytes.Index(memory, append(full(1), full(2)...))
	for function := 1; at >= 0 && bytes.HasPrefix(memory[at:], full(function)); function++ {
		clear(memory[at+bucketSize : at+bucketSize*bucketsPerFunc])
		at += bucketSize * bucketsPerFunc
	}
}

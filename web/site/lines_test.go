package site

import (
	"bytes"
	"encoding/binary"
	"testing"
)

// oneFunction is the tables of a program with one function, whose record holds the given words from recordStack on.
func oneFunction(values string, words ...uint32) []byte {
	const header = 72
	tables := append([]byte(tablesStart), make([]byte, header-len(tablesStart))...)
	tables[headerFuncs], tables[headerValues], tables[headerRecords] = 1, header, byte(header+len(values))
	tables = append(append(tables, values...), 0, 0, 0, 0, 8, 0, 0, 0)
	tables, _ = binary.Append(append(tables, make([]byte, recordStack)...), binary.LittleEndian, words)
	return tables
}

func TestDropLinesKeepsWhatTheRuntimeNeeds(t *testing.T) {
	// The stack's table at 1 starts with a value of zero, the file's is at 4, and the lines' at 7.
	// The collector's is at 10, with a varint of two bytes.
	got := oneFunction("\x00"+"\x00\x05\x00"+"\x02\x09\x00"+"\x04\x09\x00"+"\x82\x01\x09\x00", 1, 4, 7, 1, 33, 120, 0, 10)
	want := oneFunction("\x00"+"\x00\x05\x00"+"\x00\x00\x00"+"\x00\x00\x00"+"\x82\x01\x09\x00", 1, 0, 0, 1, 0, 0, 0, 10)
	if dropLines(got); !bytes.Equal(got, want) {
		t.Errorf("got  %x\nwant %x", got, want)
	}
}

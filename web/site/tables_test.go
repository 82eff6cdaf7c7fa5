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

func TestThinIndexKeepsEachFunctionsFirstBucket(t *testing.T) {
	index := func(buckets int) []byte {
		memory := append([]byte("before"), make([]byte, 4*320)...)
		for function := range 4 {
			for bucket := range buckets {
				memory[len("before")+320*function+20*bucket] = byte(function)
			}
		}
		return append(memory, "after"...)
	}
	got := index(16)
	if thinIndex(got); !bytes.Equal(got, index(1)) {
		t.Errorf("got  %x\nwant %x", got, index(1))
	}
}

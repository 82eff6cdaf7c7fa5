package site

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestSegmentsAreJoinedAcrossShortGaps(t *testing.T) {
	const header, rest = "\x00asm\x01\x00\x00\x00", "\x00\x01\x00"
	// "cd" at address 5, and "a" at address 1.
	const section = "\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x01a"
	got, err := joinSegments([]byte(header + "\x0b\x0e" + section + rest))
	if want := header + "\x0b\x0c\x01\x00\x41\x01\x0b\x06" + "a\x00\x00\x00cd" + rest; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := joinSegments([]byte(header + "\x0b\x0d" + section[:13])); err == nil {
		t.Error("a cut-off segment was passed")
	}
}

func TestSegmentsLeaveOutLongGaps(t *testing.T) {
	memory := slices.Concat(make([]byte, 64), []byte("a"), make([]byte, 300), []byte("bc"))
	// As a signed varint 64 takes two bytes, and 365 is 2×128 + 109.
	want := strings.Join([]string{"\x02", "\x00\x41\xc0\x00\x0b\x01a", "\x00\x41\xed\x02\x0b\x02bc"}, "")
	if got := segments(memory); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got  %x\nwant %x", got, want)
	}
}

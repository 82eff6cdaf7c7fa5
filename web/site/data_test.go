package site

import "testing"

func TestJoinData(t *testing.T) {
	const header, rest = "\x00asm\x01\x00\x00\x00", "\x00\x01\x00"
	// "cd" at address 5, and "a" at address 1.
	const section = "\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x01a"
	got, err := joinData([]byte(header + "\x0b\x0e" + section + rest))
	if want := header + "\x0b\x0d\x01\x00\x41\x00\x0b\x07" + "\x00a\x00\x00\x00cd" + rest; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := joinData([]byte(header + "\x0b\x0d" + section[:13])); err == nil {
		t.Error("a cut-off segment was passed")
	}
}

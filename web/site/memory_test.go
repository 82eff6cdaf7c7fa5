package site

import "testing"

func TestCapMemory(t *testing.T) {
	const header, types, rest = "\x00asm\x01\x00\x00\x00", "\x01\x01\x00", "\x06\x01\x00"
	// The linker pads a section's size to five bytes. 2,048 pages is 0x80 0x10.
	got, err := capMemory([]byte(header + types + "\x05\x83\x80\x80\x80\x00\x01\x00\x11" + rest))
	if want := header + types + "\x05\x05\x01\x01\x11\x80\x10" + rest; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := capMemory([]byte(header + types)); err == nil {
		t.Error("a module without a memory was passed")
	}
}

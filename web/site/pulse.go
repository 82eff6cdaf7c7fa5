package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// harmless is an import of every Go program that ignores its argument and may be called at any time.
const harmless = "runtime.resetMemoryDataView"

// addPulse makes a Go module call out to JavaScript once in every million of its own calls. WebKit ends a terminated
// worker only when that runs some JavaScript, so a runaway regular expression would go on draining an iPhone.
func addPulse(module []byte) ([]byte, error) {
	var callee, counter uint64
	module, err := editSection(module, importSection, func(section []byte) ([]byte, error) {
		r := wasmReader{bytes.NewBuffer(section)}
		for count := r.number(); callee < count; callee++ {
			if _, name := r.vector(), r.vector(); string(name) == harmless {
				return section, nil
			}
			_, _ = r.number(), r.number() // the kind, which in Go is always a function, and its type
		}
		return nil, errors.New("the module does not import " + harmless)
	})
	if err != nil {
		return nil, err
	}
	module, err = editSection(module, globalSection, func(section []byte) ([]byte, error) {
		r := wasmReader{bytes.NewBuffer(section)}
		counter = r.number()
		return slices.Concat(leb(counter+1), r.Bytes(), []byte{0x7f, 1, 0x41, 0, 0x0b}), nil // a mutable i32, from 0
	})
	if err != nil {
		return nil, err
	}
	pulse := slices.Concat(
		[]byte{0x23}, leb(counter), []byte{0x41, 0x80, 0x20, 0x6a, 0x24}, leb(counter), // counter += 2¹²
		[]byte{0x23}, leb(counter), []byte{0x45, 0x04, 0x40}, // if it has wrapped round to 0,
		[]byte{0x41, 0, 0x10}, leb(callee), []byte{0x0b}, // callee(0)
	)
	return editSection(module, codeSection, func(section []byte) ([]byte, error) {
		return startEachFunction(section, pulse), nil
	})
}

// startEachFunction puts some instructions before those of each function in a code section.
func startEachFunction(section, instructions []byte) []byte {
	r := wasmReader{bytes.NewBuffer(section)}
	count := r.number()
	edited := leb(count)
	for range count {
		body := r.vector()
		code := wasmReader{bytes.NewBuffer(body)}
		for range 2 * code.number() { // the locals come first: how many, and of what type
			code.number()
		}
		locals := body[:len(body)-code.Len()]
		edited = append(edited, slices.Concat(leb(uint64(len(body)+len(instructions))), locals, instructions, code.Bytes())...)
	}
	return edited
}

// wasmReader reads a module from Go's linker. It trusts the linker, and checks for no errors.
type wasmReader struct{ *bytes.Buffer }

func (r wasmReader) number() uint64 {
	n, _ := binary.ReadUvarint(r)
	return n
}

func (r wasmReader) vector() []byte { return r.Next(int(r.number())) }

func leb(n uint64) []byte { return binary.AppendUvarint(nil, n) }

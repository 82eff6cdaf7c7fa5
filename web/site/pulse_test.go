package site

import (
	"bytes"
	"os/exec"
	"testing"
)

func TestAPulseComesOnceInAMillionCalls(t *testing.T) {
	section := func(id byte, contents string) string { return string([]byte{id, byte(len(contents))}) + contents }
	// The module imports two functions, and exports f, which has a local and does nothing.
	module, err := addPulse([]byte("\x00asm\x01\x00\x00\x00" +
		section(1, "\x01\x60\x01\x7f\x00") +
		section(importSection, "\x02\x02go\x04exit\x00\x00\x02go\x1b"+harmless+"\x00\x00") +
		section(3, "\x01\x00") +
		section(globalSection, "\x01\x7e\x01\x42\x00\x0b") +
		section(7, "\x01\x01f\x00\x02") +
		section(codeSection, "\x01\x04\x01\x01\x7e\x0b")))
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", "-e", `
		let pulses = 0;
		const go = { exit: process.exit, "`+harmless+`": () => pulses++ };
		const { f } = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(0)), { go }).exports;
		for (let calls = 0; calls < 3.5 * 2 ** 20; calls++) f(0);
		console.log(String(pulses));`)
	node.Stdin = bytes.NewReader(module)
	if got, err := output(node); got != "3" || err != nil {
		t.Errorf("got %q pulses (%v), want 3", got, err)
	}
}

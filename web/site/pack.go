package site

import (
	"bytes"
	"fmt"
	"os/exec"
	"strconv"
)

// Zstandard's levels. The highest takes seconds for each program, and saves a quarter of the quick one's bytes.
const quickLevel, smallestLevel = 3, 19

// compress runs Zstandard's own encoder, which npm has as WebAssembly. The one written in Go leaves the page's program
// a sixth larger, and over its budget.
const compress = `
	const zstd = require("@bokuweb/zstd-wasm");
	zstd.init().then(() => process.stdout.write(zstd.compress(fs.readFileSync(0), Number(process.argv[1]))));`

// pack compresses a program, for web/src/unpack.ts to unpack. A browser could undo gzip by itself, but the best gzip is
// over a quarter larger: its window is too short for the repetitions in Go's WebAssembly.
func (b *builder) pack(module []byte) ([]byte, error) {
	level := quickLevel
	if b.Smallest {
		level = smallestLevel
	}
	var complaint bytes.Buffer
	node := exec.Command("node", "-e", compress, strconv.Itoa(level))
	node.Dir, node.Stdin, node.Stderr = b.path("web"), bytes.NewReader(module), &complaint
	packed, err := node.Output()
	if err != nil {
		return nil, fmt.Errorf("compressing: %w\n%s", err, &complaint)
	}
	return packed, nil
}

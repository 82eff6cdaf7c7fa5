package site

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"slices"

	"github.com/samber/lo"
)

// program is a Go main package that ships as WebAssembly.
type program struct {
	asset string // its name in ASSETS; hosts take a .bin for plain bytes, where they might claim an encoding for a .zst
	pkg   string // its directory, from the root
	edits []edit // made to the linked module, in order
}

func (b *builder) programs() []program {
	return []program{
		{"page.bin", b.Page, []edit{joinSegments}},                   // for a quick start
		{"script.bin", "./wasm/script", []edit{capMemory, addPulse}}, // for scripts that cannot be trusted
	}
}

func buildFlags() []string {
	// Inlining in these makes the page larger and hardly any faster.
	notInlined := []string{"hackdeck/...", "maragu.dev/...", "rsc.io/...", "compress/...", "encoding/...", "fmt", "reflect", "strconv", "time"}
	flags := lo.Map(notInlined, func(packages string, _ int) string { return "-gcflags=" + packages + "=-l" })
	// These are where simulations spend their time, and inlining takes a third off it. The last flag that matches holds.
	for _, hot := range []string{"rule", "gurps", "dice", "systems/intrusion"} {
		flags = append(flags, "-gcflags=hackdeck/engine/"+hot+"=")
	}
	return append(flags, "-trimpath", "-buildvcs=false", "-ldflags=-s -w")
}

func (b *builder) compilePrograms() error {
	for _, p := range b.programs() {
		// Go does not link again when it finds its last output up to date.
		linked := b.path(".cache/" + path.Base(p.pkg) + ".wasm")
		if _, err := b.goForWasm(slices.Concat([]string{"build", "-o", linked}, buildFlags(), []string{p.pkg})...); err != nil {
			return err
		}
		module, err := os.ReadFile(linked)
		if err != nil {
			return err
		}
		for _, edit := range p.edits {
			if module, err = edit(module); err != nil {
				return fmt.Errorf("%s: %w", p.asset, err)
			}
		}
		packed, err := b.pack(module)
		if err != nil {
			return err
		}
		b.addAsset(p.asset, packed)
	}
	return nil
}

func (b *builder) goForWasm(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = b.root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return output(cmd)
}

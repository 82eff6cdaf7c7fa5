package site

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
)

// HintsFile lists the functions of the page's program that are called early, so that web/src/compiler.worker.ts can
// have them compiled first. A line "[home crack]" heads those that these starts call before taps work, and "[]" those
// that the first taps call. "./build.sh hints" records it in a browser.
const HintsFile = "web/site/hints.txt"

// Hint is the functions that are called by the same starts, in the order of their first calls.
type Hint struct {
	Starts    []string
	Functions []string
}

// ReadHints reads the text of a HintsFile.
func ReadHints(text string) []Hint {
	var hints []Hint
	for section := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.Split(section, "\n")
		hints = append(hints, Hint{strings.Fields(strings.Trim(lines[0], "[]")), lines[1:]})
	}
	return hints
}

// String is the hint as a section of a HintsFile.
func (h Hint) String() string {
	return fmt.Sprintf("%s\n%s\n\n", h.Starts, strings.Join(h.Functions, "\n"))
}

// firstSlot is where the first of Functions is in the module's table: funcValueOffset in Go's linker.
const firstSlot = 0x1000

// slots is a Hint as the compiler's worker takes it.
type slots struct {
	Starts []string `json:"starts"`
	Slots  []int    `json:"slots"`
}

// hintedSlots finds the hinted functions in the page's table. It passes over any that no longer exist.
func (b *builder) hintedSlots() ([]slots, error) {
	text, err := os.ReadFile(b.path(HintsFile))
	if err != nil {
		return nil, err
	}
	names, err := Functions(b.files[b.assets["page.wasm"]])
	slotOf := map[string]int{}
	for i, name := range names {
		slotOf[name] = firstSlot + i
	}
	var all []slots
	for _, hint := range ReadHints(string(text)) {
		found := slots{hint.Starts, []int{}}
		for _, name := range hint.Functions {
			if slot, ok := slotOf[name]; ok {
				found.Slots = append(found.Slots, slot)
			}
		}
		all = append(all, found)
	}
	return all, err
}

// exportTable lets JavaScript reach each of a module's functions, through the export "table".
func exportTable(module []byte) ([]byte, error) {
	return editSection(module, exportSection, func(section []byte) ([]byte, error) {
		const firstTable = "\x05table\x01\x00"
		r := wasmReader{bytes.NewBuffer(section)}
		count := r.number()
		return slices.Concat(leb(count+1), r.Bytes(), []byte(firstTable)), nil
	})
}

package content

import (
	"io/fs"
	"strconv"
	"strings"

	"hackdeck/engine/rule"
)

// Sample is a custom program to use as it is, or to start from. Its file begins:
//
//	// Its name
//	// For the defender at rating 2
//	// A line that describes it.
type Sample struct {
	rule.Program
	ForHacker bool
}

// Samples is a system's sample programs.
func Samples(sys *rule.System) []Sample { return samples(sys.ID + "/programs/*.js") }

// Templates is the samples that suit every system.
func Templates() []Sample { return samples("programs/templates/*.js") }

func samples(pattern string) []Sample {
	var all []Sample
	for _, path := range must(fs.Glob(files, pattern)) {
		head, script, _ := strings.Cut(string(must(files.ReadFile(path))), "\n\n")
		lines := strings.Split(strings.TrimPrefix(head, "// "), "\n// ")
		s := Sample{Program: rule.Program{Name: lines[0], Description: lines[2], Script: script}}
		side, rating, _ := strings.Cut(lines[1], " at rating ")
		s.ForHacker, s.Rating = side == "For the hacker", must(strconv.Atoi(rating))
		all = append(all, s)
	}
	return all
}

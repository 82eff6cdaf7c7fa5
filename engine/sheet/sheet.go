// Package sheet describes plain data as labelled fields that can be read, set and checked. One description
// serves the editors, the GM's Adjust, validation, the printed sheet and custom programs.
package sheet

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// Describer is data that can lay itself out on a sheet, binding each field to its own memory.
type Describer interface {
	Describe(*Sheet)
}

// Sheet is a list of fields, with what is wrong or doubtful about them as a whole.
type Sheet struct {
	Fields   []*Field
	Problems []string // the data cannot be played until these are mended
	Warnings []string // the rules frown on these, but the GM may overrule them

	unknown error // if the first problem is a choice that is not on offer: that problem, naming the choice's ID
	aliases []alias
}

// Of lays d out. Setting a field changes d, and may change its layout, so describe it again afterwards.
func Of(d Describer) *Sheet {
	s := new(Sheet)
	d.Describe(s)
	return s
}

// Problem records something that must be mended before play.
func (s *Sheet) Problem(format string, args ...any) {
	s.Problems = append(s.Problems, fmt.Sprintf(format, args...))
}

// Warn records something that the rules do not allow but the app does.
func (s *Sheet) Warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// Trail is the way to a field: the groups and lists that hold it, then the field.
type Trail []*Field

// Field is the end of the trail.
func (t Trail) Field() *Field { return t[len(t)-1] }

// Path is the trail as Find takes it: "layers.0.complexity".
func (t Trail) Path() string { return t.join(".", func(f *Field) string { return f.Key }) }

// String is the trail in words: "Layers › Gateway › Complexity".
func (t Trail) String() string { return t.join(" › ", func(f *Field) string { return f.Label }) }

func (t Trail) join(separator string, name func(*Field) string) string {
	names := make([]string, len(t))
	for i, f := range t {
		names[i] = name(f)
	}
	return strings.Join(names, separator)
}

// All visits every field, depth first. A trail is valid only until the next is yielded.
func (s *Sheet) All() iter.Seq[Trail] {
	return func(yield func(Trail) bool) { s.walk(make(Trail, 0, 8), yield) }
}

func (s *Sheet) walk(trail Trail, yield func(Trail) bool) bool {
	for _, f := range s.Fields {
		if here := append(trail, f); !yield(here) || !f.walk(here, yield) {
			return false
		}
	}
	return true
}

// Find returns the trail to the field at a path, or nil.
func (s *Sheet) Find(path string) Trail {
	var trail Trail
next:
	for key := range strings.SplitSeq(path, ".") {
		for _, f := range s.Fields {
			if f.Key == key || strings.HasPrefix(key, "@") && f.partKey() == key {
				trail, s = append(trail, f), &f.Sheet
				continue next
			}
		}
		f := s.aliased(key)
		if f == nil {
			return nil
		}
		trail, s = append(trail, f), &f.Sheet
	}
	return trail
}

// Err names the first problem on the sheet and where it is, or is nil. It is for the author of a file, and so quotes
// an unknown choice's ID.
func (s *Sheet) Err() error {
	where, at := s.firstProblem()
	switch {
	case at == nil:
		return nil
	case at.unknown != nil:
		return errors.New(where + at.unknown.Error())
	}
	return errors.New(where + at.Problems[0])
}

// Advice is Err for somebody who edits on screen, and has never seen an ID. It is "" if there is no problem.
func (s *Sheet) Advice() string {
	if where, at := s.firstProblem(); at != nil {
		return where + at.Problems[0]
	}
	return ""
}

// firstProblem finds the first sheet with a problem, and says where it is in words that the problem can follow.
func (s *Sheet) firstProblem() (where string, at *Sheet) {
	for trail := range s.All() {
		if f := trail.Field(); len(f.Problems) > 0 {
			return trail.String() + ": ", &f.Sheet
		}
	}
	if len(s.Problems) > 0 {
		return "", s
	}
	return "", nil
}

package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Kind is what a field holds.
type Kind int

// The kinds of field.
const (
	Number Kind = iota
	Text        // one line
	Prose       // paragraphs
	Script      // JavaScript
	Flag        // "on" or ""
	Choice      // the ID of one of Options
	Group       // other fields
	List        // groups that can be added and removed
)

// The longest texts: lines and prose in characters, scripts in bytes.
const (
	MaxText   = 200
	MaxProse  = 100_000
	MaxScript = 32 << 10
)

// Option is one of the things that can be picked.
type Option struct {
	ID, Label, Detail string
}

// Index is the place of the option with an ID, or -1.
func Index(options []Option, id string) int {
	return slices.IndexFunc(options, func(o Option) bool { return o.ID == id })
}

// Label is the label of the option with an ID, or "".
func Label(options []Option, id string) string {
	if i := Index(options, id); i >= 0 {
		return options[i].Label
	}
	return ""
}

// Field is one labelled value, or a group or list of them. Values are read and set as text.
type Field struct {
	Sheet // the fields of a group, the items of a list, and any field's own problems

	Key, Label string
	Hint       string
	Kind       Kind
	Min, Max   int      // of a number, or of a list's length
	Options    []Option // of a choice
	Noun       string   // what a list holds, in lower case: "program"
	Data       any      // a pointer to what a list's item describes

	binding binding
	after   func()
	add     func() (item any)
	remove  func(i int)

	owner     int // see OwnedBy
	sharedKey string
}

// Explain adds a line of help.
func (f *Field) Explain(hint string) *Field {
	f.Hint = hint
	return f
}

// Required makes an empty text a problem.
func (f *Field) Required() *Field {
	if strings.TrimSpace(f.Value()) == "" {
		f.Problem("Fill this in.")
	}
	return f
}

// After calls then whenever the field is set, or the list grows or shrinks, to keep other data in step with it.
func (f *Field) After(then func()) *Field {
	f.after = then
	return f
}

// Mask makes the field read as a value that is not in its data, until it is set. That calls lifted.
func (f *Field) Mask(value string, lifted func()) {
	own := f.binding
	f.binding = funcs{func() string { return value }, func(typed string) {
		f.binding = own
		own.set(typed)
		lifted()
	}}
}

// Value is the field's value as Set takes it. A group or list has none.
func (f *Field) Value() string {
	if f.binding == nil {
		return ""
	}
	return f.binding.get()
}

// Shown is the field's value as a person reads it.
func (f *Field) Shown() string {
	value := f.Value()
	switch option := Index(f.Options, value); {
	case f.Kind == Flag && value == "":
		return "no"
	case f.Kind == Flag:
		return "yes"
	case f.Kind == Choice && option >= 0:
		return f.Options[option].Label
	}
	return value
}

// Set changes the data behind the field, or says why the value will not do and changes nothing.
func (f *Field) Set(value string) error {
	if f.Kind == Number {
		// Phones and word processors write a true minus sign.
		value = strings.ReplaceAll(strings.TrimSpace(value), "−", "-")
	}
	if err := f.check(value); err != nil {
		return err
	}
	f.binding.set(value)
	f.changed()
	return nil
}

func (f *Field) changed() {
	if f.after != nil {
		f.after()
	}
}

func (f *Field) check(value string) error {
	switch f.Kind {
	case Number:
		if n, err := strconv.Atoi(value); err != nil || n < f.Min || n > f.Max {
			return fmt.Errorf("needs a whole number from %d to %d, not “%.20s”", f.Min, f.Max, value)
		}
	case Text, Prose:
		if len(value) > f.Max && utf8.RuneCountInString(value) > f.Max {
			return fmt.Errorf("takes at most %d characters", f.Max)
		}
	case Script:
		if len(value) > MaxScript {
			return fmt.Errorf("takes at most %d KB", MaxScript>>10)
		}
	case Flag:
		if value != "" && value != "on" {
			return errors.New("is either on or off")
		}
	case Choice:
		if Index(f.Options, value) < 0 {
			return errNoSuchChoice(value)
		}
	case Group, List:
		return errors.New("holds other fields, not a value")
	}
	return nil
}

func errNoSuchChoice(id string) error { return fmt.Errorf("“%.40s” is not one of the choices", id) }

// CanAdd reports whether a list has room for another item.
func (f *Field) CanAdd() bool { return f.add != nil && len(f.Fields) < f.Max }

// CanRemove reports whether a list can spare an item.
func (f *Field) CanRemove() bool { return f.remove != nil && len(f.Fields) > f.Min }

// Add puts a new item at the end of a list.
func (f *Field) Add() { f.AddWith(func(any) {}) }

// AddWith is Add, and has fill set the item first, through a pointer to it.
func (f *Field) AddWith(fill func(item any)) {
	fill(f.add())
	f.changed()
}

// Remove takes an item out of a list.
func (f *Field) Remove(i int) {
	f.remove(i)
	f.changed()
}

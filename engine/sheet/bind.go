package sheet

import (
	"slices"
	"strconv"
)

// binding joins a field to the memory that it describes. set is given only values that the field has checked.
type binding interface {
	get() string
	set(string)
}

type (
	number struct{ to *int }
	text   struct{ to *string }
	flag   struct{ to *bool }
	funcs  struct {
		getter func() string
		setter func(string)
	}
)

func (b number) get() string  { return strconv.Itoa(*b.to) }
func (b number) set(v string) { *b.to, _ = strconv.Atoi(v) }
func (b text) get() string    { return *b.to }
func (b text) set(v string)   { *b.to = v }
func (b flag) get() string    { return On(*b.to) }
func (b flag) set(v string)   { *b.to = v != "" }
func (b funcs) get() string   { return b.getter() }
func (b funcs) set(v string)  { b.setter(v) }

// On is a flag's value as text.
func On(set bool) string {
	if set {
		return "on"
	}
	return ""
}

func (s *Sheet) add(f *Field) *Field {
	if f.binding != nil {
		switch err := f.check(f.Value()); {
		case err == nil:
		case f.Kind == Choice:
			f.unknown = err
			f.Problem("Choose one from the list.")
		default:
			f.Problem("%v", err)
		}
	}
	s.Fields = append(s.Fields, f)
	return f
}

// Number adds a whole number from low to high.
func (s *Sheet) Number(key, label string, to *int, low, high int) *Field {
	return s.add(&Field{Key: key, Label: label, Kind: Number, Min: low, Max: high, binding: number{to}})
}

// Text adds a line of text.
func (s *Sheet) Text(key, label string, to *string) *Field {
	return s.add(&Field{Key: key, Label: label, Kind: Text, Max: MaxText, binding: text{to}})
}

// Prose adds paragraphs of text.
func (s *Sheet) Prose(key, label string, to *string) *Field {
	return s.add(&Field{Key: key, Label: label, Kind: Prose, Max: MaxProse, binding: text{to}})
}

// Script adds a custom program's source.
func (s *Sheet) Script(key, label string, to *string) *Field {
	return s.add(&Field{Key: key, Label: label, Kind: Script, binding: text{to}})
}

// Flag adds a tick box.
func (s *Sheet) Flag(key, label string, to *bool) *Field {
	return s.add(&Field{Key: key, Label: label, Kind: Flag, binding: flag{to}})
}

// Bind adds a field of any simple kind whose value is not kept in a variable of its own.
func (s *Sheet) Bind(f Field, get func() string, set func(string)) *Field {
	f.binding = funcs{get, set}
	return s.add(&f)
}

// Group adds fields under a heading.
func (s *Sheet) Group(key, label string, describe func(*Sheet)) *Field {
	f := s.add(&Field{Key: key, Label: label, Kind: Group})
	describe(&f.Sheet)
	return f
}

// OneOf adds a choice that is kept as the option's ID.
func OneOf[T ~string](s *Sheet, key, label string, to *T, options []Option) *Field {
	return s.Bind(Field{Key: key, Label: label, Kind: Choice, Options: options},
		func() string { return string(*to) },
		func(id string) { *to = T(id) })
}

// Rank adds a choice that is kept as the option's place in the list, from 0.
func Rank[T ~int](s *Sheet, key, label string, to *T, options []Option) *Field {
	f := Field{Key: key, Label: label, Kind: Choice, Options: options}
	get := func() string {
		if *to < 0 || int(*to) >= len(options) {
			return strconv.Itoa(int(*to))
		}
		return options[*to].ID
	}
	return s.Bind(f, get, func(id string) { *to = T(Index(f.Options, id)) })
}

// SomeOf adds a group with a tick box for each option, kept as the IDs of those ticked.
func SomeOf[T ~string](s *Sheet, key, label string, to *[]T, options []Option) *Field {
	unknown := func(id T) bool { return Index(options, string(id)) < 0 }
	return s.Group(key, label, func(s *Sheet) {
		for _, o := range options {
			id := T(o.ID)
			s.Bind(Field{Key: o.ID, Label: o.Label, Hint: o.Detail, Kind: Flag},
				func() string { return On(slices.Contains(*to, id)) },
				func(on string) {
					*to = without(*to, func(other T) bool { return other == id || unknown(other) })
					if on != "" {
						*to = append(*to, id)
					}
				})
		}
		if i := slices.IndexFunc(*to, unknown); i >= 0 {
			s.unknown = errNoSuchChoice(string((*to)[i]))
			s.Problem("Something you ticked no longer exists. Change any tick to remove it.")
		}
	})
}

// without is a copy of a list less some items. If none are left it is nil, which a file leaves out.
func without[T any](list []T, drop func(T) bool) (kept []T) {
	for _, item := range list {
		if !drop(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Items says how a list's items are made and described.
type Items[T any] struct {
	Noun     string   // in lower case: "program"
	Min, Max int      // how many there may be; a Max of 0 sets no limit
	New      func() T // without it, items can be changed but not added or removed
	Title    func(*T) string
	Key      func(*T) string // an item's key in paths, without dots; by default its place from 0
	Describe func(*T, *Sheet)
}

// ListOf adds a list.
func ListOf[T any](s *Sheet, key, label string, to *[]T, items Items[T]) *Field {
	list := s.list(key, label, items.Noun, len(*to), items.Min, items.Max)
	for i := range *to {
		item, itemKey := &(*to)[i], strconv.Itoa(i)
		if items.Key != nil {
			itemKey = items.Key(item)
		}
		items.Describe(item, list.item(itemKey, items.Title(item), item))
	}
	if items.New != nil {
		list.add = func() any {
			*to = append(*to, items.New())
			return &(*to)[len(*to)-1]
		}
		list.remove = func(i int) {
			if *to = slices.Delete(*to, i, i+1); len(*to) == 0 {
				*to = nil // as it was before the first item was added
			}
		}
	}
	return list
}

func (s *Sheet) list(key, label, noun string, length, low, high int) *Field {
	list := s.add(&Field{Key: key, Label: label, Kind: List, Noun: noun, Min: low, Max: high})
	switch {
	case high == 0:
		list.Max = length + 1
	case length > high:
		list.Problem("holds at most %d, and has %d", high, length)
	}
	if length < low {
		list.Problem("needs at least %d", low)
	}
	return list
}

func (f *Field) item(key, title string, data any) *Sheet {
	if title == "" {
		title = "Unnamed " + f.Noun
	}
	return &f.Sheet.add(&Field{Key: key, Label: title, Kind: Group, Data: data}).Sheet
}

package format

import (
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"hackdeck/engine/sheet"
)

// Laying a list out on a sheet can take the square of its length, so lists that are far past any limit of their own
// are refused before the sheet is asked.
const (
	longestList = 500
	maxListed   = 50_000 // in all of a scenario's lists together; a map of 200 nodes can have 40,000 links
)

// countListed is how many things all the lists in a value hold.
func countListed(v reflect.Value) (count int) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return countListed(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			count += countListed(v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			count += 1 + countListed(v.Index(i))
		}
	}
	return count
}

// checkSizes names the first list or text on a sheet that is past its limit. A draft is held to these too.
func checkSizes(s *sheet.Sheet) error {
	for trail := range s.All() {
		switch f := trail.Field(); {
		case f.Kind == sheet.List && len(f.Fields) > f.Max:
			return fmt.Errorf("%s: holds at most %d, and has %d", trail, f.Max, len(f.Fields))
		case (f.Kind == sheet.Text || f.Kind == sheet.Prose) && utf8.RuneCountInString(f.Value()) > f.Max:
			return fmt.Errorf("%s: takes at most %d characters", trail, f.Max)
		case f.Kind == sheet.Script && len(f.Value()) > sheet.MaxScript:
			return fmt.Errorf("%s: takes at most %d KB", trail, sheet.MaxScript>>10)
		}
	}
	return nil
}

// checkLists refuses a list that is past longestList, and makes every empty one nil.
func checkLists(v reflect.Value, field string) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		return checkLists(v.Elem(), field)
	case reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			name, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
			err = checkLists(v.Field(i), name)
		}
	case reflect.Slice:
		if v.Len() == 0 && v.CanSet() {
			v.SetZero() // an empty list and an absent one must encode alike
		}
		if v.Len() > longestList {
			return fmt.Errorf("“%s” lists %d things, and no list may have more than %d", field, v.Len(), longestList)
		}
		for i := 0; i < v.Len() && err == nil; i++ {
			err = checkLists(v.Index(i), field)
		}
	}
	return err
}

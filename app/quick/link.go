package quick

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// follow fills in the form from a link, and returns a sentence for each part of the link that it had to leave out.
// A value that a field will not take is named at that field.
func (q *Quick) follow(pairs []link.Pair) (leftOut []string) {
	given := map[string]string{}
	// The device and the hacker go first, since they decide which other fields there are.
	rank := func(p link.Pair) int { return slices.Index([]string{"hacker", "device"}, plain(p.Name)) }
	pairs = slices.SortedStableFunc(slices.Values(pairs), func(a, b link.Pair) int { return rank(b) - rank(a) })
	fields := q.sheet().Fields
	for _, pair := range pairs {
		f := fieldNamed(fields, pair.Name)
		if f == nil {
			leftOut = append(leftOut, q.whyNoField(pair.Name))
			continue
		}
		value := valueFor(f, pair.Value)
		if f.Kind == sheet.Flag && !pair.HasValue {
			value = sheet.On(true)
		}
		if first, twice := given[f.Key]; !twice {
			given[f.Key] = value
			q.form.Set(f.Key, f, value)
			fields = q.sheet().Fields
		} else if value != first {
			leftOut = append(leftOut, fmt.Sprintf("The link sets %s twice. The second value, “%.20s”, is left out.", f.Label, pair.Value))
		}
	}
	if _, named := given["hacker"]; !named && !q.hackerTyped() {
		q.hacker = q.roster.Options[0].ID
	}
	const listed = 6
	if more := len(leftOut) - listed; more > 1 {
		leftOut = append(leftOut[:listed], fmt.Sprintf("%d more parts of the link are left out.", more))
	}
	return leftOut
}

// hackerTyped reports whether one of the hacker's numbers has been given.
func (q *Quick) hackerTyped() bool {
	graded := q.targetNumbers()
	for id := range q.values {
		if _, ofTarget := graded[id]; !ofTarget {
			return true
		}
	}
	return false
}

func (q *Quick) whyNoField(name string) string {
	reason := "which " + q.system.Name + "’s quick start does not have"
	switch key := plain(name); {
	case q.system.HasDevices() && slices.Contains([]string{"grade", "name", "hacker"}, key):
		reason = "which needs a device"
	case slices.ContainsFunc(q.system.Quick, func(p rule.Param) bool { return plain(p.ID) == key || plain(p.Label) == key }):
		reason = "but the hacker that it names has their own"
	}
	return fmt.Sprintf("The link sets “%.40s”, %s.", name, reason)
}

// fieldNamed finds a field by its key, or failing that by its label.
func fieldNamed(fields []*sheet.Field, name string) *sheet.Field {
	name = plain(name)
	i := slices.IndexFunc(fields, func(f *sheet.Field) bool { return plain(f.Key) == name })
	if i < 0 {
		i = slices.IndexFunc(fields, func(f *sheet.Field) bool { return plain(f.Label) == name })
	}
	if i < 0 {
		return nil
	}
	return fields[i]
}

// plain is a name without the things in which people's spellings differ: "Head-Hunt" is "headhunt".
func plain(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.ReplaceAll(strings.Join(words, ""), "defence", "defense")
}

// valueFor spells a value as a field takes it. One that it does not know is left for the field to refuse.
func valueFor(f *sheet.Field, value string) string {
	switch f.Kind {
	case sheet.Number:
		// Not "1.000", which is a thousand in much of the world.
		whole, fraction, _ := strings.Cut(value, ".")
		if n, err := strconv.Atoi(strings.Replace(whole, "−", "-", 1)); err == nil && strings.HasPrefix("00", fraction) {
			return strconv.Itoa(n)
		}
	case sheet.Flag:
		switch strings.ToLower(value) {
		case "1", "true", "yes", "y", "on":
			return sheet.On(true)
		case "0", "false", "no", "n", "off":
			return sheet.On(false)
		}
	case sheet.Choice:
		for _, o := range f.Options {
			if plain(value) == plain(o.ID) || plain(value) == plain(o.Label) {
				return o.ID
			}
		}
	}
	return value
}

package trial

import (
	"errors"
	"strings"

	"hackdeck/engine/custom/recipe"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// Holders lists the hackers, targets and nodes that can carry a program, hackers first. Their IDs are for Put.
func Holders(sys *rule.System, sc *rule.Scenario) []sheet.Option {
	var holders []sheet.Option
	for trail := range sys.Sheet(sc).All() {
		if f := trail.Field(); f.Kind != sheet.List || f.Noun != rule.ProgramNoun || trail[0].Key == "loot" {
			continue
		}
		holder := sheet.Option{ID: trail.Path(), Label: sc.Target.Name, Detail: "The target"}
		for _, f := range trail {
			if f.Data != nil { // the innermost item of a list
				holder.Label, holder.Detail = f.Label, "Part of the target"
			}
		}
		if OnHacker(holder.ID) {
			holder.Detail = "A hacker"
		}
		holders = append(holders, holder)
	}
	return holders
}

// OnHacker reports whether a holder is a hacker.
func OnHacker(holder string) bool { return strings.HasPrefix(holder, "hackers.") }

// FirstHolder is the ID of the first holder on one side.
func FirstHolder(sys *rule.System, sc *rule.Scenario, hacker bool) string {
	for _, holder := range Holders(sys, sc) {
		if OnHacker(holder.ID) == hacker {
			return holder.ID
		}
	}
	return ""
}

// Fits says why a program cannot join those that one holder carries, or is nil.
func Fits(sys *rule.System, list *sheet.Field, program rule.Program) error {
	for _, item := range list.Fields {
		if format.ProgramID(*item.Data.(*rule.Program)) == format.ProgramID(program) {
			return errors.New("it carries that program already")
		}
	}
	if r, ok := recipe.Read(program.Script); ok && !r.Suits(sys.ID) {
		return errors.New("the program is for rolls that " + sys.Name + " does not have")
	}
	return nil
}

// Put gives a holder a copy of a program, and returns the copy.
func Put(sys *rule.System, sc *rule.Scenario, holder string, program rule.Program) (*rule.Program, error) {
	trail := sys.Sheet(sc).Find(holder)
	if trail == nil || !trail.Field().CanAdd() {
		return nil, errors.New("there is no room for another program there")
	}
	if err := Fits(sys, trail.Field(), program); err != nil {
		return nil, err
	}
	trail.Field().Add()
	items := sys.Sheet(sc).Find(holder).Field().Fields
	added := items[len(items)-1].Data.(*rule.Program)
	*added = program
	return added, nil
}

package programs

import (
	"errors"

	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/content"
	"hackdeck/engine/custom/recipe"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// readRecipe finds the form behind the script, if there still is one.
func (e *programEditor) readRecipe() {
	r, ok := recipe.Read(e.program.Script)
	switch {
	case !ok:
		e.recipe = nil
	case e.recipe == nil:
		e.recipe = &r
	default:
		*e.recipe = r // the fields on screen are bound to it
	}
}

func (e *programEditor) writeScript() {
	e.program.Script = e.recipe.Script()
	e.changed()
}

func (e *programEditor) recipeSheet() *sheet.Sheet {
	return e.recipe.Sheet(e.env.Store.Systems, e.bench.system)
}

// recipeMistyped is mistyped for the form's own fields.
func (e *programEditor) recipeMistyped() error {
	if e.recipe == nil || e.scriptOpen {
		return nil
	}
	for _, f := range e.recipeSheet().Fields {
		if why := e.recipeForm.Rejected(f.Key); why != "" {
			return errors.New(f.Label + " " + why)
		}
	}
	return nil
}

// formOrScript has its switch at the top, so that what takes the other's place is in sight.
func (e *programEditor) formOrScript(script g.Node) g.Node {
	switch {
	case e.recipe == nil:
		return script
	case e.scriptOpen:
		back := kit.Button("Back to the form", func() { e.scriptOpen = false })
		return g.Group{back, script, kit.Note("A form wrote this script. Once you edit it, the form is gone.")}
	}
	return g.Group{kit.Button("Open the script", func() { e.scriptOpen = true }), e.recipeForm.View(e.recipeSheet())}
}

func (e *programEditor) chooseStarter() {
	tiles := g.Map(recipe.Starters(), func(s recipe.Starter) g.Node {
		sample := content.Sample{Program: rule.Program{Name: s.Name, Rating: 1, Script: s.Script()}, ForHacker: s.ForHacker}
		return kit.Tile(s.Detail, kit.Dotted(s.Name, sideName(s.ForHacker)), func() { e.startFrom(e.bench.system, sample) })
	})
	e.env.Show("No code", func() g.Node {
		return kit.Stack(kit.Note("Pick the closest. You can change all of it afterwards."), tiles)
	})
}

package programs

import (
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
)

// Holder is a scenario or a hacker whose programs are being edited.
type Holder struct {
	System    *rule.System
	Scenario  *rule.Scenario  // nil for a hacker or target that is in none
	Character *rule.Character // that hacker or target
	IsTarget  bool            // of Character
	Changed   func()
}

func (in Holder) sheet() *sheet.Sheet {
	if in.Scenario != nil {
		return in.System.Sheet(in.Scenario)
	}
	return sheet.Of(in.Character)
}

func (in Holder) programs() []*rule.Program {
	if in.Scenario != nil {
		return append(in.Scenario.Programs(), in.Scenario.Prizes()...)
	}
	return in.Character.Programs()
}

// slot is one of a holder's programs.
type slot struct {
	Holder
	env     *shell.Env
	program *rule.Program
}

// FormItem draws a custom program in a form, as tiles that open its editor. It returns nil for any other field, as
// kit.Form's Custom expects.
func FormItem(env *shell.Env, in Holder, f *sheet.Field) g.Node {
	program, ok := f.Data.(*rule.Program)
	if !ok {
		return nil
	}
	s := slot{in, env, program}
	var problem g.Node
	if err := f.Err(); err != nil {
		problem = h.P(h.Class("problem"), g.Text(kit.Sentence(err.Error())))
	}
	return kit.Div("form",
		g.If(program.Script == "", g.Group{
			kit.Tile("Take one from the library", "A program that you have already", s.chooseFromShelf),
			kit.Tile("Fill in a form", "A bonus, a reaction or an effect, with no code", func() { s.edit((*programEditor).chooseStarter) }),
			kit.Tile("Start from a template", "Ready to play, or to change", func() { s.edit((*programEditor).chooseTemplate) }),
		}),
		kit.Tile("Edit and test", kit.Dotted("Rating "+kit.Itoa(program.Rating), program.Description), func() { s.edit(nil) }),
		problem,
	)
}

// file is the shelf's program, or else a new one.
func (s slot) file() (*save.ProgramFile, error) {
	p := format.Program{Program: *s.program}
	if p.Script == "" && p.ID == "" {
		return s.env.Store.NewProgram(p), nil // all empty slots have the same content, and are not one program
	}
	p.ID = format.ProgramID(*s.program)
	file, err := s.env.Store.OpenProgram(p.ID)
	if errors.Is(err, save.ErrMissing) {
		return s.env.Store.NewProgram(p), nil
	}
	return file, err
}

// edit opens the editor, and then does first, if there is one. Each edit goes to the shelf and to every copy here.
func (s slot) edit(first func(*programEditor)) {
	file, err := s.file()
	if s.env.Failed(err) {
		return
	}
	copies := slices.DeleteFunc(s.programs(), func(p *rule.Program) bool { return p != s.program && format.ProgramID(*p) != file.ID })
	onTarget := s.IsTarget || s.Scenario != nil && slices.Contains(s.Scenario.Target.Programs(), s.program)
	e := newProgramEditor(s.env, file, bench{system: s.System, scenario: s.Scenario, hacker: !onTarget, slot: s.program}, nil)
	e.saved = func() {
		unsaved := file.Err != nil
		if e.form.Draft, e.recipeForm.Draft = unsaved, unsaved; unsaved {
			return // the holder keeps what the shelf has, and dismissing the editor asks first
		}
		for _, p := range copies {
			*p = file.Carried()
		}
		s.Changed()
	}
	done := func() {
		if file.Err != nil {
			e.changed() // there may be room now
		}
		if !s.env.Failed(file.Err) {
			s.env.Close()
		}
	}
	carriers := s.env.Store.Carriers(file.ID)
	s.env.Show("Custom program", func() g.Node {
		return kit.Stack(g.If(len(carriers) > 1 || len(copies) > 1, carriersNote(carriers)), e.fields(), e.dock(kit.Button("Done", done)))
	})
	if first != nil {
		first(e)
	}
}

func (s slot) chooseFromShelf() {
	var tiles g.Group
	for _, it := range s.env.Store.List(format.KindProgram) {
		if it.Err == nil {
			tiles = append(tiles, kit.Tile(stored.Titled(it.Name), it.Briefing, func() { s.take(it.ID) }))
		}
	}
	s.env.Show("The shelf", func() g.Node {
		return kit.Stack(tiles, g.If(len(tiles) == 0, kit.Note("You have none yet. Every program that you write is kept in the library.")))
	})
}

func (s slot) take(id string) {
	file, err := s.env.Store.OpenProgram(id)
	if s.env.Failed(err) {
		return
	}
	for trail := range s.sheet().All() {
		if trail.Field().Data == any(s.program) && !s.env.Failed(trial.Fits(s.System, trail[len(trail)-2], file.Carried())) {
			*s.program = file.Carried()
			s.env.Close()
			s.Changed()
			return
		}
	}
}

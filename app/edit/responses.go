package edit

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// responses lets an editor show what a target's responses and kept Adjusts have made of it, while the stored target
// keeps only what was typed.
type responses struct {
	env       *shell.Env
	overruled []run.FiledMark // by what has been typed since the last save
}

// show puts today's values into a target's sheet, and lists the changes that none of its fields can show.
func (r *responses) show(target string, s *sheet.Sheet) g.Node {
	rest := aftermath.ShowToday(s, r.env.Store.MarksOn(target), func(marks []run.FiledMark) { r.overruled = append(r.overruled, marks...) })
	return stored.MarksCard(r.env, "Added in play, on top of what is below", rest, func() {})
}

// saved forgets the marks that were typed over, so that each value is what was typed. It returns what brings them
// back, or nil.
func (r *responses) saved() (undo func() error) {
	if r.overruled == nil {
		return nil
	}
	undo, err := r.env.Store.Forget(r.overruled...)
	if r.env.Failed(err) {
		return nil
	}
	r.overruled = nil
	return undo
}

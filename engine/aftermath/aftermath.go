// Package aftermath works out what a target can do about a run: its responses, and the GM's Adjusts that could be
// kept, each as changes to the marks that the next run starts with.
package aftermath

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// Responses is what the target of a finished run can do, given today's marks. Those that would change nothing are left out.
func Responses(r *run.Run, today []run.FiledMark) ([]Option, error) {
	var responses []rule.Response
	if game, ok := r.State().Game.(rule.Responder); ok {
		responses = game.Responses()
	}
	if !slices.ContainsFunc(responses, func(r rule.Response) bool { return r.ID == rule.ChangePasswords }) {
		responses = append(responses, rule.Response{ID: rule.ChangePasswords, Label: "Change the passwords"})
	}
	var options []Option
	played := sheet.Of(r.State().Game)
	for _, response := range responses {
		var voided []rule.Mark
		if response.ID == rule.ChangePasswords {
			voided = voidLogins(run.MarksFor(r.Scenario, today))
		}
		o := Option{ID: response.ID, Label: response.Label, Changes: run.File(r.Scenario, voided)}
		next, err := rehearse(r, o.After(today))
		if err != nil {
			return nil, err
		}
		for _, edit := range response.Edits {
			// The system may name a host by its place, which the next edit of the target can change.
			if trail := played.Find(edit.Path); trail != nil && trail.Address().Owner == 0 {
				edit.Path = trail.Address().Path
			}
			next.edit(edit)
		}
		if o.Changes = append(o.Changes, run.File(r.Scenario, next.changes)...); len(o.Changes) > 0 {
			options = append(options, o)
		}
	}
	return options, nil
}

// voidLogins cancels the ways in that were won as loot.
func voidLogins(marks []rule.Mark) []rule.Mark {
	var voided []rule.Mark
	for _, m := range marks {
		if run.IsLogin(m) {
			voided = append(voided, cancel(m))
		}
	}
	return voided
}

// Adjusts is the GM's changes in a finished run that could be kept. It leaves out changes to a hacker's sheet, and
// those that last by themselves. How one hacker stands with the target is kept for that hacker, in whichever seat.
func Adjusts(r *run.Run, today []run.FiledMark) ([]Option, error) {
	var options []Option
	for edits := r.State().Adjusted; len(edits) > 0; {
		// A list's new item and that item's fields are one change.
		path, holder, n := edits[0].Path, edits[0].Holder, 1
		for n < len(edits) && strings.HasPrefix(edits[n].Path, path+".") {
			n++
		}
		next, err := rehearse(r, today)
		if err != nil {
			return nil, err
		}
		for _, edit := range edits[:n] {
			next.edit(edit)
		}
		edits = edits[n:]
		gamesOwn := slices.ContainsFunc(next.changes, func(m rule.Mark) bool { return !m.General })
		if len(next.changes) > 0 && !gamesOwn && (holder != rule.GM || !onHacker(r.Scenario, sheet.Of(next.game).Find(path))) {
			label := strings.TrimSuffix(next.changes[0].Text, ".")
			options = append(options, Option{ID: "keep:" + rule.CrewKey(path, max(holder, rule.Hacker)), Label: label, Changes: run.File(r.Scenario, next.changes)})
		}
	}
	return options, nil
}

func onHacker(sc *rule.Scenario, trail sheet.Trail) bool {
	return slices.ContainsFunc(trail, func(f *sheet.Field) bool {
		return slices.ContainsFunc(sc.Hackers, func(c rule.Character) bool { return c.Name == f.Label })
	})
}

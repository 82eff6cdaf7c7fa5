package recap

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Headline is how a run went, as a GM would sum it up, from what the view's seat knows. It is "" for a run in play.
func Headline(v *view.View) string {
	ended, s := v.Tally.Ended, v.Status
	switch {
	case ended == "":
		return ""
	case !rule.Hackers.Has(v.Seat):
		return "The line goes quiet"
	case v.Story.Goal.Text == rule.DowntimeGoal:
		return "Ready for the next job"
	case ended == rule.Reached:
		return success(v.Seat, s)
	case s.Traced:
		return "Traced, and the job not done"
	case s.Hurt:
		return "Burned, and the job not done"
	case ended == rule.Late:
		return "Beaten by the clock"
	case ended == rule.Quit && s.Noticed:
		return "Seen, and gone"
	case ended == rule.Quit:
		return "Slipped away"
	}
	return "Shut out"
}

func success(seat rule.Seat, s rule.Status) string {
	switch {
	case s.Traced:
		return "In and out, but followed home"
	case s.Hurt:
		return "In and out, at a price"
	case s.Noticed:
		return "In and out, but seen"
	case seat == rule.GM:
		return "In and out, unseen"
	}
	return "In and out" // only the GM knows that nobody saw
}

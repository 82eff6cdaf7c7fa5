package table

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Meter shows how near the hackers are to being caught.
func Meter(danger kit.Threat) g.Node {
	var steps g.Group
	for i, name := range danger.Steps {
		steps = append(steps, h.Li(g.If(i == danger.Level, h.Aria("current", "step")), h.Span(g.Text(name))))
	}
	return kit.Steady("ol", "meter", h.Class("meter"), h.Aria("label", "Danger"), steps)
}

// Goal is what the hackers are after, with a box for each objective, and the time that they have.
func Goal(v *view.View) g.Node {
	story, clock := v.Story, kit.Dotted(v.Clock(), v.RoundsLeft())
	return g.Group{
		g.If(story.Goal.Text != "", h.P(h.Class("goal-text"), kit.Span("spoken", "Goal: "), g.Text(strings.TrimSuffix(kit.Sentence(story.Goal.Text), ".")))),
		checklist(story.Objectives),
		g.If(clock != "", h.P(h.Class("clock"), g.Text(clock))),
	}
}

// checklist ticks off objectives. One whose name the viewer has yet to learn is only a box.
func checklist(objectives []view.Objective) g.Node {
	class := "checklist"
	if len(objectives) == 1 {
		class += " single"
	}
	return g.If(len(objectives) > 0, h.Ul(h.Class(class), h.Aria("label", "Objectives"), g.Map(objectives, func(o view.Objective) g.Node {
		state := "To do"
		if o.Met {
			state = "Done"
		}
		return h.Li(g.If(o.Met, h.Class("met")),
			h.Span(h.Class("box"), h.Role("img"), h.Aria("label", state), g.If(o.Met, kit.IconTick)),
			g.If(o.Label != "", kit.Span("objective", o.Label)))
	})))
}

// Tone is how an action's entries bode as a whole: an alarm outranks the rest, and otherwise the last word holds.
func Tone(step []rule.Entry) (tone rule.Tone) {
	for _, e := range step {
		if e.Tone != "" && tone != rule.Loud {
			tone = e.Tone
		}
	}
	return tone
}

// Cue names the sounds of the latest action, for the log to carry. The page plays them when the log has grown.
func Cue(v *view.View) g.Node {
	step, cue := v.LastStep(), ""
	for _, e := range step {
		if len(e.Rolls) > 0 {
			cue = "dice "
		}
	}
	if v.Tally.Closed && v.Tally.Ended == rule.Reached && !v.Tally.Spoiled {
		return h.Data("cue", cue+"won")
	}
	return h.Data("cue", cue+string(Tone(step)))
}

// Figure is the latest drawing of the latest action, such as the cards that it revealed, or nil.
func Figure(board kit.Board, v *view.View) g.Node {
	step := v.LastStep()
	for i := len(step) - 1; i >= 0 && board.Figure != nil; i-- {
		if len(step[i].Figure) > 0 {
			return h.Div(h.ID("figure-"+kit.Itoa(v.Entries-len(step)+i)), h.Class("drawing"), board.Figure(step[i].Figure))
		}
	}
	return nil
}

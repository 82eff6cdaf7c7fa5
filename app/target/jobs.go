package target

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/aftermath"
	"hackdeck/app/kit"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/history"
	"hackdeck/engine/rule"
)

func (p *page) jobList() g.Node {
	var rows g.Group
	for i, job := range p.jobs {
		rows = append(rows, h.Li(p.jobRow(job, p.next != nil && i == p.next.place)))
	}
	return h.Ol(h.Class("jobs"), rows)
}

func (p *page) jobRow(job aftermath.Job, next bool) g.Node {
	sign, tone, standing := "", kit.Plain, g.Node(nil)
	switch {
	case next:
		sign, standing = "▸", kit.Tag(kit.Plain, p.outlook())
	case job.Outcome == nil:
	case won(job.Outcome):
		sign, tone, standing = "✓", kit.Good, outcome(job.Outcome)
	default:
		sign, tone, standing = "✕", kit.Danger, outcome(job.Outcome)
	}
	return h.A(h.Class("tile"), h.Href(stored.ItemLink(format.KindScenario, job.ID)), g.If(next, h.Aria("current", "step")),
		h.Span(h.Class("job-sign "+string(tone)), h.Aria("hidden", "true"), g.Text(sign)),
		kit.Words(stored.Titled(job.Name), ""), g.Text(" "), standing,
	)
}

// outlook is how the next job stands, in a word or two.
func (p *page) outlook() string {
	if !p.next.playable {
		return "draft"
	}
	if e := p.chance.Of(p.next.scenario.ID); e != nil {
		return kit.Dotted(e.Difficulty().Name, kit.Percent(e.Chance()))
	}
	return "next"
}

func won(job *history.Job) bool { return job.Ended == rule.Reached && !job.Spoiled }

func outcome(job *history.Job) g.Node {
	result, seen, tone := "failed", "unseen", kit.Plain
	switch {
	case won(job):
		result = "done"
	case job.Ended == rule.Quit:
		result = "called off"
	}
	switch {
	case job.Traced:
		seen, tone = "traced", kit.Danger
	case job.Noticed:
		seen, tone = "noticed", kit.Warn
	}
	return kit.Tag(tone, result+", "+seen)
}

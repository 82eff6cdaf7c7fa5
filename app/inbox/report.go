package inbox

import (
	"math"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/app/table"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/view"
)

// reportPage shows the GM how a solo run went. Nothing is stored until they ask.
type reportPage struct {
	env *shell.Env
	*save.Report
	run     *save.RunFile // nil in a short report
	journal kit.Screen
	forGM   bool // this device sent the link, or its reader has said that they are the GM
}

func newReportPage(env *shell.Env, document []byte) (kit.Screen, error) {
	report, file, err := env.Store.ReadReport(document)
	if err != nil {
		return nil, err
	}
	p := &reportPage{env: env, Report: report, run: file, forGM: report.Sent}
	if env.Accent = report.System; file != nil {
		p.journal = table.Journal(env.Env, report.System, file.Entries(rule.GM, math.MaxInt))
	}
	return p, nil
}

func (p *reportPage) keep() { p.env.Failed(p.env.Store.KeepReport(p.Report)) }

func (p *reportPage) takeOver() {
	p.env.Store.TakeOver(p.run)
	p.env.Browser.Go(play.Link(p.run.ID))
}

// View implements kit.Screen.
func (p *reportPage) View() g.Node {
	top := kit.Top("#/", stored.Titled(p.Name), "Report from "+strings.Join(p.Hackers, ", "))
	if !p.forGM {
		return kit.Page(top, kit.Prose("This report is for the GM. It holds secrets that the hacker has not seen."), safariNote(p.env),
			kit.Dock(kit.Primary("I am the GM", func() { p.forGM = true }, kit.Once())))
	}
	told := func(label string, happened bool) g.Node {
		if happened {
			return kit.Line(label, "yes")
		}
		return kit.Line(label, "no")
	}
	page := g.Group{
		table.Verdict(view.Tally{Ended: p.Ended, Spoiled: p.Spoiled}, kit.Note("How far: "+p.Stage)),
		kit.Card("The run",
			kit.Line("Actions", kit.Itoa(p.Moves)),
			g.If(p.Time != "", kit.Line("Game time", p.Time)),
			told("Noticed", p.Noticed), told("Traced", p.Traced), told("Hurt", p.Hurt),
		),
		g.If(len(p.Loot) > 0, kit.Card("Loot won", g.Map(p.Loot, kit.Prose))),
		g.If(len(p.Rulings) > 0, kit.Card("Rulings that you may want to change", g.Map(p.Rulings, kit.Prose))),
		p.changes(),
		safariNote(p.env),
	}
	if p.run == nil {
		page = append(page, kit.Note("This is a short report. For the journal, or to take over, ask for the whole one."))
	} else {
		page = append(page, kit.Eyebrow("The journal, with its secrets"), p.journal.View(),
			kit.Dock(kit.Button("Take over the run", p.takeOver, kit.Once())))
	}
	return kit.Page(top, page)
}

func (p *reportPage) changes() g.Node {
	changes := p.Changes()
	callout := func(text string) g.Node { return h.P(h.Class("callout"), h.Role("status"), kit.IconTick, g.Text(text)) }
	keep := kit.Primary("Keep the lasting changes", p.keep)
	switch kept, later := p.env.Store.Kept(p.Report); {
	case later:
		return callout("You already have a newer report of this run, so this one changes nothing.")
	case kept:
		keep = callout("Kept. They carry into the next run.")
	case p.Record.Version == 0:
		keep = nil
	}
	// Even a report with no changes is worth keeping: it records the job, and replaces an earlier report that had some.
	return kit.Card("What lasts", g.Map(changes, kit.Prose), g.If(changes == nil, kit.Note("Nothing from this run carries over.")), keep)
}

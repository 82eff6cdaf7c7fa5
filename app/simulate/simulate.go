// Package simulate is the screens on which bots estimate a scenario, or tune a new one.
package simulate

import (
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

// Simulation is the card that says how hard a scenario is. Its zero value has not been run.
type Simulation struct {
	botJob
	estimate *bot.Estimate
}

// Forget drops an estimate, finished or not, of a scenario that has changed.
func (s *Simulation) Forget() {
	s.Cancel()
	s.estimate = nil
}

// run simulates the scenario as it would start now, with what earlier runs left.
func (s *Simulation) run(env *shell.Env, sc *rule.Scenario) {
	s.estimate = nil
	job := bot.Job{Marks: run.MarksFor(sc, env.Store.MarksFor(sc))}
	s.start(env, sc, job, func(r bot.Report) { s.estimate = r.Estimate })
}

// View draws the card. known is an earlier estimate in words, or "": it shows until there is a new one.
func (s *Simulation) View(env *shell.Env, sc *rule.Scenario, known string) g.Node {
	sys := env.Store.Systems.Find(sc.System)
	body := g.Group{kit.Note(known), kit.Button("Simulate", func() { s.run(env, sc) })}
	switch {
	case s.busy():
		body = g.Group{provisional(s.soFar), s.botJob.view("Simulating")}
	case s.estimate != nil:
		body = g.Group{h.Div(g.Attr("data-reveal"), estimateView(sys, sc, s.estimate)), kit.Button("Simulate", func() { s.run(env, sc) })}
	}
	return kit.Card("How hard is it?", body)
}

// provisional is the chance so far. It changes many times a second, so it is not announced.
func provisional(e *bot.SoFar) g.Node {
	if e == nil {
		return nil
	}
	detail := "Provisional, " + basis(e.Margin, e.Runs)
	if e.Unarmed {
		detail += " without the hackers’ programs"
	}
	return h.Div(h.Class("estimate"), g.Attr("data-provisional"), kit.Span("big", kit.Percent(e.Chance)), kit.Words(" reach the goal so far", detail))
}

// basis is "±2, from 2,000 simulated runs".
func basis(margin float64, runs int) string {
	return "±" + kit.Itoa(int(math.Ceil(100*margin))) + ", from " + rule.Thousands(runs) + " simulated runs"
}

func estimateView(sys *rule.System, sc *rule.Scenario, e *bot.Estimate) g.Node {
	mishap := func(label string, runs int) g.Node { return kit.Line(label, kit.Percent(e.Share(runs))) }
	patience := ""
	if sc.Goal.Limit == 0 {
		patience = " A run fails after " + kit.Itoa(bot.Patience*len(sc.Hackers)) + " actions."
	}
	return h.Div(h.Class("stack"), h.Data("estimate", strconv.FormatFloat(e.Chance(), 'f', -1, 64)),
		h.Div(h.Class("estimate"), h.Role("status"),
			kit.Span("big", kit.Percent(e.Chance())),
			kit.Words(" reach the goal: "+e.Difficulty().Name, "An estimate, "+basis(e.Margin(), e.Runs)),
		),
		histogram(e),
		mishap("Noticed", e.Noticed), mishap("Traced", e.Traced), mishap("Hurt", e.Hurt),
		g.If(len(e.Failures) > 0, h.H3(h.Class("eyebrow"), g.Text("Where it goes wrong"))),
		g.Map(e.Failures[:min(len(e.Failures), 4)], func(f bot.Failure) g.Node { return mishap(failureWords(f), f.Runs) }),
		kit.Note("How the simulated hacker plays: "+sys.Tactics+" It knows only what the hacker would."+patience),
		g.If(len(sc.Programs()) > 0, kit.Note("Custom programs are included. The bot uses the hacker’s where practice runs show that it helps.")),
		g.If(len(e.Unused) > 0, kit.Note("It does no better with "+strings.Join(e.Unused, " or ")+", so it plays without.")),
	)
}

func failureWords(f bot.Failure) string {
	switch f.Ended {
	case rule.Reached:
		return "Gets there, but traced"
	case rule.Late:
		return kit.Dotted("Runs out of actions", f.Stage)
	case rule.Quit:
		return kit.Dotted("Gives up", f.Stage)
	}
	return kit.Dotted("Is stopped", f.Stage)
}

// bins groups run lengths into at most a dozen bars of equal width. The last takes the longest runs, up to 2% of all.
func bins(e *bot.Estimate) (bars []bot.Length, first, width int, open bool) {
	for e.Lengths[first] == (bot.Length{}) {
		first++
	}
	last := len(e.Lengths) - 1
	for tail := 0; last > first; last-- {
		if tail += e.Lengths[last].Won + e.Lengths[last].Lost; e.Share(tail) > 0.02 {
			break
		}
	}
	width = (last-first)/12 + 1
	bars = make([]bot.Length, (last-first)/width+1)
	for moves := first; moves < len(e.Lengths); moves++ {
		bar := &bars[min((moves-first)/width, len(bars)-1)]
		bar.Won += e.Lengths[moves].Won
		bar.Lost += e.Lengths[moves].Lost
	}
	return bars, first, width, len(e.Lengths) > first+len(bars)*width
}

func histogram(e *bot.Estimate) g.Node {
	bars, first, width, open := bins(e)
	tallest := 0
	for _, bar := range bars {
		tallest = max(tallest, bar.Won+bar.Lost)
	}
	var columns g.Group
	var spoken []string
	for i, bar := range bars {
		from := kit.Itoa(first + i*width)
		if open && i == len(bars)-1 {
			from += "+"
		}
		won, all := 100*bar.Won/tallest, 100*(bar.Won+bar.Lost)/tallest
		columns = append(columns, h.Div(
			g.Rawf(`<svg><rect class="lost" y="%d%%" width="100%%" height="%d%%"/><rect y="%d%%" width="100%%" height="%d%%"/></svg>`,
				100-all, all-won, 100-won, won),
			h.Span(g.Text(from)),
		))
		spoken = append(spoken, "from "+from+", "+kit.Percent(e.Share(bar.Won+bar.Lost)))
	}
	return h.Figure(
		h.Div(h.Class("histogram"), h.Role("img"), h.Aria("label", "Runs by their number of actions: "+strings.Join(spoken, "; ")), columns),
		h.FigCaption(h.Class("note"), g.Text("Actions in a run. Solid bars reached the goal; hollow ones did not.")),
	)
}

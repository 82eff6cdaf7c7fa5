package e2e

import (
	"testing"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
	"hackdeck/web/browser"
)

// nextMove finds the control that a restless player taps next: an answer, else the actions in turn, else whatever
// keeps the game going. It returns a selector that outlasts a repaint, and whether the control is an action.
const nextMove = `(turn) => {
	const live = (selector) => [...document.querySelectorAll(selector)].filter((c) => !c.matches(":disabled, [inert] *"));
	const named = (name) => live("button").find((button) => button.textContent === name);
	const [answers, actions] = [live("[data-answer]"), live("[data-action]")];
	const next = answers[turn % answers.length] ?? actions[turn % actions.length] ??
		named("Continue") ?? named("Go ahead") ?? named("Play on") ?? named("Run it again") ?? live("[data-close]")[0] ?? live("#more")[0];
	return ['[data-tap="' + next.dataset.tap + '"]', next.hasAttribute("data-action")];
}`

func chooseMove(p *browser.Phone, turn int) (selector string, isAction bool) {
	next := p.Eval(nextMove, turn).([]any)
	return next[0].(string), next[1].(bool)
}

// quickRun starts a system's quick run as it comes.
func quickRun(t testing.TB, system string, options ...browser.Option) *browser.Phone {
	t.Helper()
	p := browser.Open(t, "#/quick/"+system, options...)
	p.Tap("Start")
	return p
}

// timeActions plays on until it has timed some actions, each from the tap to the repaint with new odds.
func timeActions(p *browser.Phone, actions int) (times []time.Duration) {
	for turn := 0; len(times) < actions; turn++ {
		if turn > 20*actions {
			panic("the restless player is stuck at: " + p.Text("#app"))
		}
		control, isAction := chooseMove(p, turn)
		if took := p.TimeTap(control); isAction {
			times = append(times, took)
		}
	}
	return times
}

// BenchmarkTap is the median of 40 actions on each board, with motion, at 4× throttle.
func BenchmarkTap(b *testing.B) {
	for _, system := range systems.All {
		b.Run(system.ID, func(b *testing.B) {
			p := quickRun(b, system.ID, browser.Moving())
			p.Throttle()
			var times []time.Duration
			for b.Loop() {
				times = append(times, timeActions(p, 40)...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(browser.Median(times), "ms")
		})
	}
}

// BenchmarkTapWhenCrowded compares an action in a fresh run with the same after 2,000 journal entries, and with 200
// scenarios and 50 runs stored. The three take turns, so that a busy spell on the machine slows them alike.
func BenchmarkTapWhenCrowded(b *testing.B) {
	// No roll gets past this firewall, so the run never ends.
	sc := ruletest.Quick(b, systems.All.Find("crack"), "intelligence=1", "computers=0", "firewall=4")
	open := func(entries int, stored []byte) *browser.Phone {
		f, err := save.NewStore(storage.Memory{}, systems.All, time.Now).StartRun(sc, view.Settings{})
		for err == nil && len(f.Journal) < entries {
			err = ruletest.Send(f.Run, rule.GM, view.Input{Kind: view.Act, Command: rule.Command{Seat: rule.Hacker, Action: "crack"}})
		}
		if err != nil {
			b.Fatal(err)
		}
		document, _ := f.Document()
		p := browser.Open(b, "#/import")
		if stored != nil {
			p.Upload("campaign", stored)
		}
		p.Upload("run", document)
		p.Go("#/run/" + f.ID)
		p.Reload()
		p.Throttle()
		return p
	}
	phones := []*browser.Phone{open(0, nil), open(2000, nil), open(0, campaign(b))}
	times := make([][]time.Duration, len(phones))
	for b.Loop() {
		for range 40 {
			for i, p := range phones {
				times[i] = append(times[i], p.TimeTap("[data-action=crack]"))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(times[0]), "fresh-ms")
	b.ReportMetric(browser.Median(times[1])/browser.Median(times[0]), "×with-long-journal")
	b.ReportMetric(browser.Median(times[2])/browser.Median(times[0]), "×with-full-library")
}

// BenchmarkMemory is the size of the program's memory after 500 and 2,000 actions.
func BenchmarkMemory(b *testing.B) {
	const play = `async (actions) => {
		const app = document.getElementById("app"), nextMove = ` + nextMove + `;
		for (let turn = 0; actions > 0; turn++) {
			const [control, isAction] = nextMove(turn);
			if (isAction) actions--;
			document.querySelector(control).dispatchEvent(new MouseEvent("click", { bubbles: true }));
			do await new Promise((go) => setTimeout(go)); while (app.hasAttribute("aria-busy"));
		}
	}`
	for name, quick := range map[string]string{
		"many runs": systems.All[0].ID,
		"one run":   "crack?intelligence=1&computers=0&firewall=4", // no roll gets past this firewall
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := quickRun(b, quick)
				p.Eval(play, 500)
				b.ReportMetric(float64(p.Memory())/1e6, "MB-at-500")
				p.Eval(play, 1500)
				b.ReportMetric(float64(p.Memory())/1e6, "MB-at-2000")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func TestPatchingLeavesThePageAsAFreshPaintWould(t *testing.T) {
	t.Parallel()
	// The glue marks where it has put the focus.
	const markup = `(() => {
		const app = document.getElementById("app");
		return [...app.querySelectorAll("*")].map((e) => e.tagName + " " + [...e.attributes]
			.filter((a) => !["data-landing", "tabindex"].includes(a.name))
			.map((a) => a.name + "=" + a.value).sort()).join("\n") + app.textContent;
	})()`
	p := browser.Open(t, "#/quick/crack?security=20&firewall=4") // too hard to end in three rolls
	p.Tap("Start")
	for range 3 {
		p.Action("crack")
		p.Tap("Undo")
		p.Tap("Journal")
		p.Tap("Close")
		p.Action("exploit")
	}
	patched := p.Eval(markup)
	if p.Reload(); p.Eval(markup) != patched {
		t.Errorf("patched:\n%s\nfresh:\n%s", patched, p.Eval(markup))
	}
}

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

// endlessHack has a firewall that no roll gets past.
const endlessHack = "#/quick/crack?intelligence=1&computers=0&firewall=4"

// timeSpread has one device Crack, and returns the time until the last of some devices has laid out its longer journal.
// They are all on this machine, so they share a clock.
func timeSpread(tapper *browser.Phone, devices []*browser.Phone) (longest time.Duration) {
	for _, p := range devices {
		p.Eval(`() => {
			const entries = () => document.querySelector("[role=log]")?.dataset.entries, before = entries();
			window.repainted = new Promise((done) => new MutationObserver((_, observer) => {
				if (entries() === before) return;
				observer.disconnect();
				document.body.getBoundingClientRect();
				done(Date.now());
			}).observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true }));
		}`)
	}
	tapper.WaitFor("[data-action=crack]:enabled")
	tapped := tapper.Eval(`() => {
		const now = Date.now();
		document.querySelector("[data-action=crack]").click();
		return now;
	}`).(int)
	time.Sleep(500 * time.Millisecond) // to ask the devices now would slow them
	for _, p := range devices {
		longest = max(longest, time.Duration(p.Eval("repainted").(int)-tapped)*time.Millisecond)
	}
	return longest
}

// BenchmarkLiveTable is the median time from a player's tap until every device has repainted, through a relay on
// loopback. A table with a player and a watcher takes turns with one that has 16 devices besides the GM's.
func BenchmarkLiveTable(b *testing.B) {
	relay := browser.Relay(b).URL()
	table := func(guests int) (player *browser.Phone, all []*browser.Phone) {
		gm, links := startLive(b, endlessHack, "Start", relay)
		player = gm.Sit(links.Players)
		for all = []*browser.Phone{gm, player}; len(all) <= guests; {
			watcher := browser.Open(b, links.Watchers, browser.On(gm.Server))
			watcher.WaitFor("[role=log]")
			all = append(all, watcher)
		}
		return player, all
	}
	fewPlayer, few := table(2)
	fullPlayer, full := table(16)
	var fewTimes, fullTimes []time.Duration
	for b.Loop() {
		for range 11 {
			fewTimes = append(fewTimes, timeSpread(fewPlayer, few))
			fullTimes = append(fullTimes, timeSpread(fullPlayer, full))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(fewTimes), "ms")
	b.ReportMetric(browser.Median(fullTimes), "ms-with-16")
	b.ReportMetric(browser.Median(fullTimes)/browser.Median(fewTimes), "×with-16")
}

// BenchmarkTableScreen is the median time from the GM's tap until the table screen in a second window has repainted.
func BenchmarkTableScreen(b *testing.B) {
	gm := browser.Open(b, endlessHack, laptop)
	gm.Tap("Start")
	tv := gm.Popup("Table screen", 1920, 1080)
	tv.WaitFor("[role=log]")
	var times []time.Duration
	for b.Loop() {
		for range 11 {
			times = append(times, timeSpread(gm, []*browser.Phone{tv}))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(times), "ms")
}

// BenchmarkLongNotes is the median time from a key at the end of 9,900 short lines until the page is laid out. The
// editor's GM notes take turns with a textarea alone on a page.
func BenchmarkLongNotes(b *testing.B) {
	var notes strings.Builder
	for line := range 9900 {
		fmt.Fprintf(&notes, "line %04d\n", line)
	}
	sc := ruletest.Quick(b, systems.All[0])
	sc.Notes = notes.String()
	editor := openStored(b, sc)
	editor.Tap("Edit")
	plain := browser.New(b)
	plain.Eval(`(notes) => {
		document.body.innerHTML = '<textarea aria-label="GM notes" rows="20" cols="38"></textarea>';
		document.querySelector("textarea").value = notes;
	}`, sc.Notes)
	timeKey := func(p *browser.Phone) time.Duration {
		took, err := p.Field("GM notes").Evaluate(`async (field) => {
			field.focus();
			field.setSelectionRange(field.value.length, field.value.length);
			await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
			const start = performance.now();
			document.execCommand("insertText", false, "x");
			document.body.getBoundingClientRect();
			return Math.round((performance.now() - start) * 1000);
		}`, nil)
		if err != nil {
			b.Fatal(err)
		}
		return time.Duration(took.(int)) * time.Microsecond
	}
	var inEditor, inPlain []time.Duration
	for b.Loop() {
		for range 11 {
			inEditor, inPlain = append(inEditor, timeKey(editor)), append(inPlain, timeKey(plain))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(inEditor), "ms")
	b.ReportMetric(browser.Median(inPlain), "plain-ms")
	b.ReportMetric(browser.Median(inEditor)/browser.Median(inPlain), "×plain")
}

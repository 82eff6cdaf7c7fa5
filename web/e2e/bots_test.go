package e2e

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/systems/turbo"
	"hackdeck/web/browser"
)

// secondsUntil taps a button, and returns the time until a CSS selector matches.
func secondsUntil(p *browser.Phone, button, selector string) float64 {
	took := p.Eval(`async ([name, selector]) => {
		const start = performance.now();
		[...document.querySelectorAll("button")].find((b) => (b.ariaLabel ?? b.textContent).startsWith(name)).click();
		do await new Promise((go) => setTimeout(go, 10)); while (!document.querySelector(selector));
		return Math.round(performance.now() - start);
	}`, []any{button, selector})
	return float64(took.(int)) / 1000
}

// openStored imports a scenario, and opens its page.
func openStored(t testing.TB, sc *rule.Scenario, options ...browser.Option) *browser.Phone {
	t.Helper()
	sc.Identify(format.NewID)
	document, err := format.ScenarioDocument(systems.All, sc)
	if err != nil {
		t.Fatal(err)
	}
	p := browser.Open(t, "#/import", options...)
	p.Upload("scenario.json", document)
	p.Go("#/scenario/" + sc.ID)
	return p
}

// largestMap has as many nodes as a map can, with the goal at the far end.
func largestMap(t testing.TB) *rule.Scenario {
	sc := ruletest.Quick(t, datanet.System)
	m, rng := sc.Target.Stats.(*datanet.Target), rand.New(rand.NewPCG(1, 2))
	for from := 0; len(m.Nodes) < datanet.MaxNodes; from = len(m.Nodes) - 1 - rng.IntN(4) {
		node, _ := m.Add(datanet.NodeKind(datanet.NodeKinds[(len(m.Nodes)+1)%4].ID), from) // there is room
		if n := &m.Nodes[node]; n.Kind == datanet.SecurityNode {
			n.Arm(datanet.HeadHunt, 4)
			n.Arm(datanet.Patrol, 2)
		}
	}
	m.Layout()
	sc.Goal = rule.Goal{Text: "reach the far end", Objectives: []string{"reach:" + m.Nodes[len(m.Nodes)-1].ID}}
	return sc
}

// largestTurbo has a full crew, and a trail of as many hosts as there can be.
func largestTurbo(t testing.TB) *rule.Scenario {
	const hosts = 40
	sc := ruletest.Quick(t, turbo.System)
	for len(sc.Hackers) < turbo.System.MaxHackers {
		sc.Hackers = append(sc.Hackers, ruletest.Quick(t, turbo.System).Hackers[0])
	}
	target := sc.Target.Stats.(*turbo.Target)
	for n := 2; n <= hosts; n++ {
		host := target.Hosts[n-2]
		host.ID, host.Name, host.After = "h"+strconv.Itoa(n), "Host "+strconv.Itoa(n), host.ID
		target.Hosts = append(target.Hosts, host)
	}
	sc.Goal = rule.Goal{Text: "get to the last host", Objectives: []string{target.Hosts[hosts-1].ID + "/full"}}
	return sc
}

func TestASlowSimulationShowsAProvisionalChance(t *testing.T) {
	t.Parallel()
	p := openStored(t, largestMap(t))
	p.Tap("Simulate")
	p.Sees("Provisional, ±")
	p.Lacks("data-estimate")
	p.Shot("simulate-provisional")
	p.Tap("Cancel")
	p.Lacks("Provisional")
}

// BenchmarkSimulate is the finished estimate of each system's slowest bundled scenario, just after the app opens.
func BenchmarkSimulate(b *testing.B) {
	slowest := map[string]float64{}
	p := browser.Open(b, "#/")
	for b.Loop() {
		for _, sys := range systems.All {
			for _, sc := range content.Scenarios(sys) {
				p.Go("#/scenario/" + sc.ID)
				p.Reload()
				group := sys.ID
				if len(sc.Programs()) > 0 {
					group = "with-scripts"
				}
				slowest[group] = max(slowest[group], secondsUntil(p, "Simulate", "[data-estimate]"))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for group, seconds := range slowest {
		b.ReportMetric(seconds, group+"-s")
	}
}

// BenchmarkFirstEstimate is the time until the largest scenarios show a provisional chance.
func BenchmarkFirstEstimate(b *testing.B) {
	for b.Loop() {
		for name, sc := range map[string]*rule.Scenario{"map": largestMap(b), "turbo": largestTurbo(b)} {
			p := openStored(b, sc)
			b.ReportMetric(secondsUntil(p, "Simulate", "[data-provisional], [data-estimate]"), name+"-s")
			p.Close()
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkOneRoll is the longest wait for the number, over every grade in every system. The devices take turns.
func BenchmarkOneRoll(b *testing.B) {
	p, turn := browser.Open(b, "#/", laptop), 0
	for b.Loop() {
		for _, sys := range systems.All {
			slowest := 0.0
			for _, grade := range content.Grades {
				device := content.Devices()[turn%len(content.Devices())]
				turn++
				p.Go("#/quick/" + sys.ID + "?device=" + device.ID + "&grade=" + grade.ID)
				p.Tap("Start")
				p.Reload()
				slowest = max(slowest, secondsUntil(p, "One roll", "[data-answer=app]"))
			}
			b.ReportMetric(slowest, sys.ID+"-s")
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkGenerate is the slowest of the four difficulties in all the systems, and the furthest from its chance.
func BenchmarkGenerate(b *testing.B) {
	var slowest, furthest float64
	p := browser.Open(b, "#/")
	for b.Loop() {
		for _, sys := range systems.All {
			p.Go("#/generate/" + sys.ID)
			for _, d := range bot.Difficulties {
				p.TapText(d.Name)
				slowest = max(slowest, secondsUntil(p, "Generate", "[data-estimate]"))
				estimate, _ := strconv.ParseFloat(p.Attr("[data-estimate]", "data-estimate"), 64)
				furthest = max(furthest, 100*math.Abs(estimate-d.Chance))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowest, "s")
	b.ReportMetric(furthest, "points-off")
}

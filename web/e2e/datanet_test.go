package e2e

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/datanet"
	"hackdeck/web/browser"
)

func datanetWithRealDice(t *testing.T, scenario string, options ...browser.Option) *browser.Phone {
	p := browser.Open(t, "#/scenario/"+scenario, options...)
	p.Tap("Play here")
	realDice(p, "The hacker", "The GM")
	return p
}

// datanetAt taps a node and an action there, accepts any warning, and answers the dice.
func datanetAt(p *browser.Phone, node, action string, dice ...string) {
	p.TapOn(`[data-node="` + node + `"]`)
	p.Action(action)
	if p.Has("Go ahead") {
		p.Tap("Go ahead")
	}
	for _, die := range dice {
		p.Answer(die)
	}
	p.Continue()
}

func datanetPass(p *browser.Phone, from, to, sitter string) {
	p.Tap(from)
	p.TapText(to)
	p.Tap("I am " + sitter)
}

func TestDatanetQuickStart(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]float64{"skill=2&stealth=3&attack=4&headhunt=5&patrol=1": 5.0 / 6, "skill=0&stealth=0&attack=0&headhunt=6": 0} {
		p := browser.Open(t, "#/quick/datanet?"+values)
		p.Tap("Start")
		if got, err := strconv.ParseFloat(p.Attr(`[data-action="sneak"]`, "data-odds"), 64); err != nil || math.Abs(got-want) > 1e-6 {
			t.Errorf("%s: the odds of sneak are %v (%v), want %v", values, got, err, want)
		}
		p.Shot("datanet-quick")
		datanetPass(p, "GM view", "Hacker view", "the hacker")
		p.Lacks("Hunt")
		p.Lacks("data-odds")
		p.Close()
	}
}

func TestDatanetSilentTheft(t *testing.T) {
	t.Parallel()
	p := datanetWithRealDice(t, "datanet-depot")
	p.Shot("datanet-depot")
	p.Accessible()
	datanetAt(p, "gate", "sneak", "4", "4")
	datanetPass(p, "GM view", "Security view", "the security player")
	p.Sees("Watchman on stand-by")
	p.Lacks("Kit")
	p.Shot("datanet-security")
	datanetPass(p, "Security view", "Hacker view", "the hacker")
	p.Lacks("Hunt 6")
	p.Lacks("Watchman")
	p.Shot("datanet-hacker")

	// From the list, by keyboard.
	p.Tap("List the nodes")
	p.Shot("datanet-list")
	p.Accessible()
	if err := p.Page.Locator(`.sheet .tile:has(.title:text-is("Foreman"))`).Press("Enter"); err != nil {
		t.Fatal(err)
	}
	p.Action("move")
	p.Action("steal")
	p.Sees("password to Vault lock")
	datanetAt(p, "lock", "move")
	datanetAt(p, "files", "move")
	p.Action("steal")
	place := `(id) => document.querySelector('[data-action="' + id + '"]').getBoundingClientRect().top`
	copying := p.Eval(place, "steal")
	p.Action("steal")
	p.Continue()
	if p.Eval(place, "jack-out") == copying {
		t.Error("Jack out has taken the place of Copy the data")
	}
	p.Shot("datanet-stolen")
	p.Action("jack-out")
	p.Tap("Go ahead")
	p.Continue()
	p.Sees("Goal reached")
	p.Sees("A clean exit")
}

func TestDatanetFightWithTheAlarmOn(t *testing.T) {
	t.Parallel()
	p := datanetWithRealDice(t, "datanet-depot")
	datanetAt(p, "gate", "sneak", "1", "6", "6", "3", "2") // spotted, hit for 2, and the watchman is 2 turns away
	p.Sees("The alarm sounds")
	p.Sees("Watchman in 1 turn")
	p.Shot("datanet-alarm")
	p.Accessible()

	p.Action("attack")
	p.Sees("could kill Kit")
	p.Tap("Go ahead")
	p.Answer("6")
	p.Answer("1")
	datanetAt(p, "gate", "attack", "6", "1")
	p.Sees("Gate is broken open")
	p.Shot("datanet-enter")
	datanetAt(p, "cameras", "enter")
	datanetAt(p, "lock", "sneak", "6", "1")
	datanetAt(p, "lock", "move") // the watchman follows
	datanetAt(p, "files", "move")
	datanetAt(p, "files", "move")
	p.TapOn(`[data-node="files"]`)
	p.Sees("Beat the security in Manifests first")
	p.Shot("datanet-node")
	p.Accessible()
	p.Press("Escape")
	datanetAt(p, "files", "attack", "1", "6") // 6 against 12: 4 on Hack-Attack, and 2 on CON
	p.Sees("CON 4")
	p.Shot("datanet-hurt")
	datanetAt(p, "files", "attack", "1", "2") // the watchman’s 7 against 3
	p.Sees("Kit dies: 4 damage")
	p.Sees("No hacker is left")
	p.Shot("datanet-dead")
}

func TestDatanetKeepsAFightOnItsLowerRowInSight(t *testing.T) {
	t.Parallel()
	p := datanetWithRealDice(t, "datanet-depot", browser.Size(360, 640))
	datanetAt(p, "gate", "sneak", "4", "4")
	datanetAt(p, "lock", "sneak", "1", "6", "6", "3", "2")
	p.Sees("The alarm sounds")
	p.Shot("datanet-lower-row")
	p.InSight(`[data-node="gate"]`)
	p.InSight(`[data-node="lock"]`)
}

func TestDatanetTwelveNodesAndReprogram(t *testing.T) {
	t.Parallel()
	p := datanetWithRealDice(t, "datanet-ledger")
	p.Shot("datanet-ledger")
	if p.Count("[data-node]") != 12 || p.Count("[data-map]") != 0 {
		t.Error("twelve nodes must be shown whole")
	}
	p.TapOn(".net-trays")
	p.Shot("datanet-users")
	p.Action("reprogram")
	p.Shot("datanet-reprogram")
	p.TapOn(`label:has-text("Run Retrieval")`)
	p.Sees("Those programs need 15 CPU")
	p.TapOn(`label:has-text("Run Armour")`)
	p.Action("reprogram")
	p.Sees("now runs Hack-Attack 5, Stealth 4, Retrieval 3")
	p.Tap("Adjust")
	p.Shot("datanet-adjust")
}

func TestDatanetMovingVehicle(t *testing.T) {
	t.Parallel()
	p := datanetWithRealDice(t, "datanet-van", browser.Size(320, 640), browser.Light())
	datanetAt(p, "filter", "sneak", "6", "1")
	datanetAt(p, "ecm", "move")
	p.Action("switch")
	datanetAt(p, "lock", "sneak", "3", "4") // 9 against 8, now that the ECM is off
	datanetAt(p, "drive", "move")
	p.Shot("datanet-van")
	p.TapOn(`[data-node="drive"]`)
	p.Shot("datanet-vehicle")
	p.TapText("Turn off the IFF")
	p.Continue()
	p.Eval(`document.documentElement.style.fontSize = "200%"`)
	p.Fits()
	p.TapText("Release the door locks")
	p.Continue()
	p.Sees("Goal reached")
}

// datanetBig starts a run on a map of so many nodes, whose entry has a terminal beside it.
func datanetBig(t testing.TB, nodes int) *browser.Phone {
	sc, _ := datanet.System.QuickScenario(nil) // the defaults are valid
	m, rng := sc.Target.Stats.(*datanet.Target), rand.New(rand.NewPCG(1, 2))
	for from := 0; len(m.Nodes) < nodes; from = len(m.Nodes) - 1 - rng.IntN(4) {
		node, _ := m.Add(datanet.NodeKind(datanet.NodeKinds[(len(m.Nodes)+1)%4].ID), from) // the tests keep within the limit
		if n := &m.Nodes[node]; n.Kind == datanet.SecurityNode {
			n.Arm(datanet.HeadHunt, 4)
			n.Arm(datanet.Patrol, 2)
		}
	}
	m.Layout()
	id := ""
	sc.Identify(func() string { id += "x"; return id })
	document, err := format.ScenarioDocument(systems.All, sc)
	if err != nil {
		t.Fatal(err)
	}
	fragment, err := link.Fragment(document)
	if err != nil {
		t.Fatal(err)
	}
	p := browser.Open(t, fragment)
	p.Tap("Start")
	return p
}

func TestDatanetSixtyNodesPanAndPinch(t *testing.T) {
	t.Parallel()
	p := datanetBig(t, 60)
	p.Shot("datanet-sixty")
	view := func() any {
		return p.Eval(`async () => {
			for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
			const map = document.querySelector("[data-map]");
			return [map.scrollLeft, map.scrollTop, map.scrollWidth].join(" ");
		}`)
	}
	width := func() any { return p.Eval(`document.querySelector("[data-map]").scrollWidth`) }
	row := p.Eval(`Math.round(document.querySelector("[data-map]").getBoundingClientRect().top) + 40`)
	cdp, err := p.Page.Context().NewCDPSession(p.Page)
	if err != nil {
		t.Fatal(err)
	}
	// Fingers slide along one line of the screen, from some places to others.
	slide := func(from, to []int) {
		for i, kind := range []string{"touchStart", "touchMove", "touchEnd"} {
			points := []any{}
			for finger, x := range [][]int{from, to, nil}[i] {
				points = append(points, map[string]any{"id": finger, "x": x, "y": row})
			}
			if _, err := cdp.Send("Input.dispatchTouchEvent", map[string]any{"type": kind, "touchPoints": points}); err != nil {
				t.Fatal(err)
			}
		}
		p.Eval(`new Promise(requestAnimationFrame)`)
	}
	start := view()
	slide([]int{300}, []int{100})
	panned := view()
	p.Tap("More")
	p.Action("wait")
	if panned == start || view() != panned {
		t.Errorf("the view went from %s to %s, and after a repaint to %s", start, panned, view())
	}
	before := width().(int)
	slide([]int{80, 280}, []int{130, 230})
	if after := width().(int); after*2 < before*19/20 || after*2 > before*21/20 {
		t.Errorf("pinching to half took the map’s width from %d to %d", before, after)
	}
	p.Tap("Zoom out")
	p.Shot("datanet-sixty-out")
	p.Accessible()
	datanetPass(p, "GM view", "Hacker view", "the hacker")
	if view() != start {
		t.Errorf("the hacker is handed the view %s, not %s", view(), start)
	}
}

// BenchmarkDatanetTap is the median time of a move on a big map, and of opening a node, on a slow phone.
func BenchmarkDatanetTap(b *testing.B) {
	for _, nodes := range []int{60, datanet.MaxNodes} {
		b.Run(strconv.Itoa(nodes), func(b *testing.B) { timeDatanetTaps(b, datanetBig(b, nodes)) })
	}
}

func timeDatanetTaps(b *testing.B, p *browser.Phone) {
	p.Throttle()
	var moves, looks []time.Duration
	for b.Loop() {
		for i := range 30 {
			looks = append(looks, p.TimeTap([]string{`[data-node="n1"]`, `[data-node="entry"]`}[i%2]))
			moves = append(moves, p.TimeTap(`[data-action="move"]`))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(browser.Median(moves), "ms/move")
	b.ReportMetric(browser.Median(looks), "ms/node")
}

func TestDatanetKeepsALongWordWhole(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/library")
	p.Tap("New scenario")
	p.TapText("Datanet")
	p.Tap("Target")
	p.TapOn(`[data-node="files"]`)
	p.Tap("Add User node")
	p.Fill("Name", "Communications")
	p.Tap("Done")
	p.Tap("Play here")
	p.Shot("datanet-long-word")
	lines := p.Eval(`() => {
		const name = new Range();
		name.selectNodeContents([...document.querySelectorAll(".net-node b")].find((b) => b.textContent === "Communications"));
		return name.getClientRects().length;
	}`)
	if lines != 1 {
		t.Errorf("the word takes %v lines", lines)
	}
}

func TestDatanetMapEditor(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/library", browser.Before(`addEventListener("click", () => window.taps++, true)`))
	p.Tap("New scenario")
	p.TapText("Datanet")
	p.Tap("Target")
	p.Shot("datanet-editor-new")

	// A new map has an entry, a gate and some files. Make it seven nodes, with a loop, two of them named and one armed.
	p.Eval(`window.taps = 0`)
	p.TapOn(`[data-node="gate"]`)
	p.Tap("Add Routing node")
	p.Tap("Add User node")
	p.Fill("Name", "Cameras")
	p.TapOn(`[data-node="n1"]`)
	p.Tap("Add Security node")
	p.Choose("Head-Hunt", "5")
	p.Tap("Add Data node")
	p.Fill("Name", "Payroll")
	p.Tap("Link")
	p.TapOn(`[data-node="files"]`)
	p.Shot("datanet-editor-built")
	p.Tap("Lay out")
	t.Logf("seven nodes took %v taps, two names and one pick from a list", p.Eval(`window.taps`))
	if n := p.Count("[data-node]"); n != 7 {
		t.Fatalf("the map has %d nodes", n)
	}
	p.Sees("Hunt 5")
	p.Eval(`scrollTo(0, 0)`)
	p.Shot("datanet-editor")
	p.Accessible()

	p.Tap("Move")
	p.Shot("datanet-editor-move")
	p.TapOn(`[data-cell="0 2"]`)
	if p.Count(`[data-node="n4"].x0.y2`) != 1 {
		t.Errorf("the node was moved to %s", p.Attr(`[data-node="n4"]`, "class"))
	}

	p.TapOn(`[data-node="gate"]`)
	p.Tap("Remove")
	p.Sees("Unreachable")
	p.Shot("datanet-editor-problem")
	p.Tap("Undo")
	p.Lacks("Unreachable")
	p.Reload()
	p.Tap("Target")
	p.Sees("Payroll")
	p.Tap("Templates")
	p.TapText("Vehicle")
	p.Sees("Interlock")
	p.Tap("Done")
	p.TapText("For the GM’s eyes")
	p.Sees("Steering, guns and doors")
	p.Eval(`document.querySelector(".net-plan").scrollIntoView()`)
	p.Shot("datanet-plan")
	p.Tap("Play here")
	p.Sees("Sneak through Filter")
}

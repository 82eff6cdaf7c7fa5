package intrusion_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/boards/intrusion"
	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	rules "hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

func TestARungOffersWhatItsLevelAllows(t *testing.T) {
	p := apptest.Open(t, "#/quick/intrusion").Tap("Start").Lacks("Logical corruption")
	p.Tap("Server").Tap("Administrator").Sees("Logical corruption").Sees("Needs Administrator access").Lacks("Database crack")
}

func TestALayerSwitchesToItsSystemOrDescribesIt(t *testing.T) {
	p := apptest.Open(t, "#/scenario/intrusion-glass-orchard").Tap("Play here")
	p.Tap("Staff firewall").Sees("Tamsin switches to Greenhouse (line 2)").Sees("Encryption 2")
	p.Tap("Gene bank").Sees("Guardian 6, Programming 12").Sees("haven’t found it yet")
}

func TestAFigureFromADamagedJournalIsLeftOut(t *testing.T) {
	for _, figure := range [][]string{nil, {"showdown"}, {"showdown", "<b>", "worm", "", "", ""}} {
		if intrusion.Board.Figure(figure) != nil {
			t.Errorf("%q is drawn", figure)
		}
	}
}

// withClass is the words of each element on the page that has all of some classes.
func withClass(p *apptest.Phone, classes ...string) (texts []string) {
	for _, n := range p.All("class") {
		class, _ := apptest.Attr(n, "class")
		if own := strings.Fields(class); !slices.ContainsFunc(classes, func(c string) bool { return !slices.Contains(own, c) }) {
			texts = append(texts, apptest.Text(n))
		}
	}
	return texts
}

// follows checks whose system is drawn large.
func follows(t *testing.T, p *apptest.Phone, system string) {
	t.Helper()
	for _, n := range p.All("aria-current=true") {
		if class, _ := apptest.Attr(n, "class"); strings.HasPrefix(class, "intrusion-system") && strings.Contains(apptest.Text(n), system) {
			return
		}
	}
	t.Errorf("the board is not on %s:\n%s", system, p.Text())
}

func TestEachOfACrewStandsOnTheirOwnLadder(t *testing.T) {
	p := apptest.Play(t, content.Scenarios(rules.System)[3], realDice).Sees("Noor is outside. Bram is outside.")
	p.Act("scan").Answer(5, 18).Tap("Watchtower").Sees("Bram switches to Watchtower").Sees("Noor is outside, with 2 vulnerabilities.")
	follows(t, p, "Watchtower")
}

func TestTheBoardStaysWithAHackerWhoActsOutOfTurn(t *testing.T) {
	sc := content.Scenarios(rules.System)[3]
	sc.Target.Stats.(*rules.Target).Order = rules.AskTheGM
	p := apptest.Play(t, sc, realDice).Tap("Bram").Tap("Watchtower").Tap("Bram")
	follows(t, p.Act("scan").Answer(5, 3).Sees("How does security strike?"), "Watchtower")
	follows(t, p.Tap("Hold back"), "Watchtower")
	follows(t, p.Tap("DDOS"), "Barrier controls")
}

func TestSecurityIsOnAPlayersBoardOnceItHasStruck(t *testing.T) {
	sc, _ := server(t, "guardian=30")
	sc.Target.Stats.(*rules.Target).Order = rules.AtRandom
	p := apptest.Play(t, sc, view.Settings{HackerDice: true})
	if len(withClass(p, "intrusion-guard", "unknown")) != 1 {
		t.Error("the GM is not shown a Guardian that the players don’t know of")
	}
	p.PassTo(rule.Hacker).Lacks("intrusion-guard").Act("scan").Answer(10).Sees("Beats a port redirect · loses to a reset")
	if len(withClass(p, "intrusion-guard", "fighting")) != 1 {
		t.Error("security is not on the board while it strikes")
	}
	if p.Tap("DDOS").Answer(18).Lacks("Guardian"); len(withClass(p, "intrusion-guard", "awake")) != 1 {
		t.Error("security has left the board")
	}
}

func TestTheStrongerCardIsPickedOut(t *testing.T) {
	for counter, want := range map[string]string{
		"Redirect the ports": "Hacker DDOS", "Reset the accounts": "Security Reset the accounts",
		"Total Shutdown": "Security Total Shutdown", "Cut the radio": "", "Hold back": "",
	} {
		sc, _ := server(t, "guardian=4")
		p := apptest.Play(t, sc, realDice).Act("scan").Answer(3, 3).Lacks("intrusion-duel").Tap(counter).Tap("DDOS")
		if got := append(withClass(p, "intrusion-card", "wins"), "")[0]; got != want {
			t.Errorf("%s against DDOS: the winner is %q, want %q", counter, got, want)
		}
	}
}

func TestTheThreatRisesWithWhatTheViewerKnows(t *testing.T) {
	sc, _ := server(t, "guardian=4")
	tb := ruletest.Sit(t, rules.System, sc)
	levels := func(when string, gm, hacker int) {
		t.Helper()
		if a, b := intrusion.Board.Threat(tb.View(rule.GM)).Level, intrusion.Board.Threat(tb.View(rule.Hacker)).Level; a != gm || b != hacker {
			t.Errorf("%s: the GM sees %d and the hacker %d, want %d and %d", when, a, b, gm, hacker)
		}
	}
	levels("at the start", 0, 0)
	tb.Do("order", "order=watch").Do("scan").Roll("scan", 10).Roll("detect", 3)
	levels("watched in secret", 1, 0)
	tb.Do("order", "order=ask").Do("scan").Roll("scan", 10).Roll("detect", 3)
	levels("in a fight", 2, 2)
	tb.Pick("countermeasure", "port").Pick("defence", "ddos").Roll("contest", 3).Roll("counter", 18).Do("scan")
	levels("after winning it", 1, 1)
	tb.Roll("scan", 10).Roll("detect", 3).Pick("countermeasure", "port").Pick("defence", "ddos").Roll("contest", 18).Roll("counter", 3)
	levels("expelled", 2, 2)
}

func TestEverySystemOfTheLargestNetworkCanBeReached(t *testing.T) {
	sc, first := server(t)
	target, template := sc.Target.Stats.(*rules.Target), *first
	for i := 2; i <= 16; i++ {
		n := template
		n.ID, n.Name = "n"+strconv.Itoa(i), "System "+strconv.Itoa(i)
		if i > 4 {
			n.Via = []string{"n" + strconv.Itoa(i-3)}
		}
		target.Systems = append(target.Systems, n)
	}
	p := apptest.Play(t, sc, realDice)
	if ladders, others := len(withClass(p, "intrusion-system")), len(withClass(p, "intrusion-far")); ladders != 4 || others != 12 {
		t.Errorf("there are %d ladders and %d other systems", ladders, others)
	}
	follows(t, p.Tap("12 more systems").Tap("System 4"), "System 4")
}

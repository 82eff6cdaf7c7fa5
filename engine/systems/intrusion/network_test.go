package intrusion

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
)

func firewall(id string, via ...string) Node {
	d := newDevice(id, "Wall "+id)
	d.Firewall, d.Complexity, d.Via = true, 4, via
	return Node{Device: d}
}

// behind puts the server behind some of the other nodes.
func behind(t testing.TB, via []string, others ...Node) *rule.Scenario {
	sc := scenario(t, "skill=22", "complexity=5")
	server(sc).Via = via
	target(sc).Systems = append(others, target(sc).Systems...)
	return sc
}

// climb finds five vulnerabilities, and spends some.
func climb(tb *ruletest.Transcript, rungs int) *ruletest.Transcript {
	tb.Do("scan").Roll("scan", 3)
	for range rungs {
		tb.Do("invade").Roll("invade", 3)
	}
	return tb
}

func TestAFirewallPassesForItsSystemUntilUser(t *testing.T) {
	tb := climb(ruletest.Sit(t, System, behind(t, []string{"a"}, firewall("a"))), 1).Hides(rule.Hacker, "Wall")
	seen, err := json.Marshal([]any{believed(tb), tb.View(rule.Hacker).Actions})
	want(t, "encoding", err, nil)
	for _, giveaway := range []string{"Wall a", `"a"`, `"firewall":`, "alias", "reboot"} {
		want(t, "the hacker sees "+giveaway, strings.Contains(string(seen), giveaway), false)
	}
	want(t, "Guest on the server", tb.Game().Progress("server:guest") == rule.Met, false)

	tb.Do("invade").Roll("invade", 3).Tells(rule.Hacker, "but a firewall: Wall a")
	want(t, "systems known at User", len(believed(tb).Hosts), 1)
	tb.Do("invade").Roll("invade", 3).Refuses("Scan for", "invade").Do("scan").Against("scan", 22-5)
	want(t, "access behind it", here(tb).Access, Denied)
}

func TestFirewallsInSeriesMustAllBeBeaten(t *testing.T) {
	tb := climb(ruletest.Sit(t, System, behind(t, []string{"b"}, firewall("a"), firewall("b", "a"))), 3)
	want(t, "the second layer", here(tb).ID, "b")
	want(t, "its name to the hacker", believed(tb).Here(rule.Hacker).Name, "Server")
	want(t, "the third layer", here(climb(tb, 3)).ID, "server")
}

func TestAnyFirewallInParallelWillDo(t *testing.T) {
	tb := ruletest.Sit(t, System, behind(t, []string{"a", "b"}, firewall("a"), firewall("b"))).Do("connect@2")
	want(t, "its name to the hacker", believed(tb).Here(rule.Hacker).Name, "Server (line 2)")
	want(t, "the next layer", here(climb(tb, 3)).ID, "server")
}

func TestRestartingAFirewallCutsOffWhatIsBehindIt(t *testing.T) {
	tb := climb(climb(ruletest.Sit(t, System, behind(t, []string{"a"}, firewall("a"))), 3), 1)
	tb.Do("connect@1").Do("reboot").Done()
	want(t, "seconds down", here(tb).Down, 60)
	want(t, "expulsions", here(tb).Expulsions, 0)
	tb.Do("wait").Do("connect@2").Refuses("no contact", "scan")
	want(t, "access kept behind it", here(tb).Access, Guest)
}

func TestOnlyAnAdministratorReachesConnectedSystems(t *testing.T) {
	tb := climb(ruletest.Sit(t, System, behind(t, []string{"desk"}, Node{Device: newDevice("desk", "Desk")})), 3)
	tb.Refuses("not on offer", "connect@2").Hides(rule.Hacker, "Server")
	tb.Do("invade").Roll("invade", 3).Do("connect@2").Do("scan").Against("scan", 22-5)
}

func TestARootkitCallsOutThroughAFirewallInALaterRun(t *testing.T) {
	sc := behind(t, []string{"a"}, firewall("a"))
	tb := climb(climb(ruletest.Sit(t, System, sc), 3), 4).Do("rootkit").Roll("rootkit", 10)
	tb = ruletest.Sit(t, System, sc, tb.Marks()...)
	want(t, "the firewall, remembered", believed(tb).Here(rule.Hacker).Name, "Wall a")
	tb.Do("reenter@2").Do("database").Against("database", 22)
}

func TestTheKeyboardIsBehindTheFirewall(t *testing.T) {
	sc := behind(t, []string{"a"}, firewall("a"))
	server(sc).Contact = Keyboard
	tb := ruletest.Sit(t, System, sc)
	want(t, "the first system", here(tb).ID, "server")
	tb.Do("scan").Against("scan", 22-5)
}

func TestPassingAFirewallLeadsOnToASystemThatIsKnownAlready(t *testing.T) {
	sc := behind(t, []string{"a"}, firewall("a"))
	marks := climb(ruletest.Sit(t, System, sc), 3).Adjust("systems.server.expulsions=1").Marks()
	tb := climb(ruletest.Sit(t, System, sc, marks...), 3).Tells(rule.Hacker, "through the firewall. Behind it is Server")
	want(t, "in a later run", here(tb).ID, "server")

	climb(climb(tb, 1).Do("connect@1").Do("reboot").Do("wait"), 3).Tells(rule.Hacker, "still has Guest access")
	want(t, "after a restart", here(tb).ID, "server")
}

func TestAConnectedSystemIsAnnouncedInALaterRunToo(t *testing.T) {
	sc := behind(t, []string{"desk"}, Node{Device: newDevice("desk", "Desk")})
	marks := ruletest.Sit(t, System, sc).Adjust("systems.server.expulsions=1").Marks()
	climb(ruletest.Sit(t, System, sc, marks...), 4).Tells(rule.Hacker, "can now reach Server")
}

func TestAForgottenFirewallDoesNotPassForAKnownSystem(t *testing.T) {
	sc := behind(t, []string{"a"}, firewall("a"))
	marks := climb(ruletest.Sit(t, System, sc), 3).Adjust("systems.server.expulsions=1").Marks()
	marks = slices.DeleteFunc(marks, func(m run.FiledMark) bool { return strings.HasPrefix(m.Key, "firewall:") })
	game := ruletest.Sit(t, System, sc, marks...).Game().(*Game)
	want(t, "the two systems", game.Hosts[0].Called()+", "+game.Hosts[1].Called(), "Wall a, Server")
}

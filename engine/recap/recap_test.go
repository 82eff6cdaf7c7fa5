package recap_test

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/recap"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

// The hacker knows that a Crack is loud, but is never told whether the Trace has logged them.
func TestTheGMsRecapAddsTheSecrets(t *testing.T) {
	sc := content.Scenarios(crack.System)[0]
	sc.Name, sc.Hackers[0].Name, sc.OpenStats = "The pie shop", "Wren", false
	sc.Goal = rule.Goal{Text: "get in", Objectives: []string{"access"}}
	sc.Loot = []rule.Loot{{Name: "The recipe"}}
	sc.Target.Stats = &crack.Target{Security: 1, Trace: true}
	tb := ruletest.Sit(t, crack.System, sc).Do("crack").Type("crack", 5).Type("trace", 0)

	players := []string{
		"The job: get in. Wren pulled it off.",
		"The haul: “The recipe”.",
		"Security noticed Wren.",
		"Wren has a rootkit here.",
	}
	gm, hacker := recap.Of(tb.View(rule.GM)), recap.Of(tb.View(rule.Hacker))
	if !slices.Equal(gm.Lines, players) || !slices.Equal(hacker.Lines, players) || len(hacker.Secrets) > 0 {
		t.Errorf("the GM's recap is %q, and the hacker's %q", gm, hacker)
	}
	if got, want := gm.ForPlayers(), "The pie shop\n"+strings.Join(players, "\n"); got != want {
		t.Errorf("the players' copy is %q, want %q", got, want)
	}
	for _, secret := range []string{"Security secretly traced Wren.", "Wren’s address is in the logs."} {
		if !strings.Contains(gm.ForGM(), secret) {
			t.Errorf("the GM's copy lacks %q:\n%s", secret, gm.ForGM())
		}
	}
	for seat, want := range map[rule.Seat]string{rule.GM: "In and out, but followed home", rule.Hacker: "In and out, but seen"} {
		if got := recap.Headline(tb.View(seat)); got != want {
			t.Errorf("seat %d has the headline %q, want %q", seat, got, want)
		}
	}
}

func TestANameLosesItsCapitalTheInMidSentence(t *testing.T) {
	v := &view.View{Seat: rule.Hacker, Story: view.Story{Hackers: []string{"The hacker"}}, Status: rule.Status{Noticed: true}}
	if lines := recap.Of(v).Lines; !slices.Contains(lines, "Security noticed the hacker.") {
		t.Errorf("the recap is %q", lines)
	}
}

func TestACrewIsNamedInASentence(t *testing.T) {
	for want, names := range map[string][]string{"Wren": {"Wren"}, "Wren, Bram and Juno": {"Wren", "Bram", "Juno"}} {
		if got := recap.Crew(names); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

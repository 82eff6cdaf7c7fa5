package target_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

const hardened = "Claims desk: Hardening is up by 2."

func endTheRun(p *apptest.Phone, name string) *apptest.Phone {
	return p.Tap(name).Tap("End the run").Tap("End the run")
}

func TestTheHomeScreenLeadsToTheCampaignAndThenToItsNextJob(t *testing.T) {
	p := apptest.Open(t, "#/").Lacks("Next job").Tap("Evenfall Mutual").Sees("Calm · 0").Sees("Nothing yet")
	p.Settle().Sees("With deepest sympathy easy · ").Tap("Play With deepest sympathy")
	p.Visit(evenfall).Tap("Resume With deepest sympathy")
	endTheRun(p, "With deepest sympathy").Visit("#/").Sees("Next job The doctor is in Evenfall Mutual · job 2 of 3")
	p.Tap("Send to Ines").Sees("For the hacker").Tap("Close").Tap("Play").Sees("copy Friday’s appointments")
	p.Visit(evenfall).Sees("With deepest sympathy called off, unseen")
}

func TestHeatRisesOncePerRunIsUndoneWithItAndCanBeSet(t *testing.T) {
	p := begin(t, apptest.Open(t, "#/"), 0)
	table := p.Fragment
	act(p, "scan").Act("invade").Answer(18).Act("invade").Answer(18).Visit(evenfall).Sees("Curious · 1")
	p.Visit(table).Tap("Undo").Tap("Undo").Visit(evenfall).Sees("Calm · 0")
	p.Tap("Raise the heat").Tap("Raise the heat").Tap("Raise the heat").Tap("Lower the heat").Visit(evenfall).Sees("Wary · 2")
}

// chance reads the last percentage beside a response.
func chance(t *testing.T, p *apptest.Phone, response string) int {
	t.Helper()
	row := apptest.Text(p.Find("data-response=" + response))
	figure := regexp.MustCompile(`→ (\d+)%$`).FindStringSubmatch(row)
	if figure == nil {
		t.Fatalf("there is no chance in %q", row)
	}
	n, _ := strconv.Atoi(figure[1])
	return n
}

func TestAResponseShowsTheChanceThatTheNextJobThenHas(t *testing.T) {
	p := noisyFirstJob(t).Settle().Sees("The simulated chance in “The doctor is in”")
	alone := chance(t, p, "passwords")
	p.Fill("Harden Claims desk", "on").Settle()
	both := chance(t, p, "passwords")
	if both >= alone {
		t.Errorf("new passwords leave %d%%, and with hardening too %d%%", alone, both)
	}
	p.Fill("Change the passwords", "on").Tap("Apply, and open the next job")
	p.Visit(evenfall).Settle().Sees(" · " + strconv.Itoa(both) + "%").Sees(hardened).Lacks("Unlocked: User access")
}

func TestAResponseCountsOnceAndCanBeUndone(t *testing.T) {
	p := noisyFirstJob(t)
	table := p.Fragment
	p.Fill("Harden Claims desk", "on").Tap("Apply, and open the next job")
	p.TapOn(p.Named("Undo")[0]).Sees("How do they respond?").Lacks("applied")

	// Two tabs have it ticked, and both apply it.
	other := apptest.OpenWith(t, p.Storage(), table)
	other.Continue().Fill("Harden Claims desk", "on")
	p.Continue().Fill("Harden Claims desk", "on").Tap("Apply, and open the next job")
	other.Tap("Apply, and open the next job")
	reloaded := apptest.OpenWith(t, p.Storage(), table)
	reloaded.Continue().Sees("Harden Claims desk applied").Visit(evenfall).Sees(hardened)
}

func TestForgetActsAtOnceWithUndo(t *testing.T) {
	p := noisyFirstJob(t).Fill("Harden Claims desk", "on").Tap("Apply, and open the next job").Visit(evenfall)
	p.Tap("Forget " + hardened).Lacks(hardened).Tap("Undo").Sees(hardened)
}

func TestAnAdjustIsKeptOnlyIfTheGMTicksIt(t *testing.T) {
	sc := content.Find(systems.All, "crack-night-porter")
	p := apptest.Play(t, sc, view.Settings{}).Tap("Adjust").Fill("Encryption", "2").Tap("Apply")
	endTheRun(p, sc.Name).Sees("noticed nothing").Lacks("How do they respond?").Sees("a second try at this job")
	table, kept := p.Fragment, sc.Target.Name+": Encryption is up by 2"
	p.Visit("#/target/" + sc.Target.ID).Lacks(kept)
	p.Visit(table).Fill(kept, "on").Tap("Apply").Tap("Respond anyway").Sees("Raise the Security Level")
	p.Tap("Run it again").Tap("Adjust")
	if got := p.Value("Encryption"); got != "2" {
		t.Errorf("the next run starts with Encryption %s", got)
	}
}

func TestPlayersGetTheRecapAndNothingOfTheGMs(t *testing.T) {
	p := noisyFirstJob(t).Tap("Copy the recap")
	if want := "With deepest sympathy\nThe job: copy Mrs Pell’s file. Ines pulled it off.\nThe haul: "; !strings.HasPrefix(p.Copied, want) {
		t.Errorf("copied %q", p.Copied)
	}
	fromTheGM := p.Copied
	p.Tap("GM view").Tap("I am the hacker").Continue().Lacks("GM only").Lacks("Harden").Lacks("data-heat").Lacks("next job")
	if p.Tap("Copy the recap"); p.Copied != fromTheGM {
		t.Errorf("the hacker copied %q, and the GM %q", p.Copied, fromTheGM)
	}
	p.Visit(evenfall).Lacks("What it remembers")
}

func TestANewJobHasTheLastCrewAndComesLast(t *testing.T) {
	p := apptest.Open(t, evenfall).Tap("New job here").Tap("Hackers").Sees("Ines")
	p.Visit(evenfall).Sees("The quick and the dead Evenfall Mutual, job 4")
}

func TestATargetIsExportedWithOrWithoutItsHistory(t *testing.T) {
	p := noisyFirstJob(t).Fill("Harden Claims desk", "on").Tap("Apply, and open the next job").Visit(evenfall)
	p.Tap("New job here").Visit(evenfall).Tap("Export with the history").Tap("Export without the history")
	arrive := func(file apptest.Download) *apptest.Phone {
		other := apptest.Open(t, "#/import").Upload(file.Name, file.Text)
		if len(other.Named("Restore")) > 0 {
			other.Tap("Restore")
		}
		return other.Visit(evenfall).Sees("job 4")
	}
	arrive(p.Downloads[0]).Sees(hardened).Sees("done, noticed").Sees("Curious · 1")
	arrive(p.Downloads[1]).Lacks(hardened).Lacks("done, noticed").Sees("Calm · 0")
}

func TestDowntimeFollowsARunWhereTheSystemHasIt(t *testing.T) {
	for _, sys := range systems.All {
		sc := content.Scenarios(sys)[0]
		p, tile := endTheRun(apptest.Play(t, sc, view.Settings{}), sc.Name), "Downtime for "+sc.Hackers[0].Name
		if sys.ID != "turbo" {
			p.Lacks("Downtime").Visit("#/hacker/" + sc.Hackers[0].ID).Lacks("Downtime")
			continue
		}
		p.Tap(tile).Lacks("One roll").Find("data-action=buy")
		p.Visit("#/hacker/" + sc.Hackers[0].ID).Tap(tile).Find("data-action=buy")
		endTheRun(p, tile).Sees("Ready for the next job").Lacks("stopped short").Lacks("noticed").Lacks("Run it again")
	}
}

package tutorial_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"hackdeck/app/apptest"
	"hackdeck/engine/storage"
)

// firstMove takes the first move on offer, or closes a reveal. It reports false if there is nothing left to tap.
func firstMove(p *apptest.Phone) bool {
	for _, controls := range [][]*html.Node{p.Named("Continue"), p.All("data-answer"), p.All("data-action")} {
		if len(controls) > 0 {
			p.TapOn(controls[0])
			return true
		}
	}
	return false
}

func coach(p *apptest.Phone) string { return apptest.Text(p.Find("id=coach")) }

func won(p *apptest.Phone) bool { return len(p.All("data-ended=won")) > 0 }

func TestTheFirstMoveEachTimeWinsWithinTwelveTaps(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Start here")
	taps, taught := 0, map[string]bool{}
	for ; !won(p); taps++ {
		if len(p.Named("Continue")) == 0 {
			if taught[coach(p)] {
				t.Errorf("tap %d is taught as an earlier one was: %s", taps+1, coach(p))
			}
			taught[coach(p)] = true
		}
		if taps == 12 || !firstMove(p) {
			t.Fatalf("%d taps have not won it:\n%s", taps, p.Text())
		}
	}
	p.Tap("See the GM’s side").Sees("a firewall all along").Sees("Loot that you missed").Sees("Invite").Sees("Table screen").Sees("Pass the phone").Sees("Solo link")
}

func TestNothingSpoilsTheTwists(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Start here")
	for range 3 { // a scan, and two rungs
		if page := strings.ToLower(p.HTML()); strings.Contains(page, "firewall") || strings.Contains(page, "gateway") {
			t.Fatalf("the firewall shows too soon:\n%s", page)
		}
		firstMove(p)
	}
	p.Sees("It was a decoy").Sees("City gateway").Lacks("Bram")
}

func TestEveryDefenceWins(t *testing.T) {
	for defence := range 3 {
		p := apptest.Open(t, "#/start")
		for len(p.All("data-answer")) == 0 && firstMove(p) {
		}
		p.Answer(defence)
		for range 4 { // two rungs, the record and its reveal
			firstMove(p)
		}
		if !won(p) {
			t.Errorf("defence %d leads to:\n%s", defence, p.Text())
		}
	}
}

func TestItGoesOnAfterAReloadOrAVisitHome(t *testing.T) {
	p := apptest.Open(t, "#/").Tap("Start here")
	for firstMove(p) && len(p.Named("Continue")) == 0 {
		before := p.Text()
		if p = p.Reload().Visit("#/").Tap("Start here"); p.Text() != before {
			t.Fatalf("it was\n%s\nand is\n%s", before, p.Text())
		}
	}
	if p = p.Continue().Reload(); !won(p) {
		t.Errorf("after a reload at its end:\n%s", p.Text())
	}
}

func TestItLeavesNothingBehindAndCanBePlayedAgain(t *testing.T) {
	local := storage.Memory{}
	p := apptest.OpenWith(t, local, "#/").Tap("Start here")
	for firstMove(p) {
	}
	p.Tap("See the GM’s side").Tap("Done").Sees("What do you play?").Lacks("Start here")
	for _, key := range local.Keys() {
		if !strings.HasPrefix(key, "device/") {
			t.Errorf("it stored %s", key)
		}
	}
	p.Tap("Rules").Tap("Start here").Sees("You are Juno")
	for len(p.Named("Continue")) == 0 && firstMove(p) {
	}
	p.Sees("Bram Oake").Tap("Continue").Tap("See the GM’s side").Tap("Play it again").Sees("You are Juno")
}

func TestTheCoachFollowsAnyPlay(t *testing.T) {
	for game := range uint64(10) {
		p, dice := apptest.Open(t, "#/start"), rand.New(rand.NewPCG(game, 0))
		for range 25 {
			moves := append(p.All("data-answer"), p.All("data-action")...)
			if len(moves) == 0 {
				break
			}
			scanning := strings.Contains(coach(p), "Scan until")
			if first, _ := apptest.Attr(moves[0], "data-action"); scanning && first != "scan" {
				t.Fatalf("the coach asks for a scan, and the first move is %q:\n%s", first, p.Text())
			}
			p.TapOn(moves[dice.IntN(len(moves))])
		}
	}
}

func TestProgressThatNoLongerFitsStartsAgain(t *testing.T) {
	for _, stored := range []string{`{"run":"a","inputs":[{"kind":"gone"}]}`, `{"run":`} {
		apptest.OpenWith(t, storage.Memory{"device/tutorial": stored}, "#/start").Sees("You are Juno")
	}
}

package table_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/screen"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func withLoot(t *testing.T, system string) *apptest.Phone {
	sc := ruletest.Quick(t, systems.All.Find(system))
	sc.Loot = []rule.Loot{{Name: "Transfer order", Text: "Move her **tonight**.", Modifiers: []rule.LootModifier{{Label: "Guard rota", Value: 1}}}}
	return apptest.Play(t, sc, view.Settings{})
}

func wantReveal(t *testing.T, p *apptest.Phone, want bool) {
	t.Helper()
	if open := len(p.All("class=loot-reveal")) > 0; open != want {
		t.Fatalf("a reveal is open: %t\n%s", open, p.Text())
	}
}

func TestWonLootOpensOnceOnADevice(t *testing.T) {
	p := withLoot(t, "crack")
	for range 50 {
		if len(p.Named("Continue")) == 0 {
			p.Act("crack")
		}
	}
	if p.Tap("Copy"); p.Copied != "Transfer order\n\nMove her **tonight**.\n\nGuard rota: +1 to the hackers’ rolls here" {
		t.Errorf("it copied %q", p.Copied)
	}
	p = p.Reload()
	wantReveal(t, p, false)
	wantReveal(t, p.Tap("Open Transfer order"), true)
	wantReveal(t, p.Tap("Continue").PassTo(rule.Hacker), false)
}

func TestTheGMShowsLootAsOftenAsTheyLike(t *testing.T) {
	p := withLoot(t, "crack")
	for _, between := range []func(){func() {}, func() { p.Tap("Undo") }, func() { p.Tap("Undo").Tap("Undo").Lacks("Guard rota") }, func() {}} {
		wantReveal(t, p.Tap("Show Transfer order"), true)
		p.Tap("Continue").Sees("Guard rota +1")
		between()
		wantReveal(t, p, false)
	}
}

func TestTheSecuritySeatGetsNoReveal(t *testing.T) {
	withLoot(t, "datanet").Tap("Show Transfer order").Tap("Continue").PassTo(rule.Defender).Lacks("Transfer order").Lacks("Guard rota")
}

func TestTheTableScreenShowsLootUntilTheGMContinuesOrTimeIsUp(t *testing.T) {
	gm := withLoot(t, "crack")
	tv := gm.NewTab(screen.Link).Settle().Lacks("Transfer order")
	gm.Tap("Show Transfer order")
	wantReveal(t, tv.Repaint(), true)
	gm.Tap("Continue")
	wantReveal(t, tv.Repaint(), false)

	gm.Tap("Show Transfer order")
	wantReveal(t, tv.Repaint(), true)
	wantReveal(t, tv.Settle(), false)

	gm.Continue().Tap("One roll").Settle().Tap("Roll for me").Continue()
	tv.Settle().Sees("The haul: “Transfer order”").Lacks("Loot: Transfer order") // the recap has the screen to itself
}

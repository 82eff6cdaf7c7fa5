package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestATargetRespondsToARunAndRemembersIt(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	atBothSizes := func(shot string) {
		p.Resize(1280, 800)
		presentable(p, shot+"-laptop")
		p.Resize(360, 740)
		presentable(p, shot)
	}
	p.TapText("Evenfall Mutual")
	p.Tap("Play With deepest sympathy")
	realDice(p, "The hacker", "The GM")
	intrude(p, "scan", 3)
	intrude(p, "invade", 18) // a failed invasion is noticed
	for range 3 {
		intrude(p, "invade", 3)
	}
	intrude(p, "scan", 3, 18)
	for range 3 {
		intrude(p, "invade", 3)
	}
	p.TapOn("[data-action=perform]:has-text('Mrs Pell')")
	p.Shot("campaign-loot")
	p.Continue()
	p.Sees("In and out, but seen")
	p.Shot("campaign-recap")

	table := p.Fragment()
	p.TapOn("[data-response=harden] input")
	p.WaitFor("[data-response=guard]:has-text('%')")
	atBothSizes("campaign-responses")
	p.Tap("Apply, and open the next job")
	p.Sees("No Dr Quill")
	p.Back()
	p.Reload()
	if p.Fragment() != table {
		t.Errorf("Back led to %s", p.Fragment())
	}
	p.WaitFor("[data-response=harden]:has-text('applied')")

	p.Go("#/")
	p.Shot("campaign-home")
	p.TapOn(".next-job .tile")
	p.Sees("Hardening is up by 2.")
	p.WaitFor(".jobs [aria-current]:has-text('%')")
	atBothSizes("campaign-target")
}

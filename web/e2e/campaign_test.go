package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

func TestATargetRespondsToARunAndRemembersIt(t *testing.T) {
	for name, size := range map[string]browser.Option{"phone": browser.Size(360, 740), "laptop": browser.Size(1280, 800)} {
		p := browser.Open(t, "#/", size)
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
		p.Shot("campaign-loot-" + name)
		p.Continue()
		p.Sees("In and out, but seen")
		p.Shot("campaign-recap-" + name)

		table := p.Fragment()
		p.TapOn("[data-response=harden] input")
		p.WaitFor("[data-response=guard]:has-text('%')")
		p.Shot("campaign-responses-" + name)
		p.Accessible()
		p.Tap("Apply, and open the next job")
		p.Sees("No Dr Quill")
		p.Back()
		p.Reload()
		if p.Fragment() != table {
			t.Errorf("Back led to %s", p.Fragment())
		}
		p.WaitFor("[data-response=harden]:has-text('applied')")

		p.Go("#/")
		p.Shot("campaign-home-" + name)
		p.TapOn(".next-job .tile")
		p.Sees("Hardening is up by 2.")
		p.WaitFor(".jobs [aria-current]:has-text('%')")
		p.Shot("campaign-target-" + name)
		p.Accessible()
		p.Close()
	}
}

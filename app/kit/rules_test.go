package kit_test

import (
	"testing"

	"hackdeck/app/apptest"
)

func TestALinkInARuleSheetOpensInTheSheet(t *testing.T) {
	p := apptest.Open(t, "#/about")
	p.Files["rules/lock.html"] = `<h2 id="rule-pick">Picking</h2><p>See <a href="#rule-pins">the pins</a> and <a href="#/rules/3d6">rolls</a>.</p>` +
		`<h2 id="rule-pins">Pins</h2><p>There are five.</p>`
	p.Files["rules/3d6.html"] = `<p>Roll three dice.</p>`
	p.App.Env.ShowRule("lock", "pick")
	p.Repaint().Lacks("There are five.").Tap("the pins").Sees("There are five.").Lacks("Picking")
	p.Tap("Close").Tap("rolls").Sees("Roll three dice.")
	equal(t, "the address", p.Fragment, "#/about")
}

func TestAMissingRulePageIsNamed(t *testing.T) {
	p := apptest.Open(t, "#/about")
	p.App.Env.ShowRule("../secret", "")
	p.Repaint().Sees("The rule reference has no page “../secret”.")
}

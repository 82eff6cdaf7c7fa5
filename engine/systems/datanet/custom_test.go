package datanet_test

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/script"
	dn "hackdeck/engine/systems/datanet"
)

func TestANodesCustomProgramTouchesOnlyRollsMadeThere(t *testing.T) {
	lock := dn.Plan{ID: "lock", Kind: dn.SecurityNode, Custom: []rule.Program{{
		Name: "Floodlight", Script: `function beforeRoll(ctx) { if (ctx.roll.mine) return [{ label: "Floodlight", value: 2 }] }`,
	}}}
	tb := ruletest.SitWith(t, new(script.Sandbox).Evaluate, dn.System, scenario(row(gate(), lock), hacker(dn.Plug, 0, "stealth 2")))
	tb.Do("sneak@gate").Roll("stealth", 6).Against("watch", 0).Roll("watch", 1)
	tb.Odds(15.0/36, "sneak@lock").Do("sneak@lock").Roll("stealth", 6).Against("watch", 2)
}

func TestANodeUsesItsCustomProgramOnAHackerItHasSpotted(t *testing.T) {
	lock := gate()
	lock.Custom = []rule.Program{{Name: "Spike", Script: `function onUse(ctx) { ctx.damage("foe", 3) }`}}
	tb := ruletest.SitWith(t, new(script.Sandbox).Evaluate, dn.System, scenario(row(lock), hacker(dn.Plug, 0, "armour 2")))
	tb.Do("sneak@gate").Done()
	want(t, "CON", ada(tb).CON, 5)
}

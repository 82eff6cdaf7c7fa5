package turbo_test

import (
	"testing"

	"hackdeck/app/apptest"
)

// start opens a quick run at 13 against 13, in which the test rolls for both sides.
func start(t *testing.T) *apptest.Phone {
	return apptest.Open(t, "#/quick/turbo?skill=7&suite=6&processor=7&security=7&barriers=6").Tap("Start").
		Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Fill("The GM rolls real dice", "on").Tap("Done")
}

// more taps an action in the list behind More.
func more(p *apptest.Phone, action string) *apptest.Phone {
	return p.TapOn(p.Find("id=more")).Act(action)
}

func TestTheRackLoadsAndUnloads(t *testing.T) {
	p := start(t).Sees("Memory 1/5").Sees("Not loaded: Cracking 6")
	p.Tap("Search").Act("load").Sees("6 ×2").Sees("3 free")
	p.Tap("Load").Tap("Load Cracking").Sees("Memory 3/5").Lacks("Not loaded")
	p.Tap("Cracking").Act("run").Answer(2, 1).Sees("6 live")
	p.Tap("Cracking").Act("stop").Lacks("6 live")
	p.Tap("Cracking").Act("unload").Sees("Memory 2/5")
}

func TestTheHostCardLeadsToEachApproach(t *testing.T) {
	p := start(t)
	p.Tap("Host 1").Act("sneak").Act("sneak").Sees("Stealth Mode")
	p.Tap("Host 1").Act("infiltrate").Answer(3, 6, 1).Sees("In as a basic user").Act("take").Sees("Hacker takes a scrap")
	p.Tap("Load").Tap("Load Cracking")
	p.Tap("Host 1").Act("crack").Answer(3, 1).Sees("Damage 2/5").Sees("Alerted")
}

func TestTheGMImprovises(t *testing.T) {
	p := start(t)
	p.Tap("Host 1").Act("modifiers").Fill("Inside information", "on").Act("modifiers").Sees("Barriers 6 − 1")
	p.Tap("Host 1").Act("invent").Fill("Name", "<Tar>").Act("invent")
	p.Act("run").Answer(1, 6).Tap("<Tar>").Sees("with a countermeasure: <Tar>")
	p.Tap("Host 1").Act("duel").Fill("Reflex", "9").Act("duel").Sees("The sysop’s move")
	p.Tap("The sysop").Sees("Initiative Hacker 12 The sysop 14")
}

func TestDowntimeNeedsNoHack(t *testing.T) {
	p := more(start(t), "downtime").Tap("Go ahead").Sees("40% to decay")
	p.Act("buy").Fill("Suite", "eyesats").Fill("Rank", "3").Act("buy").Answer(1).Sees("Eyesats 3").Sees("$2,000 spent")
	more(p, "code").Fill("Suite", "wiretap").Fill("Rank", "5").Act("code").Answer(1).Sees("$6,000 spent").Sees("Month 4")
	more(p, "resume").Sees("Offline").Sees("Wiretap 5")
}

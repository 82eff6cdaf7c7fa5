package quick_test

import (
	"regexp"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
)

func latestRun(t *testing.T, p *apptest.Phone) *save.RunFile {
	t.Helper()
	store := p.App.Env.Store
	file, err := store.OpenRun(store.Runs()[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func addHacker(t *testing.T, p *apptest.Phone, name string) {
	t.Helper()
	sys := systems.All.Find("intrusion")
	if err := p.App.Env.Store.NewHacker(&format.Profile{System: sys.ID, Character: rule.Character{Name: name, Stats: sys.NewHacker()}}).Save(); err != nil {
		t.Fatal(err)
	}
}

func TestTwoTapsFromHomeMakeTheFirstRoll(t *testing.T) {
	for _, sys := range systems.All {
		p := apptest.Open(t, "#/")
		if err := p.App.Env.Store.PreferSystem(sys); err != nil {
			t.Fatal(err)
		}
		p = p.Reload().Tap("Door").Sees("Keypad door")
		if _, rolls := apptest.Attr(p.Find("data-action"), "data-odds"); !rolls {
			t.Errorf("%s starts with an action that has no roll:\n%s", sys.Name, p.Text())
		}
		p.TapOn(p.Find("data-action"))
		if file := latestRun(t, p); file.Scenario.System != sys.ID || file.State().Step == 0 && file.State().InHand == nil {
			t.Errorf("%s has not begun after two taps:\n%s", sys.Name, p.Text())
		}
	}
}

func TestEveryTapAgainstADeviceIsAHackersChoice(t *testing.T) {
	for _, sys := range systems.All {
		for _, grade := range content.Grades {
			p := apptest.Open(t, "#/quick/"+sys.ID+"?device=turret&grade="+grade.ID).Tap("Start")
			for taps := 0; taps < 12 && len(p.All("data-ended")) == 0; taps++ {
				v := latestRun(t, p).View(rule.GM)
				if v.Wanted == rule.Defender || v.Prompt != nil && (v.Prompt.Kind == rule.AskDice || len(v.Prompt.Options) == 1) {
					t.Fatalf("%s, %s: the GM is kept waiting on:\n%s", sys.Name, grade.ID, p.Text())
				}
				p.TapOn(append(p.All("data-answer"), p.All("data-action")...)[0])
			}
		}
	}
}

func TestTheFirstButtonLeadsIntoACheapDoor(t *testing.T) {
	for _, sys := range systems.All {
		p := apptest.Open(t, "#/quick/"+sys.ID+"?device=door")
		p.App.Env.Store.Seed = func() uint64 { return 1 }
		p.Tap("Start")
		for taps := 0; taps < 12 && len(p.All("data-ended")) == 0; taps++ {
			p.TapOn(append(p.All("data-answer"), p.All("data-action")...)[0])
		}
		p.Sees("Once inside")
	}
}

func TestADoorOpensLocksAndForgets(t *testing.T) {
	p := apptest.Open(t, "#/quick/crack?device=door&intelligence=20&computers=20").Tap("Start").Lacks("Open the door").Act("crack")
	p.Sees("Goal reached").Tap("Open the door").Sees("Open the door: done.").Tap("Lock the door").Tap("Make it forget that it opened")
	p.Reload().Sees("Make it forget that it opened: done.").Tap("Undo").Lacks("Make it forget that it opened: done.").Sees("Goal reached")

	apptest.Open(t, "#/quick/crack?device=door&intelligence=0&computers=0&security=99&firewall=0").Tap("Start").
		Tap("Keypad door").Tap("End the run").Tap("End the run").Lacks("Open the door")
}

func TestTheHackerLastUsedTakesTheNextDevice(t *testing.T) {
	p := apptest.Open(t, "#/")
	addHacker(t, p, "Juno")
	addHacker(t, p, "Bram")
	p.Visit("#/quick/intrusion?hacker=juno&device=phone").Tap("Start").Visit("#/").Tap("Camera")
	if sc := latestRun(t, p).Scenario; sc.Hackers[0].Name != "Juno" || sc.Name != "Shop camera" {
		t.Errorf("%s hacks %s", sc.Hackers[0].Name, sc.Name)
	}
	p.Visit("#/").Tap("Hacker: Juno").Tap("Bram").Tap("Grade: Cheap").Tap("Military").Tap("Car")
	p.Visit("#/quick/intrusion?device=door&name=Vault").Tap("Start")
	runs := p.App.Env.Store.Runs()
	if sc := latestRun(t, p).Scenario; sc.Hackers[0].Name != "Bram" || sc.Target.Name != "Vault" || runs[1].Name != "Armoured car" {
		t.Errorf("%s hacks %s, after %s", sc.Hackers[0].Name, sc.Target.Name, runs[1].Name)
	}
}

func TestTheChosenSystemIsRemembered(t *testing.T) {
	p := apptest.Open(t, "#/quick/crack").Tap("Start").Visit("#/").Tap("Rule system: Crack").Tap("Turbo").Reload().Tap("Drone")
	if got := latestRun(t, p).Scenario.System; got != "turbo" {
		t.Errorf("the drone is hacked in %s", got)
	}
}

func TestTheChanceComesUnaskedAndFollowsTheForm(t *testing.T) {
	chance := regexp.MustCompile(`(easy|fair|hard|deadly) · \S+%`)
	for _, fragment := range []string{"#/quick/crack?device=door", "#/"} {
		p := apptest.Open(t, fragment)
		before := len(chance.FindAllString(p.Text(), -1))
		if after := len(chance.FindAllString(p.Settle().Repaint().Text(), -1)); after != before+1 {
			t.Errorf("%s shows %d chances, and then %d", fragment, before, after)
		}
	}
	// Nobody gathers 99 successes in six rounds at +0.
	apptest.Open(t, "#/quick/crack?device=door&intelligence=0&computers=0").Settle().Fill("Security Level", "99").
		Lacks("%").Settle().Repaint().Sees("deadly · 0%")
}

func TestALinksNumbersGoOverItsGrade(t *testing.T) {
	military := content.GradeIn(systems.All.Find("intrusion"), "military").Values
	for _, query := range []string{"device=door&grade=military&skill=16&guardian=1", "guardian=1&skill=16&Grade=Military&DEVICE=Door"} {
		p := apptest.Open(t, "#/")
		addHacker(t, p, "Juno")
		p.Visit("#/quick/intrusion?" + query).Sees("Blast door")
		if len(p.All("role=alert")) > 0 || p.Value("Computer Hacking") != "16" || p.Value("Guardian") != "1" || p.Value("System Complexity") != military["complexity"] {
			t.Errorf("%s gives:\n%s", query, p.Text())
		}
		if got := p.Fill("Grade", "cheap").Value("Guardian"); got != "0" || p.Value("Computer Hacking") != "16" {
			t.Errorf("a cheap door has Guardian %s, against skill %s", got, p.Value("Computer Hacking"))
		}
	}
}

func TestADeviceLinkNamesWhatItCannotUse(t *testing.T) {
	for query, want := range map[string]string{
		"device=toaster":                   "Fix the field in red",
		"device=door&grade=alien":          "Fix the field in red",
		"device=door&hacker=nobody":        "Fix the field in red",
		"grade=military":                   "needs a device",
		"device=door&hacker=Juno&skill=12": "has their own",
	} {
		p := apptest.Open(t, "#/")
		addHacker(t, p, "Juno")
		p.Visit("#/quick/intrusion?" + query).Sees(want).Find("role=alert")
	}
}

func TestADeviceIsKeptAsOneTarget(t *testing.T) {
	const vault = "#/quick/grapple?device=door&name=Vault"
	p := apptest.Open(t, vault).Tap("Keep as a target").Visit(vault).Tap("Keep as a target").Holds(format.KindTarget, "Vault")
	if jobs := p.App.Env.Store.JobsAt(p.Stored(format.KindTarget)[0].ID); len(jobs) != 1 {
		t.Errorf("the vault has %d jobs, want the one that opens it", len(jobs))
	}
}

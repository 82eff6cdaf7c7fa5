package aftermath_test

import (
	"slices"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems"
	"hackdeck/engine/systems/intrusion"
)

func begin(t *testing.T, sc *rule.Scenario, marks []run.FiledMark) *run.Run {
	t.Helper()
	r, err := run.New(run.Start{System: systems.All.Find(sc.System), Scenario: sc, Marks: marks, Evaluate: new(script.Sandbox).Evaluate})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func responses(t *testing.T, r *run.Run, today []run.FiledMark) map[string]aftermath.Option {
	t.Helper()
	options, err := aftermath.Responses(r, today)
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string]aftermath.Option{}
	for _, o := range options {
		byID[o.ID] = o
	}
	return byID
}

func wantField(t *testing.T, r *run.Run, path, want string) {
	t.Helper()
	if trail := sheet.Of(r.State().Game).Find(path); trail == nil || trail.Field().Value() != want {
		t.Errorf("%s is not %q: %v", path, want, trail)
	}
}

func TestEveryTargetCanRespondAndEachResponseChangesTheNextRun(t *testing.T) {
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			first := begin(t, sc, nil)
			offered := responses(t, first, nil)
			for _, id := range []string{"harden", "guard"} {
				if _, ok := offered[id]; !ok && sys.ID != "turbo" || len(offered) < 2 { // a Turbo host may have its defender already
					t.Errorf("%s is not offered %s among %d", sc.Name, id, len(offered))
				}
			}
			if _, ok := offered["sweep"]; ok {
				t.Errorf("%s sweeps for a rootkit that nobody left", sc.Name)
			}
			for _, o := range offered {
				if next := begin(t, sc, o.After(nil)); run.Changes(sheet.Of(first.State().Game), sheet.Of(next.State().Game)) == nil {
					t.Errorf("%s: “%s” changes nothing", sc.Name, o.Label)
				}
			}
		}
	}
}

func server() *rule.Scenario {
	sc, _ := intrusion.System.QuickScenario(nil)
	sc.Target.ID, sc.Hackers[0].ID = "target", "hacker"
	return sc
}

func TestHardeningAddsUp(t *testing.T) {
	sc := server()
	once := responses(t, begin(t, sc, nil), nil)["harden"].After(nil)
	twice := responses(t, begin(t, sc, once), once)["harden"].After(once)
	wantField(t, begin(t, sc, twice), "systems.server.hardening", "4")
	if got, want := twice[0].Text, "Server: Hardening is up by 4."; len(twice) != 1 || got != want {
		t.Errorf("the target remembers %v, want %q", twice, want)
	}
}

func TestASweepRemovesThisRootkitInSecretAndNoLaterOne(t *testing.T) {
	sc := server()
	tb := ruletest.Sit(t, intrusion.System, sc).Adjust("systems.server.rootkit=installed")
	swept := responses(t, tb.Run, tb.Marks())["sweep"].After(tb.Marks())
	next := begin(t, sc, swept)
	wantField(t, next, "systems.server.rootkit", "removed")
	if slices.ContainsFunc(swept, func(m run.FiledMark) bool { return m.Path != "" }) {
		t.Errorf("a mark on the field would remove every later rootkit: %v", swept)
	}
	if got := sheet.Of(next.View(rule.Hacker).Game).Find("systems.server.rootkit").Field().Value(); got != "installed" {
		t.Errorf("the hacker believes that the rootkit is %s", got)
	}
}

func TestAnAdjustToTheTargetCanBeKept(t *testing.T) {
	sc := server()
	tb := ruletest.Sit(t, intrusion.System, sc).Adjust("systems.server.encryption=1").Adjust("systems.server.encryption=3").
		Adjust("systems.server.complexity=2").Adjust("systems.server.planted=2").Adjust("hacker.skill=12").
		Adjust("systems.server.tl=9").Adjust("systems.server.tl=8")
	options, err := aftermath.Adjusts(tb.Run, tb.Marks())
	if err != nil {
		t.Fatal(err)
	}
	var labels []string
	var marks []run.FiledMark
	for _, o := range options {
		labels, marks = append(labels, o.Label), o.After(marks)
	}
	if want := []string{"Server: Memory Encryption is up by 3", "Server: Complexity is now 2"}; !slices.Equal(labels, want) {
		t.Fatalf("got %q, want %q", labels, want)
	}
	wantField(t, begin(t, sc, marks), "systems.server.encryption", "3")
	wantField(t, begin(t, sc, marks), "systems.server.complexity", "2")
}

func kept(t *testing.T, tb *ruletest.Transcript) (marks []run.FiledMark) {
	t.Helper()
	options, err := aftermath.Adjusts(tb.Run, tb.Marks())
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range options {
		marks = o.After(marks)
	}
	return marks
}

func TestAChangeStaysWithItsHostWhenAnotherIsDeleted(t *testing.T) {
	for system, c := range map[string]struct{ own, played, field string }{
		"turbo":   {"hosts", "hosts", "security"},
		"grapple": {"machines", "targets", "shield"},
	} {
		sys := systems.All.Find(system)
		sc := ruletest.Quick(t, sys)
		list := func() *sheet.Field { return sheet.Of(sc.Target.Stats).Find(c.own).Field() }
		list().Add()
		list().Add()
		for _, item := range list().Fields {
			_ = item.Find(c.field).Field().Set("1")
		}
		tb := ruletest.Sit(t, sys, sc).Adjust(c.played + ".1." + c.field + "=4")
		adjusted, hardened := kept(t, tb), responses(t, tb.Run, nil)["harden"].After(nil)
		list().Remove(0)
		sc.Goal.Objectives = []string{sys.Objectives(sc)[0].ID}
		wantField(t, begin(t, sc, adjusted), c.played+".0."+c.field, "4")
		wantField(t, begin(t, sc, adjusted), c.played+".1."+c.field, "1")
		if system == "turbo" { // only the deleted host was hardened
			wantField(t, begin(t, sc, hardened), "hosts.0.security", "1")
		}
	}
}

func TestAKeptAdjustOfAHackersOwnValueFollowsThePerson(t *testing.T) {
	for system, paths := range map[string][2]string{
		"intrusion": {"systems.server.vulnerabilities", "systems.server.hacker2.vulnerabilities"},
		"grapple":   {"targets.0.evaluated", "targets.0.evaluated2"},
	} {
		for seat, path := range paths {
			sys := systems.All.Find(system)
			sc := ruletest.Quick(t, sys)
			sc.Hackers = append(sc.Hackers, rule.Character{ID: "bram", Name: "Bram", Stats: sys.NewHacker()})
			marks := kept(t, ruletest.Sit(t, sys, sc).Adjust(path+"=2"))
			slices.Reverse(sc.Hackers)
			wantField(t, begin(t, sc, marks), path, "0")
			wantField(t, begin(t, sc, marks), paths[1-seat], "2")
		}
	}
}

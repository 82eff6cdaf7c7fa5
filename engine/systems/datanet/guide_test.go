package datanet_test

import (
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	dn "hackdeck/engine/systems/datanet"
	"hackdeck/engine/view"
)

func dock(tb *ruletest.Transcript, seat rule.Seat) []rule.Action {
	return slices.DeleteFunc(slices.Clone(tb.View(seat).Actions), func(a rule.Action) bool { return a.Placement != rule.Main })
}

// followFirst takes the first action in a seat's dock until the run ends, and returns the hackers' docks. The hackers
// roll sixes and the defence ones, and defenders wait.
func followFirst(t *testing.T, sc *rule.Scenario, seat rule.Seat) (docks [][]rule.Action) {
	t.Helper()
	tb := sit(t, sc)
	for range 100 {
		switch v := tb.View(rule.GM); {
		case v.Tally.Closed:
			want(t, "the end of "+sc.Name, v.Tally.Ended, rule.Reached)
			return docks
		case v.Prompt != nil:
			low, high := v.Prompt.Range()
			if v.Prompt.By.IsHacker() {
				low = high
			}
			want(t, "the error", tb.Send(view.Input{Kind: view.Answer, Number: low}), nil)
		case v.Status.Turn == rule.Defender:
			tb.Do(dn.Wait)
		default:
			docks = append(docks, dock(tb, seat))
			first := docks[len(docks)-1][0]
			tb.Do(first.ID + "@" + first.On)
		}
	}
	t.Fatalf("%s does not end", sc.Name)
	return nil
}

func firsts(docks [][]rule.Action) string {
	var labels []string
	for _, d := range docks {
		labels = append(labels, d[0].Label)
	}
	return strings.Join(labels, "; ")
}

func TestTheFirstActionLeadsToTheGoal(t *testing.T) {
	for _, seat := range []rule.Seat{rule.GM, rule.Hacker} {
		for _, sc := range content.Scenarios(dn.System) {
			followFirst(t, sc, seat)
		}
	}
	want(t, "the way through the van", firsts(followFirst(t, content.Scenarios(dn.System)[1], rule.Hacker)),
		"Sneak through Filter; Sneak through Interlock; Move to Drive; Turn off the IFF; Release the door locks")
}

func TestTheFirstActionLeadsIntoEveryDevice(t *testing.T) {
	for _, device := range content.Devices() {
		for _, grade := range content.Grades {
			sc, err := content.DeviceHack{Device: device.ID, Grade: grade.ID}.Scenario(dn.System)
			want(t, "the error", err, nil)
			want(t, "the way into the "+sc.Name, firsts(followFirst(t, sc, rule.Hacker)), "Sneak through Login; Move to "+device.Parts[0].Name)
		}
	}
}

// The dock grows upwards from the foot of the screen, so places are counted from its end.
func TestJackOutNeverTakesThePlaceOfTheLastStep(t *testing.T) {
	docks := followFirst(t, content.Scenarios(dn.System)[0], rule.Hacker)
	want(t, "the way through the depot", firsts(docks),
		"Sneak through Gate; Sneak through Vault lock; Move to Manifests; Copy the data; Copy the data; Jack out")
	for i, d := range docks[1:] {
		if out := slices.IndexFunc(d, func(a rule.Action) bool { return a.ID == dn.JackOut }); out >= 0 && len(d)-out == len(docks[i]) {
			t.Errorf("Jack out stands where %s did", docks[i][0].Label)
		}
	}
}

func TestWhatCannotBeTakenBackAsksFirst(t *testing.T) {
	car, lift := dn.Plan{ID: "car", Kind: dn.UserNode, Role: dn.Vehicle}, dn.Plan{ID: "lift", Kind: dn.UserNode}
	tb := sit(t, scenario(row(car, lift, files, gate()), hacker(dn.Operator, 0, "retrieval 1", "stealth 6", "hack-attack 1")))
	asks := func(wanted bool, actions ...string) {
		t.Helper()
		for _, action := range actions {
			want(t, "whether "+action+" asks first", warning(tb, action) != "", wanted)
		}
	}
	asks(true, "jack-out")
	tb.Do("move@car")
	asks(true, "switch@fire")
	asks(false, "switch@iff", "move@lift")
	tb.Do("move@lift")
	asks(true, "switch@operate")
	tb.Do("move@files")
	asks(true, "corrupt", "destroy")
	asks(false, "steal")
	tb.Do("sneak@gate").Roll("stealth", 6).Roll("watch", 1)
	asks(true, "attack@gate")
}

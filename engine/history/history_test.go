package history_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hackdeck/engine/history"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
)

var job = &rule.Scenario{Target: rule.Character{ID: "bank"}, Hackers: []rule.Character{{ID: "mara"}}}

func mark(kind rule.MarkKind, value int) run.FiledMark {
	m := rule.Mark{Key: "a " + string(kind), Kind: kind, Wording: rule.Wording{Before: "It is ", After: "."}}
	return run.FiledMark{Hacker: "mara", Mark: m.At(value)}
}

// begin starts a run from what a device knows, and returns a way to make that run's records.
func begin(h *history.History, id string) func(after ...run.FiledMark) history.Record {
	before, seen, version := h.MarksFor(job), h.CountersFor(job), int64(0)
	return func(after ...run.FiledMark) history.Record {
		version++
		return history.Record{ID: id, Version: version, Cause: id, Changes: history.Diff(before, after, seen), Job: &history.Job{Target: "bank"}}
	}
}

func TestTheSameRecordsGiveTheSameStateInAnyOrderHoweverOften(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		devices := []*history.History{history.New(), history.New(), history.New()}
		var made []history.Record
		var runs []func(...run.FiledMark) history.Record
		for step := range rapid.IntRange(1, 25).Draw(t, "steps") {
			device, id := rapid.SampledFrom(devices).Draw(t, "device"), fmt.Sprint(step)
			var marks []run.FiledMark
			for _, kind := range []rule.MarkKind{rule.Fact, rule.Amount, rule.Rating} {
				if value := rapid.IntRange(0, 4).Draw(t, "value"); value > 0 {
					marks = append(marks, mark(kind, value))
				}
			}
			var r history.Record
			switch act := rapid.IntRange(0, 4).Draw(t, "act"); {
			case act == 0 || runs == nil:
				// Some runs share an ID, as copies of one run do that are played apart.
				runs = append(runs, begin(device, fmt.Sprint("run ", step%6)))
				r = runs[len(runs)-1](marks...)
			case act == 1:
				r = runs[rapid.IntRange(0, len(runs)-1).Draw(t, "run")](marks...)
			case act == 2:
				r = history.Record{ID: id, Version: 1, Cancels: device.Forgetting(marks...)}
			case act == 3:
				r = history.Record{ID: id, Version: 1, Changes: device.Adding(marks...)}
			default:
				r = rapid.SampledFrom(made).Draw(t, "arrival")
			}
			device.Add(r)
			made = append(made, r)
		}
		state := func(h *history.History, arrivals []history.Record) []any {
			for _, r := range arrivals {
				h.Add(r)
			}
			return []any{h.Remembered("", "mara"), h.CountersFor(job), h.Jobs("bank")}
		}
		want := state(history.New(), made)
		for _, device := range devices {
			again := rapid.SliceOf(rapid.SampledFrom(made)).Draw(t, "repeats")
			if got := state(device, rapid.Permutation(slices.Concat(made, again)).Draw(t, "order")); !reflect.DeepEqual(got, want) {
				t.Fatalf("one device has %+v\nand another %+v", got, want)
			}
		}
	})
}

func wantValue(t *testing.T, h *history.History, want int) {
	t.Helper()
	got := 0
	for _, m := range h.Marks() {
		got += m.Value
	}
	if got != want {
		t.Errorf("the mark is at %d, want %d", got, want)
	}
}

func TestForgettingCancelsOnlyWhatItSaw(t *testing.T) {
	h := history.New()
	table, solo := begin(h, "table"), begin(h, "solo")
	h.Add(table(mark(rule.Amount, 5)))
	forget := h.Forgetting(h.Marks()...)
	h.Add(history.Record{ID: "on the phone", Cancels: forget})
	h.Add(history.Record{ID: "on the laptop", Cancels: forget})
	wantValue(t, h, 0)
	h.Add(solo(mark(rule.Amount, 2)))
	wantValue(t, h, 2)
	h.Add(table(mark(rule.Amount, 6)))
	wantValue(t, h, 3)
	h.Add(table())
	wantValue(t, h, 2)
}

func TestAPenaltyLiftedTwiceHidesNoLaterOne(t *testing.T) {
	h := history.New()
	h.Add(begin(h, "first")(mark(rule.Amount, 1)))
	table, solo := begin(h, "table"), begin(h, "solo")
	h.Add(table())
	h.Add(solo())
	h.Add(begin(h, "last")(mark(rule.Amount, 1)))
	wantValue(t, h, 1)
}

func TestLossesToARatingAddUp(t *testing.T) {
	h := history.New()
	h.Add(begin(h, "bought")(mark(rule.Rating, 6)))
	table, solo := begin(h, "table"), begin(h, "solo")
	h.Add(table(mark(rule.Rating, 5)))
	h.Add(solo(mark(rule.Rating, 4)))
	wantValue(t, h, 3)
}

func TestACancelCountsThoughItsChangeNeverArrives(t *testing.T) {
	phone, laptop := history.New(), history.New()
	table := begin(phone, "table")
	phone.Add(table(mark(rule.Amount, 1)))
	laptop.Add(history.Record{ID: "healed", Cancels: phone.Forgetting(phone.Marks()...)})
	laptop.Add(table()) // the wound was undone
	if got := laptop.CountersFor(job)[history.KeyOf(mark(rule.Amount, 1))]; got != 1 {
		t.Errorf("the next change would follow counter %d, want 1", got)
	}
}

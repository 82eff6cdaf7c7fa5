package systems_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

// matchesFile compares text with a file in testdata, or rewrites the file.
func matchesFile(t *testing.T, name, text string) {
	t.Helper()
	path := "testdata/" + name
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	was, now := strings.Split(string(want)+"\nthe end", "\n"), strings.Split(text+"\nthe end", "\n")
	for i := range min(len(was), len(now)) {
		if was[i] != now[i] {
			t.Fatalf("%s:%d was\n\t%s\nand is now\n\t%s\nIf that is meant, run go test ./engine/systems -update, and read the diff.", path, i+1, was[i], now[i])
		}
	}
}

// TestPlaythroughs plays one seeded game of each system, and writes down what changes for each seat at every ask.
// A change to a rule or to what a seat sees then shows in a diff.
func TestPlaythroughs(t *testing.T) {
	const maxAsks = 45
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			sc := content.Scenarios(sys)[1]
			tb, rng := ruletest.Sit(t, sys, sc), rand.New(rand.NewPCG(1, 2))
			readers := []*reader{{seat: rule.GM, name: "The GM"}, {seat: rule.Hacker, name: "The hackers"}}
			if sys.SecuritySeat {
				readers = append(readers, &reader{seat: rule.Defender, name: "Security"})
			}
			var out strings.Builder
			did := "Start " + sc.Name
			for i := 0; did != ""; i++ {
				fmt.Fprintf(&out, "== %d. %s\n", i, did)
				for _, r := range readers {
					r.read(&out, tb.Run)
				}
				if did = ""; i < maxAsks && !tb.State().Closed() {
					did = step(t, tb.Run, rng)
				}
				out.WriteString("\n")
			}
			matchesFile(t, sys.ID+".playthrough.txt", out.String())
		})
	}
}

// step answers the open ask or makes the bot's move, and words what it did. It returns "" if the bot gives up.
func step(t *testing.T, r *run.Run, rng *rand.Rand) (did string) {
	v := r.View(rule.GM)
	prompt, seat := v.Prompt, v.Wanted
	bot := r.Referee.BotView(r.State(), max(seat, rule.Defender))
	bot.Rand = rng
	in := view.Input{Kind: view.Answer}
	switch {
	case prompt == nil:
		c := r.Referee.System.Bot.Move(bot)
		if c.Seat = seat; c.Action == "" {
			return ""
		}
		did, in = strings.TrimSpace("Take "+c.Action+" "+c.On), view.Input{Kind: view.Act, Command: c}
	case prompt.Kind == rule.AskDice:
		n := run.RollDice(&prompt.Ask, rng).Value
		did, in.Number = fmt.Sprint("Roll ", n), n
	case prompt.Kind == rule.AskNumber:
		did, in.Number = fmt.Sprint("Answer ", prompt.Default), prompt.Default
	default:
		n := rng.IntN(len(prompt.Options))
		did, in.Number = "Pick "+prompt.Options[n].Label, n
	}
	if err := ruletest.Send(r, rule.GM, in); err != nil {
		t.Fatalf("%s: %v", did, err)
	}
	return did
}

// reader writes what one seat sees, leaving out what it saw at the ask before.
type reader struct {
	seat    rule.Seat
	name    string
	entries int
	values  []string
}

func (rd *reader) read(out *strings.Builder, r *run.Run) {
	v := r.View(rd.seat)
	var lines []string
	entries := r.Entries(rd.seat, math.MaxInt)
	for _, e := range entries[rd.entries:] {
		lines = append(lines, "read  "+e.Text)
		for _, roll := range e.Rolls {
			lines = append(lines, "        "+roll.String()+terms(roll.Sum))
		}
	}
	values := valuesOf(v.Game)
	for _, value := range values {
		if !slices.Contains(rd.values, value) {
			lines = append(lines, "see   "+value)
		}
	}
	if p := v.Prompt; p != nil {
		lines = append(lines, "asked "+question(p.Ask))
	}
	for _, a := range v.Actions {
		if c, err := a.Command(nil); err == nil && a.Why == "" && a.Placement == rule.Main {
			line := "may   " + a.Label
			if f, err := v.Forecast(a, c); err == nil && f.Exact {
				line += fmt.Sprintf(", %.1f%%", 100*f.Chance)
			}
			lines = append(lines, line)
		}
	}
	if rd.entries, rd.values = len(entries), values; lines != nil {
		fmt.Fprintf(out, "%s\n  %s\n", rd.name, strings.Join(lines, "\n  "))
	}
}

// valuesOf lists a game's values, a line for each group. Those that are empty or 0 are left out.
func valuesOf(game rule.Game) []string {
	var lines []string
	groups := map[string]int{}
	for trail := range sheet.Of(game).All() {
		f := trail.Field()
		if value := f.Value(); value != "" && value != "0" {
			group := trail[:len(trail)-1].Path()
			if _, ok := groups[group]; !ok {
				groups[group], lines = len(lines), append(lines, group+":")
			}
			lines[groups[group]] += " " + f.Key + "=" + value
		}
	}
	return lines
}

func question(ask rule.Ask) string {
	if ask.Kind == rule.AskDice {
		return ask.Roll.Name + ", " + ask.Roll.Dice.String() + terms(ask.Roll.Sum)
	}
	words := ask.Question
	for _, o := range ask.Options {
		words += " [" + o.Label + "]"
	}
	return words
}

func terms(sum rule.Sum) (words string) {
	for _, t := range sum {
		words += " [" + t.Label + " " + rule.Signed(t.Value) + "]"
	}
	return words
}

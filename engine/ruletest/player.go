package ruletest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/samber/lo"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// player plays one scenario at random, from every seat.
type player struct {
	Suite
	t        *testing.T
	rng      *rand.Rand
	seen     reached
	evaluate rule.Evaluator
	storage  storage.Memory
	file     *save.RunFile
	secrets  int // how many have been checked
}

func (s Suite) newPlayer(t *testing.T, seed uint64, seen reached) *player {
	return &player{Suite: s, t: t, rng: rand.New(rand.NewPCG(seed, 1)), seen: seen}
}

// play calls check after every action and every answer, over as many runs as the suite's Steps take.
func (p *player) play(sc *rule.Scenario, check func()) {
	var marks []run.FiledMark
	for range p.Steps {
		if p.file == nil || p.file.State().Closed() && !p.playOn() || p.file.State().Step > 80 {
			if p.file != nil && p.rng.IntN(2) == 0 {
				marks = p.file.Marks()
			}
			p.start(sc, marks)
		}
		p.step()
		check()
	}
}

func (p *player) must(doing string, err error) {
	p.t.Helper()
	if err != nil {
		p.fail("%s: %v", doing, err)
	}
}

func (p *player) fail(format string, args ...any) {
	p.t.Helper()
	if p.file != nil {
		for _, e := range p.file.Entries(rule.GM, 8) {
			p.t.Log(e.Text)
		}
		p.t.Logf("state: %.3000s", p.file.Now.JSON)
	}
	p.t.Fatalf(format, args...)
}

func (p *player) store() *save.Store {
	return save.NewStore(p.storage, rule.Systems{p.System}, func() time.Time { return time.Time{} })
}

func (p *player) start(sc *rule.Scenario, marks []run.FiledMark) {
	sometimes := func() bool { return p.rng.IntN(3) == 0 }
	r, err := run.New(run.Start{
		ID: "run", System: p.System, Scenario: sc, Seed: p.rng.Uint64(), Marks: marks, Evaluate: p.evaluate,
		Settings: view.Settings{HackerDice: true, GMDice: sometimes(), AppDefends: sometimes(), GMDecides: sometimes()},
		Allies:   []view.Ally{{ID: "ally", Name: "Lookout", Level: 4}},
	})
	p.must("starting", err)
	p.storage = storage.Memory{}
	p.file = p.store().Keep(r)
}

func (p *player) send(seat rule.Seat, in view.Input) error { return Send(p.file.Run, seat, in) }

// sender is a seat whose input it could be: its own, or the GM's.
func (p *player) sender(seat rule.Seat) rule.Seat {
	if seat == rule.Defender && !p.System.SecuritySeat {
		return rule.GM
	}
	return seat
}

func (p *player) playOn() bool {
	return p.rng.IntN(4) > 0 && p.send(rule.GM, view.Input{Kind: view.PlayOn}) == nil
}

// step answers the open ask, or takes an action: the bot's, to get somewhere, or any, to get everywhere.
func (p *player) step() {
	v := p.file.View(rule.GM)
	switch {
	case v.Tally.Closed:
		return
	case v.Programs.Failure != "":
		p.fail("%s", v.Programs.Failure)
	case p.rng.IntN(12) == 0 && p.changeModifiers(v):
		return
	case v.Prompt != nil:
		p.answer(&v.Prompt.Ask)
		return
	case p.rng.IntN(2) == 0 && p.botMove(v.Status.Turn):
		return
	}
	actions := lo.Filter(v.Actions, func(a rule.Action, _ int) bool { return a.Why == "" })
	p.rng.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	if p.rng.IntN(4) > 0 && len(actions) > 2 { // the system's own actions deserve most of the steps
		actions = lo.Reject(actions, func(a rule.Action, _ int) bool { return skill.Is(a.ID) && p.seen["action "+a.ID] })
	}
	slices.SortStableFunc(actions, func(a, b rule.Action) int { return p.rank(a) - p.rank(b) })
	for _, a := range actions {
		err := p.send(rule.GM, view.Input{Kind: view.Act, Command: p.command(a)})
		if !errors.As(err, new(rule.Refusal)) {
			p.must(a.ID, err)
			p.seen["action "+a.ID] = true
			return
		}
	}
	p.fail("the run has not ended, and nothing can be done")
}

// changeModifiers lifts the oldest modifier or adds one, and reports whether the run allowed that.
func (p *player) changeModifiers(v *view.View) bool {
	if len(v.Modifiers) > 1 {
		return p.send(rule.GM, view.Input{Kind: view.RemoveModifier}) == nil
	}
	m := view.Modifier{
		Label: "Weather", Value: p.rng.IntN(9) - 4, On: rule.Seat(p.rng.IntN(3)), For: rule.Everyone * rule.Audience(p.rng.IntN(2)),
		Lasts: []view.Span{view.Standing, view.OneRoll, view.OneAction}[p.rng.IntN(3)],
	}
	return p.send(rule.GM, view.Input{Kind: view.AddModifier, Modifier: m}) == nil
}

// rank puts actions that have not been taken yet first.
func (p *player) rank(a rule.Action) int {
	if p.seen["action "+a.ID] {
		return 1
	}
	return 0
}

// botMove acts from a seat's own view, where the game may not be what it seems.
func (p *player) botMove(seat rule.Seat) bool {
	known := p.file.Referee.BotView(p.file.State(), seat)
	known.Rand = p.rng
	c := p.System.Bot.Move(known)
	if c.Seat = seat; c.Action == "" && seat.IsHacker() {
		return false
	}
	a, _ := rule.FindAction(known.Game.Actions(seat), c.Action, c.On)
	for _, param := range a.Params {
		if _, given := c.Args[param.ID]; !given && param.Default != "" && param.Default != "0" {
			p.fail("the bot's %s leaves out %s, whose default is not zero", c.Action, param.ID)
		}
	}
	err := p.send(p.sender(seat), view.Input{Kind: view.Act, Command: c})
	if errors.As(err, new(rule.Refusal)) && len(p.file.State().Modifiers) > 0 && seat.IsHacker() {
		return false // no bot knows of modifiers
	}
	p.must("the bot's "+c.Action+" on "+c.On, err)
	p.seen["action "+c.Action] = true
	return true
}

func (p *player) answer(ask *rule.Ask) {
	low, high := ask.Range()
	in := view.Input{Kind: view.Answer, Number: low + p.rng.IntN(high-low+1)}
	switch {
	case ask.Kind == rule.AskDice && p.rng.IntN(3) > 0:
		in = view.Input{Kind: view.LeaveToApp}
	case ask.Kind == rule.AskNumber && p.rng.IntN(2) == 0:
		in.Number = ask.Default
	}
	seat := rule.GM
	if p.rng.IntN(3) == 0 {
		seat = p.sender(ask.By)
	}
	p.must(ask.ID, p.send(seat, in))
}

// command takes an action with arguments that are mostly its defaults.
func (p *player) command(a rule.Action) rule.Command {
	values := rule.Args{}
	for _, param := range a.Params {
		if p.rng.IntN(3) == 0 {
			values[param.ID] = anyValue(param, p.rng)
		}
	}
	c, err := a.Command(values)
	p.must(a.ID, err)
	return c
}

func anyValue(param rule.Param, rng *rand.Rand) string {
	switch param.Kind {
	case sheet.Number:
		return strconv.Itoa(param.Min + rng.IntN(param.Max-param.Min+1))
	case sheet.Choice:
		return param.Options[rng.IntN(len(param.Options))].ID
	case sheet.Flag:
		return sheet.On(rng.IntN(2) == 0)
	}
	return "Ünï <b>%s"
}

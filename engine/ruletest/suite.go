package ruletest

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/storage"
)

// Suite is the conformance suite, with what it must be told about one system.
type Suite struct {
	System *rule.System
	// Scenarios are played at random, beside the quick start. Between them they must reach every action and outcome.
	// Their custom programs are removed: the suite is of the system's own rules.
	Scenarios []*rule.Scenario
	Actions   []string
	Outcomes  []rule.Outcome
	Secrets   []Secret
	// Reference is the path of the system's rules.md, which must have a heading for every rule that play cites.
	Reference string
	// Steps is how many actions and answers each scenario gets, over as many runs as that takes. The default is 250.
	Steps int
}

// Secret is something that a seat must not learn.
type Secret struct {
	Name string
	From rule.Seat
	// Change alters the secret in a game, and reports false if the seat may know it by now.
	Change func(rule.Game) bool
}

// Run holds the system to the contract of rule.Game and rule.Bot.
func (s Suite) Run(t *testing.T) {
	s.Scenarios = append([]*rule.Scenario{Quick(t, s.System)}, s.Scenarios...)
	if s.Steps == 0 {
		s.Steps = 250
	}
	for _, sc := range s.Scenarios {
		identify(s.System, sc)
		dropPrograms(s.System, sc)
	}
	t.Run("random play", func(t *testing.T) {
		seen := reached{}
		for i, sc := range s.Scenarios {
			t.Run(sc.Name, func(t *testing.T) { s.play(t, sc, uint64(i), seen) })
		}
		s.checkReference(t, seen)
		s.checkReached(t, seen)
	})
	t.Run("odds", s.checkOdds)
	t.Run("goals", s.checkGoals)
	t.Run("blank characters", s.checkBlanks)
	t.Run("quick start", s.checkQuickStart)
	t.Run("bots", s.checkBots)
	t.Run("generator", s.checkGenerator)
}

// reached holds each "action …", "outcome …", "roll …", "secret …" and "rule …" that play has met.
type reached map[string]bool

// checkReference takes the rules cited out of seen, and looks each up.
func (s Suite) checkReference(t *testing.T, seen reached) {
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		heading, cited := strings.CutPrefix(name, "rule ")
		if !cited {
			continue
		}
		if delete(seen, name); heading == "" || s.Reference == "" {
			continue
		}
		path := s.Reference
		if page, inPage, ok := strings.Cut(heading, "/"); ok {
			path, heading = filepath.Join(path, "../..", page, "rules.md"), inPage
		}
		if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), "{#"+heading+"}") {
			t.Errorf("%s has no heading {#%s}", path, heading)
		}
	}
}

func (s Suite) checkReached(t *testing.T, seen reached) {
	declared := reached{}
	for _, id := range s.Actions {
		declared["action "+id] = true
	}
	for _, o := range s.Outcomes {
		declared["outcome "+o.Label] = true
	}
	for _, secret := range s.Secrets {
		declared["secret "+secret.Name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		if !seen[name] {
			t.Errorf("%s was never reached", name)
		}
	}
	for _, roll := range s.System.Rolls {
		declared["roll "+roll.ID] = true
	}
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		if !declared[name] {
			t.Errorf("%s is not declared", name)
		}
	}
}

// player plays one scenario at random, and checks the contract as it goes.
type player struct {
	Suite
	t       *testing.T
	rng     *rand.Rand
	seen    reached
	storage storage.Memory
	file    *save.RunFile
}

func (s Suite) play(t *testing.T, sc *rule.Scenario, seed uint64, seen reached) {
	p := &player{Suite: s, t: t, rng: rand.New(rand.NewPCG(seed, 1)), seen: seen}
	var lasting []run.FiledMark
	for range s.Steps {
		if p.file == nil || p.file.State().Closed() && !p.playOn() || p.file.State().Step > 80 {
			if p.file != nil && p.rng.IntN(2) == 0 {
				lasting = p.file.Marks()
			}
			p.start(sc, lasting)
		}
		p.step()
		p.must("saving", p.file.Save())
		p.checkReload()
		p.checkUndo()
		if p.file.State().InHand == nil {
			p.checkClone()
			p.checkSecrets()
			p.checkActions()
		}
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
		entries, _ := p.file.Sight(rule.GM).Entries(8)
		for _, e := range entries {
			p.t.Log(e.Text)
		}
		p.t.Logf("state: %.3000s", p.file.Now.JSON)
	}
	p.t.Fatalf(format, args...)
}

func (p *player) store() *save.Store {
	return save.NewStore(p.storage, rule.Systems{p.System}, func() time.Time { return time.Time{} })
}

func (p *player) start(sc *rule.Scenario, lasting []run.FiledMark) {
	r, err := run.New(run.Start{
		ID: "run", System: p.System, Scenario: sc, Seed: p.rng.Uint64(), Marks: lasting,
		Settings: run.Settings{HackerDice: true, GMDice: p.rng.IntN(3) == 0, AppDefends: p.rng.IntN(3) == 0},
	})
	p.must("starting", err)
	p.storage = storage.Memory{}
	p.file = p.store().Keep(r)
}

func (p *player) playOn() bool {
	return p.file.CanPlayOn() && p.rng.IntN(4) > 0 && p.file.PlayOn() == nil
}

// step answers the open ask, or takes an action: the bot's, to get somewhere, or any, to get everywhere.
func (p *player) step() {
	sight := p.file.Sight(rule.GM)
	if prompt, ok := sight.Prompt(); ok {
		p.answer(prompt.Ask)
		return
	}
	if p.file.State().Closed() {
		return
	}
	if p.rng.IntN(2) == 0 && p.botMove(sight.Status.Turn) {
		return
	}
	actions := slices.DeleteFunc(sight.Actions(), func(a rule.Action) bool { return a.Why != "" })
	p.rng.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	slices.SortStableFunc(actions, func(a, b rule.Action) int { return p.rank(a) - p.rank(b) })
	for _, a := range actions {
		err := p.file.Do(p.command(a))
		if !errors.As(err, new(rule.Refusal)) {
			p.must(a.ID, err)
			p.seen["action "+a.ID] = true
			return
		}
	}
	p.fail("the run has not ended, and nothing can be done")
}

// rank puts actions that have not been taken yet first.
func (p *player) rank(a rule.Action) int {
	if p.seen["action "+a.ID] {
		return 1
	}
	return 0
}

func (p *player) botMove(seat rule.Seat) bool {
	mind := p.file.Referee.BotView(p.file.State(), seat)
	mind.Rand = p.rng
	c := p.System.Bot.Move(mind)
	if c.Seat = seat; c.Action == "" && seat.IsHacker() {
		return false
	}
	for _, a := range mind.Game.Actions(seat) {
		for _, param := range a.Params {
			_, given := c.Args[param.ID]
			if a.ID == c.Action && a.On == c.On && !given && param.Default != "" && param.Default != "0" {
				p.fail("the bot's %s leaves out %s, whose default is not zero", c.Action, param.ID)
			}
		}
	}
	p.view(seat, func() { p.must("the bot's "+c.Action+" on "+c.On, p.file.Do(c)) })
	p.seen["action "+c.Action] = true
	return true
}

// view acts from a seat's own view, where the game may not be what it seems.
func (p *player) view(seat rule.Seat, act func()) {
	p.file.Settings.View = seat
	act()
	p.file.Settings.View = rule.GM
}

func (p *player) answer(ask rule.Ask) {
	low, high := ask.Range()
	switch {
	case ask.Kind == rule.AskDice && p.rng.IntN(3) > 0:
		p.must(ask.ID, p.file.RollForMe())
	case ask.Kind == rule.AskNumber && p.rng.IntN(2) == 0:
		p.must(ask.ID, p.file.Answer(ask.Default))
	default:
		p.must(ask.ID, p.file.Answer(low+p.rng.IntN(high-low+1)))
	}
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
	if p.rng.IntN(8) == 0 {
		c.Modifiers = map[string]int{rule.FirstRoll: p.rng.IntN(9) - 4}
	}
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

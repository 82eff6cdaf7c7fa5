package content_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/script"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

var sandbox script.Sandbox

func tried(t *testing.T, sys *rule.System, sample content.Sample) string {
	t.Helper()
	sc := ruletest.Quick(t, sys)
	program, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, sample.ForHacker), sample.Program)
	if err != nil {
		t.Fatal(err)
	}
	report, err := trial.Run(sys, sc, program, sandbox.Evaluate, 1)
	if err != nil || len(report.Hooks) == 0 {
		t.Fatalf("%s in %s: %v, with the hooks %v", sample.Name, sys.Name, err, report.Hooks)
	}
	return fmt.Sprint(report.Steps)
}

func TestSamplesPassTheEditorsTest(t *testing.T) {
	for _, sys := range systems.All {
		samples := content.Samples(sys)
		if len(samples) < 3 {
			t.Errorf("%s has %d samples", sys.Name, len(samples))
		}
		for _, sample := range slices.Concat(samples, content.Templates()) {
			if steps := tried(t, sys, sample); strings.Contains(steps, "nothing is there") {
				t.Errorf("%s in %s reads a path that does not exist: %s", sample.Name, sys.Name, steps)
			}
		}
	}
}

// TestSamplesAtTheTable plays whole runs at random, with each sample on every holder of its side.
func TestSamplesAtTheTable(t *testing.T) {
	for _, sys := range systems.All {
		for _, sample := range content.Samples(sys) {
			t.Run(sys.ID+"/"+sample.Name, func(t *testing.T) {
				sc := ruletest.Quick(t, sys)
				for _, holder := range trial.Holders(sys, sc) {
					if trial.OnHacker(holder.ID) == sample.ForHacker {
						_, _ = trial.Put(sys, sc, holder.ID, sample.Program) // an empty list has room
					}
				}
				playAtRandom(t, sys, sc, sample)
			})
		}
	}
}

// A secret program may tell the hacker of a blow that they feel, but not of why it came, nor of what the defence does
// out of their sight. A line that is not listed here has not been checked for that.
func TestSecretProgramsTellTheHackerOnlyWhatTheyFeel(t *testing.T) {
	felt := []string{"The line bites.", "The node turns black.", "The hold bites back.", "White noise floods the link.", "The scenery grows teeth."}
	told := regexp.MustCompile(`ctx\.say\(.(.*)., "(?:all|hacker)"\)`)
	for _, sys := range systems.All {
		var secret []rule.Program
		for _, sample := range slices.Concat(content.Samples(sys), content.Templates()) {
			if !sample.ForHacker {
				secret = append(secret, sample.Program)
			}
		}
		for _, sc := range content.Scenarios(sys) {
			for _, p := range sc.Target.Programs() {
				secret = append(secret, *p)
			}
		}
		for _, p := range secret {
			for _, line := range told.FindAllStringSubmatch(p.Script, -1) {
				if !slices.Contains(felt, line[1]) {
					t.Errorf("%s in %s tells the hacker %q", p.Name, sys.Name, line[1])
				}
			}
		}
	}
}

// Whether the hacker is logged is secret even where the target's stats, and so its programs, are open.
func TestTheCoronersICEDoesNotTellOfTheLog(t *testing.T) {
	sys := systems.All.Find("crack")
	for _, open := range []bool{false, true} {
		sc := content.Scenarios(sys)[1]
		sc.OpenStats = open
		tb := ruletest.Sit(t, sys, sc).Adjust("target.logged=on").Do("exploit")
		for prompt := tb.View(rule.GM).Prompt; prompt != nil; prompt = tb.View(rule.GM).Prompt {
			tb.Roll(prompt.ID, 1)
		}
		tb.Tells(rule.GM, "follows the log").Hides(rule.Hacker, "damage").Hides(rule.Hacker, "follows the log")
	}
}

func TestOverclockNeverCountsBelowZero(t *testing.T) {
	sc := ruletest.Quick(t, lockpick.System)
	sc.Hackers[0].Stats.(*lockpick.Thief).Custom = []rule.Program{content.Templates()[1].Program}
	tb := ruletest.Sit(t, lockpick.System, sc)
	for range 4 {
		tb.Game().(*lockpick.Game).Tools[0].Off = false // as the GM can under Adjust
		tb.Do("use@thief-0").Roll("program", 1)
	}
	if left := regexp.MustCompile(`left: \S+`).FindAllString(tb.Text(rule.Hacker), -1); fmt.Sprint(left) != "[left: 2. left: 1. left: 0. left: 2.]" {
		t.Errorf("it says %q", left)
	}
}

// TestAHackersProgramCanReadAnywhere lays out the hacker's own view of the game at every step of a run.
func TestAHackersProgramCanReadAnywhere(t *testing.T) {
	spy := content.Sample{ForHacker: true, Program: rule.Program{Name: "Spy", Script: `function afterAction(ctx) {
		if (!ctx.get("self").title) throw "it cannot see its holder";
		ctx.get("foe");
		ctx.say("Seen", "all");
	}`}}
	for _, sys := range systems.All {
		for _, sc := range content.Scenarios(sys) {
			if _, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, true), spy.Program); err != nil {
				t.Fatal(err)
			}
			t.Run(sc.Name, func(t *testing.T) { playAtRandom(t, sys, sc, spy) })
		}
	}
}

func playAtRandom(t *testing.T, sys *rule.System, sc *rule.Scenario, sample content.Sample) {
	acted := false
	for seed := uint64(0); seed < 4 || !acted && seed < 200; seed++ {
		tb := ruletest.Sit(t, sys, sc)
		mind := rule.BotView{Rand: rand.New(rand.NewPCG(seed, 1))}
		for range 60 {
			if tb.State().Closed() {
				break
			}
			if prompt := tb.View(rule.GM).Prompt; prompt != nil {
				answer := bot.Random{}.Choose(mind, &prompt.Ask)
				if prompt.Kind == rule.AskDice {
					answer = run.RollDice(&prompt.Ask, mind.Rand).Value
				}
				tb.Roll(prompt.ID, answer)
			} else if err := tb.Send(view.Input{Kind: view.Act, Command: randomMove(tb.Run, mind)}); err != nil {
				break // nothing is left to try
			}
			if failure := tb.View(rule.GM).Programs.Failure; failure != "" {
				t.Fatal(failure)
			}
		}
		acted = acted || hasEffect(tb.Run, sample.Program)
		secret := !sample.ForHacker && sys.ID != "datanet" // where a hacker sees all the programs of a node that they enter
		if entries := tb.Entries(rule.Hacker, 1000); secret && strings.Contains(fmt.Sprint(entries), sample.Name) {
			t.Fatalf("the hacker is told of it:\n%s", tb.Text(rule.Hacker))
		}
	}
	if !acted {
		t.Error("it never did anything")
	}
}

// randomMove is the system's bot half of the time, so that runs get somewhere.
func randomMove(r *run.Run, random rule.BotView) rule.Command {
	mind := r.Referee.BotView(r.State(), r.View(rule.GM).Wanted)
	mind.Rand = random.Rand
	c := r.Referee.System.Bot.Move(mind)
	if c.Action == "" || mind.Rand.IntN(2) == 0 {
		c = bot.Random{}.Move(mind)
	}
	c.Seat = mind.Seat
	return c
}

// hasEffect reports whether a program has modified a roll, set a condition, changed a value or spoken.
func hasEffect(r *run.Run, p rule.Program) bool {
	for _, e := range r.Journal {
		spoken := strings.Contains(p.Script, `"`+e.Text+`"`) || strings.HasPrefix(e.Text, p.Name+": ")
		if strings.HasPrefix(e.Rule, "programs/") || strings.HasPrefix(e.Text, p.Name+" rolls") || spoken {
			return true
		}
		for _, roll := range e.Rolls {
			if slices.ContainsFunc(roll.Sum, func(t rule.Term) bool { return t.Label == p.Name }) {
				return true
			}
		}
	}
	return false
}

var (
	example = regexp.MustCompile("(?s)```js\n(.*?)```")
	heading = regexp.MustCompile(`^// (\w+), (\w+)\. Test shows: (.+)`)
)

func examples(t *testing.T, path string) (scripts []string) {
	page, err := os.ReadFile(path)
	for _, match := range example.FindAllStringSubmatch(string(page), -1) {
		scripts = append(scripts, match[1])
	}
	if len(scripts) == 0 {
		t.Fatalf("%s has no examples: %v", path, err)
	}
	return scripts
}

func TestTheManualsExamples(t *testing.T) {
	for _, source := range examples(t, "../docs/programs.md") {
		says := heading.FindStringSubmatch(source)
		sample := content.Sample{Program: rule.Program{Name: "Example", Script: source}, ForHacker: says[2] == "hacker"}
		if steps := tried(t, systems.All.Find(strings.ToLower(says[1])), sample); !strings.Contains(steps, says[3]) {
			t.Errorf("%s\ngave %s", source, steps)
		}
	}
	for _, source := range examples(t, "programs/rules.md") {
		for _, sys := range systems.All {
			if tried(t, sys, content.Sample{Program: rule.Program{Name: "Example", Script: source}}) == "[]" {
				t.Errorf("%s\ndid nothing in %s", source, sys.Name)
			}
		}
	}
}

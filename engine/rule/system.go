package rule

import (
	"math/rand/v2"
	"strconv"

	"hackdeck/engine/sheet"
)

// System is a set of hacking rules: all that the shared engine knows of it.
type System struct {
	ID, Name  string
	Tagline   string // what play is like, in a line
	PlaysWith string // the game that it is meant for
	Origin    string // where its rules were first published, for credit

	MaxHackers int
	// SecuritySeat says that the defender knows less than the GM, so that a player can take that seat.
	SecuritySeat bool
	Switches     []sheet.Option // the house rules that a scenario can turn on
	Rolls        []sheet.Option // every Roll.ID that is not Minor, which custom programs go by

	// Quick is the quick start's fields, and QuickStart makes a scenario, without IDs, of any values that they take.
	Quick      []Param
	QuickStart func(values Command) *Scenario

	// NewHacker and NewTarget return stats that can be played as they are, and NewGame an empty game to decode into.
	NewHacker, NewTarget func() sheet.Describer
	NewGame              func() Game

	// Objectives lists what hackers can achieve against a scenario's target, the likeliest goal first. An ID must go on
	// meaning the same thing as the target is edited. It must cope with an unfinished draft.
	Objectives func(*Scenario) []sheet.Option
	// Unwinnable says why the scenario's hackers could never reach its goal, or returns "". The editor shows it as a
	// warning, and a run tells the GM as it starts. It is optional, and must cope with an unfinished draft.
	Unwinnable func(*Scenario) string
	// Exits are the objectives that are met by leaving. Their loot is won only once the goal is reached.
	Exits []string
	// Start sets up a valid scenario. The game shares no memory with it.
	Start func(Setup) Game
	// Time writes a Status.Clock as time spent: "14 seconds". It returns "" where the system keeps none.
	Time func(clock int) string
	// FinalAction is the ID of a GM's action that settles what a run owes at its end. If it is on offer when the table
	// ends a run, it is taken first.
	FinalAction string
	// DowntimeAction is the ID of a hacker's action that begins the time between jobs, if the system has rules for it.
	// It must be on offer as a quick start begins.
	DowntimeAction string
	// SkillDice is how allies roll, and anybody whom the GM asks for a roll. Without it they roll 3d6 against the skill.
	SkillDice func(*Scenario) SkillDice

	Bot     Bot
	Tactics string // how the bot plays the hacker, in a sentence or two

	// Kinds are the kinds of target that Generate can make.
	Kinds []sheet.Option
	// Generate makes a named scenario, without IDs, with a briefing and loot, for the given hacker. Level runs from 0,
	// a walkover for a novice, to MaxLevel, hopeless for a master, in steps fine enough to tune by. Given the same
	// random numbers, only the difficulty varies with it.
	Generate func(kind string, hacker Character, level int, rng *rand.Rand) *Scenario

	// HackerFrom and TargetFrom make stats from a character file's traits. Either may be nil.
	HackerFrom, TargetFrom func(Traits) sheet.Describer
}

// MaxLevel is the hardest level that Generate is asked for.
const MaxLevel = 100

// Traits are what a character file says that matters to a hack. One that the file lacks is 0.
type Traits struct {
	IQ, DX, HP, TL                 int
	Hacking, Programming, Security int
}

// Systems is the systems that a program knows.
type Systems []*System

// Find returns the system with an ID, or nil.
func (all Systems) Find(id string) *System {
	for _, sys := range all {
		if sys.ID == id {
			return sys
		}
	}
	return nil
}

// QuickScenario is the quick start for some values of its fields. Those left out take their defaults.
func (sys *System) QuickScenario(values Args) (*Scenario, error) {
	c, err := Action{Params: sys.Quick}.Command(values)
	if err != nil {
		return nil, err
	}
	sc := sys.QuickStart(c)
	sc.System = sys.ID
	return sc, nil
}

// Setup is what a game starts from.
type Setup struct {
	*Scenario
	// Marks are what earlier runs left. The scenario may have been edited since, so ignore any that no longer fit.
	Marks []Mark
	// Usable says, by Program.Code, which scripts define onUse.
	Usable map[string]bool
}

// Load turns a holder's programs into what a game keeps of them. Their IDs start with holder, which must be unique.
func (s Setup) Load(holder string, programs []Program) []Custom {
	var customs []Custom
	for i, p := range programs {
		code := p.Code()
		customs = append(customs, Custom{
			ID: holder + "-" + strconv.Itoa(i), Name: p.Name, Rating: p.Rating, Code: code, Usable: s.Usable[code],
		})
	}
	return customs
}

// Bot plays the hackers in a simulation, and the defence in one and at the table. It keeps no memory of its own.
// It is called some 100,000 times for an estimate, so it should reason from the game's fields, not from Actions
// or the odds.
type Bot interface {
	// Move is the seat's command when it is its turn: one that Actions offers, with every argument whose default is
	// not zero. A hacker gives up by returning no Action. The defender always has a move.
	Move(BotView) Command
	// Choose answers a choice with the option's place, or a number with the number. BotView.Game is in mid-action.
	Choose(BotView, *Ask) int
}

// BotView is all that a bot may go by.
type BotView struct {
	Game   Game // as its seat sees it
	Seat   Seat
	Goal   Goal     // for a hacker
	Met    []string // for a hacker, the goal's objectives that hold now
	Rounds int      // for a hacker, the rounds counted against the goal's limit
	Rand   *rand.Rand
}

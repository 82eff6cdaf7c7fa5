package crack

import (
	"math"
	"math/rand/v2"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// kind is a sort of target: its usual defences, and the words for its story.
type kind struct {
	sheet.Option
	usual   Target
	machine string
	owners  []string
	prizes  []rule.Loot
}

var kinds = []kind{
	{
		Option: sheet.Option{ID: "pc", Label: "Personal computer", Detail: "Little to stop you but the clock."},
		usual:  Target{Security: 1, Firewalls: []int{1}}, machine: "laptop",
		owners: []string{"Councillor Prewitt", "Dr Oyelaran", "Canon Haverill", "Judge Marchetti", "Coach Dunphy"},
		prizes: []rule.Loot{
			{Name: "Unsent letters", Text: "Eleven drafts of one confession, each naming fewer people than the last."},
			{Name: "Holiday photographs", Text: "The same stranger stands at the edge of every one."},
			{Name: "Private appointments", Text: "Every second Thursday is marked with a room number and a sum of money."},
		},
	},
	{
		Option: sheet.Option{ID: "office", Label: "Office server", Detail: "A router, and a Trace."},
		usual:  Target{Security: 3, Firewalls: []int{2}, Trace: true}, machine: "server",
		owners: []string{"Tolliver Freight", "Greywater Lettings", "Ashgrove Funerals", "Pike Street Clinic", "Lantern Cabs"},
		prizes: []rule.Loot{
			{Name: "Payroll records", Text: "Three of the night staff have been dead for years, and had a rise in March."},
			{Name: "Delivery notes", Text: "One crate a week goes to an address that was demolished."},
			{Name: "Door logs", Text: "A card that was never issued opens the basement at 03:10."},
		},
	},
	{
		Option: sheet.Option{ID: "corporate", Label: "Corporate data centre", Detail: "Patched, watched and encrypted."},
		usual:  Target{Security: 5, Firewalls: []int{2}, Trace: true, Updated: true, Encryption: 1}, machine: "data centre",
		owners: []string{"Halcyon Mutual", "Verity Biologics", "Northlight Energy", "Castellan Holdings"},
		prizes: []rule.Loot{
			{Name: "Trial results", Text: "The published paper leaves out a fourth group, and what became of it."},
			{Name: "Board minutes", Text: "The accident was item six, a week before it happened."},
			{Name: "Client accounts", Text: "Both sides of the dispute pay into the same one."},
		},
	},
	{
		Option: sheet.Option{ID: "government", Label: "Government supercomputer", Detail: "The deepest security there is."},
		usual:  Target{Security: 7, Firewalls: []int{3}, Trace: true, Updated: true}, machine: "supercomputer",
		owners: []string{"The Census Office", "Coastal Command", "The Weather Bureau", "Section Nineteen"},
		prizes: []rule.Loot{
			{Name: "Watch lists", Text: "Everyone in the party is on one, except one of you."},
			{Name: "Satellite pictures", Text: "The lake is there on Monday and Wednesday, but not on Tuesday."},
			{Name: "Evacuation plans", Text: "They are for this town, and they are dated next Friday."},
		},
	},
}

var deadlines = []string{
	"The passwords change at midnight.", "The line is borrowed, and its owner is on the way home.",
	"The night’s backup will lock everyone out.", "The van cannot stay parked there for long.",
}

func kindOptions() []sheet.Option {
	options := make([]sheet.Option, len(kinds))
	for i, k := range kinds {
		options[i] = k.Option
	}
	return options
}

func generate(id string, hacker rule.Character, level int, rng *rand.Rand) *rule.Scenario {
	k := kinds[0]
	for _, other := range kinds {
		if other.ID == id {
			k = other
		}
	}
	owner, prize := k.owners[rng.IntN(len(k.owners))], k.prizes[rng.IntN(len(k.prizes))]
	name, wanted := owner+"’s "+k.machine, strings.ToLower(prize.Name)

	target, goal := k.fit(hacker.Stats.(*Hacker).Traits, 1-float64(level)/rule.MaxLevel)
	goal.Text, goal.Objectives = "copy the "+wanted, []string{objectiveData}
	briefing := name + " holds the " + wanted + " that you need. " + deadlines[rng.IntN(len(deadlines))]
	if goal.Untraced {
		briefing += " Nobody must learn who took them."
	}
	return &rule.Scenario{
		System: "crack", Name: name, Briefing: briefing, Goal: goal, Loot: []rule.Loot{prize},
		Hackers: []rule.Character{hacker}, Target: rule.Character{Name: name, Stats: &target},
	}
}

// fit finds the defences and the goal, as near to the kind's usual ones as will do, that give a hacker who keeps
// Cracking a wanted chance. Given time anyone who can make progress gets in, so the goal's terms do much of the work.
func (k kind) fit(traits Traits, want float64) (target Target, goal rule.Goal) {
	const (
		usualActions = 5
		maxActions   = 8
		strayCost    = 0.004 // the chance worth giving up to stay one step nearer to the usual
	)
	stray := func(a, b int) float64 { return strayCost * math.Abs(float64(a-b)) }
	skill, best := traits.Intelligence+traits.Computers, math.Inf(1)
	for _, encryption := range []int{k.usual.Encryption, 0}[:1+min(k.usual.Encryption, 1)] {
		g := Game{Crew: []Cracker{{Traits: traits}}, Trace: k.usual.Trace, Encryption: Track{Rating: encryption}}
		reading := g.outlook(Decrypt, DecryptLevel)
		for firewall := range 5 {
			for security := 1; security <= min(k.usual.Security+2*skill, 40); security++ {
				g.Security.Rating = firewall
				entering := g.outlook(Crack, security)
				strayed := stray(security, k.usual.Security) + 2*stray(firewall, k.usual.Firewalls[0]) + 9*stray(encryption, k.usual.Encryption)
				for actions := 1; actions <= maxActions; actions++ {
					for _, untraced := range [...]bool{k.usual.Trace, false} {
						in, cost := &entering.Within, strayed+stray(actions, usualActions)
						if untraced {
							in = &entering.Untraced
						} else if k.usual.Trace {
							cost += 6 * strayCost
						}
						chance := in[actions-1]
						if encryption > 0 {
							chance = bothWithin(in, &reading.Within, actions)
						}
						if cost += math.Abs(chance - want); cost < best {
							best, target, goal = cost, k.usual, rule.Goal{Limit: actions, Untraced: untraced}
							target.Security, target.Firewalls, target.Encryption = security, firewalls(firewall), encryption
						}
					}
				}
			}
		}
	}
	return target, goal
}

// bothWithin is the chance of finishing one task and then another in so many rolls between them.
func bothWithin(first, second *[Horizon]float64, rolls int) float64 {
	var chance, earlier float64
	for spent := 1; spent < rolls; spent++ {
		chance += (first[spent-1] - earlier) * second[rolls-spent-1]
		earlier = first[spent-1]
	}
	return chance
}

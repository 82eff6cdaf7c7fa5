package intrusion

import (
	"cmp"
	"slices"
	"strings"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const (
	restoreUsers  = "restore"
	redirectPorts = "port"
	cutComms      = "comms"
	allAtOnce     = "all"
	counterScan   = "counterscan"
	shutDown      = "shutdown"
	holdBack      = "watch"
)

// Contested are the countermeasures that lead to a contest. The last is no use against someone at the keyboard.
var Contested = []sheet.Option{
	{ID: restoreUsers, Label: "Restore User Table"},
	{ID: redirectPorts, Label: "Port Redirection"},
	{ID: cutComms, Label: "Communications Shutdown"},
}

// Defences are the hacker's answers to them.
var Defences = []sheet.Option{
	{ID: string(WormDrill), Label: "Crack Worm"},
	{ID: string(DDOSDrill), Label: "DDOS"},
	{ID: string(StackDrill), Label: "Stack Corruption"},
}

var uncontested = []sheet.Option{
	{ID: counterScan, Label: "Counter-scan", Detail: "Scan their rig, at +3"},
	{ID: shutDown, Label: "Total Shutdown", Detail: "Always works, but the system goes down"},
	{ID: holdBack, Label: "Hold back", Detail: "Let the action go ahead"},
	{ID: allAtOnce, Label: "Every countermeasure", Detail: "All at once"},
}

// What the GM picks from. The last of each is only for three Guardians against a scan.
var (
	allCountermeasures      = slices.Concat(Contested, uncontested)
	keyboardCountermeasures = slices.Concat(Contested[:2], uncontested)
)

// CardName is the name of a countermeasure or a defence.
func CardName(id string) string {
	return cmp.Or(sheet.Label(Defences, id), sheet.Label(allCountermeasures, id))
}

// defenceCards is Defences, each with how it fares against the countermeasures it may meet, and any drill for it.
func (g *Game) defenceCards(p *rule.Play, counters []sheet.Option, holder *Intruder) []sheet.Option {
	if p.Quiet {
		return Defences
	}
	cards := slices.Clone(Defences)
	for j := range cards {
		var parts []string
		for i := range counters {
			if matchup := g.matchup(i, j); matchup != 0 {
				parts = append(parts, rule.Signed(matchup)+" on "+ShortNames[i])
			}
		}
		if drill := holder.drill(Kind(cards[j].ID)); drill.Value > 0 {
			parts = append(parts, rule.Signed(drill.Value)+" for the drill")
		}
		cards[j].Detail = strings.Join(parts, "\n")
	}
	return cards
}

// edge words a matchup for whoever rolls with it.
func edge(matchup int, intruder string) string {
	if matchup == 0 {
		return "an even match"
	}
	return rule.Signed(matchup) + " for " + intruder
}

// ShortNames are the names of Contested where there is little room.
var ShortNames = [...]string{"Restore", "Port", "Comms"}

// Showdown is two secret choices turned over, as the journal asks the board to draw them.
type Showdown struct {
	Countermeasure, Defence string
	Row                     string // the contested countermeasure that counted, if any
	Printed                 bool   // the matchups are those of the house rule
	Reversed                bool   // the countermeasure is the hacker's, against a counter-scan
}

// FaceDown is a Showdown before the cards are turned over.
func (g *Game) FaceDown() Showdown { return Showdown{Printed: g.has(printedMatchups)} }

func (g *Game) reveal(countermeasure, defence, row string) Showdown {
	s := g.FaceDown()
	s.Countermeasure, s.Defence, s.Row = countermeasure, defence, row
	return s
}

func (s Showdown) figure() []string {
	return []string{"showdown", s.Countermeasure, s.Defence, s.Row, sheet.On(s.Printed), sheet.On(s.Reversed)}
}

// ShowdownIn reads a journal entry's figure.
func ShowdownIn(figure []string) (s Showdown, ok bool) {
	if len(figure) != 6 || sheet.Index(allCountermeasures, figure[1]) < 0 || sheet.Index(Defences, figure[2]) < 0 {
		return s, false
	}
	return Showdown{figure[1], figure[2], figure[3], figure[4] != "", figure[5] != ""}, true
}

// Matchup is the intruder's modifier for a place in Contested and one in Defences.
func (s Showdown) Matchup(countermeasure, defence int) int {
	table := [3][3]int{
		{+3, -3, 0},
		{0, +3, -3},
		{-3, 0, +3},
	}
	if s.Printed {
		table[0] = [3]int{-3, +3, 0}
	}
	return table[countermeasure][defence]
}

func (g *Game) matchup(countermeasure, defence int) int {
	return g.FaceDown().Matchup(countermeasure, defence)
}

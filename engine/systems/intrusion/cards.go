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
	{ID: restoreUsers, Label: "Reset the accounts"},
	{ID: redirectPorts, Label: "Redirect the ports"},
	{ID: cutComms, Label: "Cut the radio"},
}

// tactics words each of Contested: as what security does, and as what a defence beats.
var tactics = [...]struct{ deed, noun string }{
	{"resets the accounts", "a reset"},
	{"redirects the ports", "a port redirect"},
	{"cuts the radio", "a radio cut"},
}

// Defences are the hacker's answers to them.
var Defences = []sheet.Option{
	{ID: string(WormDrill), Label: "Crack Worm"},
	{ID: string(DDOSDrill), Label: "DDOS"},
	{ID: string(StackDrill), Label: "Stack Corruption"},
}

var uncontested = []sheet.Option{
	{ID: counterScan, Label: "Counter-scan", Detail: "Go after their rig, at +3"},
	{ID: shutDown, Label: "Total Shutdown", Detail: "Expels them, but it goes down"},
	{ID: holdBack, Label: "Hold back", Detail: "Let them carry on"},
	{ID: allAtOnce, Label: "Every countermeasure", Detail: "All at once, so the best one counts"},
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
		cards[j].Detail = record(len(counters), func(i int) (string, int) { return tactics[i].noun, g.matchup(i, j) })
		if drill := holder.drill(Kind(cards[j].ID)); drill.Value > 0 {
			cards[j].Detail += " · " + rule.Signed(drill.Value) + " for your drill"
		}
	}
	return cards
}

// counterCards is some countermeasures, of which the first few are contested, with how each of those fares.
func (g *Game) counterCards(p *rule.Play, options []sheet.Option, contested int) []sheet.Option {
	if p.Quiet {
		return options
	}
	cards := slices.Clone(options)
	for i := range contested {
		cards[i].Detail = record(len(Defences), func(j int) (string, int) { return Defences[j].Label, -g.matchup(i, j) })
	}
	return cards
}

// record says what a card beats and what beats it, among so many opponents: "Beats a reset · loses to a radio cut".
func record(opponents int, against func(int) (name string, edge int)) string {
	var beats, losesTo []string
	for i := range opponents {
		if name, edge := against(i); edge > 0 {
			beats = append(beats, name)
		} else if edge < 0 {
			losesTo = append(losesTo, name)
		}
	}
	list := func(names []string) string { return cmp.Or(strings.Join(names, " and "), "nothing") }
	return "Beats " + list(beats) + " · loses to " + list(losesTo)
}

// clash tells how two cards meet. One side does the deed, and the other, whose matchup it is, has the defence.
func clash(side, deed, other, defence string, matchup int) string {
	card := CardName(defence)
	switch {
	case matchup > 0:
		return side + " " + deed + ", but " + card + " beats that: " + rule.Signed(matchup) + " for " + other + "."
	case matchup < 0:
		return side + " " + deed + ", which beats " + card + ": " + rule.Signed(matchup) + " for " + other + "."
	}
	return side + " " + deed + " against " + card + ": an even match."
}

// Showdown is two secret choices turned over, as the journal asks the board to draw them.
type Showdown struct {
	Countermeasure, Defence string
	Row                     string // the contested countermeasure that counted, if any
	Printed                 bool   // the matchups are those of the house rule
	Reversed                bool   // the countermeasure is the hacker's, against a counter-scan
}

func (g *Game) reveal(countermeasure, defence, row string) Showdown {
	return Showdown{Countermeasure: countermeasure, Defence: defence, Row: row, Printed: g.has(printedMatchups)}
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

// Verdict says how the cards came out. Above 0 the lead is the hacker's, and below 0 security's.
func (s Showdown) Verdict() (words string, lead int) {
	row := sheet.Index(Contested, s.Row)
	switch {
	case s.Countermeasure == shutDown:
		return "No defence can stop that", -1
	case row < 0:
		return "No contest", 0
	}
	edge, whose := matchups(s.Printed)[row][sheet.Index(Defences, s.Defence)], "The hacker"
	if lead = edge; s.Reversed {
		lead, whose = -edge, "Security"
	}
	if edge == 0 {
		return "An even match", 0
	}
	return whose + " fights at " + rule.Signed(edge), lead
}

// matchups is the intruder's modifier, by a place in Contested and then one in Defences.
func matchups(printed bool) [3][3]int {
	table := [3][3]int{
		{+3, -3, 0},
		{0, +3, -3},
		{-3, 0, +3},
	}
	if printed {
		table[0] = [3]int{-3, +3, 0}
	}
	return table
}

func (g *Game) matchup(countermeasure, defence int) int {
	return matchups(g.has(printedMatchups))[countermeasure][defence]
}

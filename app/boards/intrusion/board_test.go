package intrusion_test

import (
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/boards/intrusion"
	"hackdeck/content"
	rules "hackdeck/engine/systems/intrusion"
)

func TestARungOffersWhatItsLevelAllows(t *testing.T) {
	p := apptest.Open(t, "#/quick/intrusion").Tap("Start").Lacks("Logical corruption")
	p.Tap("Administrator").Sees("Logical corruption").Sees("Needs Administrator access").Lacks("Database crack")
}

func TestALayerSwitchesToItsSystemOrDescribesIt(t *testing.T) {
	p := apptest.Open(t, "#/scenario/intrusion-glass-orchard").Tap("Play here")
	p.Tap("Staff firewall").Sees("Tamsin switches to Greenhouse (line 2)").Sees("Encryption 2")
	p.Tap("Gene bank").Sees("Guardian 6, Programming 12").Sees("no contact")
}

func TestAFigureFromADamagedJournalIsLeftOut(t *testing.T) {
	for _, figure := range [][]string{nil, {"showdown"}, {"showdown", "<b>", "worm", "", "", ""}} {
		if intrusion.Board.Figure(figure) != nil {
			t.Errorf("%q is drawn", figure)
		}
	}
}

func TestTheBoardSaysWhoseLadderItShows(t *testing.T) {
	p := apptest.Play(t, content.Scenarios(rules.System)[3], realDice)
	p.Sees("Ines is here").Sees("Bram: Denied on Barrier controls").Lacks("you are here")
	p.Act("scan").Answer(5, 18).Sees("Bram is here").Sees("Ines: Denied on Barrier controls, 2 vulnerabilities, has acted")
	p.Tap("Watchtower").Sees("Bram switches to Watchtower")
}

func TestTheLadderStaysWithAHackerWhoActsOutOfTurn(t *testing.T) {
	sc := content.Scenarios(rules.System)[3]
	sc.Target.Stats.(*rules.Target).Order = rules.AskTheGM
	p := apptest.Play(t, sc, realDice).Tap("Bram").Sees("Bram is here")
	p.Act("scan").Answer(5, 3).Sees("Which countermeasure?").Sees("Bram is here")
	p.Tap("Hold back").Sees("Bram is here").Tap("DDOS").Sees("Ines is here")
}

package join_test

import (
	"slices"
	"testing"

	"golang.org/x/net/html"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/systems"
)

// viewBudget is the most that a view of a bundled scenario may take on the wire, in bytes.
const viewBudget = 8000

func TestAViewOfABundledScenarioIsSmallOnTheWire(t *testing.T) {
	for _, sys := range systems.All {
		for _, sc := range slices.Concat(content.Scenarios(sys), content.Campaign(sys)) {
			t.Run(sc.ID, func(t *testing.T) {
				t.Parallel()
				gm := goLive(t, "#/scenario/"+sc.ID, "Play here")
				player := sit(gm, "players")
				if sys.SecuritySeat {
					sit(gm, "security")
				}
				before := player.Text()
				for turn := 0; turn < 40 && playOn(gm, turn); turn++ {
					gm.Settle()
				}
				if player.Text() == before {
					t.Fatal("the player saw nothing happen")
				}
				if t.Log(gm.LargestPacket(), "bytes"); gm.LargestPacket() > viewBudget {
					t.Errorf("a message took %d bytes, over the budget of %d", gm.LargestPacket(), viewBudget)
				}
			})
		}
	}
}

// playOn closes a reveal, or taps one of the answers or actions on offer. It reports whether there was any.
func playOn(p *apptest.Phone, turn int) bool {
	for _, controls := range [][]*html.Node{p.Named("Continue"), p.All("data-answer"), p.All("data-action")} {
		controls = slices.DeleteFunc(controls, func(n *html.Node) bool {
			_, disabled := apptest.Attr(n, "disabled")
			return disabled
		})
		if len(controls) > 0 {
			p.TapOn(controls[turn%len(controls)])
			return true
		}
	}
	return false
}

package ruletest

import (
	"encoding/json"
	"testing"

	"hackdeck/engine/bot"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/view"
)

// Settlement is what the bots report when they are asked to settle a run.
func Settlement(t testing.TB, r *run.Run) *view.Settlement {
	t.Helper()
	sc, _ := json.Marshal(r.Scenario) // plain data, as the job is
	job, _ := json.Marshal(bot.Job{Scenario: sc, From: r.Now.JSON, Pick: uint32(r.Seed)})
	var last bot.Report
	bot.Workshop{Systems: rule.Systems{r.Referee.System}, Evaluate: Sandbox(), Send: func(text string) {
		if err := json.Unmarshal([]byte(text), &last); err != nil {
			t.Fatal(err)
		}
	}}.Do(string(job))
	if last.Settlement == nil {
		t.Fatalf("the bots settled nothing: %s", last.Error)
	}
	return last.Settlement
}

// checkOneRoll settles each scenario from somewhere in its random play, and expects the run to end as the bots' did.
func (s Suite) checkOneRoll(t *testing.T) {
	const playouts = 6
	for i, sc := range s.Scenarios {
		p := s.newPlayer(t, uint64(i), reached{})
		p.start(sc, nil)
		for range 3 * i {
			p.step()
		}
		for p.file.State().InHand != nil {
			p.step()
		}
		if p.file.State().Ended != "" {
			continue
		}
		player, err := bot.PlayerFrom(p.file.Referee, *p.file.State(), 1)
		p.must("starting the bots", err)
		for number := range playouts {
			playout, result, err := player.Playout(number)
			p.must("playing out", err)
			settlement, before := &view.Settlement{Lost: playout}, p.table(p.file.Run)
			if result.Won {
				settlement = &view.Settlement{Won: playout}
			}
			p.must("one roll", p.send(rule.GM, view.Input{Kind: view.Settle, Settlement: settlement}))
			if state := p.file.State(); !state.Closed() || state.Moves != result.Moves || p.file.Referee.Won(state) != result.Won {
				p.fail("the bots' run was %+v", result)
			}
			p.must("undoing one roll", p.send(rule.GM, view.Input{Kind: view.Undo}))
			p.same("undo must take one roll back", before, p.table(p.file.Run))
		}
	}
}

package bot

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/view"
)

// Playout plays a run as Run does, and writes down its moves.
func (b *Player) Playout(number int) (*view.Playout, Result, error) {
	b.written = new(view.Playout)
	defer func() { b.written = nil }()
	result, err := b.Run(number)
	return b.written, result, err
}

func (b *Player) writeMove(c rule.Command) {
	if b.written != nil {
		b.written.Moves = append(b.written.Moves, view.Move{Command: c})
	}
}

func (b *Player) eraseMove() {
	if b.written != nil {
		b.written.Moves = b.written.Moves[:len(b.written.Moves)-1]
	}
}

func (b *Player) writeAnswer(answer rule.Answer) {
	if b.written != nil {
		move := &b.written.Moves[len(b.written.Moves)-1]
		move.Answers = append(move.Answers, answer)
	}
}

// settlement finds a run for each way in which some of an estimate's runs ended. The search starts at pick, so that two
// hacks of one door do not tell the same story.
func (w *worker) settlement(player *Player, e *Estimate, pick uint32) *view.Settlement {
	s := &view.Settlement{Chance: e.Chance()}
	for i := 0; i < e.Runs && (s.Won == nil && e.Won > 0 || s.Lost == nil && e.Won < e.Runs); i++ {
		playout, result, err := player.Playout((int(pick%Runs) + i) % e.Runs)
		w.must(err)
		if result.Won && s.Won == nil {
			s.Won = playout
		} else if !result.Won && s.Lost == nil {
			s.Lost = playout
		}
	}
	return s
}

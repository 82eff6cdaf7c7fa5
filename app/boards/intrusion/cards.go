package intrusion

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/sheet"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

var faces = map[string]kit.Icon{
	"restore":     "M4 5v5h5M4.5 10A8 8 0 114 13M12 8v4l3 2",
	"port":        "M3 17h5c5 0 4-10 9-10h4M18 4l3 3-3 3M15 17h6",
	"comms":       "M3 9a14 14 0 0118 0M7 13a8 8 0 0110 0M12 18h.1M4 21L20 3",
	"all":         "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
	"counterscan": "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l5 5",
	"shutdown":    iconPower,
	"watch":       "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM12 12h.1",
	"worm":        "M3 16c2-9 5-9 7-4s5 6 7-1c1-3 2-4 4-4",
	"ddos":        "M3 5l9 5M2 12h10M3 19l9-5M16 5h5v14h-5z",
	"stack":       "M5 20h14M5 15h14M7 11l13-2M4 4l12 2",
}

// cardsInPlay is the cards that the latest action turned over. They stay until the next one starts.
func cardsInPlay(v *view.View) g.Node {
	step := v.LastStep()
	if v.InHand != nil {
		step = v.SoFar()
	}
	for i, e := range slices.Backward(step) {
		if s, ok := intrusion.ShowdownIn(e.Figure); ok {
			// The ID is the entry's, so that the cards turn over once.
			return duel(s, h.ID("duel-"+kit.Itoa(v.Entries-len(step)+i)))
		}
	}
	return nil
}

func figure(words []string) g.Node {
	if s, ok := intrusion.ShowdownIn(words); ok {
		return duel(s, nil)
	}
	return nil
}

// duel is the two cards face up, and how they came out.
func duel(s intrusion.Showdown, id g.Node) g.Node {
	theirs, ours := s.Countermeasure, s.Defence
	if s.Reversed {
		theirs, ours = ours, theirs
	}
	verdict, lead := s.Verdict()
	return h.Div(id, h.Class("intrusion-duel"),
		card("ours", "Hacker", ours, lead), card("theirs", "Security", theirs, -lead),
		h.P(h.Class(classes("intrusion-verdict", when(lead > 0, "ours"), when(lead < 0, "theirs"))), g.Text(verdict)),
	)
}

func card(side, owner, id string, lead int) g.Node {
	return kit.Div(classes("intrusion-card", side, when(lead > 0, "wins"), when(lead < 0, "loses")), faces[id],
		h.Span(h.Class("words"), kit.Span("owner", owner), g.Text(" "), kit.Span("title", intrusion.CardName(id))))
}

// Prompt implements kit.Prompter: a secret choice is a hand of cards, with the uncontested options under it.
func (picture) Prompt(t kit.Table, p *view.Prompt) g.Node {
	if !p.Secret {
		return nil
	}
	var hand, others g.Group
	for i, o := range p.Options {
		button := h.Button(h.Type("button"), h.Class("tile"), t.Answer(i), g.If(faces[o.ID] != "", faces[o.ID]), cardWords(o))
		if i < p.Even {
			hand = append(hand, button)
		} else {
			others = append(others, button)
		}
	}
	return g.Group{kit.Div("intrusion-hand", hand), g.If(others != nil, kit.Div("intrusion-hand others", others))}
}

// cardWords is kit.Words, with the words "Beats" and "loses" picked out.
func cardWords(o sheet.Option) g.Node {
	rest, contested := strings.CutPrefix(o.Detail, "Beats")
	beats, losesTo, _ := strings.Cut(rest, "loses")
	if !contested {
		return kit.Words(o.Label, o.Detail)
	}
	return h.Span(h.Class("words"), kit.Span("title", o.Label), g.Text(" "),
		h.Span(h.Class("detail"), kit.Span("beats", "Beats"), g.Text(beats), kit.Span("loses", "loses"), g.Text(losesTo)))
}

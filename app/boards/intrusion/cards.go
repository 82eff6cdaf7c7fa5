package intrusion

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/view"
)

var faces = map[string]kit.Icon{
	"restore":     "M4 5v5h5M4.5 10A8 8 0 114 13M12 8v4l3 2",
	"port":        "M3 17h5c5 0 4-10 9-10h4M18 4l3 3-3 3M15 17h6",
	"comms":       "M3 9a14 14 0 0118 0M7 13a8 8 0 0110 0M12 18h.1M4 21L20 3",
	"all":         "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
	"counterscan": "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l5 5",
	"shutdown":    "M12 3v9M7 6a8 8 0 1010 0",
	"watch":       "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM12 12h.1",
	"worm":        "M3 16c2-9 5-9 7-4s5 6 7-1c1-3 2-4 4-4",
	"ddos":        "M3 5l9 5M2 12h10M3 19l9-5M16 5h5v14h-5z",
	"stack":       "M5 20h14M5 15h14M7 11l13-2M4 4l12 2",
}

var columns = [...]string{"Worm", "DDOS", "Stack"}

// cardsInPlay is the cards face down while a secret choice is open, and face up for the rest of that action.
func cardsInPlay(t kit.Table) g.Node {
	if prompt := t.View().Prompt; prompt != nil && prompt.Secret {
		cards := gameOf(t).FaceDown()
		cards.Reversed = prompt.ID == "probe" || prompt.ID == "guard"
		return showdown(cards)
	}
	for _, e := range slices.Backward(t.View().LastStep()) {
		if cards := figure(e.Figure); cards != nil {
			return cards
		}
	}
	return nil
}

func figure(words []string) g.Node {
	if s, ok := intrusion.ShowdownIn(words); ok {
		return showdown(s)
	}
	return nil
}

// showdown is the two cards beside the grid, with the square where they meet marked.
func showdown(s intrusion.Showdown) g.Node {
	head := g.Group{h.Td()}
	for _, name := range columns {
		head = append(head, h.Th(g.Attr("scope", "col"), g.Text(name)))
	}
	var rows g.Group
	for i, counter := range intrusion.Contested {
		cells := g.Group{h.Th(g.Attr("scope", "row"), g.Text(intrusion.ShortNames[i]))}
		for j, defence := range intrusion.Defences {
			var mark g.Node
			switch across, down := counter.ID == s.Row, defence.ID == s.Defence && s.Row != ""; {
			case across && down:
				mark = h.Aria("current", "true")
			case across || down:
				mark = h.Class("lit")
			}
			cells = append(cells, h.Td(mark, g.Text(rule.Signed(s.Matchup(i, j)))))
		}
		rows = append(rows, h.Tr(cells))
	}
	system, hacker := s.Countermeasure, s.Defence
	if s.Reversed {
		system, hacker = hacker, system
	}
	return kit.Div("intrusion-showdown", card("theirs", "System", system), card("ours", "Hacker", hacker),
		h.Table(h.Aria("label", "The intruder’s modifier in each matchup"), h.THead(h.Tr(head)), h.TBody(rows)))
}

// card is a choice, or the back of one that is still secret.
func card(class, owner, id string) g.Node {
	if id == "" {
		return kit.Div("intrusion-card down "+class, kit.Span("detail", owner), kit.Span("big", "?"))
	}
	return kit.Div("intrusion-card up "+class, kit.Span("detail", owner), faces[id], kit.Span("title", intrusion.CardName(id)))
}

// Prompt implements kit.Prompter: a secret choice is a hand of cards, with the uncontested options under it.
func (picture) Prompt(t kit.Table, p *view.Prompt) g.Node {
	if !p.Secret {
		return nil
	}
	var hand, others g.Group
	for i, o := range p.Options {
		if i < p.Even {
			hand = append(hand, h.Button(h.Type("button"), h.Class("intrusion-card"), t.Answer(i), faces[o.ID], kit.Words(o.Label, o.Detail)))
		} else {
			others = append(others, h.Button(h.Type("button"), h.Class("tile"), t.Answer(i), faces[o.ID], kit.Words(o.Label, o.Detail)))
		}
	}
	return g.Group{kit.Div("intrusion-hand", hand), g.If(others != nil, kit.Div("intrusion-others", others))}
}

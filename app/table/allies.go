package table

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// showAllies lists the allies, each with their roll to help.
func (t *Table) showAllies() {
	t.env.Show("Allies", func() g.Node {
		allies := t.view.Story.Allies
		var rows g.Group
		for i, ally := range allies {
			help := g.Node(kit.Div("tile", kit.Words(ally.Name, "Can help between actions")))
			if a, offered := rule.FindAction(t.view.Actions, skill.Help, skill.SeatID(rule.Ally+rule.Seat(i))); offered {
				help = t.actionButton(t.weigh(a, nil), true)
			}
			rows = append(rows, kit.Div("ally-row", help, kit.Chip("Change", func() { t.showAlly(ally) }, h.Aria("label", "Change "+ally.Name))))
		}
		fresh := view.Ally{Level: skill.Typical(t.view.SkillDice)}
		return kit.Stack(
			kit.Note("Anybody who is not hacking can help. A success gives +1 on a hacker’s next action, and a failure −1. At a live table each ally is a seat."),
			rows,
			g.If(len(allies) < view.MaxAllies, kit.Button("Add an ally", func() { t.showAlly(fresh) })),
		)
	})
}

// showAlly edits an ally, who is new if they have no ID.
func (t *Table) showAlly(ally view.Ally) {
	form, known := kit.Form{ID: "ally-", Draft: true}, ally.ID != ""
	if !known {
		ally.ID = format.NewID()
	}
	same := func(other view.Ally) bool { return other.ID == ally.ID }
	keep := func() {
		allies := slices.Clone(t.view.Story.Allies)
		if i := slices.IndexFunc(allies, same); i >= 0 {
			allies[i] = ally
		} else {
			allies = append(allies, ally)
		}
		t.sendAndClose(view.Input{Kind: view.SetAllies, Allies: allies})
	}
	remove := func() {
		t.sendAndClose(view.Input{Kind: view.SetAllies, Allies: slices.DeleteFunc(slices.Clone(t.view.Story.Allies), same)})
	}
	t.env.Show("An ally", func() g.Node {
		return kit.Stack(
			form.View(sheet.Of(&ally)),
			g.If(known, kit.Tap("button quiet danger", remove, kit.Once(), g.Text("Remove this ally"))),
			kit.Dock(kit.Primary("Save", keep, kit.Once(), g.If(!form.Valid(), h.Disabled()))),
		)
	})
}

// offers is the help that allies have offered, for the GM to accept with a tap.
func (t *Table) offers() g.Node {
	if !t.isGM() || t.view.Tally.Closed {
		return nil
	}
	var cards g.Group
	for i, ally := range t.view.Story.Allies {
		if ally.Offer == (view.Offer{}) {
			continue
		}
		seat := rule.Ally + rule.Seat(i)
		m := move{Action: rule.Action{Why: "After this action."}}
		if a, offered := rule.FindAction(t.view.Actions, skill.Help, skill.SeatID(seat)); offered {
			if m = t.weigh(a, ally.Offer.Args()); m.Why == "" && m.err != nil {
				m.Why = "One ally helps with each action."
			}
		}
		prospect := m.Why
		if m.showsOdds() {
			prospect = kit.Percent(m.Chance)
		}
		cards = append(cards, kit.Div("offer",
			kit.Words(ally.Name+" offers: "+ally.Offer.What, kit.Dotted("Skill "+kit.Itoa(ally.Offer.Level), "for "+t.view.Name(ally.Offer.For), prospect)),
			kit.Chip("Accept", func() { t.confirm(m) }, kit.Once(), g.Attr("data-set"), g.If(m.Why != "", h.Disabled())),
			kit.IconButton("Decline", kit.IconClose, func() { t.send(view.Input{Kind: view.OfferHelp, Number: int(seat)}) }, kit.Once()),
		))
	}
	return g.If(cards != nil, h.Div(h.Class("stack"), h.Role("status"), cards))
}

// allyDock is the dock of an ally's own phone, while they are not asked to roll.
func (t *Table) allyDock(ally *view.Ally) g.Node {
	v := t.view
	head := t.whoseMove(v.Name(v.Wanted) + "’s move")
	if ally.Offer == (view.Offer{}) {
		return g.Group{head, kit.Primary("Offer help", func() { t.showOffer(ally) })}
	}
	return g.Group{head,
		h.P(h.Class("question"), g.Text("The GM has your offer: "+ally.Offer.What)),
		kit.Button("Take it back", func() { t.send(view.Input{Kind: view.OfferHelp, Number: int(v.Own)}) }, kit.Once()),
	}
}

func (t *Table) showOffer(ally *view.Ally) {
	form := kit.Form{ID: "offer-", Draft: true}
	offer := view.Offer{What: ally.Skill, Level: ally.Level, For: rule.Hacker}
	if wanted := t.view.Wanted; wanted.IsHacker() && !wanted.IsAlly() {
		offer.For = wanted
	}
	send := func() { t.sendAndClose(view.Input{Kind: view.OfferHelp, Number: int(t.view.Own), Offer: offer}) }
	t.env.Show("Your help", func() g.Node {
		s := sheet.Of(&offer)
		if hackers := t.hackers(); len(hackers) > 1 {
			seatField(s, "for", "Who you help", &offer.For, hackers)
		}
		return kit.Stack(
			form.View(s),
			kit.Note("If the GM accepts, you roll. A success gives +1 on their next action, and a failure −1."),
			kit.Dock(kit.Primary("Offer", send, kit.Once(), g.If(!form.Valid(), h.Disabled()))),
		)
	})
}

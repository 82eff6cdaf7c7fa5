package table

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/skill"
	"hackdeck/engine/view"
)

// inForce lists the named modifiers, which the GM can lift, and the timed conditions that custom programs have set.
func (t *Table) inForce() g.Node {
	var items g.Group
	for place, m := range t.view.Modifiers {
		words, tone := t.view.Word(m), ModifierTone(m)
		if !t.isGM() {
			items = append(items, h.Li(kit.Tag(tone, words, g.Attr("dir", "auto"))))
			continue
		}
		if !m.For.Has(rule.Hacker) {
			words += " · secret"
		}
		remove := func() { t.send(view.Input{Kind: view.RemoveModifier, Number: place}) }
		items = append(items, h.Li(kit.Tap("chip removable "+string(tone), remove, kit.Once(), h.Aria("label", "Remove "+words),
			h.Span(h.Span(g.Attr("dir", "auto"), g.Text(words)), kit.IconClose))))
	}
	for _, words := range t.view.Programs.Conditions {
		items = append(items, h.Li(kit.Tag(kit.Warn, words, g.Attr("dir", "auto"))))
	}
	return g.If(items != nil, h.Ul(h.Class("in-force"), h.Aria("label", "Modifiers and conditions"), g.If(!t.isGM(), h.TabIndex("0")), items))
}

// ModifierTone is how a modifier bodes for the hackers.
func ModifierTone(m view.Modifier) kit.Tone {
	if m.Helps() {
		return kit.Good
	}
	return kit.Warn
}

// modifierChip is the GM's way to add a modifier.
func (t *Table) modifierChip() g.Node {
	return g.If(t.isGM(), kit.Tap("chip with-icon add-modifier", func() { t.showModifier(view.Modifier{}) }, h.Aria("label", "Add a modifier"),
		h.Span(kit.IconPlus, g.Text("Modifier"))))
}

// rollModifierChip is modifierChip for one roll of the action in hand, or of the next.
func (t *Table) rollModifierChip(r rule.Roll) g.Node {
	m := view.Modifier{On: r.By, Lasts: view.OneRoll, Roll: r.Key}
	if r.By.IsAlly() {
		m.On = view.Crew
	}
	return g.If(t.isGM() && r.Key != "", kit.Tap("chip with-icon", func() { t.showModifier(m) }, h.Aria("label", "Modify this roll"),
		h.Span(kit.IconPlus, g.Text("Modify"))))
}

var spans = []sheet.Option{
	{ID: string(view.Standing), Label: "Until I remove it"},
	{ID: string(view.OneRoll), Label: "For one roll"},
	{ID: string(view.OneAction), Label: "For their next action"},
}

// showModifier opens the form for a modifier, which may be partly filled in.
func (t *Table) showModifier(m view.Modifier) {
	form, secret := kit.Form{ID: "modifier-", Draft: true}, false
	add := func() {
		if m.For = rule.Everyone; secret {
			m.For = rule.GMOnly
		}
		t.sendAndClose(view.Input{Kind: view.AddModifier, Modifier: m})
	}
	t.env.Show("New modifier", func() g.Node {
		s := new(sheet.Sheet)
		s.Text("reason", "Reason", &m.Label).Explain("Such as “Under fire”.")
		s.Number("value", "Modifier", &m.Value, -view.MaxModifier, view.MaxModifier)
		if m.Roll == "" {
			seatField(s, "on", "On the rolls of", &m.On, t.modifiable())
			sheet.OneOf(s, "lasts", "It lasts", &m.Lasts, spans)
		}
		s.Flag("secret", "Keep it secret", &secret)
		return kit.Stack(form.View(s), kit.Dock(kit.Primary("Add", add, kit.Once(), g.If(!form.Valid(), h.Disabled()))))
	})
}

// modifiable lists whose rolls a modifier can be on.
func (t *Table) modifiable() []sheet.Option {
	options := []sheet.Option{{ID: skill.SeatID(view.Crew), Label: "All the hackers"}}
	if hackers := t.hackers(); len(hackers) > 1 {
		options = append(options, hackers...)
	} else {
		options[0].Label = t.view.Name(rule.Hacker)
	}
	return append(options, sheet.Option{ID: skill.SeatID(rule.Defender), Label: "The defence"})
}

func (t *Table) hackers() (options []sheet.Option) {
	for i, name := range t.view.Story.Hackers {
		options = append(options, sheet.Option{ID: skill.SeatID(rule.Hacker + rule.Seat(i)), Label: name})
	}
	return options
}

func seatField(s *sheet.Sheet, key, label string, seat *rule.Seat, options []sheet.Option) {
	s.Bind(sheet.Field{Key: key, Label: label, Kind: sheet.Choice, Options: options},
		func() string { return skill.SeatID(*seat) }, func(id string) { *seat = skill.SeatOf(id) })
}

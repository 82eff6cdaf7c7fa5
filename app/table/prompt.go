package table

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// maxKeys is the most results that get a key each. Beyond that the number is typed.
const maxKeys = 20

// numberPad is a number being typed in answer to a prompt.
type numberPad struct {
	form  kit.Form
	value int
	begun bool
}

// Answer implements kit.Table.
func (t *Table) Answer(value int) g.Node {
	return t.answer(kit.Itoa(value), func() error { return t.reply(value) })
}

func (t *Table) reply(value int) error {
	if p, _ := t.Sight().Prompt(); t.counts(p) {
		return t.file.Count(value)
	}
	return t.file.Answer(value)
}

// mayCount reports whether a count of successes can be given in place of the dice. A pool's answer is one already.
func mayCount(p run.Prompt) bool { return p.Roll.Countable && !p.Roll.Dice.Pool() }

func (t *Table) counts(p run.Prompt) bool { return t.counting && mayCount(p) }

func (t *Table) answer(name string, reply func() error) g.Node {
	if t.env.Covered() {
		return h.Disabled()
	}
	return g.Group{h.Data("answer", name), kit.Once(), kit.OnTap(func() { t.step(reply) })}
}

func answerButton(class string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class(class), g.Group(children))
}

// rollCard takes the board's place while real dice are rolled.
func (t *Table) rollCard(p run.Prompt) g.Node {
	heading := p.Roll.Name
	if p.Roll.Spare > 0 {
		heading = kit.Dotted(heading, "make it by "+kit.Itoa(p.Roll.Spare)+" or more")
	}
	return kit.Card(heading, t.terms(p.Roll.Sum), total(p.Roll, p.Partial))
}

// keypad asks what real dice showed.
func (t *Table) keypad(p run.Prompt) g.Node {
	question := "What did " + p.Roll.Dice.String() + " show?"
	if p.Roll.Dice.Pool() || t.counts(p) {
		question = "How many successes?"
	}
	pad := p
	if t.counts(p) {
		pad = run.Prompt{Ask: rule.Ask{Kind: rule.AskNumber, Max: rule.MaxCount}}
	}
	var modifier g.Node
	if p.Roll.Key != "" && !t.file.Settings.Solo {
		n := t.file.Modifier()
		modifier = kit.Chip("Modifier "+rule.Signed(n), t.showRollModifier, g.If(n != 0, g.Attr("data-set")))
	}
	return g.Group{
		whoseMove(t.nameOf(p.By)+"’s roll", modifier),
		kit.Div("line", h.P(h.Class("question"), g.Text(question)),
			g.If(mayCount(p), kit.Chip("Count successes", func() { t.counting = !t.counting }, kit.Pressed(t.counting)))),
		t.keys(pad),
		answerButton("button primary", t.answer("app", t.file.RollForMe), g.Text("Roll for me")),
	}
}

func (t *Table) showRollModifier() {
	form, n := kit.Form{ID: "roll-"}, t.file.Modifier()
	apply := func() {
		if t.step(func() error { return t.file.Modify(n) }) {
			t.env.Close()
		}
	}
	t.env.Show("Free modifier", func() g.Node {
		s := new(sheet.Sheet)
		s.Number("modifier", "Modifier", &n, -maxModifier, maxModifier).Explain("On this roll alone.")
		return kit.Stack(form.View(s), kit.Primary("Done", apply, g.If(!form.Valid(), h.Disabled())))
	})
}

// keys has a key for each likely answer, and a field for any that are left.
func (t *Table) keys(p run.Prompt) g.Node {
	low, high := p.Range()
	last := high
	switch {
	case high-low < maxKeys:
	case low == 0 && (p.Kind == rule.AskNumber && p.Default < 8 || p.Roll.Dice.Pool()):
		last = 7 // a count, which is seldom large
	default:
		return t.typed(p)
	}
	var keys g.Group
	for result := low; result <= last; result++ {
		class, title := "key", ""
		if p.Roll.Verdict != nil {
			var good bool
			if title, good = p.Roll.Verdict(result, p.Roll.Sum.Total()); good && !fallsShort(p.Roll, result) {
				class = "key good"
			}
		}
		keys = append(keys, answerButton(class, t.Answer(result), g.If(title != "", h.Title(title)), g.Text(rule.Numeral(result))))
	}
	return g.Group{kit.Div("keys keys-"+strconv.Itoa(len(keys)), keys), g.Iff(last < high, func() g.Node { return t.typed(p) })}
}

// fallsShort reports whether a roll has too little to spare to gain anything.
func fallsShort(r rule.Roll, result int) bool { return r.Spare > 0 && r.Sum.Total()-result < r.Spare }

func (t *Table) typed(p run.Prompt) g.Node {
	pad := &t.number
	low, high := p.Range()
	if !pad.begun {
		pad.value, pad.begun = min(max(p.Default, low), high), true
	}
	s := new(sheet.Sheet)
	s.Number("answer", "Number", &pad.value, low, high)
	enter := t.answer("typed", func() error { return t.reply(pad.value) })
	return kit.Div("typed", pad.form.View(s), answerButton("button", enter, g.If(!pad.form.Valid(), h.Disabled()), g.Text("Enter")))
}

// question asks for a choice or a number.
func (t *Table) question(p run.Prompt) g.Node {
	whose := t.nameOf(p.By) + "’s choice"
	switch {
	case p.Ruling():
		whose = "The GM’s ruling"
	case p.Secret:
		whose = t.nameOf(p.By) + "’s secret choice"
	}
	return g.Group{
		whoseMove(whose, g.If(p.Rule != "", kit.Chip("Rule", func() { t.showRule(p.Rule) }))),
		h.P(h.Class("question"), g.Text(p.Question)),
		t.answers(p),
	}
}

func (t *Table) answers(p run.Prompt) g.Node {
	if p.Kind == rule.AskNumber {
		return t.keys(p)
	}
	if prompter, ok := t.picture.(kit.Prompter); ok {
		if own := prompter.Prompt(t, p); own != nil {
			return own
		}
	}
	var options g.Group
	for i, o := range p.Options {
		options = append(options, answerButton("tile", t.Answer(i), kit.Words(o.Label, o.Detail)))
	}
	return options
}

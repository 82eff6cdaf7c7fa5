package table

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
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
func (t *Table) Answer(value int) g.Node { return t.answer(kit.Itoa(value), t.reply(value)) }

func (t *Table) reply(value int) view.Input {
	if t.counts(t.view.Prompt) {
		return view.Input{Kind: view.Count, Number: value}
	}
	return view.Input{Kind: view.Answer, Number: value}
}

// mayCount reports whether a count of successes can be given in place of the dice. A pool's answer is one already.
func mayCount(p *view.Prompt) bool { return p.Roll.Countable && !p.Roll.Dice.Pool() }

func (t *Table) counts(p *view.Prompt) bool { return t.counting && mayCount(p) }

func (t *Table) answer(name string, in view.Input) g.Node {
	if t.env.Covered() || t.device.Busy() {
		return h.Disabled()
	}
	return g.Group{h.Data("answer", name), kit.Once(), kit.OnTap(func() { t.send(in) })}
}

func answerButton(class string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class(class), g.Group(children))
}

// needed is the highest result that gains anything, where the roll is under a number that the viewer knows, or 0.
func needed(p *view.Prompt) int {
	low, high := p.Range()
	for n := high; n >= low && p.Roll.Under; n-- {
		if p.Result(n).Good {
			return n
		}
	}
	return 0
}

// rollLine says what is being rolled, in the words of the action's button. It opens the whole sum.
func (t *Table) rollLine(p *view.Prompt) g.Node {
	r, atMost := p.Roll, needed(p)
	needs := needsOf(r, p.Partial)
	switch total := r.Sum.Total(); {
	case !r.Under || p.Partial:
	case atMost == total:
		needs = "Against " + rule.Numeral(total) // in a contest, that number alone does not decide
	case atMost > 0:
		needs = "Needs " + rule.OrLess(atMost, total)
	default:
		needs = "No roll is good enough"
	}
	var terms []string
	for i, term := range r.Sum {
		terms = append(terms, term.Label+" "+termValue(i, term))
	}
	show := func() {
		t.env.Show(r.Name, func() g.Node { return kit.Card("", t.terms(r.Sum), total(r, atMost, p.Partial)) })
	}
	return kit.Tap("roll-line", show, h.Aria("haspopup", "dialog"), kit.Words(kit.Dotted(r.Name, needs), strings.Join(terms, ", ")), kit.IconInfo)
}

// keypad asks what real dice showed.
func (t *Table) keypad(p *view.Prompt) g.Node {
	question := "What did " + p.Roll.Dice.String() + " show?"
	if p.Roll.Dice.Pool() || t.counts(p) {
		question = "How many successes?"
	}
	pad := p
	if t.counts(p) {
		pad = &view.Prompt{Ask: rule.Ask{Kind: rule.AskNumber, Max: rule.MaxCount}}
	}
	return g.Group{
		t.whoseMove(t.view.Name(p.By)+"’s roll", t.rollModifierChip(p.Roll)),
		t.rollLine(p),
		kit.Div("line", h.P(h.Class("note dice-question"), g.Text(question)),
			g.If(mayCount(p), kit.Chip("Count successes", func() { t.counting = !t.counting }, kit.Pressed(t.counting)))),
		t.keys(pad, answerButton("button primary", t.answer("app", view.Input{Kind: view.LeaveToApp}), g.Text("Roll for me"))),
	}
}

// correction offers to take back the real dice that were entered last, and leave the action's others.
func (t *Table) correction() g.Node {
	return g.If(t.view.Can.Correct, kit.Tap("chip with-icon", t.sends(view.Correct), kit.Once(), h.Aria("label", "Correct the last roll"),
		h.Span(kit.IconUndo, g.Text("Correct"))))
}

// keys has a key for each likely answer, any other button after them, and a field for the answers that are left.
func (t *Table) keys(p *view.Prompt, other g.Node) g.Node {
	low, high := p.Range()
	last := high
	switch {
	case high-low < maxKeys:
	case low == 0 && (p.Kind == rule.AskNumber && p.Default < 8 || p.Roll.Dice.Pool()):
		last = 7 // a count, which is seldom large
	default:
		return g.Group{t.typed(p), other}
	}
	var keys g.Group
	for result := low; result <= last; result++ {
		class, meaning := "key", p.Result(result)
		if meaning.Good {
			class = "key good"
		}
		keys = append(keys, answerButton(class, t.Answer(result), g.If(meaning.Words != "", h.Title(meaning.Words)), g.Text(rule.Numeral(result))))
	}
	return g.Group{kit.Div("keys", keys, other), g.Iff(last < high, func() g.Node { return t.typed(p) })}
}

func (t *Table) typed(p *view.Prompt) g.Node {
	pad := &t.number
	low, high := p.Range()
	if !pad.begun {
		pad.value, pad.begun = min(max(p.Default, low), high), true
	}
	s := new(sheet.Sheet)
	s.Number("answer", "Number", &pad.value, low, high)
	enter := t.answer("typed", t.reply(pad.value))
	return h.Form(h.Class("typed"), pad.form.View(s), h.Button(h.Class("button"), enter, g.If(!pad.form.Valid(), h.Disabled()), g.Text("Enter")))
}

// question asks for a choice or a number.
func (t *Table) question(p *view.Prompt) g.Node {
	var words []string
	for _, o := range p.Options {
		words = append(words, o.Label)
	}
	whose := t.view.Name(p.By) + "’s choice"
	switch {
	case p.Ruling():
		whose = "The GM’s ruling"
	case p.Secret:
		whose = t.view.Name(p.By) + "’s secret choice"
	}
	return g.Group{
		t.whoseMove(whose, g.If(p.Rule != "", kit.Chip("Rule", func() { t.showRule(p.Rule) })), t.modifierChip()),
		h.P(h.Class("question"), t.explained(p.Question)),
		t.answers(p),
		t.env.Terms(t.view.System, words...),
		g.If(t.isGM() && p.By == rule.Defender, kit.Tap("button quiet", t.sends(view.LeaveToApp), kit.Once(), g.Text("Let the app choose"))),
	}
}

func (t *Table) answers(p *view.Prompt) g.Node {
	if p.Kind == rule.AskNumber {
		return t.keys(p, nil)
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

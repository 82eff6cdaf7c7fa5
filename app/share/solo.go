package share

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Honour is said wherever a solo link is made or opened.
const Honour = "A solo link keeps out spoilers. It will not stop a determined cheat."

// SoloTile is the way to send a scenario to its player.
func SoloTile(env *shell.Env, sc *rule.Scenario, modifiers ...view.Modifier) g.Node {
	const name = "Send to the hacker"
	// The name must be all of the button's text, so the line under it is drawn by the style sheet.
	words := h.Span(h.Class("words"), kit.Span("title", name), h.Span(h.Class("detail"), h.Data("says", "Link or QR code · the app plays the defence")))
	return kit.Tap("tile", func() { Solo(env, sc, modifiers...) }, g.Attr("aria-label", name), words, kit.IconNext)
}

// Solo opens the sheet that sends a scenario to its player, with any modifiers that it is to start with.
func Solo(env *shell.Env, sc *rule.Scenario, modifiers ...view.Modifier) {
	var parcel *Parcel
	marks, carried := env.Store.MarksFor(sc), true
	pack := func() bool {
		var sent []run.FiledMark
		if carried {
			sent = marks
		}
		document, err := env.Store.SoloDocument(sc, sent, modifiers...)
		if env.Failed(err) {
			return false
		}
		parcel = Pack(env, sc.Name, save.KindSolo, document)
		return true
	}
	if !pack() {
		return
	}
	form := kit.Form{ID: "solo-", Changed: func() { pack() }}

	// The player reads this sheet as they scan it, so it does not even hint at a secret mark.
	var known []string
	for _, m := range marks {
		if m.For.Has(rule.Hacker) {
			known = append(known, m.Text)
		}
	}
	env.CloseAll()
	env.Show("For the hacker", func() g.Node {
		s := new(sheet.Sheet)
		if f := s.Flag("marks", "Carry over what earlier runs left", &carried); carried {
			f.Explain(strings.Join(known, " "))
		}
		return kit.Stack(
			kit.Note("The player gets one try, from the start, in the hacker’s view, and sends you a report. Your notes are left out."),
			g.If(known != nil, form.View(s)),
			parcel.View(),
			kit.Note(Honour),
		)
	})
}

// Report opens the sheet from which a player reports a solo run to the GM.
func Report(env *shell.Env, f *save.RunFile) {
	var parcels [2]*Parcel
	for i, whole := range []bool{true, false} {
		document, err := f.Report(whole)
		if env.Failed(err) {
			return
		}
		parcels[i] = Pack(env, f.Name, save.KindReport, document)
	}
	whole, short := parcels[0], parcels[1]
	showShort := func() {
		env.Show("Short report", func() g.Node {
			return kit.Stack(kit.Note("The outcome and what lasts, without the journal. The GM cannot take the run over from it."), short.View())
		})
	}
	env.Show("Report to the GM", func() g.Node {
		return kit.Stack(
			kit.Note("It tells the GM everything, including what you were not told. You can send another at any time."),
			whole.View(),
			g.If(whole.qr == "" && short.qr != "", kit.Tile("Short report", "Fits a QR code or a chat message", showShort)),
			journalTile(env, f, rule.Hacker, "Export the journal", "As Markdown, with what you have seen"),
		)
	})
}

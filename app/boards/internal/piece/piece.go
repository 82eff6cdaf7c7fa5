// Package piece holds the things that several boards are built from. Their styles are in boards/pieces.css.
package piece

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/engine/view"
)

// The faces of a Hex.
const (
	Eye  kit.Icon = "M2 12s4-6 10-6 10 6 10 6-4 6-10 6-10-6-10-6zM12 10a2 2 0 100 4 2 2 0 000-4z"
	Mask kit.Icon = "M12 3a8 8 0 00-5 14v4h10v-4a8 8 0 00-5-14zM8 11l2.5 1.5M16 11l-2.5 1.5M12 18v3"
)

// Icons that mean the same on every board.
const (
	Rig kit.Icon = "M5 6h14v9H5zM2 19h20"
	Key kit.Icon = "M7 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM10.5 12H21M17 12v3M20.5 12v3"
)

// Button is a thing that can be tapped, and on the table screen the same thing as a plain block.
func Button(t kit.Table, class string, act func(), children ...g.Node) g.Node {
	if t.Still() {
		return kit.Div(class, children...)
	}
	return kit.Tap(class, act, children...)
}

// Name is a user's name for something, as a title.
func Name(name string) g.Node { return h.Span(h.Class("title"), g.Attr("dir", "auto"), g.Text(name)) }

// Note is a quiet line whose terms of art can be tapped, or nothing if it is empty.
func Note(t kit.Table, text string) g.Node {
	return g.If(text != "", h.P(h.Class("note"), t.Env().Explained(t.View().System, text)))
}

// Secret goes before the words of a tag that the players cannot see.
func Secret() g.Node { return g.Group{kit.IconHidden, kit.Span("spoken", "Secret: ")} }

// Stopwatch writes a time as minutes and seconds: "2:05".
func Stopwatch(seconds int) string {
	return kit.Itoa(seconds/60) + ":" + kit.Itoa(seconds%60/10) + kit.Itoa(seconds%10)
}

// Hex is the token of something hostile. It is decoration: say in words what it stands for. It makes an entrance
// whenever its ID is new.
func Hex(id string, tone kit.Tone, face kit.Icon) g.Node {
	return g.Raw(`<svg id="` + id + `" class="hex-token ` + string(tone) + `" viewBox="-8 -8 40 40" aria-hidden="true">` +
		`<path d="M12-6.5l16 9.2v18.6l-16 9.2-16-9.2V2.7z"/><path d="` + string(face) + `"/></svg>`)
}

// Spark runs along a link once for each action, in the tone of its result.
func Spark(v *view.View) g.Node {
	class := "link-spark"
	for _, e := range v.LastStep() {
		if e.Tone != "" {
			class = "link-spark went-" + string(e.Tone)
		}
	}
	return h.I(h.ID("spark-"+kit.Itoa(v.Entries)), h.Class(class))
}

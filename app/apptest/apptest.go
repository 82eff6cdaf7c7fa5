// Package apptest drives the app's screens without a browser: it reads the HTML that they paint, and calls the
// handlers that a tap would.
package apptest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"hackdeck/app"
	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/table"
	"hackdeck/engine/rule"
	"hackdeck/engine/storage"
	"hackdeck/engine/view"
)

// Phone is one tab of the app. Its methods fail the test if what they look for is not on the screen.
type Phone struct {
	*Browser
	App *app.App

	t     testing.TB
	frame *kit.Frame
	page  *html.Node
}

// Open starts the app with empty storage.
func Open(t testing.TB, fragment string) *Phone { return OpenWith(t, storage.Memory{}, fragment) }

// Play starts the app with empty storage, at the table of a new run.
func Play(t testing.TB, sc *rule.Scenario, settings view.Settings) *Phone {
	p := Open(t, "#/")
	play.Start(p.App.Env, sc, settings)
	return p.Repaint()
}

// OpenWith starts the app on storage that other tabs may share.
func OpenWith(t testing.TB, local storage.Storage, fragment string) *Phone {
	return (&windows{room: new(room)}).open(t, local, fragment)
}

func (w *windows) open(t testing.TB, local storage.Storage, fragment string) *Phone {
	p := &Phone{Browser: newBrowser(local), t: t}
	if len(w.room.tabs) > 0 {
		p.Clock = w.room.tabs[0].Clock
	}
	p.windows, w.room.tabs = w, append(w.room.tabs, p)
	p.App = app.New(p.Browser, network{p})
	p.App.Env.Store.Seed = rand.NewPCG(1, 2).Uint64 // the same dice in every test run
	p.App.Env.Between = func(source table.Source) table.Source { return &wire{Source: source, t: t} }
	return p.Visit(fragment)
}

// Visit follows a link.
func (p *Phone) Visit(fragment string) *Phone {
	p.Go(fragment)
	return p.Repaint()
}

// Repaint does what the page does after an event.
func (p *Phone) Repaint() *Phone {
	for len(p.later) > 0 {
		(<-p.later)()
	}
	for p.moved {
		p.moved = false
		p.App.Open(p.Fragment)
	}
	p.frame = p.App.Paint()
	var err error
	if p.page, err = html.Parse(strings.NewReader(p.frame.String())); err != nil {
		p.t.Fatal(err)
	}
	return p
}

// HTML is the whole page.
func (p *Phone) HTML() string { return p.frame.String() }

// Text is the words on the page.
func (p *Phone) Text() string { return Text(p.page) }

// Sees checks that some words are on the page.
func (p *Phone) Sees(words string) *Phone {
	p.t.Helper()
	if !strings.Contains(p.Text(), words) {
		p.t.Fatalf("%q is not on the page:\n%s", words, p.Text())
	}
	return p
}

// Lacks checks that some words are nowhere in the page, attributes included.
func (p *Phone) Lacks(words string) *Phone {
	p.t.Helper()
	if strings.Contains(p.Text(), words) || strings.Contains(p.HTML(), words) {
		p.t.Fatalf("%q is on the page:\n%s", words, p.HTML())
	}
	return p
}

// All is the elements that can be reached and that have an attribute: "role=log", or "data-answer" for any value.
func (p *Phone) All(attribute string) []*html.Node {
	key, want, exact := strings.Cut(attribute, "=")
	return p.where(func(n *html.Node) bool {
		value, ok := Attr(n, key)
		return ok && (!exact || value == want)
	})
}

// Find is the first of All.
func (p *Phone) Find(attribute string) *html.Node {
	p.t.Helper()
	return p.first(attribute, p.All(attribute))
}

// Named is the buttons and links that can be reached, whose name or title is exactly name.
func (p *Phone) Named(name string) []*html.Node {
	return p.where(func(n *html.Node) bool {
		if _, taps := Attr(n, "data-tap"); !taps && n.Data != "a" && n.Data != "button" {
			return false
		}
		if label, ok := Attr(n, "aria-label"); ok {
			return label == name
		}
		for part := range n.Descendants() {
			if class, _ := Attr(part, "class"); class == "title" && Text(part) == name {
				return true
			}
		}
		return Text(n) == name
	})
}

// Tap taps the button or link with a name.
func (p *Phone) Tap(name string) *Phone {
	p.t.Helper()
	return p.TapOn(p.first(name, p.Named(name)))
}

// Act taps an action's button.
func (p *Phone) Act(id string) *Phone {
	p.t.Helper()
	return p.TapOn(p.Find("data-action=" + id))
}

// Answer taps the buttons that answer with each value in turn.
func (p *Phone) Answer(values ...int) *Phone {
	p.t.Helper()
	for _, value := range values {
		p.TapOn(p.Find("data-answer=" + strconv.Itoa(value)))
	}
	return p
}

// TapOn taps an element.
func (p *Phone) TapOn(n *html.Node) *Phone {
	p.t.Helper()
	if href, ok := Attr(n, "href"); ok {
		return p.Visit(href)
	}
	return p.fire(n, "data-tap", kit.Event{})
}

// Field is the control with a label.
func (p *Phone) Field(label string) *html.Node {
	p.t.Helper()
	labels := p.where(func(n *html.Node) bool { return n.Data == "label" && Text(n) == label })
	id, _ := Attr(p.first(label, labels), "for")
	return p.Find("id=" + id)
}

// Value is the text in the field with a label.
func (p *Phone) Value(label string) string {
	p.t.Helper()
	value, _ := Attr(p.Field(label), "value")
	return value
}

// Fill types into the field with a label. A tick box takes "on" or "".
func (p *Phone) Fill(label, value string) *Phone {
	p.t.Helper()
	return p.fire(p.Field(label), "data-input", kit.Event{Value: value})
}

// Upload chooses a file in the page's file input.
func (p *Phone) Upload(name, contents string) *Phone {
	p.t.Helper()
	return p.fire(p.Find("type=file"), "data-change", p.file(name, contents))
}

func (p *Phone) fire(n *html.Node, listener string, e kit.Event) *Phone {
	p.t.Helper()
	number, _ := Attr(n, listener)
	i, err := strconv.Atoi(number)
	if _, disabled := Attr(n, "disabled"); disabled || err != nil {
		p.t.Fatalf("%q is disabled, or has no %s", Text(n), listener)
	}
	p.frame.Handler(i)(e)
	return p.Repaint()
}

func (p *Phone) first(wanted string, found []*html.Node) *html.Node {
	p.t.Helper()
	if len(found) == 0 {
		p.t.Fatalf("there is no %q on the page:\n%s", wanted, p.Text())
	}
	return found[0]
}

func (p *Phone) where(test func(*html.Node) bool) []*html.Node {
	var found []*html.Node
	for n := range p.page.Descendants() {
		if n.Type == html.ElementNode && test(n) && !slices.ContainsFunc(slices.Collect(n.Ancestors()), inert) {
			found = append(found, n)
		}
	}
	return found
}

func inert(n *html.Node) bool {
	_, ok := Attr(n, "inert")
	return ok
}

// Attr is an element's attribute, and whether it has it.
func Attr(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

// Text is the words in an element, with single spaces between them.
func Text(n *html.Node) string {
	var text strings.Builder
	for part := range n.Descendants() {
		if part.Type != html.TextNode {
			continue
		}
		if !isTerm(part.Parent) && !isTerm(part.PrevSibling) || isTerm(part.Parent) && part.Parent.PrevSibling == nil {
			text.WriteByte(' ')
		}
		text.WriteString(part.Data)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// isTerm reports whether a node is a term of art, which is part of the sentence around it.
func isTerm(n *html.Node) bool {
	return n != nil && slices.Contains(n.Attr, html.Attribute{Key: "class", Val: "term"})
}

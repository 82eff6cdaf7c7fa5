package browser

import (
	"fmt"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

// reachable leaves out what a sheet covers.
func (p *Phone) reachable(found playwright.Locator) playwright.Locator {
	return found.And(p.Page.Locator(":not([inert], [inert] *)"))
}

// Button finds the buttons, links, tabs and summaries whose whole accessible name is name.
func (p *Phone) Button(name string) playwright.Locator {
	found := p.Page.Locator(fmt.Sprintf("summary:text-is(%q)", name))
	for _, role := range []playwright.AriaRole{"button", "link", "tab", "radio", "checkbox", "switch"} {
		found = found.Or(p.Page.GetByRole(role, playwright.PageGetByRoleOptions{Name: name, Exact: new(true)}))
	}
	return p.reachable(found)
}

// Field finds the fields whose whole label is label.
func (p *Phone) Field(label string) playwright.Locator {
	labelled := p.Page.GetByLabel(label, playwright.PageGetByLabelOptions{Exact: new(true)})
	return p.reachable(labelled).And(p.Page.Locator("input, textarea, select"))
}

// did ends an action: it waits for the repaint.
func (p *Phone) did(err error) {
	p.t.Helper()
	p.must(err)
	p.Idle()
}

// Tap taps the one control whose whole accessible name is name.
func (p *Phone) Tap(name string) {
	p.t.Helper()
	p.did(p.Button(name).Click())
}

// TapText taps the first control that contains some text.
func (p *Phone) TapText(part string) {
	p.t.Helper()
	p.TapOn(fmt.Sprintf(":is(button, a, summary, [data-tap]):not(.term, .term-chip):has-text(%q):visible", part))
}

// TapOn taps the first match of a CSS selector.
func (p *Phone) TapOn(selector string) {
	p.t.Helper()
	p.did(p.reachable(p.Page.Locator(selector)).First().Click())
}

// Action taps the button of an action, by its id.
func (p *Phone) Action(id string) {
	p.t.Helper()
	p.TapOn(fmt.Sprintf("[data-action=%q]", id))
}

// Answer answers the open prompt with the button whose data-answer is value, or with the first if value is empty.
func (p *Phone) Answer(value string) {
	p.t.Helper()
	if value == "" {
		p.TapOn("[data-answer]:not(:disabled)")
	} else {
		p.TapOn(fmt.Sprintf("[data-answer=%q]", value))
	}
}

// Fill replaces the text of a labelled field.
func (p *Phone) Fill(label, text string) {
	p.t.Helper()
	p.did(p.Field(label).Fill(text))
}

// Choose picks an option of a labelled select, by its text or value.
func (p *Phone) Choose(label, option string) {
	p.t.Helper()
	_, err := p.Field(label).SelectOption(playwright.SelectOptionValues{ValuesOrLabels: &[]string{option}})
	p.did(err)
}

// Press presses a key, such as "Enter" or "Shift+Tab".
func (p *Phone) Press(key string) {
	p.t.Helper()
	p.did(p.Page.Keyboard().Press(key))
}

// Upload chooses a file in the screen's file input.
func (p *Phone) Upload(name string, content []byte) {
	p.t.Helper()
	file := playwright.InputFile{Name: name, MimeType: "application/octet-stream", Buffer: content}
	p.did(p.reachable(p.Page.Locator("input[type=file]")).First().SetInputFiles([]playwright.InputFile{file}))
}

// Download taps a button, and returns the name of the file that it hands over and where that was put.
func (p *Phone) Download(button string) (name, path string) {
	p.t.Helper()
	download, err := p.Page.ExpectDownload(func() error { return p.Button(button).Click() })
	p.did(err)
	path, err = download.Path()
	p.must(err)
	return download.SuggestedFilename(), path
}

// WaitFor waits until a CSS selector matches.
func (p *Phone) WaitFor(selector string) {
	p.t.Helper()
	attached := playwright.LocatorWaitForOptions{State: playwright.WaitForSelectorStateAttached}
	p.must(p.Page.Locator(selector).First().WaitFor(attached))
}

// Count is how many elements match a CSS selector now.
func (p *Phone) Count(selector string) int {
	p.t.Helper()
	n, err := p.Page.Locator(selector).Count()
	p.must(err)
	return n
}

// Has reports whether a control with a name is on the screen now.
func (p *Phone) Has(name string) bool {
	p.t.Helper()
	n, err := p.Button(name).Count()
	p.must(err)
	return n > 0
}

// Text is the visible text of the first match of a CSS selector, such as "#app" or "[role=log]".
func (p *Phone) Text(selector string) string {
	p.t.Helper()
	text, err := p.Page.Locator(selector).First().InnerText()
	p.must(err)
	return text
}

// Attr is an attribute of the first match of a CSS selector.
func (p *Phone) Attr(selector, name string) string {
	p.t.Helper()
	value, err := p.Page.Locator(selector).First().GetAttribute(name)
	p.must(err)
	return value
}

// Value is the text in a labelled field.
func (p *Phone) Value(label string) string {
	p.t.Helper()
	value, err := p.Field(label).InputValue()
	p.must(err)
	return value
}

// Fragment is the fragment in the address bar.
func (p *Phone) Fragment() string {
	p.t.Helper()
	return p.Eval("location.hash").(string)
}

// Sees waits until some text is visible, whatever its case.
func (p *Phone) Sees(text string) {
	p.t.Helper()
	p.must(p.Page.GetByText(text).Filter(playwright.LocatorFilterOptions{Visible: new(true)}).First().WaitFor())
}

// Lacks fails the test if some text is anywhere in the app's markup, hidden or in an attribute.
func (p *Phone) Lacks(text string) {
	p.t.Helper()
	page := p.Eval(`(app => app.innerHTML + app.textContent)(document.getElementById("app"))`).(string)
	if strings.Contains(page, text) {
		p.t.Errorf("the page holds %q:\n%s", text, p.Text("#app"))
	}
}

// Continue closes any loot that has been revealed.
func (p *Phone) Continue() {
	p.t.Helper()
	for p.Has("Continue") {
		p.Tap("Continue")
	}
}

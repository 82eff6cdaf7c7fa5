package kit

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
)

// RulePage is a page of the rule reference. It is our own HTML, rendered when the site was built.
func (e *Env) RulePage(name string) (string, error) {
	if page, ok := e.pages[name]; ok {
		return page, nil
	}
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return "", fmt.Errorf("the rule reference has no page “%.20s”", name)
	}
	page, err := e.Browser.Fetch("rules/" + name + ".html")
	if err != nil {
		return "", fmt.Errorf("the rule reference could not be loaded: %w", err)
	}
	if e.pages == nil {
		e.pages = map[string]string{}
	}
	// A wide table scrolls by itself, and so must be reachable by keyboard.
	e.pages[name] = strings.ReplaceAll(page, "<table>", `<table tabindex="0">`)
	return e.pages[name], nil
}

// ShowRule opens a section of a system's rule reference, named as in rule.Term, or its whole page for "".
func (e *Env) ShowRule(system, heading string) {
	name := system
	if other, inOther, ok := strings.Cut(heading, "/"); ok {
		name, heading = other, inOther
	}
	page, err := e.RulePage(name)
	if e.Failed(err) {
		return
	}
	section, found := ruleSection(page, heading)
	e.Show("Rules", func() g.Node {
		return Stack(
			Div("reference", e.linkedInSheet(name, section)),
			g.If(found, Button("Read the whole page", func() { e.ShowRule(name, "") })),
			g.If(!found && name != "table", Button("How the table works", func() { e.ShowRule("table", "") })),
		)
	})
}

// linkedInSheet is part of a page of the reference, with its links made to open over the sheet. As plain links they
// would leave the table.
func (e *Env) linkedInSheet(page, html string) g.Node {
	pieces := strings.Split(html, `<a href="#`)
	nodes := g.Group{g.Raw(pieces[0])}
	for _, piece := range pieces[1:] {
		target, rest, _ := strings.Cut(piece, `"`)
		open := OnTap(func() {
			if other, ok := strings.CutPrefix(target, "/rules/"); ok {
				e.ShowRule(other, "")
			} else {
				e.ShowRule(page, strings.TrimPrefix(target, "rule-"))
			}
		})
		// The listener is wrapped because a group leaves out attributes, and this one goes inside raw HTML.
		nodes = append(nodes, g.Raw(`<a role="link" tabindex="0"`), g.NodeFunc(open.Render), g.Raw(rest))
	}
	return nodes
}

// ruleSection is the page from a heading up to the next section, or all of it if it has no such heading.
func ruleSection(page, heading string) (section string, found bool) {
	at := strings.Index(page, ` id="rule-`+heading+`"`)
	if at < 0 {
		return page, false
	}
	start := strings.LastIndex(page[:at], "<")
	if end := strings.Index(page[at:], "<h2"); end >= 0 {
		return page[start : at+end], true
	}
	return page[start:], true
}

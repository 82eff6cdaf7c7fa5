package site

import (
	"bytes"
	"os"
	"path"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// rulePrefix keeps a reference's ids apart from those of the screen that shows it.
const rulePrefix = "rule-"

var markdown = goldmark.New(
	// By default columns are aligned with style attributes, which the page's CSP blocks.
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithHeadingAttribute()),
)

func (b *builder) renderRules() error {
	for _, name := range b.glob("content/*/rules.md") {
		source, err := os.ReadFile(b.path(name))
		if err != nil {
			return err
		}
		b.files["rules/"+path.Base(path.Dir(name))+".html"] = ruleFragment(source)
	}
	return nil
}

// ruleFragment renders a rule reference, prefixing its headings' ids and its links to them.
func ruleFragment(source []byte) []byte {
	document := markdown.Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // never fails
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			if id, ok := node.AttributeString("id"); ok {
				node.SetAttributeString("id", append([]byte(rulePrefix), id.([]byte)...))
			}
		case *ast.Link:
			if id, ok := bytes.CutPrefix(node.Destination, []byte("#")); ok && !bytes.HasPrefix(id, []byte("/")) {
				node.Destination = append([]byte("#"+rulePrefix), id...)
			}
		}
		return ast.WalkContinue, nil
	})
	var html bytes.Buffer
	_ = markdown.Renderer().Render(&html, source, document) // a bytes.Buffer cannot fail
	return html.Bytes()
}

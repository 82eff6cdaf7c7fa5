package site

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkInTheRuleReferenceLeadsToARule(t *testing.T) {
	root, err := Root()
	if err != nil {
		t.Fatal(err)
	}
	b := &builder{root: root, files: Files{}}
	if err := b.renderRules(); err != nil {
		t.Fatal(err)
	}
	link, checked := regexp.MustCompile(`<a href="([^"]*)"`), 0
	for name, page := range b.files {
		for _, match := range link.FindAllSubmatch(page, -1) {
			checked++
			target := string(match[1])
			other, toPage := strings.CutPrefix(target, "#/rules/")
			heading, toHeading := strings.CutPrefix(target, "#")
			switch {
			case toPage && b.files["rules/"+other+".html"] != nil:
			case toHeading && bytes.Contains(page, []byte(` id="`+heading+`"`)):
			default:
				t.Errorf("%s links to %s, which is neither one of its headings nor a page of the reference", name, target)
			}
		}
	}
	if checked == 0 {
		t.Error("no link was found")
	}
}

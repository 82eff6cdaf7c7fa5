package site

import (
	"bytes"
	"path"
	"testing"
)

func TestTheStylesSuitSafari16(t *testing.T) {
	files, err := Build(Options{})
	if err != nil {
		t.Fatal(err)
	}
	var css []byte
	for name, file := range files {
		if path.Ext(name) == ".css" {
			css = file
		}
	}
	if _, rest, found := bytes.Cut(css, []byte("light-dark(")); found {
		t.Errorf("light-dark(%.40s… was not lowered: give it two hex colours", rest)
	}
	for _, want := range []string{
		`var(--not-light,#f4f6fa)var(--not-dark,#090c12)`,
		`content:"\2715  ";content:"\2715  " / "Problem: "`,
	} {
		if !bytes.Contains(css, []byte(want)) {
			t.Errorf("the styles lack %s", want)
		}
	}
}

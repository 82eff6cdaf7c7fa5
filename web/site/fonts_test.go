package site

import "testing"

func TestTheTypefacesFitTheirBudget(t *testing.T) {
	root, _ := Root()
	b := &builder{root: root, files: Files{}, assets: map[string]string{}}
	if err := InstallPackages(); err != nil {
		t.Fatal(err)
	}
	if err := b.copyFonts(); err != nil {
		t.Fatal(err)
	}
	size := 0
	for _, font := range b.files {
		size += len(font)
	}
	if len(b.files) != 2 || size > 120_000 {
		t.Errorf("%d typefaces take %d bytes, want 2 in at most 120,000", len(b.files), size)
	}
}

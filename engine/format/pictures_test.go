package format

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestPicturesComeOffAFileWhereverAnEditorMovedThem(t *testing.T) {
	for _, file := range []string{
		`{"pictureFiles": {"a": "aGk="} , "kind": "x", "note": "pictureFiles"}`,
		`{"kind": "x", "pictureFiles": {"a": "aGk="}, "note": "pictureFiles"}`,
		"{\"kind\": \"x\", \"note\": \"pictureFiles\" ,\r\n\"pictureFiles\": {\"a\": \"aGk=\"}\r\n}",
	} {
		document, pictures, err := DetachPictures([]byte(file))
		if err != nil || !json.Valid(document) || string(Compact(document)) != `{"kind":"x","note":"pictureFiles"}` || string(pictures["a"]) != "hi" {
			t.Errorf("%s comes apart as %s and %q: %v", file, document, pictures, err)
		}
	}
}

func TestAFileHoldsThePicturesThatItNamesAndThatAreHere(t *testing.T) {
	here, gone := strings.Repeat("a", 64), strings.Repeat("b", 64)
	document := []byte(`{"one":"` + gone + `","raw":"{\"name\":\"` + here + `\"}"}`)
	file, leftOut := AttachPictures(document, PicturesIn(document), func(name string) []byte { return map[string][]byte{here: []byte("hi")}[name] })
	back, pictures, err := DetachPictures(file)
	if err != nil || leftOut != 0 || string(Compact(back)) != string(document) || len(pictures) != 1 || string(pictures[here]) != "hi" {
		t.Errorf("%s comes apart as %s and %q: %v", file, back, pictures, err)
	}
}

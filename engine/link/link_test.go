package link

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"pgregory.net/rapid"
)

const site = "https://example.org/games/hackdeck/"

// noise is a document that does not compress.
func noise(size int) []byte {
	document := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(document)
	return document
}

func wrapped(text string, width int, gap string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(text), width)), []byte(gap)))
}

func TestAnyDocumentSurvivesInLettersAndDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document := rapid.SliceOf(rapid.Byte()).Draw(t, "document")
		fragment, _ := Fragment(document)
		if stray := strings.Trim(strings.TrimPrefix(fragment, "#/open/1/"), alphabet+"-"); stray != "" {
			t.Fatalf("the link holds %q", stray)
		}
		width := rapid.IntRange(1, 90).Draw(t, "width")
		if got, err := Open(wrapped(site+fragment, width, "\n")); err != nil || !bytes.Equal(got, document) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestALinkIsFoundAsPeoplePasteIt(t *testing.T) {
	document := noise(300)
	link := site + wrap(document)
	for name, text := range map[string]string{
		"alone":            link,
		"fragment only":    wrap(document),
		"in a sentence":    "100% sure you’ll like this: " + link + ". See you at 8!",
		"run into a word":  link + "thanks",
		"in brackets":      "(" + link + ")",
		"in angles":        "<" + link + ">",
		"in Markdown":      "[the job](" + link + ")",
		"in a spoiler":     "||" + link + "||",
		"in quotes":        "“" + link + "”,",
		"wrapped":          wrapped(link, 72, "\r\n") + "\r\nBye",
		"quoted in a mail": "> " + wrapped(link, 60, "\n> "),
		"joined by spaces": wrapped(link, 76, " "),
		"hyphenated":       wrapped(link, 50, "-\n"),
		"with break hints": wrapped(link, 10, "\u200b"),
		"percent-encoded":  "https://example.com/?u=" + url.QueryEscape(link) + "&from=chat",
		"encoded twice":    url.QueryEscape(url.QueryEscape(link)),
		"after its label":  "[" + link[:70] + "…](" + link + ")",
		"with a tracker":   link + "?utm_source=chat",
	} {
		if got, err := Open(text); err != nil || !bytes.Equal(got, document) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALongLinkHasAHyphenAfterEvery250Characters(t *testing.T) {
	for size := 150; size < 800; size++ {
		runs := strings.Split(strings.TrimPrefix(wrap(noise(size)), "#/open/1/"), "-")
		for i, run := range runs {
			if last := i == len(runs)-1; run == "" || len(run) > 250 || !last && len(run) < 250 {
				t.Fatalf("%d bytes: run %d of %d has %d characters", size, i+1, len(runs), len(run))
			}
		}
		if got, err := Open("#/open/1/" + strings.Join(runs, "")); err != nil || !bytes.Equal(got, noise(size)) {
			t.Fatalf("%d bytes, without the hyphens: %v", size, err)
		}
	}
}

func TestEveryCutIsCalledOne(t *testing.T) {
	fragment := wrap(noise(400))
	for n := len(Route); n < len(fragment); n++ {
		for _, after := range []string{"", "…", ").", "\nSee you all on the night, and bring the dice that we had last time" + strings.Repeat(" ha", 60)} {
			if n < len(Route)+2 && after != "" {
				continue // too little is left to tell
			}
			if _, err := Open(fragment[:n] + after); err != ErrCutShort {
				t.Fatalf("%q: %v", fragment[:n]+after, err)
			}
		}
	}
}

func TestEveryChangedCharacterIsCalledAnAlteration(t *testing.T) {
	fragment := wrap(noise(400))
	for i := len("#/open/1/"); i < len(fragment); i++ {
		for _, c := range "0Zz" {
			changed := fragment[:i] + string(c) + fragment[i+1:]
			if _, err := Open(changed + " enjoy"); changed != fragment && err != ErrAltered {
				t.Fatalf("%c at %d: %v", c, i, err)
			}
		}
	}
	for name, text := range map[string]string{
		"lower case":          strings.ToLower(fragment),
		"a letter added":      fragment[:50] + "x" + fragment[50:],
		"a mark for a letter": fragment[:50] + "_" + fragment[51:],
		"a dash for a letter": fragment[:50] + "-" + fragment[51:],
		"changed and wrapped": wrapped(fragment[:50]+"00"+fragment[52:], 40, "\n"),
	} {
		if _, err := Open(text); err != ErrAltered {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOtherRefusals(t *testing.T) {
	for text, want := range map[string]error{
		site + "#/open/2/anything-at-all":     ErrNewer,
		site + "#/library":                    ErrNone,
		"":                                    ErrNone,
		wrap(make([]byte, MaxDocument+1)):     ErrLarge,
		site + strings.TrimSuffix(Route, "/"): ErrCutShort,
	} {
		if _, err := Open(text); err != want {
			t.Errorf("%.60q: got %v, want %v", text, err, want)
		}
	}
	if _, err := Fragment(make([]byte, MaxDocument+1)); err != ErrLarge {
		t.Errorf("making a link past the limit: %v", err)
	}
}

// scan paints a QR code's SVG and reads it with another library.
func scan(t *testing.T, svg string) string {
	const scale = 3
	var size int
	if _, err := fmt.Sscanf(svg[strings.Index(svg, "viewBox"):], `viewBox="0 0 %d`, &size); err != nil {
		t.Fatal(err)
	}
	picture := image.NewGray(image.Rect(0, 0, size*scale, size*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for _, bar := range strings.Split(svg, "M")[1:] {
		var x, y, width int
		if _, err := fmt.Sscanf(bar, "%d %dh%d", &x, &y, &width); err != nil {
			t.Fatal(err)
		}
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+width)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestAnotherReaderDecodesTheQRCode(t *testing.T) {
	long := site + wrap(noise(MaxQR))
	for _, link := range []string{site + wrap(noise(200)), long[:MaxQR]} {
		svg, err := QR(link)
		if err != nil {
			t.Fatal(err)
		}
		if got := scan(t, svg); got != link {
			t.Errorf("read %q, want %q", got, link)
		}
	}
	if _, err := QR(long[:MaxQR+1]); !errors.Is(err, ErrDense) {
		t.Errorf("past the limit: %v", err)
	}
}

func FuzzOpen(f *testing.F) {
	link := site + wrap([]byte(`{"hackdeck":1,"kind":"scenario"}`))
	for _, seed := range []string{link, link[:60], url.QueryEscape(link), wrapped(link, 7, "\n> "), "#/open/1/", "#/open/9/%", "?u=%23/quick/a?b=1&c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if fragment, found := FindPage(text, "quick"); found && !hasPrefixFold(fragment, "#/quick") {
			t.Fatalf("found %q", fragment)
		}
		ReadQuick(text)
		document, err := Open(text)
		if err != nil {
			return
		}
		if again, err := Open(wrap(document)); err != nil || !bytes.Equal(again, document) {
			t.Fatalf("what was read does not survive a link of its own: %v", err)
		}
	})
}

package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"hackdeck/web/browser"
)

func TestALinkOpensOnAnotherPhoneOffline(t *testing.T) {
	gm := browser.Open(t, "#/quick/crack?security=4")
	gm.Tap("Start")
	gm.Shot("table-with-share")
	gm.Tap("Share")
	presentable(gm, "share")
	link := gm.Value("Link")
	gm.Tap("Copy the link")
	if copied := gm.Eval("navigator.clipboard.readText()"); copied != link {
		t.Errorf("copied %q, want %q", copied, link)
	}
	if scanned := scanQR(t, gm); scanned != link {
		t.Errorf("scanned %q, want %q", scanned, link)
	}

	friend := browser.Open(t, "#/", browser.On(gm.Server))
	friend.Offline()
	friend = friend.NewTab(link)
	presentable(friend, "opened")
	friend.Tap("Start")
	friend.WaitFor("[data-action=crack]")
	friend.Go(link[:len(link)-30])
	friend.Shot("opened-cut")
	if alert := friend.Text("[role=alert]"); !strings.Contains(alert, "cut short") {
		t.Errorf("a cut link says %q", alert)
	}
	friend.Go("#/import")
	friend.Fill("Paste a link", "Here it is ("+link[:100]+"\n"+link[100:]+").")
	friend.Tap("Open")
	friend.Sees("You have this scenario already.")
}

// scanQR reads the code from the pixels on the screen.
func scanQR(t *testing.T, p *browser.Phone) string {
	shot, err := p.Page.Locator(".qr").Screenshot()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		t.Fatal(err)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestOneThingIsLabelledLink(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/crack")
	p.Tap("Start")
	for _, button := range []string{"Share", "Send to the hacker"} {
		p.Tap(button)
		if n, err := p.Page.GetByLabel("Link").Count(); n != 1 {
			t.Errorf("after %s, %d labels hold the word (%v)", button, n, err)
		}
	}
}

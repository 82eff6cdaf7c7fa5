package e2e

import (
	"testing"

	"hackdeck/web/browser"
)

const discardQuestion = "Discard your changes?"

func typeOver(t *testing.T, p *browser.Phone, label, text string) {
	t.Helper()
	if err := p.Field(label).SelectText(); err != nil {
		t.Fatal(err)
	}
	if err := p.Page.Keyboard().Type(text); err != nil {
		t.Fatal(err)
	}
	p.Idle()
}

func TestBackAsksBeforeItDropsARefusedNumber(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, porterPage)
	p.Tap("Edit")
	p.Tap("Goal")
	typeOver(t, p, "Limit of rounds", "1234")
	p.Eval("history.back()")
	p.Sees(discardQuestion)
	p.Shot("question")
	p.Press("Escape")
	if got := p.Value("Limit of rounds"); got != "1234" || p.Fragment() != porterPage+"/edit" {
		t.Errorf("at %s the field holds %q", p.Fragment(), got)
	}
	p.Eval("history.back()")
	p.Sees(discardQuestion)
	p.Tap("Discard")
	p.Sees("Bundled scenario")

	p.Tap("Edit")
	p.Tap("Goal")
	typeOver(t, p, "Limit of rounds", "1234")
	p.Tap("Done")
	p.Tap("Discard")
	p.Sees("within 7 rounds")
	p.Shot("scenario")
}

func TestALinkInARuleSheetStaysInTheSheet(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/datanet")
	p.Tap("Rules")
	p.Shot("rule-links")
	p.TapOn(".sheet [role=link]")
	p.Sees("Read the whole page")
	if got := p.Fragment(); got != "#/quick/datanet" {
		t.Errorf("the link led to %s", got)
	}
}

// fillScreen makes the controls that match a selector fill the screen, so that a tap anywhere lands on the uppermost.
const fillScreen = `(selector) => {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(selector + "{ position: fixed; inset: 0; z-index: 9; width: 100%; height: 100% }");
	document.adoptedStyleSheets = [sheet];
}`

func TestASecondTapDoesNotLandOnWhatTheFirstUncovers(t *testing.T) {
	for name, doubleTap := range map[string]func(*browser.Phone) error{
		"mouse": func(p *browser.Phone) error { return p.Page.Mouse().Dblclick(100, 300) },
		"Safari's touches": func(p *browser.Phone) error {
			_, err := p.Page.Evaluate(`() => {
				for (const type of ["pointerdown", "click", "pointerdown", "click"]) {
					const touch = new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, pointerType: "touch" });
					document.elementFromPoint(100, 300).dispatchEvent(touch);
				}
			}`)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := openRig(t, "#/first")
			p.Tap("Open sheet")
			p.Eval(fillScreen, `.sheet, [data-close], a[href="#/second"]`)
			if err := doubleTap(p); err != nil {
				t.Fatal(err)
			}
			p.Idle()
			p.Lacks("Sheet 1")
			p.Sees("Screen first")

			// A click of its own is not a second half, however soon it comes.
			if err := p.Page.Mouse().Click(100, 300); err != nil {
				t.Fatal(err)
			}
			p.Sees("Screen second")
		})
	}
}

func TestNewsLeavesAnEditorsTabsFree(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/scenario/datanet-depot")
	p.Tap("Edit")
	p.Sees("Changes go into your own copy")
	p.Shot("editor-news")
	tab, err := p.Button("Table rules").BoundingBox()
	if err != nil {
		t.Fatal(err)
	}
	if p.Eval(`(y) => document.querySelector(".notice").getBoundingClientRect().top > y`, tab.Y+tab.Height) != true {
		t.Error("the news is not below the tabs")
	}
}

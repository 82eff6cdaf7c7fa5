package e2e

import (
	"strings"
	"testing"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
)

// clipped lists the controls that reach past the side of the screen, other than inside something that scrolls sideways.
const clipped = `() => [...document.querySelectorAll("button, a, input, select, textarea")].filter((c) => {
	const box = c.getBoundingClientRect();
	if (c.closest("[inert]") || !box.width || (box.left >= -1 && box.right <= innerWidth + 1)) return false;
	for (let e = c.parentElement; e; e = e.parentElement) {
		if (e.scrollWidth > e.clientWidth && !e.matches(".stage, .dock, .sheet-body, main") && getComputedStyle(e).overflowX === "auto") return false;
	}
	return true;
}).map((c) => c.outerHTML.slice(0, 120)).join("\n")`

// small lists the controls of a page that are under 44 px either way. Links within a text are as high as its lines.
const small = `() => [...document.querySelectorAll(".page :is(button, a, input, select, textarea)")].filter((c) => {
	const box = c.getBoundingClientRect();
	return box.width && !c.closest(".reference") && Math.min(box.width, box.height) < 43.5;
}).map((c) => c.outerHTML.slice(0, 120)).join("\n")`

// inspect checks the screen with axe in both themes, and then at 320 px with text twice the size.
func inspect(t *testing.T, p *browser.Phone, name string) {
	t.Helper()
	p.Shot(name)
	p.Accessible()
	resize := func(width int, text string) {
		if err := p.Page.SetViewportSize(width, 740); err != nil {
			t.Fatal(err)
		}
		p.Eval(`(size) => { document.documentElement.style.fontSize = size }`, text)
	}
	resize(320, "200%")
	p.Shot(name + "-large")
	p.Fits()
	if controls := p.Eval(clipped); controls != "" {
		t.Errorf("%s at 320 px and 200%% text cuts off:\n%s", name, controls)
	}
	resize(360, "")
}

func TestEveryPageIsAccessible(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	pages := []string{"", "scenarios", "start", "join", "settings", "library", "import", "programs/new", "generate", "quick/intrusion", "target/intrusion-evenfall", "rules", "rules/table", "about", "nowhere", "open/1/cut"}
	for _, sys := range systems.All {
		pages = append(pages, "rules/"+sys.ID)
	}
	for _, page := range pages {
		p.Go("#/" + page)
		if controls := p.Eval(small); controls != "" {
			t.Errorf("#/%s has targets under 44 px:\n%s", page, controls)
		}
		inspect(t, p, "page-"+strings.ReplaceAll(page, "/", "-"))
	}
}

func TestEverySystemsScreensAreAccessible(t *testing.T) {
	t.Parallel()
	for _, sys := range systems.All {
		t.Run(sys.ID, func(t *testing.T) {
			t.Parallel()
			p := browser.Open(t, "#/quick/"+sys.ID)
			look := func(name string) { inspect(t, p, sys.ID+"-"+name) }
			look("quick")
			scenario := "#/scenario/" + content.Scenarios(sys)[1].ID
			p.Go(scenario)
			look("scenario")
			p.Tap("Edit")
			look("editor")
			p.Go(scenario)
			p.Tap("Play here")
			look("table")
			for _, sheet := range []string{"More", "Adjust"} {
				p.Tap(sheet)
				look(strings.ToLower(sheet))
				p.Tap("Close")
			}
			timeActions(p, 2)
			look("played")
		})
	}
}

func TestTheTablesOwnScreensAreAccessible(t *testing.T) {
	t.Parallel()
	p := scanWithRealDice(t)
	p.Action("scan")
	inspect(t, p, "table-keypad")
	p.Answer("9")
	for name, opener := range map[string]string{
		"odds": ".odds", "arithmetic": ".why:has(.roll)", "briefing": ".story", "dial": ".dock .chip",
		"journal": "#tool-Journal", "share": "#tool-Share", "dice": `[aria-label="Dice and defence"]`,
	} {
		p.TapOn(opener)
		inspect(t, p, "table-"+name)
		p.Tap("Close")
	}
	p.Tap("GM view")
	inspect(t, p, "table-curtain")
	p.Tap("I am the hacker")
	p.TapOn(".story")
	p.Tap("End the run")
	p.Tap("End the run")
	inspect(t, p, "table-summary")
}

func TestARunIsPlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/quick/intrusion?skill=18&complexity=3&guardian=0")
	focused := func(selector string) bool {
		return p.Eval(`(s) => document.activeElement.matches(s)`, selector) == true
	}
	press := func(selector string) {
		t.Helper()
		for tabs := 0; !focused(selector); tabs++ {
			if p.Press("Tab"); tabs > 80 {
				t.Fatalf("Tab never reaches %s", selector)
			}
		}
		p.Press("Enter")
	}
	press(".page-dock .primary")
	press("[data-action=scan]")
	if !focused("[data-action=scan]") {
		t.Error("the repaint took the focus from the action")
	}
	press(`[aria-label="Dice and defence"]`)
	press(".sheet input")
	p.Press("Space")
	p.Press("Escape")
	press("[data-action=scan]")
	if !focused(".dock *") {
		t.Error("the focus did not move to the prompt")
	}
	press(`[data-answer="9"]`)
	p.Sees("rolled 9, needed 12")
}

package boards_test

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	g "maragu.dev/gomponents"

	"hackdeck/app/boards"
	"hackdeck/app/kit"
	"hackdeck/app/screen"
	"hackdeck/app/table"
	"hackdeck/content"
	"hackdeck/engine/custom/trial"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func TestWhatDrawsAViewCannotReachTheRun(t *testing.T) {
	for _, pkg := range []string{"app/table", "app/boards", "app/screen", "app/join", "engine/view"} {
		imports, err := exec.Command("go", "list", "-deps", "hackdeck/"+pkg).Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, secret := range []string{"engine/run", "engine/save", "engine/custom", "engine/script"} {
			if strings.Contains(string(imports), "hackdeck/"+secret+"\n") {
				t.Errorf("%s imports %s", pkg, secret)
			}
		}
	}
}

// shown is a table's Source and Device for one view. It has no browser, so painting cannot run a script.
type shown struct {
	table.Source
	view *view.View
}

func (s shown) Current() *view.View    { return s.view }
func (shown) Controls() g.Node         { return nil }
func (shown) Warning() g.Node          { return nil }
func (shown) Aside() g.Node            { return nil }
func (shown) Waiting(rule.Seat) g.Node { return nil }
func (shown) Afterwards() g.Node       { return nil }
func (shown) Aftermath() g.Node        { return nil }
func (shown) Busy() bool               { return false }
func (shown) Improvised() bool         { return true }
func (shown) OneRoll()                 {}
func (shown) Share()                   {}

type noBrowser struct{ kit.Browser }

func draw(v *view.View) string {
	env := &kit.Env{Boards: boards.All, Browser: noBrowser{}}
	display := screen.NewDisplay(env)
	display.Show(v.Watching())
	page := g.Group{display.Draw(nil)}
	if v.Seat != rule.Onlooker {
		page = append(page, table.New(env, shown{view: v}, shown{}).Draw())
	}
	return kit.Paint(page).String()
}

func TestNoSecretReachesAViewOrItsPage(t *testing.T) {
	programs := map[bool]rule.Program{
		true: {Name: "Lens", Rating: 1, Script: `const beforeRoll = (ctx) => ctx.roll.mine && ctx.program.rating`},
		false: {Name: "Snare", Rating: 1, Script: `
			const beforeRoll = (ctx) => ctx.roll.mine && ctx.program.rating;
			function afterAction(ctx) {
				if (ctx.dice("d6") > 4) ctx.condition({ label: "Snared", on: "hacker", modifier: -1, actions: 2 });
			}`},
	}
	for _, sys := range systems.All {
		scenarios := content.Scenarios(sys)
		for _, sc := range scenarios {
			sc.OpenStats = false
			for forHacker, program := range programs {
				if _, err := trial.Put(sys, sc, trial.FirstHolder(sys, sc, forHacker), program); err != nil {
					t.Fatal(err)
				}
			}
		}
		t.Run(sys.ID, func(t *testing.T) {
			t.Parallel()
			ruletest.Suite{System: sys, Scenarios: scenarios, Steps: 60, Draw: draw}.KeepsSecrets(t)
		})
	}
}

func (noBrowser) Storage() storage.Storage    { return storage.Memory{} }
func (noBrowser) After(time.Duration, func()) {}

package table_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

func TestNoActionThatAsksFirstTakesAnothersPlaceInAnySystem(t *testing.T) {
	met := 0
	for _, sys := range systems.All {
		if sys == lockpick.System {
			continue // it has no scenarios
		}
		for _, sc := range content.Scenarios(sys) {
			p, luck := apptest.Play(t, sc, view.Settings{AppDefends: true}), rand.New(rand.NewPCG(1, 2))
			var before map[string]string
			for range 24 {
				if now, warned := dockRows(p.Continue()); len(now) > 0 {
					for _, row := range warned {
						if met++; before[row] != "" && before[row] != now[row] {
							t.Errorf("%s: %s has taken the place of %s", sc.Name, now[row], before[row])
						}
					}
					before = now
				}
				if !tapAnything(p, luck) {
					break
				}
			}
		}
	}
	if met == 0 {
		t.Error("no action in any dock asked first")
	}
}

// dockRows names the action in each of the dock's rows, and lists the rows of those that ask first.
func dockRows(p *apptest.Phone) (actions map[string]string, warned []string) {
	actions = map[string]string{}
	for _, n := range p.All("data-row") {
		if n.FirstChild == nil {
			continue
		}
		row, _ := apptest.Attr(n, "data-row")
		id, _ := apptest.Attr(n.FirstChild, "data-action")
		on, _ := apptest.Attr(n.FirstChild, "data-on")
		actions[row] = id + "@" + on
		if class, _ := apptest.Attr(n, "class"); strings.Contains(class, "warned") {
			warned = append(warned, row)
		}
	}
	return actions, warned
}

// tapAnything answers the question or takes an action, mostly the first, and reports whether there was one.
func tapAnything(p *apptest.Phone, luck *rand.Rand) bool {
	for i, n := range append(p.All("data-answer"), p.All("data-action")...) {
		if _, disabled := apptest.Attr(n, "disabled"); !disabled && (i > 0 || len(p.All("data-row")) < 2 || luck.IntN(4) > 0) {
			p.TapOn(n)
			return true
		}
	}
	return false
}

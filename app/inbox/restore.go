package inbox

import (
	"errors"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

// restorePicker lets the user pick what to bring from a backup that does not all fit.
type restorePicker struct {
	env     *shell.Env
	restore *save.Restore
	free    int
	done    func(arrivals []save.Arrival, left int)
}

// pickFromBackup picks what fits to begin with. It calls done with what came, and how many items were left behind.
func pickFromBackup(env *shell.Env, restore *save.Restore, done func(arrivals []save.Arrival, left int)) kit.Screen {
	restore.WantWhatFits()
	return &restorePicker{env, restore, max(storage.Capacity-env.Store.Used(), 0), done}
}

// tally counts the picked items and their size, and the rest. Those that are here already are neither.
func (p *restorePicker) tally() (picked, size, left int) {
	for _, it := range p.restore.Items {
		switch {
		case it.Present:
		case it.Wanted:
			picked, size = picked+1, size+it.Size
		default:
			left++
		}
	}
	return picked, size, left
}

func (p *restorePicker) apply() {
	arrivals, err := p.restore.Apply()
	if errors.Is(err, storage.ErrFull) {
		err = errors.New("that is still too much, so nothing was imported. Leave out some more")
	}
	if !p.env.Failed(err) {
		_, _, left := p.tally()
		p.done(arrivals, left)
	}
}

func (p *restorePicker) pickNone() {
	for _, it := range p.restore.Items {
		it.Wanted = it.Present
	}
}

// View implements kit.Screen.
func (p *restorePicker) View() g.Node {
	picked, size, left := p.tally()
	return kit.Page(kit.Top("#/library", "Pick what to bring", "The rest stays in the file"),
		kit.Alert("This backup is too large for the space left, about "+stored.Kilobytes(p.free)+". Nothing has been imported yet."),
		kit.Note("What fits is picked. To bring more, make room in the library and import the file again."),
		p.shelf("Scenarios", format.KindScenario), p.shelf("Hackers", format.KindHacker),
		p.shelf("Targets", format.KindTarget), p.shelf("Runs", format.KindRun),
		kit.Dock(
			h.P(h.Class("note"), h.Role("status"), g.Textf("%d of %s picked, about %s", picked, rule.Count(picked+left, "item", "items"), stored.Kilobytes(size))),
			kit.Row(kit.Button("Pick none", p.pickNone), kit.Primary("Import these", p.apply, kit.Once(), g.If(picked == 0, h.Disabled()))),
		),
	)
}

func (p *restorePicker) shelf(heading, kind string) g.Node {
	var rows g.Group
	for i, it := range p.restore.Items {
		if it.Kind != kind || it.Present {
			continue
		}
		id := fmt.Sprint("bring-", i)
		rows = append(rows, kit.Div("field inline",
			h.Label(h.For(id), g.Text(stored.Titled(it.Name))),
			h.Input(h.ID(id), h.Type("checkbox"), g.If(it.Wanted, h.Checked()), kit.OnInput(func(value string) { it.Wanted = value != "" })),
			kit.Div("about", kit.Note(stored.Kilobytes(it.Size))),
		))
	}
	return g.If(len(rows) > 0, kit.Card(heading, rows))
}

// partialReceipt says what came from a backup, and that some of it did not.
func partialReceipt(arrivals []save.Arrival, left int) g.Node {
	return g.Group{
		g.If(left > 0, kit.Div("callout", h.P(g.Text("Keep the file: "+rule.Count(left, "item in it was", "items in it were")+" not imported.")))),
		receipt(arrivals),
	}
}

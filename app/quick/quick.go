// Package quick is the quick start: a run from a few numbers, or against a device from the catalogue.
package quick

import (
	"maps"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/content"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
	"hackdeck/engine/view"
)

// Quick is the quick-start form.
type Quick struct {
	env    *shell.Env
	system *rule.System
	roster Roster

	choices
	name   string    // the device's, if not the catalogue's
	values rule.Args // the numbers that were typed

	form    kit.Form
	shown   choices // those that the form last followed
	sim     simulate.Simulation
	chance  simulate.Chance
	leftOut []string // a sentence for each part of the link that the form could not use
}

// choices decide which numbers the form has, and their defaults. Without a device the others mean nothing.
type choices struct{ device, grade, hacker string }

// NewQuick is the form, filled in from a link.
func NewQuick(env *shell.Env, sys *rule.System, pairs []link.Pair) *Quick {
	q := &Quick{env: env, system: sys, roster: NewRoster(env.Store, sys), values: rule.Args{}}
	q.grade, q.hacker = content.Grades[0].ID, NewHacker
	q.leftOut = q.follow(pairs)
	env.Accent, q.shown, q.form.Changed = sys.ID, q.choices, q.changed
	q.changed()
	return q
}

// targetNumbers is the quick start's fields that belong to the target, as the grade sets them.
func (q *Quick) targetNumbers() rule.Args {
	if !q.system.HasDevices() {
		return nil
	}
	return content.GradeIn(q.system, q.grade).Values
}

func (q *Quick) sheet() *sheet.Sheet {
	s := new(sheet.Sheet)
	if q.system.HasDevices() {
		sheet.OneOf(s, "device", "Device", &q.device, deviceOptions())
	}
	var graded rule.Args
	if q.device != "" {
		graded = q.targetNumbers()
		sheet.OneOf(s, "grade", "Grade", &q.grade, content.Grades)
		s.Text("name", "Name", &q.name).Explain("What you call it at the table, if you like.")
		sheet.OneOf(s, "hacker", "Hacker", &q.hacker, q.roster.Options)
	}
	for _, p := range q.system.Quick {
		switch value, ofTarget := graded[p.ID]; {
		case ofTarget:
			p.Default = value
		case q.device != "" && q.hacker != NewHacker:
			continue // the hacker has a sheet of their own
		}
		p.Describe(s, q.values)
	}
	return s
}

func (q *Quick) changed() {
	if q.grade != q.shown.grade {
		graded := q.targetNumbers()
		maps.DeleteFunc(q.values, func(id, _ string) bool { _, ofTarget := graded[id]; return ofTarget })
	}
	if q.choices != q.shown {
		q.shown, q.form = q.choices, kit.Form{Changed: q.changed} // refused text may be in a field that has gone
	}
	q.sim.Forget()
	q.chance.Forget()
	if sc, err := q.scenario(); err == nil && q.device != "" {
		q.chance.Find(q.env, sc)
	}
}

func (q *Quick) hack() content.DeviceHack {
	return content.DeviceHack{Device: q.device, Grade: q.grade, Name: q.name, Values: q.values, Hacker: q.roster.Hacker(q.hacker)}
}

// scenario is what the form would start. What it makes has no IDs yet, so that each start is a new target.
func (q *Quick) scenario() (*rule.Scenario, error) {
	if q.device != "" {
		return q.hack().Scenario(q.system)
	}
	return q.system.QuickScenario(q.values)
}

func (q *Quick) start() {
	if q.device != "" {
		StartDevice(q.env, q.system, q.hack())
	} else if sc, err := q.scenario(); !q.env.Failed(err) {
		play.Start(q.env, sc, view.Settings{})
	}
}

func (q *Quick) keep() {
	sc, err := q.scenario()
	if q.env.Failed(err) {
		return
	}
	if q.device != "" {
		identifyByContent(sc)
	}
	share.Keep(q.env, sc)
}

// Leave implements kit.Leaver.
func (q *Quick) Leave() {
	q.sim.Cancel()
	q.chance.Cancel()
}

// about says what the form is for: the system, or the device and its chance.
func (q *Quick) about(sc *rule.Scenario) g.Node {
	if sc == nil || q.device == "" {
		return kit.Hint(kit.Sentence(q.system.Tagline) + " For " + q.system.PlaysWith + ".")
	}
	return kit.Card(sc.Name, kit.Prose(sc.Briefing), kit.Line(kit.Sentence(sc.Goal.String()), q.chance.String()),
		kit.Note("The percentage is how often a simulated hacker pulls it off."))
}

// View implements kit.Screen.
func (q *Quick) View() g.Node {
	var sc *rule.Scenario
	if q.form.Valid() {
		sc, _ = q.scenario() // the form's fields have checked every value
	}
	off, keep := g.If(sc == nil, h.Disabled()), "Keep as a scenario"
	if q.device != "" {
		keep = "Keep as a target" // the library files a scenario's target, with the scenario as its first job
	}
	return kit.Page(kit.Top("#/", q.system.Name, "Quick start", kit.Chip("Rules", func() { q.env.ShowRule(q.system.ID, "") })),
		q.about(sc),
		g.Map(q.leftOut, func(sentence string) g.Node { return kit.Alert(sentence) }),
		kit.Card("", q.form.View(q.sheet())),
		g.Iff(sc != nil, func() g.Node { return q.sim.View(q.env, sc, "") }),
		kit.Tap("button quiet", q.keep, kit.Once(), off, g.Text(keep)),
		kit.Dock(
			g.If(sc == nil, kit.Alert("Fix the field in red first.")),
			kit.Primary("Start", q.start, kit.Once(), off),
		),
	)
}

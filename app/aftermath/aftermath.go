// Package aftermath is the GM's part of a finished run: the target's heat, its responses, and the way to the next job.
package aftermath

import (
	"errors"
	"slices"

	"hackdeck/app/shell"
	"hackdeck/app/simulate"
	"hackdeck/engine/aftermath"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
)

// Panel is what the GM can do about a finished run.
type Panel struct {
	env  *shell.Env
	file *save.RunFile

	marks   []run.FiledMark // today's
	next    *rule.Scenario  // the target's next job, or nil
	choices []choice
	asked   bool // the GM wants the responses of a target that noticed nothing
	chances simulate.Chances
}

// choice is a response, or an Adjust to keep.
type choice struct {
	aftermath.Option
	adjust, ticked, applied bool
}

// New returns the panel for a finished run, or nil if its target is not in the library, as a quick start's is not.
func New(env *shell.Env, file *save.RunFile) *Panel {
	if _, err := env.Store.OpenTarget(file.Scenario.Target.ID); err != nil {
		return nil
	}
	p := &Panel{env: env, file: file}
	p.Reload()
	return p
}

// Stop ends any simulation. Call it when the panel leaves the screen.
func (p *Panel) Stop() { p.chances.Forget() }

// Reload reads the store again. The GM's ticks stay.
func (p *Panel) Reload() {
	store, before, was := p.env.Store, p.marks, p.choices
	p.marks, p.next, p.choices = store.Marks(), nil, nil
	jobs := Jobs(store, p.target())
	if i := Next(jobs); i >= 0 {
		p.next, _ = store.Scenario(jobs[i].ID) // one that cannot be opened is not offered
	}
	responses, err := aftermath.Responses(p.file.Run, p.marks)
	adjusts, err2 := aftermath.Adjusts(p.file.Run, p.marks)
	p.env.Failed(errors.Join(err, err2))
	if !p.responding() {
		responses = nil
	}
	for i, o := range slices.Concat(responses, adjusts) {
		c := choice{Option: o, adjust: i >= len(responses), applied: store.Recorded(p.recordID(o))}
		c.ticked = !c.applied && slices.ContainsFunc(was, func(old choice) bool { return old.ID == o.ID && old.ticked })
		p.choices = append(p.choices, c)
	}
	if !slices.Equal(withoutHeat(before), withoutHeat(p.marks)) {
		p.chances.Forget()
	}
	p.simulate()
}

func (p *Panel) target() string { return p.file.Scenario.Target.ID }

func (p *Panel) noticed() bool {
	status := p.file.State().Game.Status()
	return status.Noticed || status.Traced
}

func (p *Panel) responding() bool { return p.noticed() || p.asked }

// recordID is the same for an option however often the run is opened, so that it can be applied only once.
func (p *Panel) recordID(o aftermath.Option) string { return p.file.RecordID() + "/" + o.ID }

// simulated is the job whose chance is shown: the next, or this one again if the next is missing or still a draft.
func (p *Panel) simulated() *rule.Scenario {
	if p.next != nil && p.env.Store.Systems.Find(p.next.System).Sheet(p.next).Err() == nil {
		return p.next
	}
	return p.file.Scenario
}

// mix names the choices that a row's chance counts: the ticked ones, and its own. Pass "" for the ticked ones alone.
func (p *Panel) mix(own string) (key string, options []aftermath.Option) {
	for _, c := range p.choices {
		if c.ticked || c.ID == own {
			key, options = key+c.ID+" ", append(options, c.Option)
		}
	}
	return key, options
}

// simulate asks for the chance as things stand, and for each row's.
func (p *Panel) simulate() {
	sc := p.simulated()
	questions := []simulate.Question{{Scenario: sc, Marks: run.MarksFor(sc, p.marks)}}
	for _, c := range p.choices {
		if c.applied {
			continue
		}
		key, options := p.mix(c.ID)
		marks := p.marks
		for _, o := range options {
			marks = o.After(marks)
		}
		questions = append(questions, simulate.Question{Key: key, Scenario: sc, Marks: run.MarksFor(sc, marks)})
	}
	if len(p.choices) > 0 {
		p.chances.Ask(p.env, questions...)
	}
}

func (p *Panel) tick(i int, on bool) {
	p.choices[i].ticked = on
	p.simulate()
}

// apply makes the ticked choices last, and opens the next job if there is one.
func (p *Panel) apply() {
	var undos []func() error
	undo := func() {
		for _, undo := range undos {
			p.env.Failed(undo())
		}
	}
	for _, c := range p.choices {
		if !c.ticked {
			continue
		}
		cause := "Your response to " + p.file.Scenario.Name
		if c.adjust {
			cause = "Your adjustment in " + p.file.Scenario.Name
		}
		undoOne, err := p.env.Store.RecordOnce(p.recordID(c.Option), cause, c.Changes...)
		if p.env.Failed(err) {
			undo()
			return
		}
		undos = append(undos, undoOne)
	}
	here := "#/run/" + p.file.ID
	p.env.Offer(p.file.Scenario.Target.Name+" will remember.", "Undo", func() {
		undo()
		p.env.Browser.Go(here)
		p.Reload()
	})
	if p.Reload(); p.next != nil {
		p.openNext()
	}
}

func (p *Panel) openNext() { p.env.Browser.Go("#/scenario/" + p.next.ID) }

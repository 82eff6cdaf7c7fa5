package intrusion

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// job is what it takes to write a program of some Complexity.
type job int

const hardestJob = 20

func (j job) skill() int { return 10 + int(j) }
func (j job) ide() int   { return max(int(j)-2, 0) }

// hours is one coder's work: a week of six 8-hour days for each point.
func (j job) hours() int { return 6 * 8 * int(j) }

// workshop is the form for writing a program. It opens on the most complex one that the hacker can manage.
func (h *Kit) workshop() []rule.Param {
	best := max(min(h.Programming-job(0).skill(), h.IDE+2, hardestJob), 1)
	return []rule.Param{
		{ID: "kind", Label: "Program", Kind: sheet.Choice, Options: kinds, Default: string(ScanDrill)},
		{ID: "complexity", Label: "Complexity", Kind: sheet.Choice, Options: jobs(), Default: strconv.Itoa(best),
			Hint: "Beside each is the Computer Programming, the IDE and the time that it needs."},
		{ID: "coders", Label: "Coders", Kind: sheet.Number, Min: 1, Max: 100, Default: "1",
			Hint: "A team divides the hours."},
	}
}

var jobs = sync.OnceValue(func() (options []sheet.Option) {
	for j := job(1); j <= hardestJob; j++ {
		options = append(options, sheet.Option{
			ID:    strconv.Itoa(int(j)),
			Label: fmt.Sprintf("%d: skill %d, IDE %d, %d hours", int(j), j.skill(), j.ide(), j.hours()),
		})
	}
	return options
})

// write makes a program, with no roll, and moves the clock on by the weeks that it takes.
func (g *Game) write(p *rule.Play, h *Intruder, c rule.Command) rule.Outcome {
	program := Program{Kind(c.Args["kind"]), c.Int("complexity"), true}
	j, coders := job(program.Complexity), c.Int("coders")
	switch {
	case h.Programming < j.skill():
		p.Refuse(fmt.Sprintf("That needs Computer Programming %d, and %s has %d.", j.skill(), h.Name, h.Programming))
	case h.IDE < j.ide():
		p.Refuse(fmt.Sprintf("That needs an IDE of Complexity %d, and %s’s is %d.", j.ide(), h.Name, h.IDE))
	case h.best(program.Kind) >= program.Complexity:
		p.Refuse(h.Name + " already has one at least as good.")
	}
	h.install(program)
	hours, span := (j.hours()+coders-1)/coders, int(j)*rule.Week/coders
	work := rule.Count(hours, "hour", "hours") + " of work"
	if coders > 1 {
		work += " for each of " + strconv.Itoa(coders) + " coders"
	}
	p.Say(rule.Hackers, "%s spends %s writing %s. That is %s.", h.Name, rule.Duration(span), &program, work).As(rule.Good).See("workshop")
	if warning := overload(h.load(ratingsRunning(h.Custom))); warning != "" {
		p.Say(rule.Hackers, "%s The GM may allow it, or take one off the rig.", warning).See("capacity")
	}
	g.Elapse(p, span)
	return done
}

// install puts a written program on the rig, in place of any lesser one of its kind.
func (h *Kit) install(program Program) {
	h.Programs = append(slices.DeleteFunc(h.Programs, func(old Program) bool {
		return old.Kind == program.Kind && old.Complexity <= program.Complexity
	}), program)
}

package simulate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/shell"
	"hackdeck/content"
	"hackdeck/engine/bot"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/run"
	"hackdeck/engine/sheet"
)

// Generator is the screen that makes a scenario to a difficulty.
type Generator struct {
	env  *shell.Env
	form kit.Form
	job  botJob

	system     *rule.System
	hackers    []rule.Character
	hacker     int
	with       []string // the others in the crew, by their places in hackers
	kind       string
	difficulty bot.Difficulty

	made     *rule.Scenario
	estimate *bot.Estimate
}

// NewGenerator opens the generator at a system, or at the first.
func NewGenerator(env *shell.Env, system string) *Generator {
	gen := &Generator{env: env, difficulty: bot.Difficulties[1]}
	gen.form.Changed = gen.forget
	gen.choose(cmp.Or(env.Store.Systems.Find(system), env.Store.Systems[0]))
	return gen
}

// choose offers the user's own hackers for a system, and then those of its bundled scenarios.
func (gen *Generator) choose(sys *rule.System) {
	gen.system, gen.kind, gen.hacker, gen.hackers, gen.with = sys, sys.Kinds[0].ID, 0, nil, nil
	gen.env.Accent = sys.ID
	for _, it := range gen.env.Store.Usable(format.KindHacker, sys) {
		if it.Draft {
			continue
		}
		if f, err := gen.env.Store.OpenHacker(it.ID); err == nil {
			gen.hackers = append(gen.hackers, f.In(sys))
		}
	}
	for _, sc := range content.Scenarios(sys) {
		for _, hacker := range sc.Hackers {
			if !slices.ContainsFunc(gen.hackers, func(c rule.Character) bool { return c.ID == hacker.ID }) {
				gen.hackers = append(gen.hackers, hacker)
			}
		}
	}
}

// crew is the chosen hacker, and those who go with them.
func (gen *Generator) crew() []rule.Character {
	crew := []rule.Character{gen.hackers[gen.hacker]}
	for i, c := range gen.hackers {
		if slices.Contains(gen.with, kit.Itoa(i)) {
			crew = append(crew, c)
		}
	}
	return crew
}

// Leave implements kit.Leaver.
func (gen *Generator) Leave() { gen.job.Cancel() }

func (gen *Generator) forget() {
	gen.job.Cancel()
	gen.made = nil
}

func (gen *Generator) generate() {
	gen.forget()
	// A job reads its hacker from a scenario. The rest of this one is not used.
	carrier, err := gen.system.QuickScenario(nil)
	if gen.env.Failed(err) {
		return
	}
	carrier.Hackers = gen.crew()
	// The new target has no past, but the hackers' wounds and the like go with them.
	marks := slices.DeleteFunc(gen.env.Store.Marks(), func(m run.FiledMark) bool { return m.Target != "" })
	job := bot.Job{
		Marks: run.MarksFor(carrier, marks),
		Order: &bot.Order{Kind: gen.kind, Chance: gen.difficulty.Chance, Seed: rand.Uint64()},
	}
	gen.job.start(gen.env, carrier, job, func(r bot.Report) {
		if sc, err := format.DecodeScenario(gen.env.Store.Systems, r.Scenario); !gen.env.Failed(err) {
			gen.made, gen.estimate = sc, r.Estimate
		}
	})
}

func (gen *Generator) keep() {
	if f := gen.env.Store.NewScenario(gen.made); !gen.env.Failed(f.Save()) {
		gen.env.Browser.Go("#/scenario/" + f.ID)
	}
}

func (gen *Generator) sheet() *sheet.Sheet {
	var systems, hackers []sheet.Option
	for _, sys := range gen.env.Store.Systems {
		systems = append(systems, sheet.Option{ID: sys.ID, Label: sys.Name})
	}
	for i, c := range gen.hackers {
		hackers = append(hackers, sheet.Option{ID: kit.Itoa(i), Label: c.Name})
	}
	s := new(sheet.Sheet)
	s.Bind(sheet.Field{Key: "system", Label: "System", Kind: sheet.Choice, Options: systems},
		func() string { return gen.system.ID },
		func(id string) { gen.choose(gen.env.Store.Systems.Find(id)) })
	sheet.Rank(s, "hacker", "Hacker", &gen.hacker, hackers).Explain("Hackers in your library are listed first.").After(func() {
		gen.with = slices.DeleteFunc(gen.with, func(id string) bool { return id == kit.Itoa(gen.hacker) })
	})
	// A full crew lists only its own members, so that nobody more can be ticked.
	full := 1+len(gen.with) >= gen.system.MaxHackers
	others := slices.DeleteFunc(slices.Clone(hackers), func(o sheet.Option) bool {
		return o.ID == kit.Itoa(gen.hacker) || full && !slices.Contains(gen.with, o.ID)
	})
	if len(others) > 0 {
		sheet.SomeOf(s, "with", "Together with", &gen.with, others)
	}
	sheet.OneOf(s, "kind", "Kind of target", &gen.kind, gen.system.Kinds)
	return s
}

// View implements kit.Screen.
func (gen *Generator) View() g.Node {
	dock := g.Group{kit.Primary("Generate", gen.generate, kit.Once())}
	switch {
	case gen.job.busy():
		dock = g.Group{gen.job.view("Building it and testing it")}
	case gen.made != nil:
		dock = g.Group{kit.Row(kit.Button("Generate another", gen.generate, kit.Once()), kit.Primary("Keep it", gen.keep, kit.Once()))}
	}
	return kit.Page(kit.Top("#/", "Generate a scenario", "As hard as you like, for your hackers"),
		kit.Card("", gen.form.View(gen.sheet())),
		h.Div(h.Class("difficulties"), h.Role("group"), h.Aria("label", "Difficulty"), g.Map(bot.Difficulties, func(d bot.Difficulty) g.Node {
			return kit.Tap("tile", func() { gen.difficulty = d; gen.forget() }, kit.Pressed(d == gen.difficulty),
				kit.Words(d.Name, kit.Percent(d.Chance)))
		})),
		kit.Note("Each percentage is how often a simulated hacker should win."),
		g.Iff(gen.made != nil, gen.result),
		kit.Dock(dock),
	)
}

func (gen *Generator) result() g.Node {
	missed := math.Abs(gen.estimate.Chance()-gen.difficulty.Chance) > bot.Tolerance
	who := gen.hackers[gen.hacker].Name
	if len(gen.with) > 0 {
		who = "this crew"
	}
	return kit.Card("",
		h.H2(g.Attr("data-reveal"), g.Text(gen.made.Name)),
		g.If(missed, h.P(h.Class("callout"), g.Textf("The bots found no %s target of this kind for %s. This is the nearest.",
			gen.difficulty.Name, who))),
		kit.Markdown(gen.made.Briefing),
		kit.Note("Goal: "+gen.made.Goal.String()+"."),
		estimateView(gen.system, gen.made, gen.estimate),
	)
}

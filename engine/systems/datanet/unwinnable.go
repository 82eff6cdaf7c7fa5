package datanet

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// unwinnable says why no luck would let a scenario's hackers reach its goal, or returns "".
func unwinnable(sc *rule.Scenario) string {
	t, ok := sc.Target.Stats.(*Target)
	if !ok || len(sc.Hackers) == 0 {
		return ""
	}
	var hackers team
	for _, c := range sc.Hackers {
		if h, ok := c.Stats.(*Hacker); ok {
			hackers = append(hackers, h)
		}
	}
	for _, objective := range sc.Goal.Objectives {
		if why := hackers.obstacle(t, objective); why != "" {
			return "This goal cannot be reached: " + why + "."
		}
	}
	if why := hackers.overstretched(t, sc.Goal.Objectives, sc.Has(revert)); why != "" {
		return "This goal cannot be reached: " + why + "."
	}
	return ""
}

type team []*Hacker

// overstretched says why the team cannot be everywhere that the objectives need it at once, or returns "". To control a
// node, a hacker must stay in it. So must one to keep a lever pulled, where effects revert.
func (hackers team) overstretched(t *Target, objectives []string, reverts bool) string {
	var held []string
	for i, site := range t.Sites() {
		keptOn := func(l Lever) bool {
			return reverts && !l.Effect.isDeed() && slices.Contains(objectives, string(l.Effect)+":"+site.ID)
		}
		if slices.Contains(objectives, objectiveControl+":"+site.ID) || slices.ContainsFunc(site.Levers(), keptOn) {
			held = append(held, t.Nodes[i].Name)
		}
	}
	viruses := len(slices.DeleteFunc(slices.Clone(hackers), func(h *Hacker) bool { return h.Kind != Virus }))
	leaves := slices.ContainsFunc(objectives, isExit)
	stay := "its objectives must hold at once, so a hacker has to stay in " + strings.Join(held, " and another in ")
	switch {
	case leaves && len(held) > viruses:
		return stay + ", and only a virus can stay when the team gets out"
	case len(held) > len(hackers):
		return stay + ", and the team has " + rule.Count(len(hackers), "hacker", "hackers")
	}
	return ""
}

func (hackers team) has(test func(*Hacker) bool) bool { return slices.ContainsFunc(hackers, test) }

func (hackers team) canRun(p Program) bool {
	return hackers.has(func(h *Hacker) bool { return h.canRun(p) })
}

// obstacle says what keeps the team from ever meeting an objective, or returns "".
func (hackers team) obstacle(t *Target, objective string) string {
	kind, id, _ := strings.Cut(objective, ":")
	exit, node := isExit(kind), t.Index(id)
	switch {
	case exit && !hackers.has(func(h *Hacker) bool { return h.Kind != Virus }):
		return "a virus cannot get out, and the team has no plug or operator"
	case kind == objectiveSilent && t.Alarm:
		return "the alarm starts on"
	case node < 0:
		return ""
	}
	n, sites, entries := &t.Nodes[node], t.Sites(), t.entries()
	expert := slices.ContainsFunc(sites[node].Levers(), func(l Lever) bool { return l.Expert && string(l.Effect) == kind })
	guarded := n.Kind == SecurityNode || n.Rating(Patrol) > 0 || n.Rating(HeadHunt) > 0
	switch {
	case len(entries) > 0 && flood(sites, entries, func(int) bool { return true })[node] < 0:
		return "no path leads to " + n.Name
	case kind == objectiveSteal && !hackers.canRun(Retrieval):
		return "copying data needs Retrieval, and no hacker can run it"
	case expert && !hackers.has(func(h *Hacker) bool { return h.Specialist }):
		return "it needs a vehicle specialist"
	case kind != objectiveReach && guarded && !hackers.canRun(HackAttack) && !hackers.canRun(HeadHunt):
		return n.Name + " must be beaten in a fight, and no hacker can run an attack program"
	}
	return ""
}

// canRun reports whether the user runs a program from the start, or could load it.
func (u *Profile) canRun(p Program) bool {
	loadable := func(c Copy) bool { return c.Program == p && c.Rating <= u.CPU }
	return slices.ContainsFunc(u.Running, func(c Copy) bool { return c.Program == p }) ||
		u.Kind != Virus && slices.ContainsFunc(u.Store, loadable) ||
		u.Kind == Plug && slices.ContainsFunc(u.ToHand, loadable)
}

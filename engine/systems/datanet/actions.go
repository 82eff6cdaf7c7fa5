package datanet

import (
	"slices"
	"strings"

	"hackdeck/engine/rule"
)

// The actions. Move, Sneak and Enter are On a node; Attack on a node or user; Strike and TraceUser on a user; and
// Switch on an Effect.
const (
	Move      = "move"
	Sneak     = "sneak" // a Move that is expected to meet a guard
	Attack    = "attack"
	Strike    = "strike"
	TraceUser = "trace"
	Steal     = "steal"
	Corrupt   = "corrupt"
	Destroy   = "destroy"
	Switch    = "switch"
	Reset     = "reset"
	Lend      = "lend"
	Reprogram = "reprogram"
	Enter     = "enter"
	JackOut   = "jack-out"
	Wait      = "wait"
)

var (
	done       = rule.Outcome{Label: "Done", Success: true}
	passes     = rule.Outcome{Label: "Passes unseen", Success: true}
	stalls     = rule.Outcome{Label: "Held up, but unseen"}
	detected   = rule.Outcome{Label: "Spotted", Risk: "spotted"}
	flushes    = rule.Outcome{Label: "Finds a hacker", Success: true}
	hits       = rule.Outcome{Label: "Deals {n} damage", Success: true}
	standoff   = rule.Outcome{Label: "No damage"}
	hitBack    = rule.Outcome{Label: "Takes {n} damage", Risk: "hit back"}
	wrecks     = rule.Outcome{Label: "Destroys the computer", Success: true}
	traces     = rule.Outcome{Label: "Finds where they came in", Success: true}
	losesTrail = rule.Outcome{Label: "Loses the trail"}
)

// higherWins follows the dice on a button, to say what they must do.
const higherWins = "higher roll wins"

// menu gathers one user's actions, likeliest first.
type menu struct {
	*Game
	u       *User
	actions []rule.Action
	mains   int
}

// add lists an action, and marks it for the dock if it is likely. fitDock then keeps as many as there is room for.
func (m *menu) add(likely bool, a rule.Action) {
	if likely && a.Why == "" {
		a.Placement = rule.Main
		m.mains++
	}
	m.actions = append(m.actions, a)
}

// stay lists an action that leaves the user where they are, and so open to whatever is there.
func (m *menu) stay(likely bool, a rule.Action) {
	if m.couldDie(m.u, m.threats(m.u, m.u.At, m.u.Stance == Spotted)) {
		a.Warning = strings.TrimSpace(a.Warning + " Staying here could kill " + m.u.Name + ".")
	}
	m.add(likely, a)
}

// Actions implements rule.Game.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	u := g.Up()
	if u == nil || u.Seat != seat || g.Shared {
		return nil
	}
	m := &menu{Game: g, u: u}
	switch {
	case u.Presence == Waiting:
		m.entrances()
		m.add(false, rule.Action{ID: Wait, Label: "Stay out for now", Rule: "alarm"})
	case u.Typing > 0:
		m.stay(true, rule.Action{ID: Wait, Label: "Keep typing", Detail: rule.Count(u.Typing, "turn", "turns") + " to go", Rule: "reprogram"})
		m.jackOut(true)
	case g.awaitsCheck(u):
		m.add(true, m.journey(u.At, []int{u.At}))
		m.fights()
		m.jackOut(false)
	default:
		if u.Stance == Held && g.blocks(u.At, u, false) {
			m.add(true, m.journey(u.At, []int{u.At}))
		}
		m.fights()
		m.work()
		m.software()
		m.journeys()
		m.stay(!u.IsHacker() || m.mains == 0, rule.Action{ID: Wait, Label: "Wait", Detail: "Let the turn pass", Rule: "order"})
		// The way out is under the thumb of a hacker who has the goods, or is caught with nothing to fight with.
		m.jackOut(u.IsHacker() && (g.Nodes[u.At].Data.Copied > 0 || u.Stance == Spotted && u.might() == 0))
	}
	fitDock(m.actions, maxMain)
	return m.actions
}

// Where is the node that an action of the user whose move it is belongs to on the map, or -1.
func (g *Game) Where(a rule.Action) int {
	switch a.ID {
	case Move, Sneak, Enter:
		return g.Index(a.On)
	case JackOut, Reprogram, Wait:
		return -1
	}
	return g.Up().At
}

func (m *menu) fights() {
	u := m.u
	for i := range m.Users {
		foe := &m.Users[i]
		if foe.Presence != In || !foe.opposes(u) || !m.watchers(foe).Has(u.Seat) {
			continue
		}
		if foe.Traced && foe.Home == u.At && foe.isPerson() {
			m.fight(true, Strike, "Strike "+foe.Name+" where they came in", m.userSide(foe))
		}
		if foe.At != u.At {
			continue
		}
		m.fight(foe.Duty != Bystander && (m.Alarm || m.wantsControl()), Attack, "Attack "+foe.Name, m.userSide(foe))
		if u.has(Trace) && foe.isPerson() && !foe.Traced && !m.awaitsCheck(u) {
			m.stay(true, rule.Action{
				ID: TraceUser, On: m.aimAt(u, foe.ID), Label: "Trace " + foe.Name, Detail: higherWins, Rule: "trace", Why: u.lacks(Trace), OddsFor: foe.knownTo(),
			})
		}
	}
	if u.IsHacker() && m.Secured(u.At) {
		m.fight(u.Stance != Past || m.wantsControl(), Attack, "Attack "+m.Map[u.At].Name, m.nodeSide(u.At))
	}
}

// wantsControl reports whether the user's node is a place to do something, and not merely on the way.
func (m *menu) wantsControl() bool {
	return m.Map[m.u.At].Kind == DataNode || m.Map[m.u.At].Kind == UserNode
}

func (m *menu) fight(likely bool, id, label string, foe side) {
	u := m.u
	a := rule.Action{ID: id, On: m.aimAt(u, foe.id), Label: label, Rule: "combat", OddsFor: rule.Everyone}
	if foe.user != nil {
		a.OddsFor = foe.user.knownTo()
	}
	if a.Detail = higherWins; !m.Alarm {
		a.Detail, a.Warning = "Sounds the alarm", "A fight sounds the alarm, and it stays on for the rest of the run."
	}
	switch {
	case u.might() == 0:
		a.Why = "No attack program is running."
	case m.hasFought(u.ID, foe.id):
		a.Why = "These two have already fought this turn."
	}
	blows := m.threats(u, u.At, true)
	if foe.might() > 0 {
		blows = append([]int{m.power(foe)}, blows...)
	}
	switch {
	case m.couldDie(u, blows):
		a.Warning = strings.TrimSpace("This fight could kill " + u.Name + ". " + a.Warning)
	case foe.user != nil && foe.user.Met && m.couldKill(foe.user, id == Strike):
		a.Warning = strings.TrimSpace("This could kill " + foe.name + ". " + a.Warning)
	}
	m.add(likely, a)
}

func (m *menu) couldKill(foe *User, direct bool) bool {
	own := m.power(m.userSide(m.u))
	if direct || foe.Duty == Bystander {
		return foe.Kind == Plug && widestLead+own-m.power(m.userSide(foe)) >= foe.CON
	}
	return m.couldDie(foe, []int{own})
}

// lacks says why the user cannot run a program now, or is "".
func (u *User) lacks(p Program) string {
	switch {
	case u.Runs(p) > 0:
		return ""
	case u.Rating(p) > 0:
		return p.String() + " is in Store. Reprogram to run it."
	}
	return "Needs a working " + p.String() + " program."
}

// work lists what can be done with the node that the user is in.
func (m *menu) work() {
	u, n, site := m.u, &m.Nodes[m.u.At], &m.Map[m.u.At]
	if !u.IsHacker() {
		if len(n.Switched) > 0 {
			m.stay(true, rule.Action{ID: Reset, Label: "Reset " + site.Name, Detail: "Undoes what the hackers switched", Rule: "control"})
		}
		if u.isPerson() && n.might() > 0 {
			a := rule.Action{ID: Lend, Label: "Reinforce " + site.Name, Detail: "No help without Computer skill", Rule: "combat"}
			if u.Skill > 0 {
				a.Detail = "Its programs get " + rule.Signed(u.Skill) + " until your next move"
			}
			m.stay(m.hackerAt(u.At) != nil && m.Alarm, a)
		}
		return
	}
	why := ""
	if !m.Controlled(u.At) {
		why = "Beat the security in " + site.Name + " first."
	}
	if left := n.Data.uncopied(); left > 0 {
		a := rule.Action{ID: Steal, Label: "Copy the data", Rule: "data", Why: why}
		if a.Detail = "Takes " + rule.Count((left-1)/max(u.Runs(Retrieval), 1)+1, "turn", "turns") + " to finish"; why == "" {
			a.Why = u.lacks(Retrieval)
		}
		m.stay(true, a)
	}
	if left := n.Data.Intact(); left > 0 {
		detail, warning := "Takes "+rule.Count(left, "turn", "turns")+" to finish", "This ruins a point of data for good."
		if n.Data.uncopied() == left {
			warning += " Nobody has copied it."
		}
		m.stay(u.Rating(Retrieval) == 0, rule.Action{ID: Corrupt, Label: "Corrupt the data", Detail: detail, Rule: "data", Why: why, Warning: warning})
		m.stay(false, rule.Action{ID: Destroy, Label: "Destroy the data", Detail: detail, Rule: "data", Why: why, Warning: warning})
	}
	for _, lever := range site.Levers() {
		a := rule.Action{ID: Switch, On: string(lever.Effect), Label: lever.label(site, n.Is(lever.Effect)), Rule: "control", Why: why}
		if lever.Effect.isDeed() {
			a.Warning = "This cannot be taken back."
		}
		switch {
		case site.Role == Vehicle:
			if !n.Is(lever.Effect) {
				a.Detail = lever.Means
			}
			if a.Rule = "vehicles"; lever.Expert && !u.Specialist && why == "" {
				a.Why = "Needs a vehicle specialist."
			}
		case lever.Effect == Off && !n.Is(Off):
			a.Detail, a.Warning = site.Does, m.cutWarning()
		default:
			a.Detail = site.Does
		}
		m.stay(site.Kind == UserNode && u.At != u.Home && !n.Is(lever.Effect), a)
	}
}

// cutWarning names a hacker who would be dumped if the user's node were switched off.
func (m *menu) cutWarning() string {
	after := *m.Game
	after.Nodes = slices.Clone(m.Nodes)
	after.Nodes[m.u.At].Switched = []Effect{Off}
	if lost := m.first(func(u *User) bool { return u.IsHacker() && u.Presence == In && after.stranded(u, u.At) }); lost != nil {
		return "This cuts off " + lost.Name + ", who will be dumped from the net."
	}
	if after.Cut(m.u.At) && slices.ContainsFunc(m.Map[m.u.At].Links, func(next int) bool { return after.stranded(m.u, next) }) {
		return "This cuts " + m.u.Name + "’s own route. Any step further in will dump them from the net."
	}
	return ""
}

// software lists the custom programs that the user can run, and Reprogram.
func (m *menu) software() {
	u := m.u
	for _, r := range m.Running() {
		if r.Usable && (r.Self == m.userPath(u) || !u.IsHacker() && m.Alarm && !r.Idle && r.Self == m.nodePath(u.At)) {
			m.stay(true, rule.Action{ID: rule.Use, On: r.ID, Label: "Run " + r.Name, Rule: "programs"})
		}
	}
	swap := rule.Action{ID: Reprogram, Label: "Reprogram", Detail: "Takes 6 turns", Rule: "reprogram", Params: u.loadout()}
	switch {
	case !u.isPerson():
		swap.Detail, swap.Why = "", "A virus cannot reprogram."
	case len(swap.Params) == 0:
		swap.Why = "There are no programs to load."
	case u.swapsQuickly(u.Stored):
		swap.Detail = "One action, from skill plugs"
	}
	needed := u.IsHacker() && u.Stored.Has(Retrieval) && m.Nodes[u.At].Data.uncopied() > 0 ||
		u.Stance == Spotted && u.might() == 0 && u.Rating(HackAttack)+u.Rating(HeadHunt) > 0
	m.stay(needed, swap)
}

func (m *menu) jackOut(likely bool) {
	a := rule.Action{ID: JackOut, Label: "Jack out", Detail: "Leave the net for good", Rule: "jack-out"}
	if a.Warning = m.u.Name + " leaves the net safely, but cannot come back in this run."; !m.u.isPerson() {
		a.Detail, a.Warning, a.Why = "", "", "A virus cannot jack out."
	}
	m.add(likely, a)
}

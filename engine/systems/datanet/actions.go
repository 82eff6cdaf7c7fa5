package datanet

import (
	"fmt"
	"slices"
	"strconv"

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
	stalls     = rule.Outcome{Label: "Neither past nor seen"}
	detected   = rule.Outcome{Label: "Spotted", Risk: "spotted"}
	flushes    = rule.Outcome{Label: "Finds a hacker", Success: true}
	hits       = rule.Outcome{Label: "Deals {n} damage", Success: true}
	standoff   = rule.Outcome{Label: "Neither is harmed"}
	hitBack    = rule.Outcome{Label: "Takes {n} damage", Risk: "hit back"}
	wrecks     = rule.Outcome{Label: "Destroys the computer", Success: true}
	traces     = rule.Outcome{Label: "Finds the home node", Success: true}
	losesTrail = rule.Outcome{Label: "Loses the trail"}
)

// maxMain is how many actions get a button in the dock. The map needs the room, and offers the rest.
const maxMain = 2

// menu gathers one user's actions, likeliest first.
type menu struct {
	*Game
	u       *User
	actions []rule.Action
	mains   int
}

// add lists an action, in the dock if it is likely and there is room.
func (m *menu) add(likely bool, a rule.Action) {
	if likely && a.Why == "" && m.mains < maxMain {
		a.Placement = rule.Main
		m.mains++
	}
	m.actions = append(m.actions, a)
}

// stay lists an action that leaves the user where they are, and so open to whatever is there.
func (m *menu) stay(likely bool, a rule.Action) {
	if a.Warning == "" && m.couldDie(m.u, m.threats(m.u, m.u.At, m.u.Stance == Spotted)) {
		a.Warning = "Staying here could kill " + m.u.Name + "."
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
		// The way out goes before other moves for a hacker who has the goods, or is caught with nothing to fight with.
		leaving := u.IsHacker() && (g.Nodes[u.At].Data.Copied > 0 || u.Stance == Spotted && u.might() == 0)
		if leaving {
			m.jackOut(true)
		}
		m.journeys()
		if !leaving {
			m.jackOut(u.IsHacker() && g.Alarm)
		}
		m.stay(!u.IsHacker() || m.mains == 0, rule.Action{ID: Wait, Label: "Wait", Detail: "Let the turn pass", Rule: "order"})
	}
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
			m.fight(true, Strike, "Strike at "+foe.Name+"’s home node", m.userSide(foe))
		}
		if foe.At != u.At {
			continue
		}
		m.fight(foe.Duty != Bystander && (m.Alarm || m.wantsControl()), Attack, "Attack "+foe.Name, m.userSide(foe))
		if u.has(Trace) && foe.isPerson() && !foe.Traced && !m.awaitsCheck(u) {
			m.stay(true, rule.Action{
				ID: TraceUser, On: foe.ID, Label: "Trace " + foe.Name, Rule: "trace", Why: u.lacks(Trace), OddsFor: foe.knownTo(),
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
	a := rule.Action{ID: id, On: foe.id, Label: label, Rule: "combat", OddsFor: rule.Everyone}
	if foe.user != nil {
		a.OddsFor = foe.user.knownTo()
	}
	if !m.Alarm {
		a.Detail = "Sounds the alarm"
	}
	switch {
	case u.might() == 0:
		a.Why = "No attack program is running."
	case m.hasFought(u.ID, foe.id):
		a.Why = "These two have had their exchange this turn."
	}
	blows := m.threats(u, u.At, true)
	if foe.might() > 0 {
		blows = append([]int{m.power(foe)}, blows...)
	}
	switch {
	case m.couldDie(u, blows):
		a.Warning = "This fight could kill " + u.Name + "."
	case foe.user != nil && foe.user.Met && m.couldKill(foe.user, id == Strike):
		a.Warning = "This could kill " + foe.name + "."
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
			m.stay(m.hackerAt(u.At) != nil && m.Alarm, rule.Action{
				ID: Lend, Label: "Back up " + site.Name, Detail: "Its programs get " + rule.Signed(u.Skill) + " until your next move", Rule: "combat",
			})
		}
		return
	}
	why := ""
	if !m.Controlled(u.At) {
		why = site.Name + " must first be emptied of security."
	}
	if left := n.Data.uncopied(); left > 0 {
		a := rule.Action{ID: Steal, Label: "Copy the data", Rule: "data", Why: why}
		if a.Detail = fmt.Sprintf("%d of the %d left", min(u.Runs(Retrieval), left), left); why == "" {
			a.Why = u.lacks(Retrieval)
		}
		m.stay(true, a)
	}
	if left := n.Data.Intact(); left > 0 {
		detail := "1 point of the " + strconv.Itoa(left) + " intact"
		m.stay(u.Rating(Retrieval) == 0, rule.Action{ID: Corrupt, Label: "Corrupt data", Detail: detail, Rule: "data", Why: why})
		m.stay(false, rule.Action{ID: Destroy, Label: "Destroy data", Detail: detail, Rule: "data", Why: why})
	}
	for _, lever := range site.Levers() {
		a := rule.Action{ID: Switch, On: string(lever.Effect), Label: lever.label(site, n.Is(lever.Effect)), Rule: "control", Why: why}
		switch {
		case site.Role == Vehicle:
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
		return "This cuts the route of " + lost.Name + ", who will be dumped from the net."
	}
	if after.Cut(m.u.At) && slices.ContainsFunc(m.Map[m.u.At].Links, func(next int) bool { return after.stranded(m.u, next) }) {
		return "This cuts " + m.u.Name + "’s own route to what lies beyond. Going on will mean being dumped from the net."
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
		swap.Why = "There are no programs to hand."
	case u.swapsQuickly(u.Stored):
		swap.Detail = "One action, from skill plugs"
	}
	needed := u.IsHacker() && u.Stored.Has(Retrieval) && m.Nodes[u.At].Data.uncopied() > 0 ||
		u.Stance == Spotted && u.might() == 0 && u.Rating(HackAttack)+u.Rating(HeadHunt) > 0
	m.stay(needed, swap)
}

func (m *menu) jackOut(likely bool) {
	a := rule.Action{ID: JackOut, Label: "Jack out", Detail: "Safe, but there is no coming back", Rule: "jack-out"}
	if !m.u.isPerson() {
		a.Detail, a.Why = "", "A virus cannot jack out."
	}
	m.add(likely, a)
}

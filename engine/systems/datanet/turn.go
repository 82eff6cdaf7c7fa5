package datanet

import (
	"slices"

	"hackdeck/engine/dice"
	"hackdeck/engine/rule"
)

// speed ranks users in the order of play, highest first. Equals act simultaneously.
func (u *User) speed() int {
	switch u.Kind {
	case Plug:
		return 2*unmanned + u.Skill
	case Virus:
		return unmanned + u.Skill
	}
	return u.Skill
}

// unmanned is the speed of programs with nobody behind them: that of a virus at level 0.
const unmanned = MaxRating + 1

// Order is the users who take turns as things stand, in the order of play.
func (g *Game) Order() []*User {
	var order []*User
	for i := range g.Users {
		if u := &g.Users[i]; g.takesTurns(u) {
			order = append(order, u)
		}
	}
	slices.SortStableFunc(order, func(a, b *User) int {
		if g.Sequence != nil {
			return slices.Index(g.Sequence, a.ID) - slices.Index(g.Sequence, b.ID)
		}
		return b.speed() - a.speed()
	})
	return order
}

// Tied reports whether the viewer knows that two users act simultaneously.
func (g *Game) Tied(a, b *User) bool {
	return a.speed() == b.speed() && g.KnowsNumbers(a) && g.KnowsNumbers(b)
}

// takesTurns leaves out defenders who have nothing to decide yet, so that nobody taps through an empty turn.
func (g *Game) takesTurns(u *User) bool {
	switch {
	case u.Presence == Waiting:
		return u.Due > 0 && u.Due <= g.Turn && !u.IsHacker()
	case u.Presence != In || u.Duty == Bystander:
		return false
	}
	return u.IsHacker() || g.Alarm || u.Duty != Posted
}

// next is the fastest user who has yet to act this turn, or nil.
func (g *Game) next() *User {
	var next *User
	for i := range g.Users {
		if u := &g.Users[i]; !u.Acted && g.takesTurns(u) && (next == nil || u.speed() > next.speed()) {
			next = u
		}
	}
	return next
}

// Up is the user whose move it is. It is nil once the run is over, or where the viewer cannot see them.
func (g *Game) Up() *User {
	if g.Mover == unseen || g.over() {
		return nil
	}
	// The GM or a custom program may have removed the mover since the turn was handed on.
	if u := g.User(g.Mover); u != nil && g.takesTurns(u) {
		return u
	}
	if u := g.next(); u != nil {
		return u
	}
	return g.hackerInside()
}

// Do implements rule.Game.
func (g *Game) Do(p *rule.Play, c rule.Command) rule.Outcome {
	u := g.Up()
	if u.Acted {
		g.newTurn()
	}
	entryCheck := c.Action == Sneak && g.awaitsCheck(u) // it comes before the turn's action, and does not use it
	g.Mover, u.Acted, u.Lending = u.ID, !entryCheck, false
	outcome := g.act(p, u, c)
	outcome.Free = entryCheck
	p.Settled()
	g.handOn(p, u.speed())
	return outcome
}

func (g *Game) act(p *rule.Play, u *User, c rule.Command) rule.Outcome {
	switch c.Action {
	case Move, Sneak:
		return g.move(p, u, g.Index(c.On))
	case Attack:
		return g.attack(p, u, g.aimedAt(u, c.On))
	case Strike:
		return g.strike(p, u, g.User(g.aimedAt(u, c.On)))
	case TraceUser:
		return g.trace(p, g.userSide(u), g.User(g.aimedAt(u, c.On)))
	case Steal:
		return g.steal(p, u)
	case Corrupt, Destroy:
		return g.ruin(p, u, c.Action)
	case Switch:
		return g.pullLever(p, u, Effect(c.On))
	case Reset:
		return g.reset(p, u)
	case Reprogram:
		return g.reprogram(p, u, c)
	case Enter:
		return g.enter(p, u, g.Index(c.On))
	case JackOut:
		p.Say(g.watchers(u), "%s jacks out safely.", u.Name).See("jack-out")
		g.remove(p, u, JackedOut)
	case Lend:
		u.Lending = true
		p.Say(g.watchers(u), "%s reinforces %s.", u.Name, g.Map[u.At].Name).See("combat")
	case rule.Use:
		p.Say(u.knownTo()&g.watchers(u), "%s runs %s.", u.Name, g.custom(c.On).Name).See("programs")
		p.Use(c.On)
	default:
		g.wait(p, u)
	}
	return done
}

func (g *Game) wait(p *rule.Play, u *User) {
	switch {
	case u.Typing > 0:
		p.Say(u.Seat.Side(), "%s keeps typing.", u.Name)
		g.typeOn(p, u)
	case u.Presence == Waiting:
		p.Say(rule.Defence, "%s stays out for now.", u.Name)
	default:
		p.Say(g.watchers(u), "%s waits in %s.", u.Name, g.Map[u.At].Name)
	}
}

// handOn plays everything that needs no decision, and gives the move to the next user who has one to make.
func (g *Game) handOn(p *rule.Play, speed int) {
	for {
		g.aftermath(p)
		if g.hackerInside() == nil {
			return
		}
		u := g.next()
		sweep := !g.Swept && (u == nil || u.speed() < unmanned)
		switch {
		case sweep:
			speed = g.paceAt(speed, unmanned)
			g.sweep(p)
		case u == nil:
			g.newTurn()
		case u.Typing > 0 && !g.inDanger(u):
			u.Acted = true
			g.typeOn(p, u)
		default:
			g.paceAt(speed, u.speed())
			g.Mover = u.ID
			return
		}
	}
}

// inDanger reports whether a user who is busy typing might want to jack out instead.
func (g *Game) inDanger(u *User) bool { return g.Alarm && (u.IsHacker() || g.hackerAt(u.At) != nil) }

// paceAt moves on to users of the given speed. If it is a new speed, damage dealt so far now counts.
func (g *Game) paceAt(before, now int) int {
	if before != now {
		g.dropPoise()
	}
	return now
}

func (g *Game) dropPoise() {
	for i := range g.Users {
		g.Users[i].Poise = 0
	}
	for i := range g.Nodes {
		g.Nodes[i].Poise = 0
	}
}

func (g *Game) newTurn() {
	g.Turn, g.Swept, g.Fought = g.Turn+1, false, nil
	g.dropPoise()
	for i := range g.Users {
		g.Users[i].Acted = false
	}
}

// resume gives the move to whoever is next, when a run starts or the GM brings a hacker back into one that was over.
func (g *Game) resume() {
	if g.next() == nil {
		g.newTurn()
	}
	u := g.next()
	g.Mover, g.Swept = u.ID, g.Swept || u.speed() < unmanned
}

// aftermath draws the consequences of whatever has just happened.
func (g *Game) aftermath(p *rule.Play) {
	g.dumpStranded(p)
	for i := range g.Users {
		u := &g.Users[i]
		if u.Stance != Past && !g.Pinned(u) {
			u.Stance = Past
		}
		if g.Alarm && u.Presence == Waiting && u.Duty == Standby && u.Due == 0 && g.Viewer == rule.GM {
			g.callIn(p, u)
		}
	}
	g.lookAround()
}

// sweep gives the unmanned programs their action, against any hacker whom their node has spotted.
func (g *Game) sweep(p *rule.Play) {
	g.Swept = true
	for i := range g.Users {
		if u := &g.Users[i]; u.IsHacker() && u.Presence == In && u.Stance == Spotted {
			g.unleash(p, u)
		}
	}
}

// unleash sets a node's programs on a hacker in it, unless they have acted this turn.
func (g *Game) unleash(p *rule.Play, u *User) {
	n, node := &g.Nodes[u.At], g.nodeSide(u.At)
	if n.Acted == g.Turn || !g.Secured(u.At) && n.Poise == 0 {
		return
	}
	n.Acted = g.Turn
	if n.might() > 0 && !g.hasFought(node.id, u.ID) {
		g.exchange(p, node, g.userSide(u))
	}
	if n.Runs(Trace) > 0 && u.Presence == In && u.isPerson() && !u.Traced {
		g.trace(p, node, u)
	}
	for i := range n.Custom {
		if c := &n.Custom[i]; c.Usable && !c.Off && u.Presence == In && g.Secured(u.At) {
			p.Use(c.ID)
		}
	}
}

func (g *Game) soundAlarm(p *rule.Play) {
	if !g.Alarm {
		g.Alarm = true
		g.lookAround()
		p.Say(rule.Everyone, "The alarm sounds. Security can now see every hacker.").As(rule.Loud).See("alarm")
	}
}

func (g *Game) callIn(p *rule.Play, u *User) {
	delay := p.Roll(rule.Roll{ID: "arrival", Name: "Stand-by delay", By: rule.Defender, Dice: dice.TwoD6, For: rule.Defence})
	u.Due = g.Turn + delay.Value()
	p.Say(rule.Defence, "%s gets the call, and can enter on turn %d.", u.Name, u.Due).With(delay).See("alarm")
}

func (g *Game) enter(p *rule.Play, u *User, node int) rule.Outcome {
	p.Settled()
	u.Presence, u.At, u.Came, u.Home = In, node, node, node
	g.lookAround()
	p.Say(g.watchers(u), "%s enters the net at %s.", u.Name, g.Map[node].Name).As(rule.Bad).See("alarm")
	g.patrol(p, u)
	return done
}

// remove takes a user out of the run.
func (g *Game) remove(p *rule.Play, u *User, why Presence) {
	u.Presence, u.Stance, u.Typing, u.Lending = why, Past, 0, false
	u.Unnoticed = u.IsHacker() && !g.Alarm
	g.vacate(p, u, u.At)
}

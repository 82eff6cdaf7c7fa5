package datanet

import (
	"cmp"
	"hackdeck/engine/rule"
)

func start(setup rule.Setup) rule.Game {
	t := setup.Target.Stats.(*Target)
	g := &Game{
		Map: t.Sites(), Nodes: make([]Node, len(t.Nodes)), Turn: 1, Alarm: t.Alarm, ECM: t.ECM,
		House: HouseRules{setup.Has(nodeWinsTies), setup.Has(oneExchange), setup.Has(revert)},
	}
	for i := range t.Nodes {
		plan, n := &t.Nodes[i], &g.Nodes[i]
		n.install(plan.Programs)
		n.Custom, n.Known, n.Password = setup.Load(plan.ID, plan.Custom), plan.Intel || setup.OpenStats, plan.Password
		if plan.role() == Jammer {
			n.ECM = plan.ECM
		}
		if plan.Holds() > 0 {
			n.Data = Data{Points: plan.Data, Unlocks: plan.Unlocks}
		}
	}
	entries := t.entries()
	for i, c := range setup.Hackers {
		h := c.Stats.(*Hacker)
		u := User{ID: nthHackerID(i), Name: c.Name, Seat: rule.Hacker + rule.Seat(i), Link: h.Link, Specialist: h.Specialist}
		u.equip(setup, &h.Profile, entries[i%len(entries)])
		u.Custom = setup.Load(cmp.Or(c.ID, u.ID), h.Custom) // security sees these IDs, so they must not count the crew
		g.Users = append(g.Users, u)
	}
	for i := range t.Defenders {
		d := &t.Defenders[i]
		u := User{ID: g.newDefenderID(d.Name), Name: d.Name, Seat: rule.Defender, Duty: d.Duty, Met: d.Intel || setup.OpenStats}
		if d.Duty.StartsInside() {
			u.equip(setup, &d.Profile, t.Index(d.At))
			u.Lending = d.Duty == Posted && u.isPerson()
		} else {
			u.equip(setup, &d.Profile, 0)
			u.Presence = Waiting
		}
		u.Custom = setup.Load(u.ID, d.Custom)
		g.Users = append(g.Users, u)
	}
	for i := range setup.Hackers {
		if u := &g.Users[i]; g.blocks(u.At, u, false) && !g.Nodes[u.At].Password {
			u.Stance = Arriving
		}
	}
	g.lookAround()
	g.resume()
	return g
}

// newDefenderID is made from the name, because a number would tell the hackers of defenders whom they have not met.
func (g *Game) newDefenderID(name string) string {
	id := defenderID + name
	for g.User(id) != nil {
		id += "+"
	}
	return id
}

func (u *User) equip(setup rule.Setup, from *Profile, home int) {
	u.Kind, u.Skill, u.At, u.Came, u.Home = from.Kind, from.Skill, home, home, home
	u.install(from.Running)
	if u.isPerson() {
		u.CPU, u.Stored = from.CPU, u.install(from.Store)
	}
	if u.Kind == Plug {
		u.SkillPlugs, u.ToHand = from.SkillPlugs > 0, u.install(from.ToHand)
		u.Stored |= u.ToHand
		wound := u.wound()
		u.FullCON, u.CON = from.CON, min(max(from.CON-setup.Mark(wound.Holder, wound.Key), 1), from.CON)
	}
}

// wound is the mark for the user's lost CON, without its wording.
func (u *User) wound() rule.Mark {
	if u.IsHacker() {
		return rule.Mark{Holder: u.Seat, OnHacker: true, Key: "con", Value: u.FullCON - u.CON, For: rule.Hackers}
	}
	return rule.Mark{Key: "con " + u.Name, Value: u.FullCON - u.CON, For: rule.Defence}
}

// Marks implements rule.Game. Programs recover after a run, and CON does not.
func (g *Game) Marks() []rule.Mark {
	var marks []rule.Mark
	for i := range g.Users {
		u := &g.Users[i]
		if mark := u.wound(); mark.Value > 0 {
			if mark = mark.Counting(rule.Wording{Before: u.Name + " is down ", After: " CON."}); u.CON == 0 {
				mark.Text = u.Name + " died. If played again, they start with 1 CON."
			}
			marks = append(marks, mark)
		}
	}
	return marks
}

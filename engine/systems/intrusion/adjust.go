package intrusion

import (
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

var (
	rootkits = []sheet.Option{{ID: "none", Label: "None"}, {ID: "installed", Label: "Installed"}, {ID: "removed", Label: "Removed in secret"}}
	ruins    = []sheet.Option{{ID: "sound", Label: "Working"}, {ID: "corrupted", Label: "Corrupted"}, {ID: "burnt", Label: "Burnt out"}}
)

// Describe lays out what the GM can adjust, and custom programs can read and set.
func (g *Game) Describe(s *sheet.Sheet) {
	describeOrder(s, &g.Order)
	s.Number("clock", "Game clock, in seconds", &g.Clock, 0, latest).Explain("To end restarts as well, use Advance the clock.")
	s.Flag("noticed", "A hacker has been noticed", &g.Noticed).After(func() { g.KnowsNoticed = g.KnowsNoticed && g.Noticed })
	for seat := range g.Seats() {
		s.Group(hackerKey(seat), g.Hacker(seat).Name, g.Hacker(seat).describe)
	}
	sheet.ListOf(s, "systems", "Systems and firewalls", &g.Hosts, sheet.Items[Host]{
		Noun: "system", Min: 1,
		Title:    func(d *Host) string { return d.Name },
		Key:      g.sheetKey,
		Describe: g.describeHost,
	})
}

func (h *Intruder) describe(s *sheet.Sheet) {
	h.Kit.describe(s, ratingsRunning(h.Custom), 0)
	sheet.Rank(s, "breached", "The target’s access to the rig", &h.Breached, accessLevels).Explain("Any access at all means that the hacker is traced.")
	s.Number("injury", "Injury", &h.Injury, 0, maxCounted)
	rule.DescribeCustoms(s, &h.Custom)
}

// hackerKey is a hacker's key in the game's sheet.
func hackerKey(seat rule.Seat) string { return rule.CrewKey("hacker", seat) }

func facingKey(seat rule.Seat) string { return "facing-" + hackerKey(seat) }

// sheetPath leads to a system as one hacker faces it: its "access", and the like, are that hacker's.
func (g *Game) sheetPath(d Session) string {
	path := "systems." + g.sheetKey(d.Host)
	if d.Seat != rule.Hacker {
		path += "." + facingKey(d.Seat)
	}
	return path
}

// sheetKey is a system's key in the game's sheet: its ID. In the hackers' view a disguised firewall has the ID of what
// it guards, so all but the last system with an ID add their Number.
func (g *Game) sheetKey(d *Host) string {
	for i := range g.Hosts {
		if other := &g.Hosts[i]; other.ID == d.ID && other.Number > d.Number {
			return d.ID + ":" + strconv.Itoa(d.Number)
		}
	}
	return d.ID
}

// describeHost lays out a system as the first hacker faces it, with a group for each other hacker's foothold.
func (g *Game) describeHost(host *Host, s *sheet.Sheet) {
	for d := range g.crewOn(host) {
		if d.Seat == rule.Hacker {
			g.describeSession(d, s)
			continue
		}
		s.Group(hackerKey(d.Seat), d.Hacker.Name, func(s *sheet.Sheet) {
			g.describeAccess(d, s)
			g.describeAttacks(d, s)
		}).OwnedBy(int(d.Seat), "")
		s.Alias(facingKey(d.Seat), d.Name, func(s *sheet.Sheet) { g.describeSession(d, s) })
	}
}

func (g *Game) describeSession(d Session, s *sheet.Sheet) {
	// In a crew, the labels say whose the hacker's own values are.
	own := func(describe func(Session, *sheet.Sheet)) {
		first := len(s.Fields)
		describe(d, s)
		for _, f := range s.Fields[first:] {
			if f.OwnedBy(int(d.Seat), f.Key); g.HasCrew() {
				f.Label += " (" + d.Hacker.Name + ")"
			}
		}
	}
	reconcile := func() { g.reconcile(d.Host) }
	own(g.describeAccess)
	s.Number("planted", "Planted vulnerabilities", &d.Planted, 0, maxCounted)
	s.Number("down", "Seconds until it is back up", &d.Down, 0, latest).After(reconcile)
	sheet.Rank(s, "ruin", "Condition", &d.Ruin, ruins).After(reconcile)
	own(g.describeAttacks)
	d.describe(s, ratingsRunning(d.Custom), d.newActivityID)
	s.Find("contact").Field().After(reconcile)
	rule.DescribeCustoms(s, &d.Custom)
}

func (g *Game) describeAccess(d Session, s *sheet.Sheet) {
	sheet.Rank(s, "access", "Access", &d.Access, accessLevels).Explain("Always Denied while it is down or ruined.").After(func() {
		if g.reconcile(d.Host); d.Access >= Privileged {
			d.Expulsions = 0
		}
	})
	s.Number("vulnerabilities", "Known vulnerabilities", &d.Vulnerabilities, 0, maxCounted)
	s.Number("expulsions", "Times expelled", &d.Expulsions, 0, maxCounted).Explain("Each is −2 to every roll here, until the hacker reaches Privileged.").
		After(func() { g.reconcile(d.Host) })
}

// describeAttacks lays out what a hacker's attacks have left on a system.
func (g *Game) describeAttacks(d Session, s *sheet.Sheet) {
	sheet.Rank(s, "rootkit", "Rootkit", &d.Rootkit, rootkits).After(func() { g.reconcile(d.Host) })
	s.Number("margin", "The rootkit’s margin", &d.RootkitMargin, 0, maxCounted)
	s.Group("foiled", "Foiled attacks, −2 each", func(s *sheet.Sheet) {
		for i, a := range Attacks {
			s.Number(a.ID, a.Name, &d.Foiled[i], 0, maxCounted)
		}
	})
	effects := sheet.Items[Effect]{
		Noun: "effect", Title: (*Effect).Name,
		Describe: func(e *Effect, s *sheet.Sheet) {
			s.Flag("unstable", "It is an instability", &e.Unstable)
			s.Number("seconds", "Seconds slower", &e.Seconds, 0, maxCounted)
			s.Number("levels", "Levels lost", &e.Levels, 0, maxCounted)
			s.Number("penalty", "Penalty to use", &e.Penalty, 0, maxCounted)
		},
	}
	if d.Access > Denied {
		effects.New = func() Effect { return Effect{Seconds: 1} }
	}
	sheet.ListOf(s, "effects", "Running effects", &d.Effects, effects)
}

// reconcile applies what the rules make follow from a change to a system by the GM or a script.
func (g *Game) reconcile(host *Host) {
	for d := range g.crewOn(host) {
		if d.Rootkit == NoRootkit {
			d.RootkitMargin = 0
		}
		if !d.Up() || d.Access == Denied {
			d.Access, d.Effects = Denied, nil
		}
	}
	g.updateReach()
}

// newActivityID names an activity that the GM adds in mid-run.
func (d *Host) newActivityID() string {
	for n := 1; ; n++ {
		if id := "added" + strconv.Itoa(n); d.activity(id) == nil && !slices.Contains(d.Done, id) {
			return id
		}
	}
}

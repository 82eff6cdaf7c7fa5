package intrusion

import (
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const maxStealth = 20

var (
	stealthDial = rule.Param{
		ID: "stealth", Label: "Stealth", Kind: sheet.Number, Max: maxStealth, Dial: true,
		Hint: "Go carefully. Each point is −1 to your scan or attack, and −1 to notice you.",
	}
	programParam = rule.Param{
		ID: "program", Label: "Program to slow", Kind: sheet.Text, Hint: "Leave it empty to slow the whole system.",
	}
	clockParams = []rule.Param{
		{ID: "minutes", Label: "Minutes", Kind: sheet.Number, Max: 9999, Default: "1"},
		{ID: "seconds", Label: "Seconds", Kind: sheet.Number, Max: 59},
	}
)

// Actions lists what a seat may try. Hackers act in any order, so each is always offered theirs.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	uses := rule.UseActions(g, seat, rule.Action{Label: "Use", Rule: "damage"})
	switch {
	case seat == rule.GM:
		return g.gmActions()
	case !seat.IsHacker() || int(seat-rule.Hacker) >= len(g.Hackers):
		return onceEach(uses)
	}
	d := g.Here(seat)
	all := slices.Concat(g.waysBack(d), g.onSystem(d), g.handOvers(d), g.elsewhere(d), uses)
	if g.HasCrew() {
		all = g.withinRound(d.Hacker, all)
	}
	for i := range all {
		all[i].Seat = seat // for Towards
	}
	return all
}

// Towards implements rule.Guide: what the bot would do comes first. It goes by what the hackers know, even for the GM.
func (g *Game) Towards(objectives []string, actions []rule.Action) {
	if len(actions) == 0 {
		return
	}
	seat, known := actions[0].Seat, g
	if !g.Partial {
		known = g.SeenBy(seat).(*Game)
	}
	next := bot{}.Move(rule.BotView{Game: known, Seat: seat, Goal: rule.Goal{Objectives: objectives}})
	if here := known.Here(seat); next.Action == "connect" && here.Obstacle() == "" {
		// Of several lines to one system, the one that the player is on is as good as any.
		there, stay := known.Host(numberOn(next)), known.climb(here)
		if there.ID == here.ID && there.Depth == here.Depth && stay.Action != "" {
			next = stay
		}
	}
	rule.Lead(actions, next)
}

// onceEach drops repeated actions. A system's program is running once for each hacker who faces it.
func onceEach(actions []rule.Action) (kept []rule.Action) {
	for _, a := range actions {
		if _, repeated := rule.FindAction(kept, a.ID, a.On); !repeated {
			kept = append(kept, a)
		}
	}
	return kept
}

// Obstacle says why the hacker can do nothing to a system now, or is "".
func (d Session) Obstacle() string {
	switch {
	case d.Ruin == BurntOut:
		return "Its hardware is burnt out."
	case d.Ruin == Corrupted:
		return "It is corrupted, and must be restored first."
	case d.Down > 0:
		return "It is down."
	case d.TL < leastTL:
		return "Nothing under TL7 can be hacked."
	case !d.Reached:
		return "There is no contact with it."
	}
	return ""
}

func (d Session) needs(level Access) string {
	if d.Access < level {
		return "Needs " + level.String() + " access."
	}
	return ""
}

func mainIf(likely bool) rule.Placement {
	if likely {
		return rule.Main
	}
	return rule.More
}

// onSystem is what can be done to the system that the hacker is working on.
func (g *Game) onSystem(d Session) []rule.Action {
	var all []rule.Action
	for _, a := range d.Activities {
		if d.shows(a) && !slices.Contains(d.Done, a.ID) {
			all = append(all, rule.Action{
				ID: "perform", On: a.ID, Label: a.Name, Detail: "No roll", Rule: "activities",
				Why: d.needs(a.Level()), Placement: mainIf(d.Access >= a.Level()),
			})
		}
	}
	attacks := g.attacksOn(d)
	for _, a := range attacks {
		if a.Placement == rule.Main {
			all = append(all, a)
		}
	}
	if d.Access < Administrator {
		invade := rule.Action{
			ID: "invade", Label: "Invade to " + (d.Access + 1).String(), Rule: "invasion",
			Placement: rule.Main, OddsFor: g.statsAudience(),
		}
		if d.stock() == 0 {
			invade.Why, invade.Placement = "Scan for a vulnerability first.", rule.More
		}
		all = append(all, invade)
	}
	all = append(all, rule.Action{
		ID: "scan", Label: "Scan for vulnerabilities", Rule: "scan",
		Placement: rule.Main, Params: []rule.Param{stealthDial}, OddsFor: g.statsAudience(),
	})
	all = append(all, slices.DeleteFunc(attacks, func(a rule.Action) bool { return a.Placement == rule.Main })...)
	for i := range d.Effects {
		e := &d.Effects[i]
		all = append(all, rule.Action{ID: "drop", On: strconv.Itoa(i), Label: "End the " + e.kind(), Detail: e.Program, Rule: e.kind()})
	}
	if why := d.Obstacle(); why != "" {
		for i := range all {
			all[i].Why, all[i].Placement = why, mainIf(all[i].ID == "scan")
		}
	}
	return all
}

// warnings are for the attacks that cost the hacker their own place in the system.
var warnings = [len(Attacks)]string{
	restart:  "If it works, everyone loses their access here, and must wait for the system to come back up.",
	corrupt:  "If it works, everyone loses their access here, and nobody can get in until the GM restores it.",
	overheat: "If it works, the system is gone for good, and so is everything on it.",
}

func (g *Game) attacksOn(d Session) []rule.Action {
	all := make([]rule.Action, len(Attacks))
	for i, a := range Attacks {
		all[i] = rule.Action{
			ID: a.ID, Label: a.Name, Detail: a.detail, Rule: a.ID, Why: d.needs(a.Needs), Warning: warnings[i],
			Params: []rule.Param{stealthDial}, OddsFor: g.statsAudience(),
			Placement: mainIf(d.Access >= a.Needs && slices.Contains(g.Wanted, d.ID+":"+a.ID) && !d.meets(a.ID)),
		}
	}
	all[slowdown].Params = append(all[slowdown].Params, programParam)
	if d.Firewall && !d.Masked() {
		all[restart] = rule.Action{
			ID: "reboot", Label: "Restart the firewall", Detail: "No roll. Drops you, and cuts off everything behind it",
			Rule: "firewalls", Why: d.needs(Privileged), Placement: all[restart].Placement,
			Warning: "You lose your access to the firewall, and can reach nothing behind it until you are through again.",
		}
	}
	return all
}

// waysBack is the actions that get the hacker in again: using a rootkit, and waiting for a system to come up.
func (g *Game) waysBack(here Session) []rule.Action {
	var all []rule.Action
	for number := 1; number <= g.known(); number++ {
		if d := g.Session(here.Seat, g.Host(number)); d.canReenter() {
			all = append(all, rule.Action{
				ID: "reenter", On: strconv.Itoa(number), Label: "Use the rootkit on " + d.Called(),
				Detail: "Back in as Administrator, with no roll", Rule: "rootkit", Placement: rule.Main,
			})
		}
	}
	if g.nextUp() > 0 {
		all = append(all, rule.Action{
			ID: "wait", Label: "Wait", Detail: "Until a system is back up", Rule: "clock", Placement: mainIf(here.Obstacle() != ""),
		})
	}
	return all
}

func (d Session) canReenter() bool {
	return d.Rootkit != NoRootkit && d.Access < Administrator && d.Online && d.Up()
}

// elsewhere is the actions that leave this system: switching to another, and writing a program.
func (g *Game) elsewhere(here Session) []rule.Action {
	var all []rule.Action
	finished := here.Obstacle() != "" || here.Access >= here.Gateway()
	for number := g.known(); number > 0; number-- {
		if d := g.Session(here.Seat, g.Host(number)); d != here {
			likely := finished && d.Obstacle() == "" && (d.Access < d.Gateway() || !d.Firewall && number > here.Number)
			finished = finished && !likely
			all = append(all, rule.Action{
				ID: "connect", On: strconv.Itoa(number), Label: "Switch to " + d.Called(), Rule: "connected", Placement: mainIf(likely),
			})
		}
	}
	write := rule.Action{ID: "write", Label: "Write a program", Detail: "No roll, but it takes weeks", Rule: "workshop", Params: here.Hacker.workshop()}
	if here.Hacker.Programming < job(1).skill() {
		write.Why = "Needs Computer Programming 11 or more."
	}
	return append(all, write)
}

func (g *Game) gmActions() []rule.Action {
	all := []rule.Action{
		{ID: "clock", Label: "Advance the clock", Detail: "Ends restarts and shutdowns", Rule: "clock", Params: clockParams},
		{ID: "order", Label: "Change the standing order", Detail: g.Order.String(), Rule: "orders", Params: []rule.Param{
			{ID: "order", Label: "When a hacker is noticed", Kind: sheet.Choice, Options: orders, Default: string(g.Order)},
		}},
	}
	for i := range g.Hosts {
		if d := &g.Hosts[i]; d.Ruin == Corrupted && d.Number > 0 {
			all = append(all, rule.Action{ID: "restore", On: strconv.Itoa(d.Number), Label: "Restore " + d.Name + " from backup", Rule: "corrupt"})
		}
	}
	return all
}

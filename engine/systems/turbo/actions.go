package turbo

import (
	"cmp"
	"slices"
	"strconv"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

const goingOffline = "You go offline, and must roll to connect again. Any identity, operation or duel ends."

// Actions implements rule.Game.
func (g *Game) Actions(seat rule.Seat) []rule.Action {
	h := g.Mover()
	switch {
	case seat == rule.GM:
		return g.refereeActions()
	case seat != g.Status().Turn:
		return nil
	case seat == rule.Defender:
		return g.rivalActions(g.Foe(h))
	case h.Downtime:
		return h.downtimeActions()
	}
	actions := g.faceActions(h)
	if h.Online {
		movingOn := slices.ContainsFunc(actions, func(a rule.Action) bool { return a.Placement == rule.Main }) && g.Foe(h) == nil
		for _, a := range g.onlineActions(h) {
			// Once a host has given a full answer, switching to the next is likelier than running the suite again.
			if movingOn && a.ID == "run" && a.On == "" {
				a.Placement = rule.More
			}
			actions = append(actions, a)
		}
	} else {
		actions = append(actions, rule.Action{ID: "connect", Label: "Connect", Rule: "connecting", Placement: rule.Main, OddsFor: g.numbersFor()})
	}
	actions = append(actions, g.rigActions(h)...)
	actions = append(actions, rule.Action{ID: "wait", Label: "Wait a round", Detail: "While the team acts", Rule: "rounds"})
	if h.Online {
		actions = append(actions, rule.Action{ID: "disconnect", Label: "Disconnect", Detail: "Takes no time", Rule: "connecting", Warning: goingOffline})
	}
	return append(actions, rule.Action{
		ID: "downtime", Label: "Downtime", Detail: "Log off to buy, code, improve or repair", Rule: "downtime", Warning: unless(!h.Online, goingOffline),
	})
}

// numbersFor is who may know the target's numbers, and the odds that follow from them.
func (g *Game) numbersFor() rule.Audience { return rule.Defence.OpenIf(g.OpenStats) }

// unless is why an action cannot be tried, if a condition for it does not hold.
func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

func mainIf(likely bool, otherwise rule.Placement) rule.Placement {
	if likely {
		return rule.Main
	}
	return otherwise
}

func (h *Hacker) whyNot(k Kind) string {
	switch s := h.Suites[k]; {
	case s.Usable():
		return ""
	case s.Rating == 0:
		return h.Name + " has no " + k.String() + " suite."
	case s.Crashed > 0:
		return k.String() + " has crashed."
	}
	return k.String() + " is not loaded."
}

func (g *Game) onlineActions(h *Hacker) []rule.Action {
	var actions []rule.Action
	host, foe := g.Host(h.At), g.Foe(h)
	if foe != nil {
		actions = append(actions, rule.Action{
			ID: "strike", Label: "Attack " + foe.Rival.Name, Detail: unless(h.Suites[Cracking].Usable(), "Cracking is down, so skill only"),
			Rule: "duels", Placement: rule.Main, OddsFor: g.numbersFor(),
		})
	}
	if free := h.Free(host); free > Nothing {
		actions = append(actions, rule.Action{
			ID: "take", Label: "Take " + free.String(), Detail: "No roll needed", Rule: "infiltration",
			Placement: mainIf(free > host.Apparent().Won, rule.More),
		})
	}
	if !host.Apparent().Crashed {
		actions = append(actions, g.approaches(h, host)...)
	}
	actions = append(actions, rule.UseActions(g, g.seat(), rule.Action{Label: "Use", Detail: "Takes a round", Rule: "programs"})...)
	for _, o := range h.Operations {
		actions = append(actions, rule.Action{ID: "stop", On: o.id(), Label: "End " + g.describeOperation(o), Detail: "Stops this operation. Takes no time", Rule: "operations", Placement: rule.OnBoard})
	}
	return actions
}

// approaches are the rolls that can be made against a standing host, and the way into and out of Stealth Mode.
func (g *Game) approaches(h *Hacker, host *Host) []rule.Action {
	k, odds := h.SuiteFor(host), g.numbersFor()
	// Cracking is the likely action once the host is damaged, or if the hacker lacks the suite that it calls for.
	loud := h.Suites[Cracking].Usable() && (host.Apparent().Damage > 0 || !h.Suites[k].owned())
	actions := []rule.Action{
		{ID: "run", Label: "Run " + k.String(), Rule: "roll", Why: h.whyNot(k), Placement: mainIf(h.Suites[k].Usable() || !h.Suites[k].owned(), rule.More), OddsFor: odds},
		{
			ID: "infiltrate", Label: "Infiltrate", Detail: "Forge an identity", Rule: "infiltration", OddsFor: odds,
			Why: cmp.Or(h.whyNot(k), unless(h.Identity < Everything, h.Name+" is a superuser already.")),
		},
		{
			ID: "crack", Label: "Crack", Detail: "Loud damage", Rule: "cracking", OddsFor: odds,
			Why: h.whyNot(Cracking), Placement: mainIf(loud && (g.Foe(h) == nil || !h.Suites[k].Usable()), rule.More),
		},
	}
	sneak := rule.Action{
		ID: "sneak", Label: "Sneak in", Detail: "Use a back door to enter Stealth Mode", Rule: "sneaking",
		Why: cmp.Or(unless(g.Foe(h) == nil, "Nobody can hide in a duel."), unless(h.Identity == Nothing, "You are logged in, so there is no need to hide.")),
	}
	switch {
	case h.Sneaking:
		sneak = rule.Action{ID: "surface", Label: "Leave Stealth Mode", Rule: "sneaking"}
	case !host.Researched:
		sneak.Params = []rule.Param{{ID: "hours", Label: "Hours of research", Hint: "Finding a back door takes hours or days. 0 if it was done before the run.", Max: 720, Default: "6"}}
	}
	actions = append(actions, sneak)
	for i, s := range h.Suites {
		if other := Kind(i); s.Usable() && other != k {
			detail := Suites[i].Detail
			if host.Suite != "" {
				detail = "Side task only: this host needs " + k.String()
			}
			actions = append(actions, rule.Action{ID: "run", On: other.ID(), Label: "Run " + other.String(), Detail: detail, Rule: "roll", Placement: rule.OnBoard, OddsFor: odds})
		}
	}
	return actions
}

// faceActions lead to the other hosts. Once this one has given a full answer, the first that has not is a Main action.
func (g *Game) faceActions(h *Hacker) []rule.Action {
	var actions []rule.Action
	done := g.Host(h.At).Apparent().Won >= Full
	for i := range g.Hosts {
		host := &g.Hosts[i]
		if host.ID == h.At {
			continue
		}
		next := done && g.Found(host) && host.Apparent().Won < Full
		done = done && !next
		a := rule.Action{ID: "face", On: host.ID, Label: "Switch to " + host.Name, Detail: "Takes no time", Rule: "hosts", Placement: mainIf(next, rule.OnBoard)}
		switch {
		case !g.Found(host):
			a.Warning = "The hacker has not found this host yet. Reveal it?"
		case h.Identity > Nothing:
			a.Warning = "You lose your forged identity when you leave this host."
		}
		actions = append(actions, a)
	}
	return actions
}

func (g *Game) rigActions(h *Hacker) []rule.Action {
	var actions []rule.Action
	if h.infected() {
		actions = append(actions, purgeAction(mainIf(h.Spawn > 0, rule.More)))
	}
	full, needed := unless(h.Used() < h.Slots(), "Memory is full. Unload something first."), h.SuiteFor(g.Host(h.At))
	unload := func(id, name string, place rule.Placement) rule.Action {
		return rule.Action{ID: "unload", On: id, Label: "Unload " + name, Detail: "Frees 1 Memory. Takes no time", Rule: "rig", Placement: place}
	}
	wanting := h.Suites[needed].owned() && !h.Suites[needed].Usable() && g.Foe(h) == nil && !g.Host(h.At).Apparent().Crashed
	makeRoom := ""
	if wanting && full != "" && h.Suites[needed].Crashed == 0 {
		makeRoom = h.spare(needed)
	}
	for i, s := range h.Suites {
		k := Kind(i)
		load := rule.Action{ID: "load", On: k.ID(), Label: "Load " + k.String(), Detail: "Takes a round", Rule: "rig", Why: full}
		switch {
		case s.Crashed > 0:
			load.Label, load.Why = "Reload "+k.String(), ""
		case s.Running > 0:
			load.Label = "Load a backup of " + k.String()
		}
		if load.Placement = mainIf(wanting && k == needed && load.Why == "", rule.OnBoard); s.owned() {
			actions = append(actions, load)
		}
		if s.Running+s.Crashed > 0 {
			actions = append(actions, unload(k.ID(), k.String(), mainIf(k.ID() == makeRoom, rule.OnBoard)))
		}
	}
	for i := range h.Customs {
		if c := &h.Customs[i]; h.Loaded(c) {
			actions = append(actions, unload(c.ID, c.Name, mainIf(c.ID == makeRoom, rule.OnBoard)))
		} else {
			actions = append(actions, rule.Action{ID: "load", On: c.ID, Label: "Load " + c.Name, Detail: "Takes a round", Rule: "rig", Why: full, Placement: rule.OnBoard})
		}
	}
	return append(actions, rule.Action{
		ID: "audit", Label: "Check for tampering", Detail: "Takes a round", Rule: "deception", OddsFor: g.numbersFor(),
		Placement: mainIf(g.Host(h.At).Doubtful && g.Foe(h) == nil, rule.More),
	})
}

func purgeAction(place rule.Placement) rule.Action {
	return rule.Action{ID: "purge", Label: "Purge the rig", Detail: "Clears Worms, Spawn and Derezz", Rule: "purging", Placement: place}
}

func (g *Game) rivalActions(host *Host) []rule.Action {
	actions := []rule.Action{
		{ID: "strike", Label: "Attack " + g.Mover().Name, Rule: "duels", Placement: rule.Main, OddsFor: rule.Defence},
		{ID: "reload", Label: "Reload a suite", Rule: "duels", Why: unless(host.RivalDown > 0, "No suite has crashed."), Placement: mainIf(host.RivalDown > 0, rule.More)},
		{ID: "withdraw", Label: "Break off", Detail: "Ends the duel for now", Rule: "duels"},
	}
	for _, c := range host.Customs {
		if c.Usable && !c.Off && g.engages(host, g.Mover()) {
			actions = append(actions, rule.Action{ID: rule.Use, On: c.ID, Label: "Use " + c.Name, Rule: "programs"})
		}
	}
	return actions
}

func (h *Hacker) downtimeActions() []rule.Action {
	order := func(share int) []rule.Param {
		suite := rule.Param{ID: "suite", Label: "Suite", Kind: sheet.Choice, Options: Suites[:], Default: Suites[0].ID}
		rank := rule.Param{ID: "rank", Label: "Rank", Hint: "The roll must beat twice the rank.", Kind: sheet.Choice, Default: "4"}
		for i := len(Suites) - 1; i >= 0; i-- {
			if !h.Suites[i].owned() {
				suite.Default = Suites[i].ID
			}
		}
		for n := 1; n <= topRank; n++ {
			rank.Options = append(rank.Options, sheet.Option{ID: strconv.Itoa(n), Label: strconv.Itoa(n) + " for " + Dollars(Price(n)/share)})
		}
		return []rule.Param{suite, rank}
	}
	actions := []rule.Action{
		{ID: "month", Label: "Pass a month", Detail: "Every suite rolls for decay", Rule: "decay", Placement: rule.Main},
		{ID: "buy", Label: "Buy a suite", Detail: "A month, at the street price", Rule: "acquiring", Placement: rule.Main, Params: order(1), OddsFor: rule.Everyone},
		{ID: "code", Label: "Code a suite alone", Detail: "Two months, at half the price", Rule: "acquiring", Params: order(2), OddsFor: rule.Everyone},
	}
	for i, s := range h.Suites {
		if k := Kind(i); s.owned() {
			actions = append(actions, rule.Action{
				ID: "improve", On: k.ID(), Label: "Improve " + k.String(), Detail: "A month, for +1", Rule: "improving",
				Why: unless(s.Rating < topRank, "No suite goes above 10."), Placement: rule.OnBoard, OddsFor: rule.Everyone,
			})
		}
	}
	if h.BurntProcessor+h.BurntMemory > 0 {
		actions = append(actions, rule.Action{ID: "repair", Label: "Repair the rig", Detail: "A day, to undo every Overload", Rule: "purging", Placement: rule.Main})
	}
	if h.infected() {
		actions = append(actions, purgeAction(rule.More))
	}
	return append(actions, rule.Action{ID: "resume", Label: "Back to the net", Detail: "Ends downtime", Rule: "downtime"})
}

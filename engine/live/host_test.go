package live_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hackdeck/content"
	"hackdeck/engine/live"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

// ledger has two hackers and a security seat.
func ledger() *rule.Scenario { return content.Find(systems.All, "datanet-ledger") }

func text(v any) string { return string(must(json.Marshal(v))) }

func (g *guest) refused(t *testing.T, why string) {
	t.Helper()
	if len(g.refusals) != 1 || !strings.Contains(g.refusals[0], why) {
		t.Errorf("the refusals are %q, want one that says %q", g.refusals, why)
	}
	g.refusals = nil
}

func TestNobodyPlaysASeatThatIsNotTheirs(t *testing.T) {
	tb := newTable(t, ledger())
	mover := tb.game.View(rule.Hacker).Wanted
	first, second := tb.sit(live.Players, mover), tb.sit(live.Players, 2*rule.Hacker+1-mover)
	in, _ := move(first.View())
	for why, g := range map[string]*guest{
		"somebody else’s move": second, "no seat": tb.join(live.Players), "watcher cannot": tb.join(live.Watchers),
	} {
		tb.ok(g.Play(first.View().Revision, in))
		tb.flush()
		g.refused(t, why)
	}
	for why, c := range map[string]struct {
		role live.Role
		seat rule.Seat
	}{"just taken": {live.Players, mover}, "does not lead": {live.Security, mover}, "not lead to": {live.Players, rule.Defender}} {
		tb.sit(c.role, c.seat).refused(t, why)
	}
	if tb.game.applied != 0 {
		t.Errorf("%d inputs were taken", tb.game.applied)
	}
}

func TestEverythingEverSentChangesNothingWhenItComesAgain(t *testing.T) {
	tb := newTable(t, ledger())
	g := tb.open(live.Players, "phone", "1")
	old := tb.flush()
	tb.ok(g.Claim(g.View().Wanted))
	old = append(old, tb.flush()...)
	mine, _ := g.Seat()
	in, _ := move(g.View())
	tb.ok(g.Play(g.View().Revision, in))
	old = append(old, tb.flush()...)

	tb.ok(ruletest.Send(tb.game.Run, rule.GM, view.Input{Kind: view.Undo}))
	tb.host.Free(mine.Seat)
	for _, reload := range []bool{false, true} {
		if reload {
			tb.startHost()
		}
		tb.wait(time.Second)
		for _, p := range slices.Concat(old, old) {
			tb.deliver(p)
			if _, seated := g.Seat(); seated || text(g.View()) != text(tb.game.View(rule.Hacker)) {
				t.Fatalf("the guest went back in time at %s", p.message)
			}
		}
		tb.wait(time.Second)
		if tb.game.applied != 1 || tb.host.Seats()[mine.Seat-rule.Hacker].Device != "" {
			t.Errorf("%d inputs were taken, and the seats are %+v", tb.game.applied, tb.host.Seats())
		}
	}
}

func TestASecretStepSendsNothing(t *testing.T) {
	tb := newTable(t, content.Find(systems.All, "intrusion-magistrate"))
	tb.sit(live.Players, rule.Hacker)
	tb.join(live.Watchers)
	edited := tb.game.State().Game.Clone()
	ruletest.Change(t, edited, ruletest.Secrets(edited, rule.Hacker)[0])
	tb.ok(ruletest.Send(tb.game.Run, rule.GM, view.Adjusting(edited)))
	if tb.host.Changed(); len(tb.transit) > 0 || !tb.game.View(rule.GM).Can.Undo {
		t.Errorf("%d messages were sent", len(tb.transit))
	}
}

func TestEachEndSaysWhoIsMissingUntilTheyAreBack(t *testing.T) {
	tb := newTable(t, ledger())
	first, second := tb.sit(live.Players, rule.Hacker), tb.sit(live.Players, rule.Hacker+1)
	tb.guests = []*guest{first} // the second phone locks
	tb.wait(6 * time.Second)
	if !tb.host.Seats()[1].Missing() || !first.Seats[1].Missing() || first.Seats[0].Missing() {
		t.Errorf("the seats are %+v", first.Seats)
	}
	reloaded := tb.open(live.Players, second.Device, "1")
	tb.flush()
	if seat, _ := reloaded.Seat(); seat.Seat != rule.Hacker+1 || first.Seats[1].Missing() {
		t.Errorf("after a reload the seats are %+v", first.Seats)
	}

	for range 12 {
		tb.tick()
		tb.transit = nil
	}
	if first.Standing != live.GMMissing || first.Play(0, view.Input{}) == nil {
		t.Errorf("with no word from the GM the guest is %q", first.Standing)
	}
	tb.startHost()
	if tb.wait(live.TickEvery); first.Standing != live.Joined || !tb.host.Seats()[0].Here {
		t.Errorf("after the GM's reload the guest is %q", first.Standing)
	}
}

func TestTheLimitsAreKeptAndSaid(t *testing.T) {
	tb := newTable(t, ledger())
	if g := tb.open(live.Players, "old", "0"); tb.flush() == nil || g.Standing != live.OtherVersion || g.View() != nil || tb.host.StrangeVersion != "0" {
		t.Errorf("another version is %q", g.Standing)
	}
	player := tb.sit(live.Players, tb.game.View(rule.Hacker).Wanted)
	for range live.MaxDevices - 1 {
		tb.join(live.Watchers)
		tb.wait(live.TickEvery)
	}
	if g := tb.join(live.Watchers); g.Standing != live.Full || g.View() != nil || tb.host.Present(live.Players, live.Watchers) != live.MaxDevices {
		t.Errorf("the seventeenth device is %q", g.Standing)
	}

	tb.guests = []*guest{player}
	tb.wait(time.Second)
	sent := 0
	tb.onSend = func(live.Role, []byte) { sent++ }
	for range 1000 {
		tb.host.Receive(live.Players, "flood", []byte(`{"version":"1","hello":"again"}`))
	}
	if tb.flush(); sent > live.MaxRate || !player.Flooded {
		t.Errorf("a flood drew %d answers, and the link was told: %t", sent, player.Flooded)
	}
	in, _ := move(player.View())
	tb.ok(player.Play(player.View().Revision, in))
	if tb.flush(); tb.game.applied != 1 {
		t.Error("the flood shut out another device's move")
	}
}

func TestPlayersFollowTheirHackersIntoTheNextRun(t *testing.T) {
	tb := newTable(t, ledger())
	first, second := tb.sit(live.Players, rule.Hacker), tb.sit(live.Players, rule.Hacker+1)
	next := func(id string, edit func(crew []rule.Character) []rule.Character, want ...rule.Seat) {
		t.Helper()
		sc := ledger()
		sc.Hackers = edit(sc.Hackers)
		tb.game = newGame(id, sc)
		tb.host.Play(tb.game)
		tb.flush()
		for i, g := range []*guest{first, second} {
			if seat, _ := g.Seat(); g.Run != id || seat.Seat != want[i] {
				t.Errorf("%s: player %d has seat %d in %q", id, i+1, seat.Seat, g.Run)
			}
		}
	}
	next("swapped", func(c []rule.Character) []rule.Character { return []rule.Character{c[1], c[0]} }, rule.Hacker+1, rule.Hacker)
	next("alone", func(c []rule.Character) []rule.Character { return c[1:] }, rule.GM, rule.Hacker)
	next("together again", func(c []rule.Character) []rule.Character { return c }, rule.Hacker, rule.Hacker+1)
	next("new faces", func(c []rule.Character) []rule.Character {
		c[0].ID, c[0].Name, c[1].ID, c[1].Name = "a", "A", "b", "B"
		return c
	}, rule.Hacker, rule.Hacker+1)
}

func TestTheWholeJournalComesOnRequest(t *testing.T) {
	tb := newTable(t, ruletest.Quick(t, systems.All.Find("crack"), "intelligence=1", "computers=0", "firewall=1", "security=20"))
	g := tb.sit(live.Players, rule.Hacker)
	for g.View().Entries < 2*view.Window {
		in, _ := move(g.View())
		tb.ok(g.Play(g.View().Revision, in))
		tb.flush()
		tb.wait(live.TickEvery)
	}
	g.Entries(100)
	if tb.flush(); text(g.Entries(100)) != text(tb.game.Entries(rule.Hacker, 100)) {
		t.Errorf("the guest has %d of %d entries", len(g.Entries(100)), g.View().Entries)
	}
}

// TestATableAgreesOverABadLink plays a GM and three seats over a link that drops, repeats and reorders, with reloads.
func TestATableAgreesOverABadLink(t *testing.T) {
	played := 0
	for seed := range uint64(15) {
		rng, sc := rand.New(rand.NewPCG(seed, 3)), ledger()
		sc.Notes = "A secret of the GM's."
		tb := newTable(t, sc)
		tb.game.Settings.SecurityPlayer, tb.game.Settings.HackerDice = true, seed%2 == 0
		players := []*guest{tb.sit(live.Players, rule.Hacker), tb.sit(live.Players, rule.Hacker+1), tb.sit(live.Security, rule.Defender)}
		tb.join(live.Watchers)
		want := func(role live.Role) string {
			if role == live.Watchers {
				return text(tb.game.View(rule.Onlooker).Watching())
			}
			return text(tb.game.View(map[live.Role]rule.Seat{live.Players: rule.Hacker, live.Security: rule.Defender}[role]))
		}
		// No seat ever holds a secret: all that a link is ever sent of the game is its own side's view.
		tb.onSend = func(role live.Role, message []byte) {
			var m struct {
				State *struct{ View json.RawMessage }
			}
			tb.ok(json.Unmarshal(message, &m))
			if m.State != nil && string(m.State.View) != want(role) || strings.Contains(string(message), sc.Notes) ||
				role != live.Players && !strings.Contains(want(role), "Juno") && strings.Contains(string(message), "Juno") {
				t.Fatalf("seed %d: link %d is sent %s", seed, role, message)
			}
		}

		taps, reloads := 0, 0
		for range 600 {
			switch luck := rng.IntN(100); {
			case luck < 70 && len(tb.transit) > 0:
				i := rng.IntN(len(tb.transit))
				p, fate := tb.transit[i], rng.IntN(10)
				if fate > 1 {
					tb.transit = slices.Delete(tb.transit, i, i+1) // otherwise it comes again
				}
				if fate < 8 {
					tb.deliver(p)
				}
			case luck < 88:
				g := players[rng.IntN(len(players))]
				if seat, seated := g.Seat(); seated && g.View() != nil {
					if in, ok := move(g.View().For(seat.Seat)); ok && g.Play(g.View().Revision, in) == nil {
						taps++
					}
				}
			case luck < 97:
				tb.tick()
			case luck < 99:
				in, ok := move(tb.game.View(rule.GM))
				if !ok || rng.IntN(3) == 0 {
					in = view.Input{Kind: view.Undo}
				}
				_ = ruletest.Send(tb.game.Run, rule.GM, in) // there may be nothing to undo
				tb.host.Changed()
			case seed%3 == 0:
				reloads++
				tb.startHost()
			}
		}
		tb.wait(10 * time.Second)

		refusals := 0
		for _, g := range tb.guests {
			if refusals += len(g.refusals); g.Standing != live.Joined || g.Waiting() || text(g.View()) != want(g.Role) {
				t.Fatalf("seed %d: %s is %q, waiting: %t, and not on the GM's state", seed, g.Device, g.Standing, g.Waiting())
			}
		}
		// A move whose reply a reload lost is sent again, and refused because it has happened.
		if done := tb.game.applied; done > taps || done+refusals < taps || done+refusals > taps+reloads*len(players) {
			t.Fatalf("seed %d: of %d taps, %d happened and %d were refused", seed, taps, done, refusals)
		}
		played += tb.game.applied
	}
	if played < 60 {
		t.Errorf("only %d moves were played", played)
	}
}

func FuzzMessages(f *testing.F) {
	setUp := func(t testing.TB) (*table, *guest) {
		tb := newTable(t, ledger())
		return tb, tb.sit(live.Players, tb.game.View(rule.Hacker).Wanted)
	}
	tb, g := setUp(f)
	in, _ := move(g.View())
	tb.ok(g.Play(g.View().Revision, in))
	for _, p := range tb.flush() {
		f.Add(p.message)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		tb, g := setUp(t)
		tb.host.Receive(live.Watchers, g.Device, message)
		tb.host.Receive(live.Players, "stranger", message)
		if tb.game.applied > 0 {
			t.Error("a device with no seat played")
		}
		tb.host.Receive(live.Players, g.Device, message)
		if g.Receive(message); g.View() != nil && rule.Check(g.View().Game) != nil {
			t.Error("the guest holds an impossible game")
		}
	})
}

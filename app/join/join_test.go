package join_test

import (
	"fmt"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/content"
	"hackdeck/engine/systems"
)

func goLive(t *testing.T, address, start string) *apptest.Phone {
	return apptest.Open(t, address).Tap(start).Tap("Invite").Tap("Go live").Settle().Tap("Close")
}

func linkFor(gm *apptest.Phone, who string) string {
	link := gm.Tap("Invite").Value("Link for " + who)
	gm.Tap("Close")
	return strings.TrimPrefix(link, gm.Address())
}

func sit(gm *apptest.Phone, who string) *apptest.Phone {
	p := gm.NewDevice(linkFor(gm, who)).Settle()
	return p.TapOn(p.Find("data-seat")).Settle()
}

func entries(p *apptest.Phone) string {
	n, _ := apptest.Attr(p.Find("role=log"), "data-entries")
	return n
}

func TestNothingConnectsBeforeGoLive(t *testing.T) {
	gm := apptest.Open(t, "#/quick/crack").Tap("Start").Tap("Invite").Sees("never the game")
	if gm.Value("Relay") != apptest.DefaultRelay {
		t.Errorf("the field offers %q", gm.Value("Relay"))
	}
	gm.Fill("Relay", "ws://relay.example").Tap("Go live").Sees("needs wss://").Fill("Relay", " ").Tap("Go live").Sees("at least one")
	gm.PlainHTTP = true
	gm.Repaint().Sees("needs HTTPS").Lacks("Go live")
	if gm.Reload().Settle().Connections() != 0 {
		t.Error("something connected")
	}
}

func TestAPlayerPlaysEverySystemOnTheirOwnPhone(t *testing.T) {
	gm := goLive(t, "#/quick/crack", "Start")
	player, tv := sit(gm, "players"), gm.NewDevice(linkFor(gm, "watchers")).Settle()
	for _, sys := range systems.All {
		gm.Visit("#/quick/" + sys.ID).Tap("Start").Settle().Sees("2 joined").Sees("choosing")
		before := entries(player.Sees("Quick " + sys.Name).Lacks("Adjust"))
		player.Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Settle().Tap("Done")
		player.TapOn(player.Find("data-action")).Settle()
		gm.Sees("rolling")
		tv.Sees("is rolling").Lacks("data-answer")
		for len(player.All("data-answer")) > 0 {
			player.TapOn(player.Find("data-answer")).Wait(1)
		}
		if entries(player) == before || entries(tv) != entries(player) {
			t.Errorf("%s: the player went from %s entries to %s, and the watcher has %s", sys.Name, before, entries(player), entries(tv))
		}
	}
}

func TestNothingSecretIsOnAPlayersDevice(t *testing.T) {
	gm := goLive(t, "#/scenario/intrusion-magistrate", "Play here")
	sc, player := content.Find(systems.All, "intrusion-magistrate"), sit(gm, "players")
	held := player.Act("scan").Settle().Tap("Journal").Settle().HTML() + fmt.Sprint(player.Storage())
	for _, secret := range []string{sc.Notes[:25], sc.Loot[0].Name, "Guardian’s Programming", "run/"} {
		if strings.Contains(held, secret) {
			t.Errorf("the player's device holds %q", secret)
		}
	}
	backup, err := gm.App.Env.Store.Backup()
	if err != nil || strings.Contains(string(backup), "private") || strings.Contains(string(backup), "keys") {
		t.Errorf("the backup holds the table's keys: %v", err)
	}
}

func TestTheGMAndTheHackerChooseAtTheSameTime(t *testing.T) {
	gm := goLive(t, "#/quick/intrusion?skill=16&guardian=10", "Start")
	gm.Tap("Dice and defence").Fill("I make the defence’s choices", "on").Tap("Done")
	player := sit(gm, "players").Act("scan").Settle().Sees("secret choice")
	gm.Sees("The defence’s secret choice").Sees("choosing")
	player.Answer(0).Settle().Sees("The GM’s move")
	gm.Answer(1).Settle()
	player.Sees("loses the fight")
}

func TestEverybodyIsBackAfterAReloadOrTheRelaysRestart(t *testing.T) {
	gm := goLive(t, "#/quick/crack?security=20", "Start")
	player := sit(gm, "players")
	plays := func(after string) {
		t.Helper()
		before := entries(gm.Wait(2))
		if player.Act("crack").Settle(); entries(gm) == before {
			t.Errorf("after %s the player's move is lost", after)
		}
	}
	player = player.Reload().Settle()
	plays("their reload")

	gm.Close()
	player.Wait(12).Sees("Lost touch with the GM")
	gm = gm.NewTab(gm.Fragment).Settle()
	plays("the GM's reload")

	gm.SetRelay(false).Sees("No relay can be reached").Sees("Pass the phone").Sees("Send a solo link").Act("crack")
	player.Sees("Cannot reach the relay").Act("crack").Sees("was not played")
	gm.SetRelay(true)
	plays("the relay's restart")

	run := gm.Fragment
	gm = gm.Visit("#/library").Reload().Settle().Wait(2)
	before := entries(player)
	if player.Act("crack").Settle(); entries(player) == before {
		t.Error("play stops while the GM looks something up")
	}
	player.Close()
	gm.Visit(run).Wait(12).Sees("missing")
	player.NewTab("#/").Tap("Rejoin the table").Settle().Sees("Hacker’s move")
}

func TestASecondTabOfTheGMsIsNoSecondHost(t *testing.T) {
	gm := goLive(t, "#/quick/crack?security=20", "Start")
	player := sit(gm, "players")
	second := gm.NewTab(gm.Fragment).Settle().Sees("Another tab is hosting")
	before := entries(player)
	if second.Act("crack").Settle(); gm.Connections() != 2 || entries(player) == before {
		t.Errorf("there are %d connections, and the player has %s entries", gm.Connections(), entries(player))
	}
	second.Tap("Host it here").Wait(2).Sees("1 joined")
	if gm.Sees("Another tab is hosting"); gm.Connections() != 2 {
		t.Errorf("after the take-over there are %d connections", gm.Connections())
	}
}

func TestTheGMFreesASeatMakesNewLinksAndStops(t *testing.T) {
	gm := goLive(t, "#/quick/crack", "Start")
	old, player := linkFor(gm, "players"), sit(gm, "players")
	gm.NewDevice(old).Settle().Sees("Every seat is taken")
	gm.Tap("Invite").Tap("Free the seat of Hacker").Settle()
	player.Sees("Pick your seat")

	gm.Tap("New links").Tap("Make new links").Settle().Tap("Close")
	player.Sees("no longer works").Visit("#/").Lacks("Rejoin").Visit(old).Wait(4).Sees("Looking for the GM").Lacks("Quick Crack")

	player = sit(gm, "players")
	gm.Tap("Invite").Tap("Stop the live table").Settle()
	player.Sees("has stopped")
	gm.Reload().Settle().Tap("Invite").Tap("Go live").Wait(2)
	player.Lacks("has stopped").Sees("Hacker’s move")
}

func TestSecurityAndTheHackersCannotReadEachOther(t *testing.T) {
	gm := goLive(t, "#/scenario/datanet-ledger", "Play here")
	tv, hacker := gm.NewDevice(linkFor(gm, "watchers")).Settle().Sees("Juno"), sit(gm, "players")
	sit(gm, "security").Sees("Rook").Lacks("Juno").Lacks("copy the ledger")
	hacker.Sees("Juno").Lacks("Rook")
	tv.Lacks("Juno").Lacks("Rook")
}

func TestAResultIsCopiedWithOnlyWhatThePlayersKnow(t *testing.T) {
	gm := apptest.Open(t, "#/scenario/intrusion-magistrate").Tap("Play here").
		Tap("Dice and defence").Fill("The hacker rolls real dice", "on").Fill("The GM rolls real dice", "on").Tap("Done").Act("scan").Answer(17)
	for len(gm.All("data-answer=18")) > 0 {
		gm.Answer(18)
	}
	copied := ""
	for i := range gm.All("class=why") {
		if gm.TapOn(gm.All("class=why")[i]); len(gm.Named("Copy for a chat")) > 0 {
			copied += gm.Tap("Copy for a chat").Copied + "\n"
		}
		gm.Tap("Close")
	}
	if !strings.Contains(copied, "(Scan: rolled 17)") || strings.Contains(copied, "Detection") || strings.Contains(copied, "notices") {
		t.Errorf("the GM copied:\n%s", copied)
	}
}

func TestAPlayerPastesTheLinkUnderJoinAndRejoinsThere(t *testing.T) {
	gm := goLive(t, "#/quick/crack", "Start")
	message := "Tonight at eight: " + gm.Address() + linkFor(gm, "players") + ". Bring dice!"
	player := gm.NewDevice("#/").Tap("Join").Fill("Paste a link", message).Tap("Open").Settle()
	player.TapOn(player.Find("data-seat")).Settle().Visit("#/").Tap("Join").Tap("Rejoin the table").Settle().Find("data-action")
}

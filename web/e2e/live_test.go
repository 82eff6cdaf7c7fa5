package e2e

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"hackdeck/content"
	"hackdeck/engine/systems"
	"hackdeck/web/browser"
	"hackdeck/web/relay"
)

// longHack cannot be won in a few actions.
const longHack = "#/quick/crack?security=20&firewall=4"

const relayRefused = "WebSocket connection to"

func startLive(t testing.TB, address, start, relays string) (*browser.Phone, browser.Links) {
	gm := browser.Open(t, address, laptop)
	gm.Allow(relayRefused)
	gm.Tap(start)
	return gm, gm.GoLive(relays)
}

func TestALiveTablePlaysEverySystem(t *testing.T) {
	t.Parallel()
	gm := browser.Open(t, longHack, laptop)
	gm.Tap("Start")
	if fetched := strings.Join(gm.Server.Requests(), " "); strings.Contains(fetched, "relay") {
		t.Errorf("before going live the page fetched %s", fetched)
	}
	links := gm.GoLive(browser.Relay(t).URL())
	lobby := browser.Open(t, links.Players, browser.On(gm.Server))
	lobby.WaitFor("[data-seat]")
	lobby.Accessible()
	lobby.Shot("live-lobby")
	lobby.Close()
	player, tv := gm.Sit(links.Players), browser.Open(t, links.Watchers, browser.On(gm.Server), browser.Size(1280, 720))
	for _, sys := range systems.All {
		sc := content.Scenarios(sys)[0]
		gm.Go("#/scenario/" + sc.ID)
		gm.Tap("Play here")
		player.Sees(sc.Name)
		tv.Sees(sc.Name)
		browser.Changes(func() { player.TapOn("#dock [data-action]:enabled") }, gm, player, tv)
		player.Lacks(sc.Notes[:20])
		player.Shot("live-player-" + sys.ID)
		gm.Shot("live-gm-" + sys.ID)
	}
	security := gm.Sit(links.Security)
	security.Shot("live-security")
	tv.Shot("live-watcher")
	gm.Resize(360, 740)
	gm.Fits()
	gm.Shot("live-gm-phone")
	gm.Accessible()
	player.Accessible()
	gm.Tap("Invite")
	gm.Accessible()
	gm.Shot("live-invite")
}

func TestALiveTableSurvivesReloadsAndRelaysGoingDown(t *testing.T) {
	t.Parallel()
	first, second := browser.Relay(t), browser.Relay(t)
	gm, links := startLive(t, longHack, "Start", first.URL()+" "+second.URL())
	player := gm.Sit(links.Players)
	player.Allow(relayRefused)
	moves := 0
	play := func() {
		t.Helper()
		player.WaitFor("main:not(:has(.news)) [data-action=crack]:enabled")
		browser.Changes(func() { player.Action("crack") }, gm, player)
		moves++
		if got := strings.Count(player.Text("[role=log]"), "Crack: rolled"); got != moves {
			t.Fatalf("after %d taps there are %d rolls", moves, got)
		}
	}
	play()
	player.Reload()
	play()
	gm.Reload()
	gm.Sees("1 joined")
	play()
	first.Stop()
	play()

	second.Stop()
	gm.Sees("No relay can be reached")
	player.Sees("Cannot reach the relay")
	gm.Shot("live-gm-cut-off")
	player.Shot("live-player-cut-off")
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	gm.Sees("1 joined")
	play()

	gm.NewTab(gm.Fragment()).Sees("Another tab is hosting")
	play()
	player.Go("#/")
	gm.Sees("missing")
	player.TapText("Rejoin the table")
	play()
}

// eavesdropper hears all that passes a relay.
type eavesdropper struct {
	mqtt.Client
	mutex sync.Mutex
	heard []mqtt.Message
}

func eavesdrop(t testing.TB, broker *relay.Broker) *eavesdropper {
	e := &eavesdropper{Client: mqtt.NewClient(mqtt.NewClientOptions().AddBroker(fmt.Sprint("tcp://127.0.0.1:", broker.Port)))}
	hear := func(_ mqtt.Client, m mqtt.Message) {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.heard = append(e.heard, m)
	}
	if token := e.Connect(); !token.Wait() || token.Error() != nil || !e.Subscribe("#", 0, hear).Wait() {
		t.Fatal("the relay does not answer")
	}
	t.Cleanup(func() { e.Disconnect(0) })
	return e
}

func (e *eavesdropper) all() []mqtt.Message {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return slices.Clone(e.heard)
}

func TestTheRelayLearnsNothingAndCanChangeNothing(t *testing.T) {
	t.Parallel()
	broker := browser.Relay(t)
	spy := eavesdrop(t, broker)
	gm, links := startLive(t, longHack, "Start", broker.URL())
	player := gm.Sit(links.Players)
	browser.Changes(func() { player.Action("crack") }, gm)
	browser.Changes(func() { gm.Tap("Undo") }, player)
	recorded, entries := spy.all(), gm.Entries()

	gm.Reload() // so that it has forgotten what it has seen
	gm.Sees("1 joined")
	for _, m := range slices.Backward(recorded) {
		if m.Retained() || bytes.Contains(m.Payload(), []byte("crack")) || strings.Contains(links.Players, strings.Split(m.Topic(), "/")[1]) {
			t.Errorf("the relay can read %s: %q", m.Topic(), m.Payload())
		}
		altered := bytes.Clone(m.Payload())
		altered[len(altered)/2] ^= 1
		for _, packet := range [][]byte{m.Payload(), altered, make([]byte, 300<<10)} {
			spy.Publish(m.Topic(), 0, false, packet).Wait()
		}
	}

	up := recorded[slices.IndexFunc(recorded, func(m mqtt.Message) bool { return strings.HasSuffix(m.Topic(), "/up") })]
	for i := range 3000 {
		spy.Publish(up.Topic(), 0, false, fmt.Append(bytes.Clone(up.Payload()), i)).Wait()
	}
	gm.Tap("Journal")
	gm.Tap("Close")
	if gm.Entries() != entries {
		t.Errorf("the journal went from %s entries to %s", entries, gm.Entries())
	}
	browser.Changes(func() { player.Action("crack") }, gm, player)
	if rolls := strings.Count(gm.Text("[role=log]"), "Crack: rolled"); rolls != 1 {
		t.Errorf("the GM has %d rolls, want the one since Undo", rolls)
	}
}

func TestAWatchersLinkWorksInAFrame(t *testing.T) {
	t.Parallel()
	gm, links := startLive(t, longHack, "Start", browser.Relay(t).URL())
	overlay := browser.New(t, browser.On(gm.Server), browser.Size(1280, 720))
	overlay.Allow("404") // the page that stands in for an overlay has no icon
	overlay.Visit("licences.txt")
	overlay.Eval(`(src) => document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src, width: 1200, height: 675 }))`, links.Watchers)
	if err := overlay.Page.FrameLocator("iframe").GetByText("Quick Crack").WaitFor(); err != nil {
		t.Error(err)
	}
}

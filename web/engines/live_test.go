//go:build engines && linux

package engines

import "hackdeck/web/relay"

// playLive is the heart of an evening at a live table, with the GM and a player in two browsers.
func playLive(gm, player phone, broker *relay.Broker) {
	gm.open("#/quick/crack?intelligence=1&computers=0&firewall=4") // no roll gets past this firewall
	gm.tap("Start")
	gm.tap("Invite")
	if offered := gm.value("Relay"); offered != broker.URL() {
		gm.t.Fatalf("the relay on offer is %s, and not the test's own", offered)
	}
	gm.tap("Go live")
	gm.sees("Link for players")
	link := gm.value("Link for players")
	gm.look("invite")
	gm.tap("Close")

	player.open(link)
	player.tapOn("[data-seat]", "")
	player.waitFor("[role=log]")
	act := func() {
		const entries = `document.querySelector("[role=log]").dataset.entries`
		before := [...]string{ask[string](gm, "() => "+entries), ask[string](player, "() => "+entries)}
		player.tapOn("[data-action=crack]", "")
		for i, p := range []phone{gm, player} {
			p.until("(before) => Number("+entries+") > Number(before)", before[i])
		}
	}
	act()

	gm.tap("Add a modifier")
	gm.paste("Reason", "Under fire")
	gm.paste("Modifier", "-2")
	gm.tap("Add")
	player.sees("Under fire −2")
	player.look("live-player")

	broker.Stop()
	player.sees("Cannot reach the relay")
	gm.must(broker.Start())
	player.until(`() => !document.body.innerText.includes("Cannot reach the relay") && !document.querySelector(".news")`)
	act()
	gm.look("live-gm")
}

// value is the text in a labelled field.
func (p phone) value(label string) string {
	p.t.Helper()
	return ask[string](p, `(label) => [...document.querySelectorAll("label")].find((l) => l.textContent === label).control.value`, label)
}

package site

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"hackdeck/engine/live"
)

// publicRelays are other people's free MQTT brokers. No test connects to them.
const publicRelays = "wss://test.mosquitto.org:8081/mqtt wss://broker.emqx.io:8084/mqtt wss://broker.hivemq.com:8884/mqtt"

// defaultRelays is the list that Invite offers: $HACKDECK_RELAYS, or else the public ones.
func defaultRelays() (string, error) {
	relays, err := live.ParseRelays(cmp.Or(strings.TrimSpace(os.Getenv("HACKDECK_RELAYS")), publicRelays))
	if err != nil {
		return "", fmt.Errorf("HACKDECK_RELAYS: %w", err)
	}
	return strings.Join(relays, " "), nil
}

package live_test

import (
	"bytes"
	"errors"
	"testing"

	"hackdeck/engine/live"
)

func TestAPacketOpensOnlyUnalteredOnItsOwnLinkAndFromTheGM(t *testing.T) {
	gm, player, other := must(live.NewIdentity(crypto)), must(live.NewIdentity(crypto)), must(live.NewIdentity(crypto))
	link, secret := newLink(live.Players, gm), []byte("the vault is under the chapel")
	atGM, atPlayer := must(live.NewChannel(crypto, link, gm)), must(live.NewChannel(crypto, link, player))

	down, up := must(atGM.Seal(secret)), must(atPlayer.Seal(secret))
	if from, message, err := atPlayer.Open(down); err != nil || from != gm.Device || !bytes.Equal(message, secret) {
		t.Fatalf("the player opens %q from %s: %v", message, from, err)
	}
	if from, message, err := atGM.Open(up); err != nil || from != player.Device || !bytes.Equal(message, secret) {
		t.Fatalf("the GM opens %q from %s: %v", message, from, err)
	}
	if bytes.Contains(up, secret[:8]) || bytes.Contains(up, player.Public) || bytes.Equal(up, must(atPlayer.Seal(secret))) {
		t.Error("the relay can read a packet, tell who sent it, or tell that it repeats another")
	}

	// Another player has the link's key, and so can seal for its topic, or claim a key that is not theirs.
	usurped := link
	usurped.GM = other.Device
	borrowed := other
	borrowed.Device, borrowed.Public = gm.Device, gm.Public
	forged := map[string][]byte{
		"signed by a player":       must(must(live.NewChannel(crypto, usurped, other)).Seal(secret)),
		"with the GM's public key": must(must(live.NewChannel(crypto, link, borrowed)).Seal(secret)),
		"for another side":         must(must(live.NewChannel(crypto, newLink(live.Security, gm), gm)).Seal(secret)),
		"sent the other way":       up,
		"cut short":                down[:len(down)-1],
	}
	for name, packet := range forged {
		if _, _, err := atPlayer.Open(packet); err == nil {
			t.Errorf("a packet %s opens", name)
		}
	}
	for i := range down {
		altered := bytes.Clone(down)
		altered[i] ^= 1
		if _, _, err := atPlayer.Open(altered); err == nil {
			t.Fatalf("a packet opens with byte %d altered", i)
		}
	}
	borrowed.Device, borrowed.Public = player.Device, player.Public
	if _, _, err := atGM.Open(must(must(live.NewChannel(crypto, link, borrowed)).Seal(secret))); err == nil {
		t.Error("one player passes for another")
	}
	if _, err := atGM.Seal(crypto.Random(live.MaxPacket)); !errors.Is(err, live.ErrTooLarge) {
		t.Errorf("an oversized message gives %v", err)
	}
}

func FuzzOpen(f *testing.F) {
	gm := must(live.NewIdentity(crypto))
	link := newLink(live.Players, gm)
	atGM, atPlayer := must(live.NewChannel(crypto, link, gm)), must(live.NewChannel(crypto, link, must(live.NewIdentity(crypto))))
	f.Add(must(atGM.Seal([]byte("hello"))))
	f.Fuzz(func(t *testing.T, packet []byte) {
		if _, message, err := atPlayer.Open(packet); err == nil && string(message) != "hello" {
			t.Errorf("%q opens, and the GM never sent it", message)
		}
	})
}

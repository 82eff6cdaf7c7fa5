package join_test

import (
	"strings"
	"testing"

	"hackdeck/app/apptest"
)

func TestLootAndItsPictureReachOtherDevicesOnlyOnceRevealed(t *testing.T) {
	const show = "Show The bookings for room 414"
	photo := apptest.PNG + strings.Repeat("0123456789", 70_000) // eleven pieces, which is more than one answer
	gm := apptest.Open(t, "#/scenario/crack-night-porter").Tap("Edit").Tap("Loot").AddPicture("photo.png", photo).
		Tap("Done").Tap("Play here").Tap("Invite").Tap("Go live").Settle().Tap("Close")
	player, watcher := sit(gm, "players"), gm.NewDevice(linkFor(gm, "watchers"))
	gm.Wait(4)
	if len(player.Album)+len(watcher.Album) > 0 {
		t.Fatal("the picture was sent before its loot was won")
	}
	gm.Tap(show).Wait(6)
	for name := range gm.Album {
		if string(player.Album[name]) != photo || string(watcher.Album[name]) != photo {
			t.Errorf("of %d bytes, the player has %d and the watcher %d", len(photo), len(player.Album[name]), len(watcher.Album[name]))
		}
	}
	gm.Tap("Continue").Wait(1)
	player.Tap("Copy") // each player reads at their own pace
	if again := player.Reload().Wait(4); len(again.Named("Continue")) > 0 {
		t.Error("the reveal opened again after a reload")
	}
}

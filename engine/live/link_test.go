package live_test

import (
	"errors"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"hackdeck/engine/live"
	"hackdeck/engine/live/livetest"
)

var crypto livetest.Crypto

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newLink(role live.Role, gm live.Identity, relays ...string) live.Link {
	return live.Link{Role: role, Key: live.NewKey(crypto), GM: gm.Device, Relays: relays}
}

func TestALinkIsReadAsPeoplePasteIt(t *testing.T) {
	gm := must(live.NewIdentity(crypto))
	for _, want := range []live.Link{
		newLink(live.Players, gm),
		newLink(live.Security, gm, "ws://127.0.0.1:19001", "wss://relay.example/"+strings.Repeat("Long", 40)),
	} {
		fragment := want.Fragment()
		for _, text := range []string{
			fragment, "Join us (https://example.org/" + fragment + "), and bring dice", strings.ToUpper(fragment),
			fragment[:30] + "\r\n> " + fragment[30:], "https://out.example/?u=" + url.QueryEscape("https://example.org/"+fragment),
		} {
			if got, err := live.FindLink(text); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v, %v", text, got, err)
			}
		}
		if _, err := live.FindLink(fragment[:len(fragment)-3]); !errors.Is(err, live.ErrCutShort) {
			t.Errorf("cut short: %v", err)
		}
		swap := map[bool]string{true: "b", false: "a"}[fragment[20] == 'a']
		if _, err := live.FindLink(fragment[:20] + swap + fragment[21:]); !errors.Is(err, live.ErrAltered) {
			t.Errorf("altered: %v", err)
		}
	}
	if n := len(newLink(live.Players, gm).Fragment()); n > 200 {
		t.Errorf("with the default relays a link has %d characters", n)
	}
}

func TestOnlyARelayOnThisMachineMayBeUnencrypted(t *testing.T) {
	for text, fine := range map[string]bool{
		"wss://a.example/mqtt, wss://b.example:8884": true, "ws://localhost:1 ws://127.0.0.1:2 ws://[::1]:3": true,
		"ws://a.example": false, "ws://127.0.0.1.example": false, "ws://localhost@a.example": false, "https://a.example": false, "a.example": false,
	} {
		if _, err := live.ParseRelays(text); (err == nil) != fine {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzFindLink(f *testing.F) {
	f.Add(newLink(live.Players, must(live.NewIdentity(crypto)), "wss://a.example").Fragment())
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := live.FindLink(text); err == nil && !reflect.DeepEqual(must(live.FindLink(link.Fragment())), link) {
			t.Errorf("%+v does not survive being written", link)
		}
	})
}

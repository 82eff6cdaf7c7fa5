package delta_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hackdeck/engine/delta"
)

func TestADeltaGivesItsTargetBack(t *testing.T) {
	// The pairs of letters share their first or last byte, so that a match can end inside a character.
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{"é", "è", "ѩ", "🙂", "🙃", `"\`, "<", "\u2028", `{"name":"Gateway","armed":true},`, "and then a long stretch of other words"}))
	rapid.Check(t, func(t *rapid.T) {
		base, target := []byte(strings.Join(pieces.Draw(t, "base"), "")), strings.Join(pieces.Draw(t, "target"), "")
		if got, err := delta.Apply(base, delta.Make(base, []byte(target)), len(target)); string(got) != target || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestAFewChangesToALongListMakeAShortDelta(t *testing.T) {
	var base strings.Builder
	for i := range 200 {
		fmt.Fprintf(&base, `{"id":"n%d","kind":"security","programs":["patrol","head hunt"],"armed":true},`, i)
	}
	target := strings.NewReplacer(`"n7",`, `"n7","seen":true,`, `"n150","kind":"security"`, `"n150"`).Replace(base.String())
	if made := delta.Make([]byte(base.String()), []byte(target)); len(made) > 150 {
		t.Errorf("two changes took %d bytes: %s", len(made), made)
	}
}

func TestADeltaThatDoesNotFitIsRefused(t *testing.T) {
	for _, text := range []string{`[0,7]`, `[-1,2]`, `[2,-1]`, `[1]`, `[1,"a"]`, `[null,1]`, `[1e300,1]`, `{}`, `[`} {
		if _, err := delta.Apply([]byte("abcdef"), []byte(text), 100); !errors.Is(err, delta.ErrMismatch) {
			t.Errorf("%s gave %v", text, err)
		}
	}
	if _, err := delta.Apply([]byte("abcdef"), []byte(`[0,6,0,6]`), 11); !errors.Is(err, delta.ErrTooLong) {
		t.Errorf("12 bytes against a limit of 11 gave %v", err)
	}
}

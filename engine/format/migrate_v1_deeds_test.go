package format

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestAFormatOneRunLosesNoDeed(t *testing.T) {
	for _, c := range []struct{ system, reached, before, after string }{
		{"crack", `["access","data"]`, `{}`, `{"read":true}`},
		{"crack", `["rootkit"]`, `{}`, `{}`},
		{
			"datanet", `["iff:van","operate:lift",7]`,
			`{"map":[{"id":"van"},{"id":"lift"}],"nodes":[{},{}]}`,
			`{"map":[{"id":"van"},{"id":"lift"}],"nodes":[{},{"worked":true}]}`,
		},
		{"turbo", `["h2/duel"]`, `{"hosts":[{"id":"h1"},{"id":"h2"}]}`, `{"hosts":[{"id":"h1"},{"id":"h2","beaten":true}]}`},
	} {
		run := func(game string) (doc object) {
			text := `{"scenario":{"system":"` + c.system + `"},"now":{"feats":` + c.reached + `,"game":` + game + `}}`
			if err := json.Unmarshal([]byte(text), &doc); err != nil {
				t.Fatal(err)
			}
			return doc
		}
		got := run(c.before)
		if rememberDeeds.apply(KindRun, got); !reflect.DeepEqual(got, run(c.after)) {
			t.Errorf("%s after %s: got %v, want %s", c.system, c.reached, got["now"], c.after)
		}
	}
}

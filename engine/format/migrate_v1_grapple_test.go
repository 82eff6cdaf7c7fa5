package format

import (
	"strings"
	"testing"
)

func upgraded(t *testing.T, kind, fields string) string {
	t.Helper()
	text, err := Upgrade([]byte(`{"hackdeck":1,"kind":"`+kind+`",`+fields+`}`), kind)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAGrappleRunKeepsItsDialledRangeAndItsLimit(t *testing.T) {
	got := upgraded(t, KindRun, `"scenario":{"system":"grapple","goal":{"actions":9}},"now":{
		"game":{"facing":1,"targets":[{"yards":2},{"yards":3}]},"open":{"command":{"action":"access","args":{"yards2":"20"}}}}`)
	if want := `"game":{"facing":1,"limit":9,"targets":[{"yards":2},{"yards":20}]}`; !strings.Contains(got, want) {
		t.Errorf("got %s, want it to hold %s", got, want)
	}
}

func TestATurboScenarioKeepsItsHostsIDs(t *testing.T) {
	got := upgraded(t, KindScenario, `"scenario":{"system":"turbo","target":{"stats":{"hosts":[{"id":"h3"}],"made":3}}}`)
	if want := `"stats":{"hosts":[{"id":"h3"}]}`; !strings.Contains(got, want) {
		t.Errorf("got %s, want it to hold %s", got, want)
	}
}

package format

import (
	"strings"
	"testing"
)

func TestOneHackerBecomesACrewOfOne(t *testing.T) {
	for _, c := range []struct{ system, game, want string }{
		{
			"crack", `{"name":"Bram","cracked":true,"logged":true,"moves":3,"rootkit":"planted"}`,
			`{"crew":[{"cracked":true,"logged":true,"name":"Bram","rolled":true,"seat":2}],"rootkit":"planted","round":3}`,
		},
		{
			"grapple", `{"hacker":{"name":"Osei"},"facing":1,"acting":2,"targets":[{"id":1},{"id":2,"direct":true,"grip":{"access":true}}]}`,
			`{"acting":2,"crew":[{"acted":true,"facing":1,"name":"Osei","seat":2}],` +
				`"targets":[{"id":1,"links":[{}]},{"id":2,"links":[{"direct":true,"grip":{"access":true}}]}]}`,
		},
	} {
		if got := upgraded(t, KindRun, `"scenario":{"system":"`+c.system+`"},"now":{"game":`+c.game+`}`); !strings.Contains(got, c.want) {
			t.Errorf("got %s, want it to hold %s", got, c.want)
		}
	}
}

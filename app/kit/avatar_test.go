package kit

import (
	"strings"
	"testing"
)

func TestNoTwoNamesShareAToken(t *testing.T) {
	for names, want := range map[string]string{
		"The hacker":             "H",
		"juno,Bram":              "J,B",
		"Juno,Jax,Bram":          "Ju,Ja,B",
		"Juno Vale,Juno Kerr":    "JV,JK",
		"Hacker,Hacker 2,Hacker": "H1,H2,H3",
		"Juno,Jude,Jax":          "J1,J2,Ja",
		"Émile,…,":               "É,?1,?2",
	} {
		if got := strings.Join(Tokens(strings.Split(names, ",")), ","); got != want {
			t.Errorf("%s get %s, want %s", names, got, want)
		}
	}
}

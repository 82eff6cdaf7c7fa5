package format

import (
	"strings"
	"testing"
)

func TestAFreeModifierStaysOnItsRoll(t *testing.T) {
	for fields, want := range map[string]string{
		`"desk":{"modifier":-2},"now":{}`:                                  `"modifiers":[{"for":2,"label":"Free modifier","lasts":"roll","roll":"first","value":-2}]`,
		`"now":{"open":{"command":{"seat":2,"modifiers":{"detect#2":3}}}}`: `"modifiers":[{"for":0,"label":"Free modifier","lasts":"roll","roll":"detect#2","value":3}],"open":{"command":{"seat":2}}`,
	} {
		if got := upgraded(t, KindRun, fields); !strings.Contains(got, want) {
			t.Errorf("got %s, want it to hold %s", got, want)
		}
	}
}

//go:build js

package host

import "hackdeck/engine/rule"

// Evaluate is a rule.Evaluator. Its first call starts the script worker.
func (b *Browser) Evaluate(request string) (string, error) {
	reply, err := Await(b.glue.Get("sandbox").Call("evaluate", request))
	switch {
	case err != nil:
		return "", err
	case reply.IsNull():
		return "", rule.ErrNoEngine
	}
	return reply.String(), nil
}

// WarmScripts starts the script worker in the background.
func (b *Browser) WarmScripts() { b.glue.Get("sandbox").Call("warm") }

//go:build js

package host

// Evaluate is a rule.Evaluator. Its first call starts the script worker.
func (b *Browser) Evaluate(request string) (string, error) {
	reply, err := Await(b.glue.Get("sandbox").Call("evaluate", request))
	if err != nil {
		return "", err
	}
	return reply.String(), nil
}

// WarmScripts starts the script worker in the background.
func (b *Browser) WarmScripts() { b.glue.Get("sandbox").Call("warm") }

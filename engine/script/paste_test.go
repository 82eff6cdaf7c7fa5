package script_test

import (
	"strings"
	"testing"

	"hackdeck/engine/custom"
)

func TestPastedScriptsWork(t *testing.T) {
	const (
		said  = "it’s “done”"
		body  = `(ctx) { ctx.say("` + said + `") }`
		plain = "function onUse" + body
	)
	for source, want := range map[string]string{
		plain:                               said,
		"```js\n" + plain + "\n```":         said,
		"```js\r\n" + plain + "\r\n```\r\n": said,
		"Here’s one:\n```\n" + plain + "\n```\nEnjoy!":          said,
		"```javascript\n" + plain:                               said,
		"`" + plain + "`":                                       said,
		"```js " + plain + "```":                                said,
		"<script>\n" + plain + "\n</script>":                    said,
		"/*\n```js\nan example\n```\n*/" + plain:                said,
		"\ufeff" + plain:                                        said,
		"function\u00a0onUse\u200b" + body:                      said,
		"export " + plain:                                       said,
		"export default " + plain:                               said,
		"export default { onUse" + body + " }":                  said,
		"export const onUse = function" + body:                  said,
		plain + "\nexport { onUse };":                           said,
		plain + "\nexport default onUse;":                       said,
		plain + "\nmodule.exports = { onUse };":                 said,
		"exports.onUse = function" + body:                       said,
		"function f" + body + "\nexport { f as onUse }":         said,
		`const onUse = (ctx) => ctx.say(“it’s”, ‘all’) // “so”`: "it’s",
		`const onUse = (ctx) => ctx.say(‘it’s’ + "“export”")`:   "it’s“export”",
		`const onUse = (ctx) => ctx.say("half” + (3 − 1))`:      "half2",
	} {
		hooks, reply := call(t, "", source, ""), call(t, custom.OnUse, source, "")
		if len(hooks.Hooks) != 1 || len(reply.Effects) != 1 || reply.Effects[0].Text != want {
			t.Errorf("%q: got %+v, then %+v", source, hooks, reply)
		}
	}
}

func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	for second, want := range map[string]string{
		`ctx.say(“open)`:                   "curly quotes",
		`ctx.say("open)`:                   "not closed",
		`const n = 2 × 3`:                  "“×”",
		`import fs from "fs"`:              "cannot import",
		`const f = (n) =&gt; n`:            "HTML",
		`function onUse(ctx: Context) {}`:  "TypeScript",
		`export const n = missing`:         "missing is not defined",
		`function onuse(ctx) {}`:           "“onuse” would never be called",
		`const after_action = (ctx) => {}`: "“after_action” would never",
		`function afterAtcion(ctx) {}`:     "“afterAtcion” would never",
		`function afterRoll(ctx) {}`:       "“afterRoll” would never",
	} {
		for line, source := range map[int]string{
			2: "function beforeRoll() {}\n" + second,
			4: "Try this.\n```js\nfunction beforeRoll() {}\n" + second + "\n```",
		} {
			if got := call(t, "", source, ""); !strings.Contains(got.Error, want) || got.Line != line {
				t.Errorf("%q: got %+v, want %q at line %d", source, got, want, line)
			}
		}
	}
	for source, want := range map[string]string{
		`export default function (ctx) {}`:   "needs a hook’s name",
		`module.exports = { OnUse(ctx) {} }`: "“OnUse” would never",
	} {
		if got := call(t, "", source, ""); !strings.Contains(got.Error, want) {
			t.Errorf("%q: got %+v, want %q", source, got, want)
		}
	}
}

func TestAHelperMayBeNamedLikeAHook(t *testing.T) {
	if got := call(t, "", `function onuse() {} function bonus() {} const onUse = () => onuse()`, ""); got.Error != "" {
		t.Errorf("got %+v", got)
	}
}

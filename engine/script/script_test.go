package script_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hackdeck/engine/custom"
	"hackdeck/engine/script"
)

func evaluate(t testing.TB, sandbox *script.Sandbox, request custom.Request) (reply custom.Reply) {
	t.Helper()
	text, _ := json.Marshal(request)
	answer, err := sandbox.Evaluate(string(text))
	if err == nil {
		err = json.Unmarshal([]byte(answer), &reply)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func call(t *testing.T, hook custom.Hook, source, given string) custom.Reply {
	t.Helper()
	request := custom.Request{Script: source, Call: custom.Call{Hook: hook}, Given: json.RawMessage("[" + given + "]")}
	return evaluate(t, new(script.Sandbox), request)
}

func TestFailuresSayWhyAndWhere(t *testing.T) {
	const endless = "endless loop"
	for body, want := range map[string]string{
		`while (true) {}`: endless,
		`for (;;);`:       endless,
		`do ; while (1)`:  endless,
		`a: for (;;) { try { continue a } finally { continue a } }`:  endless,
		`for (const x of (function* () { for (;;) yield })());`:      endless,
		`for (;;) try { while (1); } catch {}`:                       endless,
		`var f = (n) => n && f(n - 1) + f(n - 1); f(60)`:             endless,
		`class A { static { while (1); } }`:                          endless,
		"`${(() => { while (1); })()}`":                              endless,
		`const again = () => Promise.resolve().then(again); again()`: endless,
		`ctx.memory.x = { toJSON() { while (1); } }`:                 endless,
		`globalThis["<tick>"] = () => {}`:                            "read only",
		`(function f() { f() })()`:                                   "recursion",
		`(function f() { try { f() } catch { f() } })()`:             "recursion",
		`eval("1")`:                                  "text as code",
		`new Function("1")`:                          "text as code",
		`(() => {}).constructor("1")`:                "text as code",
		`(function* () {}).constructor("1")`:         "text as code",
		`(async () => {}).constructor("1")`:          "text as code",
		`ctx.say.constructor("1")`:                   "text as code",
		`Math.random()`:                              "ctx.dice",
		`throw new Error("no charge")`:               "Error: no charge",
		`throw { toString() { throw 1 } }`:           "cannot be read",
		`throw { toString() { while (1); } }`:        "cannot be read",
		`throw ""`:                                   "cannot be read",
		`let = = 1`:                                  "SyntaxError",
		`with (ctx) {}`:                              "SyntaxError",
		`ctx.program.rating = 9`:                     "read only",
		`ctx.memory = {}`:                            "cannot be replaced",
		`ctx.say("x".repeat(1e6))`:                   "too large",
		`for (let i = 0; i < 99; i++) ctx.say("x")`:  "more than 30 effects",
		`ctx.damage("foe", 1.5)`:                     "whole number",
		`ctx.add("foe.hp", NaN)`:                     "whole number",
		`ctx.set("foe.hp", undefined)`:               "ctx.set takes",
		`ctx.dice("two")`:                            "not “two”",
		`ctx.condition({ label: "Slow", turns: 2 })`: "ctx.condition takes",
	} {
		reply := call(t, custom.OnUse, "function onUse(ctx) {\n"+body+"\n}", "")
		if !strings.Contains(reply.Error, want) || reply.Line != 2 || reply.Effects != nil {
			t.Errorf("%s: got %+v, want %q at line 2", body, reply, want)
		}
	}
}

func TestAScriptReachesNothing(t *testing.T) {
	reply := call(t, "", `
		for (const name of ["window", "self", "document", "fetch", "localStorage", "setTimeout", "require", "process", "postMessage"])
			if (name in globalThis) throw name;
		console.log(Date.now(), { a: [1] }, [] instanceof Function, (() => {}) instanceof Function);
		//# sourceMappingURL=file:///missing.map`, "")
	if want := (custom.Reply{Log: []string{`0 {"a":[1]} false true`}}); !reflect.DeepEqual(reply, want) {
		t.Errorf("got %+v", reply)
	}
}

func TestNothingOutlivesACall(t *testing.T) {
	var sandbox script.Sandbox
	request := custom.Request{Script: `Object.prototype.n = ({}.n ?? 0) + 1; console.log({}.n)`}
	for range 2 {
		if log := evaluate(t, &sandbox, request).Log; log[0] != "1" {
			t.Errorf("logged %q", log)
		}
	}
}

func TestHooksAreFoundHoweverTheyAreWritten(t *testing.T) {
	reply := call(t, "", `const onUse = (ctx) => {}; function beforeRoll() {} // afterAction`, "")
	if want := []custom.Hook{custom.BeforeRoll, custom.OnUse}; !reflect.DeepEqual(reply.Hooks, want) {
		t.Errorf("got %+v", reply)
	}
}

func TestAScriptStopsForWhatItHasNotBeenGiven(t *testing.T) {
	const source = `function onUse(ctx) { try {
		ctx.memory.n = ctx.get("self.hp") + ctx.get("self.hp") + ctx.dice("2d6", "Burn");
		ctx.damage("foe", ctx.memory.n);
	} catch { ctx.stop() } }`
	for given, want := range map[string]custom.Reply{
		"":     {Read: "self.hp", Line: 2},
		"10":   {Dice: &custom.Dice{Count: 2, Sides: 6, Label: "Burn"}, Line: 2},
		"10,7": {Memory: `{"n":27}`, Effects: []custom.Effect{{Verb: custom.Damage, Line: 3, Path: "foe", Amount: 27}}},
	} {
		if got := call(t, custom.OnUse, source, given); !reflect.DeepEqual(got, want) {
			t.Errorf("given %q: got %+v, want %+v", given, got, want)
		}
	}
}

func TestDiceNotation(t *testing.T) {
	const source = `const onUse = (ctx) => ctx.say(ctx.dice("2D6 − 1") + " " + ctx.dice("d%-d4x10+3"))`
	for given, want := range map[string]custom.Dice{
		"":     {Count: 2, Sides: 6, Bonus: -1},
		"6":    {Count: 1, Sides: 100, Label: "d%-d4x10+3"},
		"6,50": {Count: 1, Sides: 4, Label: "d%-d4x10+3"},
	} {
		if got := call(t, custom.OnUse, source, given); got.Dice == nil || *got.Dice != want {
			t.Errorf("given %q: got %+v, want %+v", given, got, want)
		}
	}
	if got := call(t, custom.OnUse, source, "6,50,2"); len(got.Effects) != 1 || got.Effects[0].Text != "6 33" {
		t.Errorf("got %+v", got)
	}
}

// Work is measured in allocations, which unlike time are the same on every run.
func TestARollDoesNotRunTheScriptAgain(t *testing.T) {
	const source = `function afterAction(c){const t=[];for(let i=0;i<19000;i++)t.push("row "+i);
		let sum=0;for(let i=0;i<29;i++)sum+=c.dice("d6","x"+i);c.say(sum)}`
	var sandbox script.Sandbox
	from := func(rolled int) float64 {
		return testing.AllocsPerRun(1, func() {
			var reply custom.Reply
			for n := rolled; n <= 29; n++ {
				given, _ := json.Marshal(slices.Repeat([]int{2}, n))
				reply = evaluate(t, &sandbox, custom.Request{Script: source, Call: custom.Call{Hook: custom.AfterAction}, Given: given})
			}
			if len(reply.Effects) != 1 || reply.Effects[0].Text != "58" {
				t.Fatalf("got %+v", reply)
			}
		})
	}
	if once, dieByDie := from(29), from(0); dieByDie > 2*once {
		t.Errorf("one run makes %v allocations, and die by die it makes %v", once, dieByDie)
	}
}

func TestAPausedCallIsResumedOnlyByItsOwnAnswers(t *testing.T) {
	const source = `function onUse(ctx) { for (;;) try { return ctx.say(ctx.dice("d6") + "," + ctx.dice("d6")) } catch {} }`
	var sandbox script.Sandbox
	var reply custom.Reply
	for _, given := range []string{"[]", "[1]", "[1]", "[5,6]"} { // the first die is corrected
		reply = evaluate(t, &sandbox, custom.Request{Script: source, Call: custom.Call{Hook: custom.OnUse}, Given: json.RawMessage(given)})
	}
	if len(reply.Effects) != 1 || reply.Effects[0].Text != "5,6" {
		t.Errorf("got %+v", reply)
	}
}

func TestBeforeRollIsToldWhyItCannotRemember(t *testing.T) {
	for change, line := range map[string]int{`ctx.memory.n = 1`: 2, `ctx.memory = {}`: 2, `delete ctx.memory.seen`: 2, `ctx.memory.seen.push(1)`: 0} {
		request := custom.Request{Script: "function beforeRoll(ctx) {\n" + change + "\n}", Call: custom.Call{Hook: custom.BeforeRoll, Memory: `{"seen":[]}`}}
		if got := evaluate(t, new(script.Sandbox), request); !strings.Contains(got.Error, "can only read ctx.memory") || got.Line != line {
			t.Errorf("%s: got %+v", change, got)
		}
	}
}

func TestWhatBeforeRollMayReturn(t *testing.T) {
	for result, want := range map[string][]custom.Modifier{
		`undefined`:                     nil,
		`false`:                         nil,
		`-2`:                            {{Value: -2}},
		`({ label: "Tar", value: -1 })`: {{Label: "Tar", Value: -1}},
		`[{ value: 1 }, { value: 2 }]`:  {{Value: 1}, {Value: 2}},
	} {
		if got := call(t, custom.BeforeRoll, "const beforeRoll = () => "+result, ""); got.Error != "" || !reflect.DeepEqual(got.Modifiers, want) {
			t.Errorf("%s: got %+v", result, got)
		}
	}
	for _, result := range []string{`"two"`, `0.5`, `({ bonus: 1 })`, `Promise.resolve(1)`, `() => 1`, `Array(9000).fill({ value: 1 })`, `ctx.say("x")`} {
		if got := call(t, custom.BeforeRoll, "const beforeRoll = (ctx) => "+result, ""); got.Error == "" {
			t.Errorf("%s: got %+v, want an error", result, got)
		}
	}
}

func TestThePageHasNoInterpreter(t *testing.T) {
	for program, want := range map[string]bool{"page": false, "script": true} {
		list := exec.Command("go", "list", "-deps", "hackdeck/wasm/"+program)
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		packages, err := list.Output()
		for _, library := range []string{"goja", "samber/lo"} {
			if got := strings.Contains(string(packages), library); err != nil || got != want {
				t.Errorf("%s imports %s: %t, want %t (%v)", program, library, got, want, err)
			}
		}
	}
}

func BenchmarkHook(b *testing.B) {
	var sandbox script.Sandbox
	request := custom.Request{Script: `function onUse(ctx) { ctx.damage("foe", ctx.dice("d6")) }`, Given: json.RawMessage("[4]")}
	request.Hook = custom.OnUse
	b.ReportAllocs()
	for b.Loop() {
		evaluate(b, &sandbox, request)
	}
}

package recipe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"hackdeck/engine/format"
)

// formLine starts a script's last line, which holds its recipe. So the form travels wherever the script does.
const formLine = "\n// The form that wrote this: "

// Read finds the recipe of a script that a form wrote, and that nobody has edited since.
func Read(script string) (r Recipe, ok bool) {
	_, text, found := strings.Cut(script, formLine)
	if !found || json.Unmarshal([]byte(text), &r) != nil || r.Script() != script {
		return Recipe{}, false
	}
	return r, true
}

// Script writes the program.
func (r Recipe) Script() string {
	hook, body := "afterAction", r.reaction()
	switch r.When {
	case OnRoll:
		hook, body = "beforeRoll", r.bonus()
	case OnUse:
		hook, body = "onUse", r.effects()
	}
	var script strings.Builder
	script.WriteString("function " + hook + "(ctx) {\n")
	for _, line := range body {
		script.WriteString("  " + line + "\n")
	}
	return script.String() + "}\n" + formLine + literal(r) + "\n"
}

// literal writes a value as JavaScript. JSON escapes quotes and every kind of line break, so text stays text, in a
// comment too.
func literal(value any) string {
	text, _ := format.Encode(value) // plain data always encodes
	return string(text)
}

func (r Recipe) bonus() []string {
	lines := []string{"if (!ctx.roll.mine) return;"}
	if r.On != "" {
		lines[0] = "if (ctx.roll.by !== " + literal(r.On) + ") return;"
	}
	if len(r.Rolls) > 0 {
		lines = append(lines, "if (!"+literal(r.Rolls)+".includes(ctx.roll.id)) return;")
	}
	if r.Uses > 0 {
		return append(lines, fmt.Sprintf("return { value: %d, uses: %d };", r.Modifier, r.Uses))
	}
	return append(lines, fmt.Sprintf("return %d;", r.Modifier))
}

func (r Recipe) reaction() []string {
	otherwise := "!ctx.outcome.success"
	if r.When == OnFailure {
		otherwise = "ctx.outcome.success"
	}
	return append([]string{
		`if (ctx.action.by !== "hacker") return;`,
		`if (ctx.program.side === "hacker" && !ctx.action.mine) return;`,
		"if (!ctx.outcome.rolled || " + otherwise + ") return;",
	}, r.effects()...)
}

func (r Recipe) effects() (lines []string) {
	switch {
	case r.speaks() && r.To != "":
		lines = append(lines, "ctx.say("+literal(r.Line)+", "+literal(r.To)+");")
	case r.speaks():
		lines = append(lines, "ctx.say("+literal(r.Line)+");")
	}
	if r.Modifier != 0 {
		lines = append(lines, r.condition()...)
	}
	if r.damages() {
		lines = append(lines, r.damage())
	}
	if r.Uses > 0 {
		lines = append(lines,
			fmt.Sprintf("ctx.memory.left = (ctx.memory.left || %d) - 1;", r.Uses),
			"if (ctx.memory.left === 0) ctx.stop();",
			"else ctx.say(`Uses left: ${ctx.memory.left}.`);",
		)
	}
	return lines
}

func (r Recipe) condition() []string {
	on := "ctx.program.side"
	if r.On != "" {
		on = literal(r.On)
	}
	lines := []string{
		"ctx.condition({",
		"  label: ctx.program.name,",
		fmt.Sprintf("  modifier: %d,", r.Modifier),
		"  on: " + on + ",",
		fmt.Sprintf("  actions: %d,", max(r.Actions, 1)),
	}
	if len(r.Rolls) > 0 {
		lines = append(lines, "  rolls: "+literal(r.Rolls)+",")
	}
	return append(lines, "});")
}

func (r Recipe) damage() string {
	victim, amount, sides := cmp.Or(r.Victim, "foe"), fmt.Sprint(r.Points), r.sides()
	switch {
	case r.Dice == 0:
	case r.Points == 0:
		amount = fmt.Sprintf(`ctx.dice("%dd%d")`, r.Dice, sides)
	case r.Points > 0:
		amount = fmt.Sprintf(`ctx.dice("%dd%d%+d")`, r.Dice, sides, r.Points)
	default:
		amount = fmt.Sprintf(`Math.max(0, ctx.dice("%dd%d%+d"))`, r.Dice, sides, r.Points)
	}
	return "ctx.damage(" + literal(victim) + ", " + amount + ");"
}

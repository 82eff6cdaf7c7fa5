// Tripwire
// For the defender at rating 1
// Answers each of the hacker’s failures with a chance of damage.

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  if (!ctx.outcome.rolled || ctx.outcome.success) return;
  if (ctx.dice("d6") >= 4) {
    ctx.say("The line bites.", "all");
    ctx.damage("foe", ctx.program.rating);
  }
}

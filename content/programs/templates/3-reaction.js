// Tripwire
// For the defender at rating 1
// Answers each of the hacker’s failures with a chance of damage.

function afterAction(ctx) {
  const { by, success } = ctx.action;
  if (by !== "hacker" || success) return;
  if (ctx.dice("d6") >= 4) {
    ctx.say("The line bites.", "all");
    ctx.damage("foe", ctx.program.rating);
  }
}

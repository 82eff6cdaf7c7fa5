// Black ICE
// For the defender at rating 3
// Burns the hacker for 1d whenever an invasion fails.

function afterAction(ctx) {
  if (ctx.action.id !== "invade") return;
  if (ctx.outcome.success) return;
  ctx.say("White noise floods the link.", "all");
  ctx.damage("foe", ctx.dice("d6"));
}

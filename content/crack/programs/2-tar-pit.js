// Tar pit
// For the defender at rating 2
// Each failure slows the hacker by 1 more, up to its rating. A success clears it.

function beforeRoll(ctx) {
  if (ctx.roll.by === "hacker") {
    return -(ctx.memory.depth ?? 0);
  }
}

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  const deeper = (ctx.memory.depth ?? 0) + 1;
  ctx.memory.depth = ctx.outcome.success
    ? 0
    : Math.min(deeper, ctx.program.rating);
}

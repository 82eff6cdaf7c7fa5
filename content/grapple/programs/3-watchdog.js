// Watchdog timer
// For the defender at rating 1
// A self-repairing defence: the longer it is held, the better it breaks free.

function beforeRoll(ctx) {
  if (ctx.roll.id === "break") {
    return ctx.memory.held;
  }
}

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  const longer = (ctx.memory.held ?? 0) + 1;
  ctx.memory.held = ctx.get("self.grip.access")
    ? Math.min(longer, 3)
    : 0;
}

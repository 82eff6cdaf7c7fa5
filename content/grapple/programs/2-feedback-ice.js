// Feedback ICE
// For the defender at rating 2
// Black ICE: whoever gets a hold on the machine loses 1d−3 HP, and at least 1.

function afterAction(ctx) {
  const { id, by } = ctx.action;
  if (id !== "access" || by !== "hacker") return;
  if (!ctx.outcome.success) return;
  ctx.say("The hold bites back.", "all");
  ctx.damage("foe", Math.max(ctx.dice("d6") - 3, 1));
}

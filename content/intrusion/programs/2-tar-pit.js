// Tar pit
// For the defender at rating 2
// A scan that finds something bogs the hacker down: −2 to invade for two actions.

function afterAction(ctx) {
  if (ctx.action.id !== "scan") return;
  if (!ctx.outcome.success) return;
  ctx.condition({
    label: "Bogged down",
    on: "hacker",
    rolls: ["invade"],
    modifier: -2,
    actions: 2,
    shown: true,
  });
}

// Stolen badge
// For the hacker at rating 1
// A one-use exploit: +3 to forge an identity on the next action.

function onUse(ctx) {
  ctx.condition({
    label: "Stolen badge",
    on: "hacker",
    rolls: ["infiltrate"],
    modifier: 3,
    actions: 1,
  });
  ctx.stop();
}

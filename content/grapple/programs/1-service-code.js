// Service code
// For the hacker at rating 2
// A one-use exploit: +4 on the next try for access.

function onUse(ctx) {
  ctx.condition({
    label: "Service code",
    on: "hacker",
    rolls: ["access"],
    modifier: 4,
    actions: 1,
  });
  ctx.stop();
}

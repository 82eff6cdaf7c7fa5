// Overclock
// For the hacker at rating 1
// An action with three charges. Each gives a bonus for two actions.

function onUse(ctx) {
  // Switched on again after its last charge, it starts afresh.
  const left = (ctx.memory.left || 3) - 1;
  ctx.memory.left = left;
  ctx.condition({
    label: "Overclocked",
    on: "hacker",
    modifier: ctx.dice("d3"),
    actions: 2,
  });
  ctx.say(`Charges left: ${left}.`);
  if (left === 0) ctx.stop();
}

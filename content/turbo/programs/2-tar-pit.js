// Tar pit
// For the defender at rating 2
// A countermeasure: its rating comes off the hacker’s rolls for d3 actions.

function onUse(ctx) {
  ctx.condition({
    label: "Stuck in tar",
    on: "hacker",
    modifier: -ctx.program.rating,
    actions: ctx.dice("d3"),
    shown: true,
  });
}

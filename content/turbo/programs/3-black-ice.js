// Black ICE
// For the defender at rating 2
// A countermeasure that hits harder each time it is picked.

function onUse(ctx) {
  ctx.memory.hits = (ctx.memory.hits ?? 0) + 1;
  ctx.say("The scenery grows teeth.", "all");
  ctx.damage("foe", ctx.memory.hits);
}

// Logic bomb
// For the hacker at rating 2
// A one-use exploit: 1d damage, plus its rating, to whatever the hacker faces.

function onUse(ctx) {
  ctx.damage("foe", ctx.dice("d6") + ctx.program.rating);
  ctx.stop();
}

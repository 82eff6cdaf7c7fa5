// Black ICE
// For the defender at rating 2
// Strikes once, as soon as the hacker is logged.

function afterAction(ctx) {
  if (!ctx.get("self.logged")) return;
  ctx.say("Something follows the log home.", "gm");
  ctx.damage("foe", ctx.dice("d6") + ctx.program.rating);
  ctx.stop();
}

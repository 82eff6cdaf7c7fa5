// Black ICE
// For the defender at rating 3
// On a 4 or more, wounds a hacker who ends an action spotted in its node.

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  if (ctx.get("foe.stance") !== "spotted") return;
  if (ctx.dice("d6") >= 4) {
    ctx.say("The node turns black.", "all");
    ctx.damage("foe", ctx.program.rating);
  }
}

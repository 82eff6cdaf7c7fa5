// Hot spare
// For the defender at rating 1
// A self-repairing defence: mends 1 damage after any action but a crack.

function afterAction(ctx) {
  if (ctx.action.id === "crack") return;
  if (ctx.get("self.damage") > 0) {
    ctx.add("self.damage", -1);
    ctx.say("The host swaps in a spare.");
  }
}

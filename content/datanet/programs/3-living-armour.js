// Living armour
// For the defender at rating 3
// A self-repairing defence: its node’s Armour regrows 1 after each action, up to its rating.

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  if (ctx.get("self.armour") < ctx.program.rating) {
    ctx.add("self.armour", 1);
  }
}

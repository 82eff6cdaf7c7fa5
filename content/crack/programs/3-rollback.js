// Rollback
// For the defender at rating 1
// A self-repairing defence: each failure short of getting in costs a success.

function afterAction(ctx) {
  if (ctx.action.by !== "hacker") return;
  if (ctx.outcome.success) return;
  const won = ctx.get("foe.successes");
  if (won > 0 && won < ctx.get("self.security")) {
    ctx.add("foe.successes", -1);
    ctx.say("The system restores a snapshot.");
  }
}

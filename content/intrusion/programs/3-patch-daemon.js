// Patch daemon
// For the defender at rating 2
// A self-repairing defence: may close a known vulnerability after each action.

function afterAction(ctx) {
  if (!ctx.get("self.vulnerabilities")) return;
  if (ctx.dice("d6") > ctx.program.rating) return;
  ctx.add("self.vulnerabilities", -1);
  ctx.say("A hole has been patched.");
}

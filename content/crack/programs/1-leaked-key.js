// Leaked key
// For the hacker at rating 2
// A one-use exploit: takes its rating off the firewall.

function onUse(ctx) {
  ctx.add("foe.firewall", -ctx.program.rating);
  ctx.say("The old key still fits, this once.");
  ctx.stop();
}

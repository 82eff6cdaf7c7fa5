// Inspector
// For the hacker at rating 1
// Logs what a program can read. Tap Test to see it.

function onUse(ctx) {
  console.log(ctx.program);
  console.log(ctx.get("self"));
  console.log(ctx.get("foe"));
}

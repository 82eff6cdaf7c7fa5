// Zero-day
// For the hacker at rating 2
// A one-use exploit: hands over d3 vulnerabilities with no scan.

function onUse(ctx) {
  const found = ctx.dice("d3");
  ctx.add("foe.vulnerabilities", found);
  ctx.say(`Vulnerabilities opened: ${found}.`);
  ctx.stop();
}

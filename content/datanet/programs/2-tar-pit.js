// Tar pit
// For the defender at rating 2
// Its rating comes off every try to sneak through its node.

function beforeRoll(ctx) {
  if (ctx.roll.id === "stealth") {
    return -ctx.program.rating;
  }
}

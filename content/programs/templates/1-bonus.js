// Co-processor
// For the hacker at rating 1
// Adds its rating to each of its owner’s rolls.

function beforeRoll(ctx) {
  if (ctx.roll.mine) {
    return ctx.program.rating;
  }
}

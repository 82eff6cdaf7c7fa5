package datanet

import "hackdeck/engine/rule"

// Outcomes is every outcome, for the conformance suite.
var Outcomes = []rule.Outcome{done, passes, stalls, detected, flushes, hits, standoff, hitBack, wrecks, traces, losesTrail}

package grapple

import "hackdeck/engine/rule"

// Outcomes is every way in which an action can turn out.
var Outcomes = []rule.Outcome{
	done, free, resisted, gotHold, gotCritical, parried, missed, feintedBy, seized, obeys, obeysAllOut, imposed, imposedFor,
	overridden, deadlock, repaired, stillDown, brokeFree, stillHeld,
}

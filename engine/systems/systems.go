// Package systems lists the rule systems. It and the list of boards are the only shared code that names them.
package systems

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/systems/datanet"
	"hackdeck/engine/systems/grapple"
	"hackdeck/engine/systems/intrusion"
	"hackdeck/engine/systems/turbo"
)

// All is every rule system, in the order that the app shows them.
var All = rule.Systems{
	intrusion.System,
	crack.System,
	grapple.System,
	turbo.System,
	datanet.System,
}

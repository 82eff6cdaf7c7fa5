// Package boards lists the rule systems' boards.
package boards

import (
	"hackdeck/app/boards/crack"
	"hackdeck/app/boards/datanet"
	"hackdeck/app/boards/grapple"
	"hackdeck/app/boards/intrusion"
	"hackdeck/app/boards/turbo"
	"hackdeck/app/kit"
)

// All is each rule system's board, by the system's ID.
var All = map[string]kit.Board{
	"intrusion": intrusion.Board,
	"crack":     crack.Board,
	"grapple":   grapple.Board,
	"turbo":     turbo.Board,
	"datanet":   datanet.Board,
}

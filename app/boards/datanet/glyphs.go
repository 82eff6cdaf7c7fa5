package datanet

import (
	"hackdeck/app/kit"
	"hackdeck/engine/systems/datanet"
)

// shapes tell the kinds of node apart. Each is a path on a square from −12 to 36, around a 24-unit icon.
var shapes = map[datanet.NodeKind]string{
	datanet.UserNode:     "M-2-7h28a8 8 0 018 8v22a8 8 0 01-8 8H-2a8 8 0 01-8-8V1a8 8 0 018-8z",
	datanet.SecurityNode: "M12-11l21 6v16c0 12-9 20-21 24C0 31-9 23-9 11V-5z",
	datanet.RoutingNode:  "M-2 12a14 14 0 1028 0 14 14 0 10-28 0z",
	datanet.DataNode:     "M-7-4a19 6 0 0138 0v32a19 6 0 01-38 0zm38 0a19 6 0 01-38 0",
}

// kindIcons are the same shapes, for buttons and lists.
var kindIcons = map[datanet.NodeKind]kit.Icon{
	datanet.UserNode:     "M6 4h12a3 3 0 013 3v10a3 3 0 01-3 3H6a3 3 0 01-3-3V7a3 3 0 013-3zM7 9l3 3-3 3M13 15h4",
	datanet.SecurityNode: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
	datanet.RoutingNode:  "M7 12a5 5 0 1010 0 5 5 0 10-10 0M2 12h5M17 12h5",
	datanet.DataNode:     "M5 7a7 3 0 0114 0v10a7 3 0 01-14 0zM5 7a7 3 0 0014 0",
}

// What a node's shape holds.
const (
	iconWayIn    kit.Icon = "M2 12h13M10 7l5 5-5 5M16 3h5v18h-5"
	iconLocked   kit.Icon = "M5 10h14v11H5zM8 10V6a4 4 0 018 0v4M12 14v3"
	iconUnlocked kit.Icon = "M5 10h14v11H5zM8 10V6a4 4 0 017.7-1.5M12 14v3"
	iconKey      kit.Icon = "M8 6a4 4 0 108 0 4 4 0 10-8 0M12 10v12M12 17h4M12 21h4"
	iconOff      kit.Icon = "M6 6l12 12M18 6L6 18"
	iconJunction kit.Icon = "M9 12a3 3 0 106 0 3 3 0 10-6 0M4 12h5M15 12h5M12 4v5M12 15v5"
	iconData     kit.Icon = "M3 11h18M3 17h18M3 23h11"
	iconFlaw     kit.Icon = "M12 4v10M12 20h.1"
	iconList     kit.Icon = "M9 6h12M9 12h12M9 18h12M4 6h.1M4 12h.1M4 18h.1"
)

var roleIcons = map[datanet.Role]kit.Icon{
	datanet.Controls: "M3 6l6 6-6 6M12 18h9",
	datanet.Device:   "M12 3v9M7 6a8 8 0 1010 0",
	datanet.Socket:   "M9 2v5M15 2v5M5 7h14v4a7 6 0 01-14 0zM12 17v5",
	datanet.Jammer:   "M12 12v9M8 7a5 5 0 000 7M16 7a5 5 0 010 7M4 4a10 10 0 000 13M20 4a10 10 0 010 13",
	datanet.Vehicle:  "M2 12a10 10 0 1020 0 10 10 0 10-20 0M2 11l10 2 10-2M12 13v9",
}

// iconOf is a node's icon while nothing has been done to it.
func iconOf(site *datanet.Site) kit.Icon {
	switch site.Kind {
	case datanet.SecurityNode:
		return iconLocked
	case datanet.RoutingNode:
		return iconJunction
	case datanet.DataNode:
		return iconData
	}
	return roleIcons[site.Role]
}

// The badge of a node's security: a hexagon, with sights if it can attack and otherwise an eye.
const (
	hexagon   = `<svg class="net-ice" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z"/>`
	hunterICE = hexagon + `<path d="M8 12a4 4 0 108 0 4 4 0 10-8 0M12 5.5v4M12 14.5v4M5.5 12h4M14.5 12h4"/></svg>`
	watchICE  = hexagon + `<path d="M5.5 12q6.5-7.5 13 0-6.5 7.5-13 0M11 12a1 1 0 102 0 1 1 0 10-2 0"/></svg>`
)

// badge is the markup for a node's security programs, or "" if it has none.
func badge(rating func(datanet.Program) int) string {
	if rating(datanet.HeadHunt) > 0 {
		return hunterICE
	}
	return when(rating(datanet.Patrol) > 0 || rating(datanet.Trace) > 0, watchICE)
}

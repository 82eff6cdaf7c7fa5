package kit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// places are the app's main screens.
var places = []struct {
	name, fragment string
	icon           Icon
}{
	{"Play", "#/", "M7 4l13 8-13 8z"},
	{"Library", "#/library", IconLibrary},
	{"Join", "#/join", IconPeople},
	{"Rules", "#/rules", IconRules},
	{"Settings", "#/settings", IconAdjust},
}

// MainPage is a Page for one of the main screens, which is at fragment. A bar under it leads to the others.
func MainPage(fragment string, top g.Node, children ...g.Node) g.Node {
	var links g.Group
	for _, p := range places {
		links = append(links, h.A(h.Class("tool"), h.Href(p.fragment), g.If(p.fragment == fragment, h.Aria("current", "page")), p.icon, g.Text(p.name)))
	}
	return Div("page", top, h.Main(g.Group(children)), h.Nav(h.Class("toolbar navbar"), h.Aria("label", "Hackdeck"), links))
}

package crack

import (
	"fmt"
	"math"

	g "maragu.dev/gomponents"

	"hackdeck/app/boards/internal/piece"
	"hackdeck/app/kit"
	"hackdeck/engine/systems/crack"
	"hackdeck/engine/view"
)

// The picture's measures, in its own units.
const (
	wallOuter, wallInner = 102.0, 84.0
	securityRadius       = 69.0
	cipherRadius         = 48.0
	rigX, startX         = 13.0, 46.0
	crewHeight           = 198.0
	widestSpacing        = 56.0
	tokenRadius          = 14.0
)

var (
	centre     = point{216, 106}
	traceSign  = point{308, 20}
	rootkitKey = point{308, 192}
)

// vault is the target and the crew. The legend and the tags say all of it in words.
func vault(v *view.View) g.Node {
	game, d := gameOf(v), new(drawing)
	d.wall(v)
	d.layer("security", securityLayer(game), ring{at: centre, radius: securityRadius, width: 15})
	if game.Encrypted() {
		d.layer("cipher", encryptionLayer(game), ring{at: centre, radius: cipherRadius, width: 11})
	}
	d.core(game)
	d.rootkit(game)
	if game.Trace {
		class := "sign"
		if game.Status().Traced {
			class = "sign logged"
		}
		d.disc(class, traceSign, 17)
		d.icon(class, iconTrace, traceSign, 24)
	}
	var tokens g.Group
	letters := kit.Tokens(kit.Crew(v))
	for i := range min(len(game.Crew), len(letters)) {
		tokens = append(tokens, token(i, &game.Crew[i], letters[i], d.hacker(game, i)))
	}
	return g.El("svg", g.Attr("viewBox", "0 0 330 212"), g.Attr("aria-hidden", "true"), g.Raw(d.String()), lastRoll(v), tokens)
}

// wall is the firewall: a course of bricks for each point, with a fissure once a Crack has left evidence.
func (d *drawing) wall(v *view.View) {
	const bricks, maxCourses = 24, 4
	game := gameOf(v)
	courses := min(game.Security.Rating, maxCourses)
	spent := game.Security.Rating - game.Guard(game.Security)
	if game.Blind {
		courses = 2
	}
	if courses == 0 {
		d.disc("no-wall", centre, wallOuter-4)
	}
	width := min((wallOuter-wallInner)/float64(max(courses, 1)), 12)
	for i := range courses {
		class := "brick"
		if game.Blind {
			class = "brick unknown"
		} else if (i+1)*game.Security.Rating <= spent*courses {
			class = "brick spent"
		}
		d.arc(class, ring{centre, wallOuter - (float64(i)+0.5)*width, width - 2, bricks, float64(i%2) / 2}, 0, bricks)
	}
	if game.Any(func(h *crack.Cracker) bool { return leftEvidence(v, h) }) {
		const fissure = ` d="M176 7l9 9-5 6 11 7M185 16l10-3M160 193l3-10 9-1 1-9"/>`
		d.WriteString(`<path class="fissure gap"` + fissure + `<path class="fissure"` + fissure)
	}
}

// layer is a ring of cells. One whose length is secret fades out just past the headway made.
func (d *drawing) layer(class string, l layer, r ring) {
	const fog = 3
	d.WriteString(`<g class="` + class + `">`)
	switch r.cells = l.cells; {
	case l.blind && l.open:
		r.cells, l.filled, l.fresh = 10, 10, 0
	case l.blind:
		r.cells = max(10, l.filled+2*fog)
		d.disc("no-wall", centre, r.radius)
		for i := range fog {
			d.arc("cell fog-"+kit.Itoa(i), r, l.filled+i, l.filled+i+1)
		}
	default:
		d.arc("cell", r, 0, r.cells)
	}
	d.arc("full", r, 0, l.filled-l.fresh)
	// A new ID lights the new cells once.
	d.WriteString(`<g id="` + class + "-" + kit.Itoa(l.filled) + `" class="fresh">`)
	d.arc("full", r, l.filled-l.fresh, l.filled)
	d.WriteString(`</g></g>`)
}

// core is the data: locked, then scrambled, then open.
func (d *drawing) core(game *crack.Game) {
	class, icon, radius := "core", iconLocked, 48.0
	if game.Encrypted() {
		radius = 35
	}
	switch {
	case game.In() && game.Scrambled():
		class, icon = "core scrambled", iconScrambled
	case game.In():
		class, icon = "core open", iconData
	}
	d.disc(class, centre, radius)
	d.icon(class, icon, centre, radius*1.25)
}

// rootkit is a key outside the wall, in a ring of the further successes that it takes. Once planted, a tunnel leads in.
func (d *drawing) rootkit(game *crack.Game) {
	class, r := "backdoor", ring{at: rootkitKey, radius: 17, width: 4, cells: crack.RootkitMargin}
	switch {
	case game.Rootkit != crack.NoRootkit:
		class += " " + string(game.Rootkit)
		d.line("tunnel "+string(game.Rootkit), rootkitKey, centre.towards(rootkitKey, 0.4))
		d.disc(class, rootkitKey, 17)
	case game.In() || game.AfterRootkit:
		d.arc("cell", r, 0, r.cells)
		if !game.Blind {
			d.arc("full", r, 0, game.Security.Total-game.Security.Level)
		}
	default:
		return
	}
	d.icon(class, piece.Key, rootkitKey, 22)
}

// route is a hacker's rig, where their line meets the wall, and where they stand once they are in.
func route(game *crack.Game, i int) (rig, wall, inside point) {
	offset := float64(i) - float64(len(game.Crew)-1)/2
	rise := offset * min(crewHeight/float64(len(game.Crew)), widestSpacing)
	rig = point{rigX, centre.y + rise}
	wall = onWall(rig.y)
	return rig, wall, wall.towards(centre, 1-securityRadius/wallOuter)
}

// onWall is where a level line from the left meets the wall.
func onWall(y float64) point {
	return point{centre.x - math.Sqrt(wallOuter*wallOuter-(y-centre.y)*(y-centre.y)), y}
}

// hacker draws one hacker's rig and line, with the Trace coming back along it, and returns where their token stands.
func (d *drawing) hacker(game *crack.Game, i int) point {
	h := &game.Crew[i]
	rig, wall, inside := route(game, i)
	start, plug := point{startX, rig.y}, point{rigX + 13, rig.y}
	at := start.towards(point{wall.x - tokenRadius - 3, wall.y}, securityLayer(game).share())
	d.line("wire", plug, wall)
	switch {
	case h.Gone:
		at = start
	case game.In():
		at = inside
		d.line("breach", wall, inside)
		d.line("wire lit", plug, wall, inside)
	default:
		d.line("wire lit", plug, at)
	}
	class := "rig"
	if reach := traceReach(game, h); reach > 0 {
		// It runs just clear of the token.
		from, to := onWall(rig.y+tokenRadius+3), point{rigX + 8, rig.y + tokenRadius + 3}
		head := from.towards(to, reach)
		d.line("hunt", from, head)
		d.line("hunt head", point{head.x + 5, head.y - 4}, head, point{head.x + 5, head.y + 4})
	}
	if h.Logged {
		class = "rig logged"
		d.disc("sign logged", rig, 13)
	}
	d.icon(class, piece.Rig, rig, 19)
	return at
}

// traceReach is how much of a hacker's line the Trace has come back along, as far as the viewer knows. It is drawn
// nearer to one who has made noise, and arrives only when they are logged.
func traceReach(game *crack.Game, h *crack.Cracker) float64 {
	switch {
	case h.Logged:
		return 1
	case !searching(game, h) || !h.Rolled:
		return 0
	case h.Cracked:
		return 0.7
	}
	return 0.35
}

// token keeps its ID, so that it slides along the line.
func token(i int, h *crack.Cracker, letters string, at point) g.Node {
	class := "token crew-" + kit.Itoa(i%4)
	if !h.Ready() {
		class += " resting"
	}
	return g.El("g", g.Attr("id", "cracker-"+kit.Itoa(i)), g.Attr("class", class),
		g.Attr("transform", fmt.Sprintf("translate(%.0f %.0f)", at.x, at.y)),
		g.El("circle", g.Attr("r", kit.Itoa(tokenRadius))), g.El("text", g.Attr("y", "0.35em"), g.Text(letters)))
}

// lastRoll is a ripple from where the latest move struck, and a cross on the wall for each success that it stopped.
func lastRoll(v *view.View) g.Node {
	const maxCrosses = 4
	game, d := gameOf(v), new(drawing)
	if game.Last.Way == "" {
		return nil
	}
	_, wall, _ := route(game, game.Latest)
	l, radius := securityLayer(game), (wallOuter+wallInner)/2
	if game.Last.Way == crack.Decrypt {
		l, radius = encryptionLayer(game), cipherRadius
	}
	d.disc("ripple", centre, radius)
	bearing := math.Atan2(wall.y-centre.y, wall.x-centre.x)
	for i := range min(l.stopped, maxCrosses) {
		// They lie on alternate sides of the line.
		angle := bearing + float64(i/2+1)*float64(1-i%2*2)*21/radius
		at := point{centre.x + radius*math.Cos(angle), centre.y + radius*math.Sin(angle)}
		d.disc("stopped", at, 9)
		d.icon("stop", kit.IconClose, at, 15)
	}
	return g.El("g", g.Attr("id", "roll-"+kit.Itoa(v.Tally.Moves)), g.Attr("class", "struck"), g.Raw(d.String()))
}

package live

import (
	"slices"
	"time"
)

// A picture travels in pieces. A guest asks for the first that it lacks, and everybody on the link hears the answer.
const (
	pieceSize    = 64 << 10
	maxPieces    = 64
	piecesAtOnce = 8
)

// Pictures is a device's store of pictures, each under the hash of its bytes.
type Pictures interface {
	// Get returns nil for a picture that is not here.
	Get(name string) []byte
	// Put refuses a picture that does not match its name.
	Put(name string, picture []byte) error
}

// piece is part of a picture. In a guest's message it has no bytes, and asks for them.
type piece struct {
	Name  string `json:"name"`
	Place int    `json:"place,omitzero"`
	Of    int    `json:"of,omitzero"` // 0 from a GM who has no such picture to send
	Bytes []byte `json:"bytes,omitempty"`
}

// sentPieces is the last ask that a link was answered.
type sentPieces struct {
	name  string
	place int
	at    time.Time
}

// sendPieces answers an ask for a picture, if the link's view shows it. Guests who ask together get one answer.
func (h *Host) sendPieces(role Role, ask piece) {
	last, now := &h.links[role].pieces, h.Now()
	if last.name == ask.Name && last.place == ask.Place && now.Sub(last.at) < TickEvery {
		return
	}
	if v := h.viewFor(role); v == nil || !slices.Contains(v.Story.StoredPictures(), ask.Name) {
		return
	}
	*last = sentPieces{ask.Name, ask.Place, now}
	pieces := slices.Collect(slices.Chunk(h.Pictures.Get(ask.Name), pieceSize))
	if len(pieces) == 0 || len(pieces) > maxPieces {
		h.send(role, down{Piece: &piece{Name: ask.Name}})
		return
	}
	first := max(ask.Place, 0)
	for place := first; place < len(pieces) && place-first < piecesAtOnce; place++ {
		h.send(role, down{Piece: &piece{ask.Name, place, len(pieces), pieces[place]}})
	}
}

// download is a picture that a guest's view shows, and its device lacks.
type download struct {
	name   string
	pieces [][]byte
}

func (d *download) firstMissing() int {
	return slices.IndexFunc(d.pieces, func(piece []byte) bool { return piece == nil })
}

// findMissingPictures follows a change of view. Each picture is looked for once, and those under way are kept.
func (g *Guest) findMissingPictures() {
	var shown []string
	if g.view != nil {
		shown = g.view.Story.StoredPictures()
	}
	g.downloads = slices.DeleteFunc(g.downloads, func(d *download) bool { return !slices.Contains(shown, d.name) })
	for i, name := range shown {
		if !slices.Contains(g.pictures, name) && slices.Index(shown, name) == i && g.Pictures.Get(name) == nil {
			g.downloads = append(g.downloads, &download{name: name})
		}
	}
	g.pictures = shown
}

// wantedPiece is what to ask the GM for, or nil.
func (g *Guest) wantedPiece() *piece {
	if len(g.downloads) == 0 {
		return nil
	}
	return &piece{Name: g.downloads[0].name, Place: max(g.downloads[0].firstMissing(), 0)}
}

// takePiece stores a picture once it is whole. One that cannot be had stays missing, and the screen says so.
func (g *Guest) takePiece(p *piece) {
	i := slices.IndexFunc(g.downloads, func(d *download) bool { return p != nil && d.name == p.Name })
	if i < 0 {
		return
	}
	if d := g.downloads[i]; 0 <= p.Place && p.Place < p.Of && p.Of <= maxPieces {
		if len(d.pieces) != p.Of {
			d.pieces = make([][]byte, p.Of)
		}
		if d.pieces[p.Place] = p.Bytes; d.firstMissing() >= 0 {
			return
		}
		_ = g.Pictures.Put(d.name, slices.Concat(d.pieces...))
	}
	g.downloads = slices.Delete(g.downloads, i, i+1)
}

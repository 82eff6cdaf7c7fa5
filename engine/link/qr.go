package link

import (
	"errors"
	"fmt"
	"strings"

	"rsc.io/qr"
)

// MaxQR is the longest link that is drawn as a QR code. Past it the squares are too small for one phone to read from
// another's screen.
const MaxQR = 2000

// ErrDense means that a link is too long for a readable QR code.
var ErrDense = errors.New("it is too long for a readable QR code")

// QR draws a link as an SVG image, black on white in any theme, with the margin that readers need.
func QR(link string) (string, error) {
	if len(link) > MaxQR {
		return "", ErrDense
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return "", err
	}
	const margin = 4
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path fill="#000" d="`, code.Size+2*margin)
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			from := x
			for code.Black(x, y) {
				x++
			}
			if x > from {
				fmt.Fprintf(&svg, "M%d %dh%dv1h-%[3]dz", from+margin, y+margin, x-from)
			}
		}
	}
	return svg.String() + `"/></svg>`, nil
}

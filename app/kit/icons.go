package kit

import "io"

// Icon is a line drawing: the data of one SVG path on a 24-unit square. It is decoration, and a node.
type Icon string

// The shared icons.
const (
	IconBack    Icon = "M15 5l-7 7 7 7"
	IconNext    Icon = "M9 5l7 7-7 7"
	IconClose   Icon = "M6 6l12 12M18 6L6 18"
	IconPlus    Icon = "M12 5v14M5 12h14"
	IconMinus   Icon = "M5 12h14"
	IconTick    Icon = "M5 13l4 4L19 7"
	IconDice    Icon = "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
	IconUndo    Icon = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2"
	IconRedo    Icon = "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2"
	IconJournal Icon = "M5 6h14M5 12h14M5 18h9"
	IconAdjust  Icon = "M4 8h16M4 16h16M15 5v6M9 13v6"
	IconRules   Icon = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13"
	IconShare   Icon = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"
	IconLibrary Icon = "M5 4v16M10 4v16M14 6l5 14"
	IconCode    Icon = "M8 7l-5 5 5 5M16 7l5 5-5 5"
	IconInfo    Icon = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8h.1"
	IconPeople  Icon = "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19c0-3 3-5 6-5s6 2 6 5M19 7v6M16 10h6"
	IconHidden  Icon = "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM5 20L19 4"
)

// Render implements gomponents.Node.
func (i Icon) Render(w io.Writer) error {
	_, err := io.WriteString(w, `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="`+string(i)+`"/></svg>`)
	return err
}

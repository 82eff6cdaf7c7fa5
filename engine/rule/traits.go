package rule

import "hackdeck/engine/sheet"

// SharesHackers reports whether one hacker can play both systems. That holds for those whose hackers are made from
// the same Traits. The other may be nil.
func (sys *System) SharesHackers(other *System) bool {
	return sys == other || other != nil && sys.HackerFrom != nil && other.HackerFrom != nil
}

// ShareTraits copies the numbers that a hacker's sheets for two systems have in common: those with the same key and
// the same label.
func ShareTraits(from, to sheet.Describer) {
	theirs := sheet.Of(to).Fields
	for _, trait := range sheet.Of(from).Fields {
		for _, f := range theirs {
			if f.Kind == sheet.Number && f.Key == trait.Key && f.Label == trait.Label {
				_ = f.Set(trait.Value()) // a value that this system cannot play leaves its own in place
			}
		}
	}
}

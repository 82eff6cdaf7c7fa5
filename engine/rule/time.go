package rule

import "strings"

// Lengths of game time, in seconds.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
	Week   = 7 * Day
)

// Clocked is a Game whose rules go by a clock of seconds, to which a scenario's RoundSeconds are added.
type Clocked interface {
	Elapse(p *Play, seconds int)
}

// Duration words a length of time in its two largest units: "2 minutes 30 seconds".
func Duration(seconds int) string {
	var parts []string
	for _, unit := range [...]struct {
		length int
		name   string
	}{{Week, "week"}, {Day, "day"}, {Hour, "hour"}, {Minute, "minute"}, {1, "second"}} {
		if n := seconds / unit.length; n > 0 && len(parts) < 2 {
			parts = append(parts, Count(n, unit.name, unit.name+"s"))
		}
		seconds %= unit.length
	}
	if parts == nil {
		return "no time"
	}
	return strings.Join(parts, " ")
}

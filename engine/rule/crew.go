package rule

import "strconv"

// MaxCrew is the most hackers that a system written for one is stretched to.
const MaxCrew = 6

// CrewKey numbers a key for a hacker's seat: "grip", "grip2", "grip3". The first hacker's has no number, so that what
// is written for a hacker alone fits a crew too.
func CrewKey(key string, seat Seat) string {
	if seat == Hacker {
		return key
	}
	return key + strconv.Itoa(int(seat-Hacker)+1)
}

package rule

// Responder is a Game whose target can learn from it.
type Responder interface {
	// Responses lists what the target might do now that this game has ended, the likeliest first. Their edits are to
	// the next game at the target, as it starts. One that would change nothing there is not offered.
	Responses() []Response
}

// Response is something that a target can do for good, once it knows that it has been hacked.
type Response struct {
	ID    string // the same whenever it is offered: "harden"
	Label string // as an order: "Harden Ward records"
	Edits []Edit
}

// ChangePasswords is the ID of the response that also voids the logins that were won as loot. Every system offers it
// while there are any, so a system lists it only to add edits of its own.
const ChangePasswords = "passwords"

// OneOrCount names the only one of some things, or counts them: "Ward records", or "3 systems".
func OneOrCount(name string, n int, plural string) string {
	if n == 1 {
		return name
	}
	return Numeral(n) + " " + plural
}

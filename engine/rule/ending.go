package rule

// Ending is why a run stopped.
type Ending string

// The endings. A run in play has none.
const (
	Reached Ending = "goal"
	Late    Ending = "limit" // the goal's limit of rounds ran out
	Over    Ending = "over"  // the rules leave nothing to do
	Stuck   Ending = "stuck" // the goal is out of reach, and the hackers know it
	Quit    Ending = "quit"
)

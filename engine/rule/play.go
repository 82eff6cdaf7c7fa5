package rule

// Play is one action in progress: where a rule gets its dice and choices, and writes its journal.
type Play struct {
	// Scripts are the scenario's custom programs, or nil.
	Scripts Scripts
	// Quiet drops the journal, for the odds and for simulation.
	Quiet bool

	source    Source
	tree      *Tree
	acting    Seat
	gmDecides bool
	asked     Ask
	settled   bool
	prepared  []Prepared
	records   []record
	entries   []*Entry
}

// NewPlay returns a Play that takes its answers from source. It can be used for one action after another.
func NewPlay(source Source) *Play { return &Play{source: source} }

// Begin readies the Play for a command.
func (p *Play) Begin(c Command) {
	p.acting, p.gmDecides = c.Seat, c.GMDecides
	p.prepared, p.records, p.entries, p.settled = p.prepared[:0], nil, nil, false
}

// Acting is the seat whose action it is.
func (p *Play) Acting() Seat { return p.acting }

// Prepared is the action's rolls so far that take modifiers, in the order that they took them.
func (p *Play) Prepared() []Prepared { return p.prepared }

// Asked is the latest ask: the one left open, if the action stopped with ErrWaiting.
func (p *Play) Asked() Ask { return p.asked }

// Settled says that nothing asked from here on can change the action's outcome, so the odds need not branch on it.
// Call it before a long aftermath, such as spreading damage or other sides' turns.
func (p *Play) Settled() {
	p.settled = true
	if p.tree != nil {
		p.tree.settled = true
	}
}

// IsSettled reports whether the action has called Settled.
func (p *Play) IsSettled() bool { return p.settled }

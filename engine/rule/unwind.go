package rule

import (
	"errors"
	"fmt"
)

// ErrWaiting means that an action has stopped at an ask that a person must answer.
var ErrWaiting = errors.New("waiting for an answer")

// Refusal is why an action cannot be taken with the arguments given.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// unwind is the panic that takes a rule back to Try. It is what lets rules read as straight lines, with no error
// to pass up after each roll, and it never leaves this file.
type unwind struct{ err error }

// Refuse abandons the action, because its arguments or a modifier make it illegal. Call it before any ask, and
// only for a reason that the acting seat may know.
func (p *Play) Refuse(why string) { p.Fail(Refusal(why)) }

// Fail abandons the action.
func (p *Play) Fail(err error) { panic(unwind{err}) }

// Try runs rules, and returns the error that abandoned them, if any. A rule's bug is returned too: what it broke is
// a clone.
func Try(rules func()) (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case unwind:
			err = stop.err
		default:
			err = fmt.Errorf("the rules hit a bug: %v", stop)
		}
	}()
	rules()
	return nil
}

//go:build js

package host

import "sync"

// queue is work that is waiting, oldest first.
type queue struct {
	mutex sync.Mutex
	jobs  []func()
}

func (q *queue) add(job func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.jobs = append(q.jobs, job)
}

func (q *queue) empty() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return len(q.jobs) == 0
}

// next takes the oldest job, or returns nil.
func (q *queue) next() (job func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.jobs) > 0 {
		job, q.jobs[0], q.jobs = q.jobs[0], nil, q.jobs[1:]
	}
	return job
}

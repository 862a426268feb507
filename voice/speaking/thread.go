package speaking

import (
	"errors"
	"runtime"
	"sync"
)

// A thread runs jobs one at a time on one thread of the system. The C heap keeps freed memory
// for each thread, so a model run from any goroutine would come to hold its peak several times over.
type thread struct {
	mu   sync.Mutex // held through a job
	jobs chan func()
}

func startThread() *thread {
	jobs := make(chan func())
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		for job := range jobs {
			job()
		}
	}()
	return &thread{jobs: jobs}
}

func (t *thread) do(job func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.jobs == nil {
		return errors.New("the voice is closed")
	}
	done := make(chan error)
	t.jobs <- func() { done <- job() }
	return <-done
}

// stop waits for the job in hand, then calls release. Only the first call does anything.
func (t *thread) stop(release func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.jobs != nil {
		close(t.jobs)
		t.jobs = nil
		release()
	}
}

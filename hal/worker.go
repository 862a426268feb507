package hal

import (
	"context"
	"sync"
)

// worker is the goroutine of a driver. The zero value is one that never started.
type worker struct {
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func (w *worker) start(run func(context.Context)) {
	var ctx context.Context
	ctx, w.cancel = context.WithCancel(context.Background())
	w.running.Go(func() { run(ctx) })
}

// Close returns once the driver has let go of its hardware.
func (w *worker) Close() {
	if w.cancel != nil {
		w.cancel()
	}
	w.running.Wait()
}

package device

import (
	"context"
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"mynah/hal"
	"mynah/hal/echo"
	"mynah/voice/hearing"
)

// ears feed the microphone to the listener on a goroutine of their own, since recognising takes a while.
type ears struct {
	listener *hearing.Listener // nil without models
	parts    Parts

	// heard is everything that the listener notices, in order.
	heard chan heard
	// throughChime is set while the only sound from the speaker is the wake chime, which people talk over.
	throughChime atomic.Bool
	// deaf is set while the microphone is muted or away. What was on its way is then dropped.
	deaf atomic.Bool
	// saying goes with the next frame. As an order it would overtake the sound that still waits.
	saying atomic.Pointer[saying]
	// busySince is nil between pieces of work.
	busySince atomic.Pointer[time.Time]
	// waiting is a pause that holdWaiting has yet to report.
	waiting bool

	mu     sync.Mutex // guards orders
	orders []func(*hearing.Listener)
	wake   chan struct{}
}

// heard is what came of some sound, and how the listener then stands.
type heard struct {
	events    []hearing.Event
	listening bool
	talking   bool
	thinking  bool // the recogniser has begun
}

func newEars(listener *hearing.Listener, parts Parts) *ears {
	return &ears{listener: listener, parts: parts, heard: make(chan heard), wake: make(chan struct{}, 1)}
}

// tell has the listener do something before it takes more sound. It never waits.
func (e *ears) tell(order func(*hearing.Listener)) {
	if e.listener == nil {
		return
	}
	e.mu.Lock()
	e.orders = append(e.orders, order)
	e.mu.Unlock()
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

func (e *ears) setDeaf(deaf bool) {
	if e.deaf.Swap(deaf) != deaf {
		e.tell(func(*hearing.Listener) { e.take(frame{state: echo.Withheld}) })
	}
}

// unlessDeaf drops what the listener was still working on when the microphone closed.
func (e *ears) unlessDeaf(h heard) heard {
	if e.deaf.Load() {
		return heard{}
	}
	return h
}

func (e *ears) busyFor() time.Duration {
	if since := e.busySince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

func (e *ears) obey() {
	e.mu.Lock()
	orders := e.orders
	e.orders = nil
	e.mu.Unlock()
	for _, order := range orders {
		order(e.listener)
	}
}

// backlog is how many frames can wait while the recogniser runs: ten seconds.
const backlog = 10 * hal.MicrophoneRate / hal.FrameSamples

func (e *ears) run(ctx context.Context) {
	if e.listener == nil {
		return
	}
	// The C heap keeps freed memory for each thread, so the recogniser stays on one.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	frames := make(chan frame, backlog)
	var gate sync.WaitGroup
	defer gate.Wait()
	gate.Go(func() { e.gate(ctx, frames) })

	var last heard
	report := func(now heard) {
		select {
		case e.heard <- now:
			last = now
		case <-ctx.Done():
		}
	}
	e.listener.OnRecognising(func() { report(heard{listening: last.listening, talking: last.talking, thinking: true}) })
	for {
		var now heard
		select {
		case <-ctx.Done():
			return
		case <-e.wake:
			e.work(func() {})
		case next := <-frames:
			if next.saying != nil {
				e.listener.Saying(next.saying.text, next.saying.answers)
			}
			e.work(func() { now.events = e.take(next) })
		}
		now.listening, now.talking = e.listener.Listening(), e.listener.MidUtterance()
		e.holdWaiting(&now, len(frames) > 0)
		if now.listening != last.listening {
			slog.Debug("microphone", "open", now.listening)
		}
		if len(now.events) > 0 || now.listening != last.listening || now.talking != last.talking || last.thinking {
			report(now)
		}
	}
}

// work carries out the orders, and then hears unless the ears are deaf.
func (e *ears) work(hear func()) {
	e.busySince.Store(new(time.Now()))
	defer e.busySince.Store(nil)
	if e.obey(); e.deaf.Load() {
		e.listener.StopListening()
	} else {
		hear()
	}
}

// holdWaiting reports a pause after the wake phrase only once the listener has caught up with the room, and only if
// the pause still lasts. On a slow board the chime would otherwise land in the middle of the command.
func (e *ears) holdWaiting(now *heard, behind bool) {
	isWaiting := func(event hearing.Event) bool { return event.Kind == hearing.Waiting }
	e.waiting = (e.waiting || slices.ContainsFunc(now.events, isWaiting)) && now.listening && !now.talking
	now.events = slices.DeleteFunc(now.events, isWaiting)
	if e.waiting && !behind {
		e.waiting, now.events = false, append(now.events, hearing.Event{Kind: hearing.Waiting})
	}
}

func (e *ears) take(f frame) (events []hearing.Event) {
	var err error
	switch f.state {
	case echo.Withheld:
		err = e.listener.Gap()
	case echo.Quiet:
		events, err = e.listener.Feed(f.samples)
	default:
		events, err = e.listener.FeedOver(f.samples, f.state == echo.Cleaned)
	}
	if err != nil {
		slog.Error("recognising failed", "error", err)
	}
	return events
}

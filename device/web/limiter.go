package web

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	maxClients = 256
	day        = 24 * time.Hour
)

// limiter holds each client to so many commands in any minute and in any 24
// hours. A token bucket would let twice as many through.
type limiter struct {
	perMinute, perDay int
	began             time.Time

	mu       sync.Mutex
	accepted map[string][]time.Duration // since began, oldest first, never empty
}

func newLimiter(perMinute, perDay int) *limiter {
	return &limiter{perMinute: perMinute, perDay: perDay, began: time.Now(), accepted: map[string][]time.Duration{}}
}

// take counts a command and returns 0, or returns how long the client must wait.
func (l *limiter) take(client string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, times := time.Since(l.began), l.accepted[client]
	waitFor := func(limit int, window time.Duration) time.Duration {
		if len(times) < limit {
			return 0
		}
		return times[len(times)-limit] + window - now
	}
	if wait := max(waitFor(l.perMinute, time.Minute), waitFor(l.perDay, day)); wait > 0 {
		return wait
	}
	if times == nil && len(l.accepted) == maxClients {
		l.forgetQuietestLocked()
	}
	expired, _ := slices.BinarySearch(times, now-day)
	l.accepted[client] = append(times[expired:], now)
	return 0
}

func (l *limiter) forgetQuietestLocked() {
	last := func(client string) time.Duration { return l.accepted[client][len(l.accepted[client])-1] }
	delete(l.accepted, slices.MinFunc(slices.Collect(maps.Keys(l.accepted)), func(a, b string) int {
		return cmp.Compare(last(a), last(b))
	}))
}

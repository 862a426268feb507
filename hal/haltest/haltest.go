// Package haltest has a fake for each contract of package hal. All are safe for
// concurrent use, and work inside a testing/synctest bubble.
package haltest

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"mynah/hal"
)

// Clock runs with package time, so a synctest bubble drives it. It can also be
// moved, stepped and rebooted.
type Clock struct {
	mu      sync.Mutex
	reading hal.Reading
	readAt  time.Time
	boots   int
}

// NewClock returns a trusted clock that has just booted at wall.
func NewClock(wall time.Time) *Clock {
	c := &Clock{}
	c.Reboot(wall, true)
	return c
}

// Read implements hal.Clock.
func (c *Clock) Read() hal.Reading {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advanceLocked(0)
	return c.reading
}

// Advance lets d pass at once.
func (c *Clock) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advanceLocked(d)
}

// Step moves the wall clock alone, which is then trusted.
func (c *Clock) Step(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reading.Wall, c.reading.Trusted = c.reading.Wall.Add(d), true
}

// Reboot starts a new boot with the wall clock at wall.
func (c *Clock) Reboot(wall time.Time, trusted bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.boots++
	c.reading = hal.Reading{Wall: wall.Round(0), Boot: "boot-" + strconv.Itoa(c.boots), Trusted: trusted}
	c.readAt = time.Now()
}

func (c *Clock) advanceLocked(d time.Duration) {
	now := time.Now()
	d += now.Sub(c.readAt)
	c.readAt = now
	c.reading.Wall = c.reading.Wall.Add(d)
	c.reading.Uptime += d
}

// Microphone hears what a test tells it to.
type Microphone struct{ frames chan []int16 }

// NewMicrophone returns a microphone that delivers nothing until Hear is called.
func NewMicrophone() *Microphone { return &Microphone{make(chan []int16)} }

// Hear cuts samples into frames, padding the last, and returns when all were received.
func (m *Microphone) Hear(samples []int16) {
	for piece := range slices.Chunk(samples, hal.FrameSamples) {
		frame := make([]int16, hal.FrameSamples)
		copy(frame, piece)
		m.frames <- frame
	}
}

// Frames implements hal.Microphone.
func (m *Microphone) Frames() <-chan []int16 { return m.frames }

// Close implements hal.Microphone.
func (m *Microphone) Close() {}

// Button is pressed by a test.
type Button struct{ presses chan struct{} }

// NewButton returns a button that is up.
func NewButton() *Button { return &Button{make(chan struct{}, 1)} }

// Press presses and releases the button.
func (b *Button) Press() {
	select {
	case b.presses <- struct{}{}:
	default:
	}
}

// Presses implements hal.Button.
func (b *Button) Presses() <-chan struct{} { return b.presses }

// Close implements hal.Button.
func (b *Button) Close() {}

// Light remembers what it showed. The zero value is ready.
type Light struct {
	mu      sync.Mutex
	present hal.LightState
	changes []hal.LightState
}

// Show implements hal.Light.
func (l *Light) Show(state hal.LightState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if state != l.present {
		l.present, l.changes = state, append(l.changes, state)
	}
}

// Shown lists the changes of state since the light began, idle.
func (l *Light) Shown() []hal.LightState {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.changes)
}

// Close implements hal.Light.
func (l *Light) Close() { l.Show(hal.LightIdle) }

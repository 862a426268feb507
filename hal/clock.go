package hal

import (
	"crypto/rand"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// Reading is one look at the clocks.
type Reading struct {
	Wall    time.Time     // may be stepped; carries no monotonic reading
	Boot    string        // differs after each boot
	Uptime  time.Duration // since that boot, suspension included; never stepped
	Trusted bool          // false when Wall may only be where the clock last stopped
}

// Clock tells the time.
type Clock interface {
	Read() Reading
}

type systemClock struct {
	root         fs.FS
	boot         string
	kernelSynced func() bool
	wasRight     atomic.Bool
}

// SystemClock returns the kernel's clocks. The time is trusted once it has been
// synchronised, or if it came from a real-time clock that kept running.
func SystemClock() Clock { return newSystemClock(os.DirFS("/"), kernelSynced) }

func newSystemClock(root fs.FS, kernelSynced func() bool) *systemClock {
	c := &systemClock{root: root, kernelSynced: kernelSynced}
	if c.boot = c.text("proc/sys/kernel/random/boot_id"); c.boot == "" {
		c.boot = rand.Text() // to take a restart for a reboot is the safe mistake
	}
	// A Raspberry Pi 5 has a real-time clock but seldom its battery, and then starts in 1970.
	date, err := time.Parse(time.DateOnly, c.text("sys/class/rtc/rtc0/date"))
	c.wasRight.Store(err == nil && date.Year() >= 2025)
	return c
}

func (c *systemClock) Read() Reading {
	var uptime unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_BOOTTIME, &uptime); err != nil {
		panic(err) // every kernel that runs Go has this clock
	}
	return Reading{Wall: time.Now().Round(0), Boot: c.boot, Uptime: time.Duration(uptime.Nano()), Trusted: c.trusted()}
}

// trusted stays true once it is: a clock that was right is not wrong because the network left.
func (c *systemClock) trusted() bool {
	if !c.wasRight.Load() {
		_, err := fs.Stat(c.root, "run/systemd/timesync/synchronized")
		if err == nil || c.kernelSynced() {
			c.wasRight.Store(true)
		}
	}
	return c.wasRight.Load()
}

func (c *systemClock) text(name string) string {
	text, _ := fs.ReadFile(c.root, name) // callers take empty for absent
	return strings.TrimSpace(string(text))
}

func kernelSynced() bool {
	state, err := unix.Adjtimex(&unix.Timex{})
	return err == nil && state != unix.TIME_ERROR
}

package loops

import "time"

// Now is a reading of the board's clocks.
type Now struct {
	Wall    time.Time     // in the household's zone
	Uptime  time.Duration // since this boot; never stepped
	Trusted bool          // Wall comes from a real-time clock or a time server
}

// deadline is when something falls due. A time of day has only Wall. A length of time also has its place
// on a boot's clock, which decides during that boot; after a power cut only Wall is left to go by.
type deadline struct {
	Wall   time.Time     `json:"wall"`
	Boot   string        `json:"boot,omitzero"`
	Uptime time.Duration `json:"uptime,omitzero"`
}

func wallDeadline(at time.Time) deadline { return deadline{Wall: at.UTC()} }

// IsZero reports whether nothing is due.
func (d deadline) IsZero() bool { return d.Wall.IsZero() }

func (d deadline) add(length time.Duration) deadline {
	d.Wall = d.Wall.Add(length)
	if d.Boot != "" {
		d.Uptime += length
	}
	return d
}

// moment is the present as the engine believes it: the board's reading, with any time set by hand.
type moment struct {
	Now
	boot string
}

func (m moment) in(length time.Duration) deadline {
	return deadline{Wall: m.Wall.Add(length).UTC(), Boot: m.boot, Uptime: m.Uptime + length}
}

// until is negative once d has passed.
func (m moment) until(d deadline) time.Duration {
	if d.Boot == m.boot {
		return d.Uptime - m.Uptime
	}
	return d.Wall.Sub(m.Wall)
}

// ahead reports whether d is still to come.
func (m moment) ahead(d deadline) bool { return !d.IsZero() && m.until(d) > 0 }

// passed reports whether d has come.
func (m moment) passed(d deadline) bool { return !d.IsZero() && m.until(d) <= 0 }

// local is what the clock will show at d, or the zero time.
func (m moment) local(d deadline) time.Time {
	if d.IsZero() {
		return time.Time{}
	}
	return d.Wall.In(m.Wall.Location())
}

// deadlineOf is elapsed time for "in twenty minutes" and a time of day for the rest.
func (m moment) deadlineOf(when When) deadline {
	if when.In != 0 {
		return m.in(when.In)
	}
	return wallDeadline(when.Resolve(m.Wall))
}

// nextOnGrid is the first point after now on the grid that runs through d, which has passed.
func (m moment) nextOnGrid(d deadline, interval time.Duration) deadline {
	return d.add((-m.until(d)/interval + 1) * interval)
}

// rebase brings a deadline into line with the present clocks. setBack is how far the wall clock has gone back
// since it was written. A length of time from an earlier boot stays off this boot's clock until the time
// is known, so that the first correction counts as time spent off.
func (m moment) rebase(d deadline, setBack time.Duration) deadline {
	switch {
	case d.IsZero(), d.Boot == "" && !wasWrong(setBack):
		return d
	case d.Boot == m.boot:
		return m.in(m.until(d))
	case d.Boot != "" && m.Trusted:
		return m.in(m.until(d) - setBack)
	}
	d.Wall = d.Wall.Add(-setBack)
	return d
}

package loops

import (
	"fmt"
	"slices"
)

// model is the rules of time, written as plainly as they can be: it has no index, no records and no boot clock,
// and looks at every item at every event.
type model struct {
	wallClock
	now    int64
	unsure bool
	household
	said   []string
	undos  []snapshot
	serial int
}

// household is all that an undo can put back.
type household struct {
	things               []thing
	quiet, away, release fuse
	awayAfter            int // the serial of the last item from before it
}

type snapshot struct {
	household
	at    int64
	about int // the serial of the thing that was then changed
}

// fuse burns down to a moment on the wall clock, or to none.
type fuse struct {
	at      int64
	elapsed bool // it is a length of time, which a step moves
	dark    bool // it was lit before a power cut of unknown length
}

type phase int

const (
	closed phase = iota
	asks
	rings
	lingers
)

type thing struct {
	name        string
	kind        Kind
	serial      int
	important   bool
	interval    int64
	cap         int
	series      *series // never changed, only replaced
	due         fuse
	last        int64
	paused      bool
	pausedUntil int64
	left        int64
	openOccasion
}

// openOccasion is an occurrence that has fallen due and is not yet answered.
type openOccasion struct {
	phase   phase
	again   fuse
	fellDue int64
	prompts int
	snoozed bool
	slip    int64 // how far a snooze has moved a loop
	heldBy  *fuse // nil, or which hold
	owed    int64 // how long before again the prompt was due that has not sounded
}

var heldByQuiet, heldByAway = new(fuse), new(fuse)

func (t thing) repeats() bool { return t.series != nil && t.series.Period != "" }

func (t thing) next() int64 {
	if t.phase == asks && (t.due.at == 0 || t.again.at < t.due.at) {
		return t.again.at
	}
	return t.due.at
}

func (t thing) gone() bool { return t.kind != Loop && !t.paused && t.due.at == 0 && t.phase == closed }

func (m *model) lit(length int64) fuse { return fuse{at: m.now + length, elapsed: true} }

func (m *model) burnt(f fuse) bool { return f.at != 0 && f.at <= m.now }

func (m *model) replan(t *thing) {
	if t.due = (fuse{}); !t.paused {
		t.due.at = m.after(*t.series, max(m.now, t.last, t.pausedUntil-1))
	}
}

// wait goes from one event to the next.
func (m *model) wait(length int64) {
	for end := m.now + length; m.now < end; m.settle() {
		m.now = min(end, m.nextEvent(end))
	}
}

func (m *model) nextEvent(latest int64) int64 {
	moments := []int64{m.quiet.at, m.release.at}
	for _, t := range m.things {
		moments = append(moments, t.due.at, t.again.at, t.pausedUntil)
	}
	return slices.Min(append(slices.DeleteFunc(moments, func(at int64) bool { return at <= m.now }), latest))
}

// settle does all that is due, and takes what was said before as spoken.
func (m *model) settle() {
	for i := range m.things {
		t := &m.things[i]
		t.owed = 0
		before := *t
		if t.pausedUntil != 0 && t.pausedUntil <= m.now {
			t.pausedUntil, t.left = 0, 0
		}
		if m.burnt(t.due) {
			m.fallDue(t)
		}
		if m.burnt(t.again) {
			m.reach(t)
		}
		if *t != before {
			m.undos = nil // the model undoes only what nothing has happened since
		}
	}
	m.things = slices.DeleteFunc(m.things, thing.gone)
}

// fallDue opens the latest occurrence that has passed, in place of any earlier one.
func (m *model) fallDue(t *thing) {
	t.last, t.due = t.due.at, fuse{}
	if t.repeats() {
		for next := t.last; next != 0 && next <= m.now; next = m.after(*t.series, next) {
			t.last = next
		}
		m.replan(t)
	}
	t.openOccasion = openOccasion{phase: asks, again: fuse{at: t.last, elapsed: true}, fellDue: t.last}
}

func (m *model) reach(t *thing) {
	ringer := t.kind == Timer || t.kind == Alarm
	away := m.away.at > m.now && (t.kind != Timer || t.serial <= m.awayAfter)
	soonAgain := t.repeats() && (t.series.Period == Daily || t.series.Period == Weekly)
	t.again.elapsed = true
	switch {
	case t.heldBy == heldByQuiet && m.quiet.at > m.now, t.heldBy == heldByAway && m.release.at > m.now:
	case t.phase != asks, t.cap > 0 && t.prompts >= t.cap, away && (ringer || soonAgain):
		t.openOccasion = openOccasion{}
	case away:
		t.heldBy = heldByAway
	case m.quiet.at > m.now && !ringer && !t.important:
		t.heldBy = heldByQuiet
	default:
		m.speak(t, ringer && m.now-t.again.at <= hour)
	}
}

func (m *model) speak(t *thing, ring bool) {
	due := t.again.at
	m.said = append(m.said, alertLine(t.name, m.now, m.now-due, ring))
	switch {
	case t.interval != 0:
		m.backOnGrid(t)
	case ring:
		t.phase, t.again = rings, m.lit(15*minute)
	default:
		t.phase, t.again = lingers, m.lit(hour)
	}
	t.prompts, t.snoozed, t.heldBy, t.owed = t.prompts+1, false, nil, t.again.at-due
}

func (m *model) backOnGrid(t *thing) {
	for t.again.at -= t.slip; t.again.at <= m.now; {
		t.again.at += t.interval
	}
	t.slip, t.snoozed = 0, false
}

func alertLine(name string, at, late int64, ring bool) string {
	return fmt.Sprintf("%s at %d, late %d, ring %t", name, at, late, ring)
}

func (m *model) fuses() []*fuse {
	all := []*fuse{&m.quiet, &m.away, &m.release}
	for i := range m.things {
		all = append(all, &m.things[i].due, &m.things[i].again)
	}
	return slices.DeleteFunc(all, func(f *fuse) bool { return f.at == 0 })
}

// cut is a power cut after which the clock has gone on by that much. Unless spoken, the last alerts never sounded.
func (m *model) cut(moved int64, trusted, spoken bool) {
	if m.unsure {
		m.undos = nil
	}
	m.now, m.unsure = m.now+moved, !trusted
	for _, f := range m.fuses() {
		f.dark = !trusted && f.elapsed
	}
	if !trusted {
		m.said, m.undos = append(m.said, alertLine("unsure", m.now, 0, false)), nil
	}
	for i := range m.things {
		t := &m.things[i]
		back := t.owed
		if spoken {
			back = 0
		}
		if back == 0 && t.phase == rings && t.again.at > m.now {
			back = 15 * minute // it was cut off while ringing
		}
		if back != 0 {
			t.phase, t.again.at, t.prompts = asks, t.again.at-back, t.prompts-1
		}
	}
	m.settle()
}

// step moves the clock, which is then trusted.
func (m *model) step(by int64) {
	wrong := by < -day
	m.now, m.unsure, m.undos = m.now+by, false, nil
	for _, f := range m.fuses() {
		if timeOff := f.dark && by > 0; f.elapsed && !timeOff || wrong {
			f.at += by
		}
		f.dark = false
	}
	for i := range m.things {
		if t := &m.things[i]; wrong {
			m.startOver(t, by)
		}
	}
	m.settle()
}

// startOver forgets what a wrong clock made happen, and the days that it supplied.
func (m *model) startOver(t *thing, by int64) {
	if t.pausedUntil != 0 {
		t.pausedUntil += by
	}
	tooSoon := t.last > m.now
	if tooSoon {
		t.last = 0
	}
	if t.series == nil {
		return
	}
	s := *t.series
	s.skipped = nil
	if s.anchored > m.now {
		s, tooSoon = m.starting(s.Repeat, s.clock, m.now), false
	}
	t.series = &s
	waits := t.due.at != 0 && t.pausedUntil == 0
	if t.repeats() || (waits || tooSoon) && m.after(s, m.now) != 0 {
		if m.replan(t); tooSoon && t.kind != Loop || t.snoozed && t.fellDue == t.due.at {
			t.openOccasion = openOccasion{}
		}
	}
}

// undo reports whether it was in time.
func (m *model) undo() bool {
	last := m.undos[len(m.undos)-1]
	old := last.household
	old.things = slices.Clone(old.things)
	for i, t := range old.things {
		var present thing
		if at := slices.IndexFunc(m.things, func(other thing) bool { return other.serial == t.serial }); at >= 0 {
			present = m.things[at]
		}
		if t.serial != last.about {
			old.things[i] = present
		} else if !m.putBack(&old.things[i], present) {
			return false
		}
	}
	m.household, m.undos = old, m.undos[:len(m.undos)-1]
	return true
}

// putBack catches nothing up: a series goes on from now, and a loop from its grid.
func (m *model) putBack(t *thing, present thing) bool {
	switch {
	case t.repeats():
		m.replan(t)
	case m.burnt(t.due) && t.kind != Loop:
		return false
	case m.burnt(t.due):
		t.due, t.series = fuse{}, nil
	}
	switch {
	case t.openOccasion == present.openOccasion:
	case t.phase == rings && !m.burnt(t.again):
		t.phase, t.again = asks, m.lit(0)
	case t.phase == asks && t.interval != 0 && t.heldBy == nil && m.burnt(t.again):
		m.backOnGrid(t)
	}
	return !t.gone()
}

package loops

import (
	"cmp"
	"time"
)

// cancel deletes items. Where it names a day, a series only loses that day.
func (t *turn) cancel(cmd Command) Result {
	entries, result := t.choose(cmd, nil)
	if entries == nil {
		return result
	}
	if len(entries) > 1 && !cmd.Confirmed {
		return t.askAbout(cmd, NeedYes, "", matches{entries: entries, count: len(entries)})
	}
	return t.each(cmd, entries, func(e entry) Result {
		if e.Schedule.Repeats() && (cmd.Target.Next || !cmd.Target.When.Day.IsZero()) {
			return t.skipOne(cmd, e)
		}
		return t.discard(cmd, e)
	})
}

func (t *turn) discard(cmd Command, e entry) Result {
	t.noteChange(cmd, Deleted, e, false)
	t.remove(e.ID)
	return t.about(Done, e)
}

func (t *turn) skip(cmd Command) Result {
	// In "skip the next dog reminder", next is the occurrence; it picks an item only where none is named.
	if cmd.Target.Name != "" || cmd.Target.When.Time != nil {
		cmd.Target.Next = false
	}
	entries, result := t.choose(cmd, nil)
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result { return t.skipOne(cmd, e) })
}

func (t *turn) skipOne(cmd Command, e entry) Result {
	at := t.occurrenceOn(e, cmd.Target)
	switch {
	case e.Kind == Timer || at.IsZero():
		return t.about(NotPossible, e)
	case e.Due.IsZero() && e.Kind == Loop:
		e.Raised.Again = e.Raised.Again.add(e.Interval)
	case e.Due.IsZero():
		e.Raised = raised{}
	default:
		for day := at; !day.IsZero(); day = t.occurrenceOn(e, cmd.Target) {
			if t.leaveOut(&e, day); cmd.Target.Until.IsZero() {
				break
			}
		}
	}
	t.commit(cmd, LeftOut, e)
	result := t.about(Skipped, e)
	result.At = at
	return result
}

// leaveOut takes one occurrence from an entry.
func (t *turn) leaveOut(e *entry, at time.Time) {
	if !e.Schedule.Repeats() {
		e.Due = deadline{}
		return
	}
	e.Schedule = e.Schedule.skipping(DateOf(at), DateOf(t.Wall))
	t.plan(e)
}

func (t *turn) pause(cmd Command) Result {
	until := t.endOf(cmd)
	if t.passed(until) {
		return t.askAgain(cmd, NeedWhen, InThePast)
	}
	entries, result := t.choose(cmd, func(e entry) bool { return !until.IsZero() || !t.isPaused(e) })
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result {
		switch {
		case until.IsZero() && (e.Paused || e.Kind == Loop && e.next().IsZero()):
			return t.about(Already, e)
		case e.Kind == Timer && (e.Due.IsZero() && !e.Paused || !until.IsZero()):
			return t.about(NotPossible, e)
		case until.IsZero():
			t.pauseForNow(&e)
		default:
			t.pauseUntil(&e, until)
		}
		t.commit(cmd, Paused, e)
		result := t.about(Done, e)
		result.At = t.local(until)
		return result
	})
}

func (t *turn) pauseForNow(e *entry) {
	if !e.Schedule.Repeats() && (e.Schedule == nil || e.Due.IsZero()) {
		e.Schedule, e.Left = nil, t.view(*e).Left
	}
	e.Paused, e.PausedUntil = e.Kind != Loop || e.Schedule != nil, time.Time{}
	e.occurrence = occurrence{Last: e.Last}
}

// pauseUntil leaves out a series' occurrences up to then. What would happen only once is put off, not lost.
func (t *turn) pauseUntil(e *entry, until deadline) {
	stands, end := t.standsAt(*e), t.local(until)
	e.Paused, e.Left, e.PausedUntil, e.Raised = false, 0, until.Wall, raised{}
	switch {
	case e.Schedule.Repeats():
	case !stands.Before(end):
		e.Schedule = &Schedule{First: DateOf(stands), Time: TimeOfDayOf(stands)}
	case TimeOfDayOf(end) == TimeOfDay{}:
		e.Schedule = &Schedule{First: DateOf(end), Time: TimeOfDayOf(stands)}
	default:
		e.Schedule, e.Due = nil, until
	}
	t.plan(e)
}

func (t *turn) resume(cmd Command) Result {
	entries, result := t.choose(cmd, t.isPaused)
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result {
		if !t.isPaused(e) {
			return t.about(Already, e)
		}
		wasPaused := e.Paused
		e.Paused, e.PausedUntil = false, time.Time{}
		switch {
		case e.Kind == Loop && !e.Schedule.Repeats():
			e.Schedule, e.Due = nil, deadline{}
			t.startAsking(&e)
		case e.Schedule.Repeats():
			t.plan(&e)
		case e.Schedule != nil:
			// If its time went by during the pause, the next tick says so.
			e.Due = wallDeadline(e.Schedule.First.At(e.Schedule.Time, t.Wall.Location()))
		default:
			e.Due, e.Left = cmp.Or(e.Due, t.in(e.Left)), 0
			if !wasPaused {
				e.Due = t.in(0)
			}
		}
		t.commit(cmd, Resumed, e)
		return t.planned(e)
	})
}

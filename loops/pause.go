package loops

import (
	"time"
)

func (i *Item) dropPause() { i.Paused, i.PausedUntil, i.Left = false, time.Time{}, 0 }

// isPutOff reports whether its one occurrence waits for the end of a pause. Its Schedule or its Left still says
// when it was due, in case it is resumed sooner.
func (i Item) isPutOff() bool { return !i.PausedUntil.IsZero() && !i.Schedule.Repeats() }

func (t *turn) pause(cmd Command) Result {
	until := t.endOf(cmd)
	switch {
	case until.IsZero():
		return t.toChosen(cmd, going, t.pauseOne)
	case t.passed(until):
		return t.askAgain(cmd, NeedWhen, InThePast)
	}
	return t.toChosen(cmd, listed, t.pauseOne)
}

func (t *turn) pauseOne(cmd Command, e entry) Result {
	until := t.endOf(cmd)
	hasNext := !e.next().IsZero()
	switch {
	case e.Paused && until.IsZero(), e.Kind == Loop && !e.Paused && !hasNext:
		return t.about(Already, e)
	case !e.Paused && !hasNext, e.Kind == Timer && !until.IsZero():
		return t.about(NotPossible, e)
	}
	if !e.Paused {
		t.suspend(&e)
	}
	if !until.IsZero() {
		t.putOffUntil(&e, until)
	}
	t.commit(cmd, Paused, e)
	result := t.about(Done, e)
	result.At = t.local(until)
	return result
}

// suspend takes away all that is due. What the Schedule does not tell of it is kept as Left.
func (t *turn) suspend(e *entry) {
	switch {
	case e.isPutOff():
	case e.Schedule.Repeats() && e.Kind == Loop && e.isRaised():
		e.Left = e.Interval // so that resuming runs it
	case e.Schedule.Repeats():
	case e.Schedule == nil || e.next() != e.Due:
		e.Schedule, e.Left = nil, max(t.until(e.next()), time.Second)
	}
	e.Paused, e.PausedUntil, e.occurrence = true, time.Time{}, occurrence{Last: e.Last}
}

// putOffUntil gives a pause an end. A series leaves out what falls before it. What happens only once
// is not lost: it comes at the end or, if that is the start of a day, on that day at its own time.
func (t *turn) putOffUntil(e *entry, until deadline) {
	due, end := t.dueOnResuming(*e), t.local(until)
	e.Paused, e.PausedUntil = false, until.Wall
	switch {
	case e.Schedule.Repeats():
		t.plan(e)
	case t.local(due).After(end):
		e.Due = due
	case end.Equal(DateOf(end).At(TimeOfDay{}, end.Location())):
		e.Due = wallDeadline(DateOf(end).At(TimeOfDayOf(t.local(due)), end.Location()))
	default:
		e.Due = until
	}
}

// dueOnResuming is when a paused entry's one occurrence would be due if it were resumed now. That may be past.
func (t *turn) dueOnResuming(e entry) deadline {
	if e.Schedule == nil {
		return t.in(e.Left)
	}
	return wallDeadline(e.Schedule.once(t.Wall.Location()))
}

func (t *turn) resume(cmd Command) Result { return t.toChosen(cmd, paused, t.resumeOne) }

func (t *turn) resumeOne(cmd Command, e entry) Result {
	switch {
	case !e.isPaused():
		return t.about(Already, e)
	case e.Kind == Loop && (e.Left != 0 || !e.hasPause()):
		t.runNow(&e)
	case e.Schedule.Repeats():
		e.dropPause()
		t.plan(&e)
	default:
		e.Due = t.dueOnResuming(e) // if its time went by during the pause, the next tick says so
		e.dropPause()
	}
	t.commit(cmd, Resumed, e)
	return t.planned(e)
}

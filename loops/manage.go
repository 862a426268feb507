package loops

import (
	"time"
)

// cancel deletes items. Where it names a day, a series only loses that day.
func (t *turn) cancel(cmd Command) Result {
	entries, result := t.choose(cmd, listed)
	if entries == nil {
		return result
	}
	if len(entries) > 1 && !cmd.Confirmed {
		return t.askAbout(cmd, NeedYes, "", matches{entries: entries, count: len(entries)})
	}
	return t.each(cmd, entries, t.cancelOne)
}

func (t *turn) cancelOne(cmd Command, e entry) Result {
	if e.Schedule.Repeats() && cmd.Target.namesAnOccurrence() {
		return t.skipOne(cmd, e)
	}
	t.noteChange(cmd, Deleted, e, false)
	t.remove(e.ID)
	return t.about(Done, e)
}

func (t *turn) skip(cmd Command) Result {
	// In "skip the next dog reminder", next is the occurrence; it picks an item only where none is named.
	if cmd.Target.Name != "" || cmd.Target.When.Time != nil {
		cmd.Target.Next = false
	}
	return t.toChosen(cmd, listed, t.skipOne)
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
	case e.Schedule.Repeats():
		last := at
		if !cmd.Target.Until.IsZero() {
			last = latestOf(at, cmd.Target.end(at.Location()))
		}
		thinned := e.Schedule.skipping(at, last, DateOf(t.Wall))
		if len(thinned.Skipped) > MaxSkipped {
			return t.about(NotPossible, e)
		}
		e.Schedule = thinned
		t.plan(&e)
	default:
		t.leaveOut(&e, at)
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
		e.dropPause()
		return
	}
	e.Schedule = e.Schedule.skipping(at, at, DateOf(t.Wall))
	t.plan(e)
}

package loops

import (
	"cmp"
	"slices"
	"time"
)

// singleOccurrence is the one occurrence of a series that a move is about, as in "move tomorrow's alarm to 8",
// or the zero time if it is about the rule.
func (t *turn) singleOccurrence(cmd Command, e entry) time.Time {
	switch {
	case e.Kind == Loop || !e.Schedule.Repeats() || !cmd.movesIt() || cmd.Repeat != (Repeat{}):
	case cmd.Target.namesAnOccurrence():
		return t.occurrenceOn(e, cmd.Target)
	case cmd.movesWhatIsOpen(e):
		return e.Raised.Due.In(t.Wall.Location())
	case cmd.When.In != 0 || !cmd.When.Day.IsZero() && e.Schedule.Repeat.manyDaysAWeek():
		// "Change my alarm to 8 on Friday" is about Friday's, if there is one.
		return cmp.Or(t.occurrenceOn(e, Target{When: When{Day: cmd.When.Day}}), t.local(e.Due))
	}
	return time.Time{}
}

// movesWhatIsOpen is "make it in ten minutes", said of something that has just spoken.
func (c Command) movesWhatIsOpen(e entry) bool {
	return c.When.In != 0 && e.isRaised() && !c.Target.namesAnOccurrence()
}

// splitOff takes the occurrence at one moment from a series, and keeps single, its moved copy, as a new item.
func (t *turn) splitOff(cmd Command, series entry, at time.Time, single entry) Result {
	if t.isFull() {
		return Result{Outcome: TooMany}
	}
	if cmd.movesWhatIsOpen(series) {
		series.Raised = raised{}
	} else {
		t.leaveOut(&series, at)
	}
	t.commit(cmd, Changed, series)
	single.ID, single.Serial = t.newID()
	t.commit(cmd, Created, single)
	result := t.planned(single)
	result.At = at
	return result
}

// move changes when an entry is due, keeps what the command does not name, and reports whether it is
// still to come.
func (t *turn) move(e *entry, cmd Command) bool {
	if e.Kind == Loop && cmd.Repeat.Period == Once && cmd.When.IsZero() {
		e.Schedule, e.Due = nil, deadline{}
		e.dropPause()
		return true
	}
	old := *cmp.Or(e.Schedule, &Schedule{})
	repeat := old.Repeat.edited(cmd.Repeat, cmd.When.Day)
	day, clock := t.standsAt(*e)
	when := t.movedWhen(*e, cmd, day, clock, repeat)
	if e.Paused || !repeat.repeats() || !old.Repeat.repeats() {
		e.dropPause()
	}
	var ahead bool
	if repeat.repeats() {
		ahead = t.moveSeries(e, t.movedSeries(old, cmd, day, when, repeat))
	} else {
		ahead = when.In >= 0 && t.schedule(e, when, repeat)
		if e.Kind != Loop {
			e.Raised = raised{}
		}
	}
	if e.Schedule != nil && cmd.When.Day.IsZero() {
		e.Schedule.Anchored = old.Anchored
	}
	return ahead
}

// movedSeries is the series that takes the place of old, whose next occurrence is on day.
func (t *turn) movedSeries(old Schedule, cmd Command, day Date, when When, repeat Repeat) *Schedule {
	keepsItsDays := cmd.Repeat.Period == "" && cmd.When.Day.IsZero()
	if keepsItsDays && when.Day == day && cmd.Repeat.Times == 0 {
		// The same series at another hour, or with another end: its count and its rhythm stay.
		old.Time, old.Repeat = *when.Time, repeat
		return &old
	}
	if cmd.Repeat == (Repeat{}) {
		repeat.Times = old.timesLeft(day)
	}
	if keepsItsDays && when.Day != day {
		repeat, old.Skipped = repeat.shifted(when.Day.DaysSince(day)), nil
	}
	moved := scheduleFor(when, repeat, t.Wall)
	moved.Skipped = old.Skipped
	return moved
}

// moveSeries gives an entry a new series. A new hour does not bring back a day that has had its turn,
// unless that turn is still unanswered: then it is what moves.
func (t *turn) moveSeries(e *entry, series *Schedule) bool {
	e.Schedule = series
	zone := t.Wall.Location()
	again := DateOf(e.Last.In(zone)).At(series.Time, zone)
	unanswered := e.isRaised() && e.Raised.Due.Equal(e.Last) && e.Kind != Loop
	if !unanswered && again.After(t.Wall) {
		e.Last = latestOf(e.Last, again.UTC())
	}
	if t.plan(e); unanswered && e.Due.Wall.Equal(again) {
		e.Raised = raised{}
	}
	return !e.Due.IsZero()
}

// standsAt is the day and the time of day that an edit starts from.
func (t *turn) standsAt(e entry) (Date, TimeOfDay) {
	at := t.local(cmp.Or(e.Due, e.next()))
	switch {
	case e.Schedule.Repeats():
		at = cmp.Or(t.local(e.Due), e.Schedule.after(t.Wall))
	case e.Paused:
		at = t.local(t.dueOnResuming(e))
	}
	if at = cmp.Or(at, t.Wall); e.Schedule != nil {
		return DateOf(at), e.Schedule.Time
	}
	return DateOf(at), TimeOfDayOf(at)
}

// movedWhen is the command's moment in full. What it leaves out is the day and the clock at which the entry stands.
func (t *turn) movedWhen(e entry, cmd Command, day Date, clock TimeOfDay, repeat Repeat) When {
	when := cmd.When
	switch {
	case when.In != 0 && !repeat.repeats(), e.Kind == Loop && e.Schedule == nil:
		return when
	case when.In != 0:
		day, clock = DateOf(t.Wall.Add(when.In)), TimeOfDayOf(t.Wall.Add(when.In))
	case cmd.Shift != 0 && !repeat.repeats() && (e.Schedule == nil || e.Due.IsZero() && !e.Paused):
		return When{In: cmp.Or(t.view(e).Left+cmd.Shift, -1)} // now is as much too late as the past
	case cmd.Shift != 0:
		shifted := day.utc().Add(clock.sinceMidnight() + cmd.Shift)
		day, clock = DateOf(shifted), TimeOfDayOf(shifted)
	case when.Time != nil:
		clock = t.nearestReading(when, cmp.Or(when.Day, day), clock, repeat)
	}
	if cmd.Repeat.repeats() && (repeat.Days != 0 || repeat.MonthDay != 0) {
		day = Date{} // the new rule names its own days
	}
	return When{Day: cmp.Or(when.Day, day), Time: &clock}
}

// nearestReading takes the half of the day that is nearer to the old time, if that is still to come.
func (t *turn) nearestReading(when When, day Date, old TimeOfDay, repeat Repeat) TimeOfDay {
	readings := when.readings()
	distance := func(c TimeOfDay) time.Duration { return (c.sinceMidnight() - old.sinceMidnight()).Abs() }
	slices.Reverse(readings) // from noon, "six" is the evening
	slices.SortStableFunc(readings, func(a, b TimeOfDay) int { return cmp.Compare(distance(a), distance(b)) })
	if repeat.repeats() || day.At(readings[0], t.Wall.Location()).After(t.Wall) {
		return readings[0]
	}
	return readings[len(readings)-1]
}

// edited is the rule after an edit that gave a new rule, only a new end, or a new day for it to fall on.
func (r Repeat) edited(edit Repeat, day Date) Repeat {
	switch {
	case edit.Period == Once:
		return Repeat{}
	case edit.repeats():
		return edit
	case edit != Repeat{}:
		r.Until, r.Times = edit.Until, edit.Times
	case !day.IsZero() && !r.manyDaysAWeek():
		r.Days, r.Nth, r.MonthDay = 0, 0, 0
	}
	return r
}

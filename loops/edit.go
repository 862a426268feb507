package loops

import (
	"cmp"
	"time"
)

func (t *turn) change(cmd Command) Result {
	entries, result := t.choose(cmd, nil)
	if entries == nil {
		return result
	}
	if cmd.Phrase != "" && len(entries) > 1 {
		return t.about(NotPossible, entries...)
	}
	return t.each(cmd, entries, func(e entry) Result {
		if e.Kind == Timer {
			return t.adjustTimer(cmd, e)
		}
		return t.edit(cmd, e)
	})
}

func (c Command) movesIt() bool { return !c.When.IsZero() || c.Shift != 0 || c.Repeat != Repeat{} }

func (c Command) changesAsking() bool {
	return c.Interval != 0 || c.Cap != 0 || c.LouderAfter != 0 || c.Marks.Persistent != Unchanged
}

func (t *turn) edit(cmd Command, e entry) Result {
	if e.Kind == Loop {
		cmd.Interval = cmp.Or(cmd.Interval, cmd.Length)
	}
	switch {
	case cmd.Interval != 0 && cmd.Interval < MinInterval:
		return t.about(TooShort, e)
	case e.Kind == Alarm && cmd.changesAsking(), e.Kind != Loop && cmd.Phrase != "",
		e.Kind == Loop && (cmd.Marks.Persistent == Off || cmd.Shift != 0 && e.Schedule == nil):
		return t.about(NotPossible, e)
	case cmd.movesIt() || cmd.changesAsking() || cmd.Text != "" || cmd.Phrase != "" || cmd.Marks.Important != Unchanged:
	case e.Kind == Loop:
		return t.askFor(cmd, e, NeedInterval, "")
	default:
		return t.askFor(cmd, e, NeedWhen, "")
	}
	if key := t.setup.Language.Key; cmd.Phrase != "" && key(cmd.Phrase) != key(e.Phrase) {
		if problem, ok := t.checkPhrase(cmd); !ok {
			return t.askFor(cmd, e, NeedPhrase, problem)
		}
	}
	series := e
	single := t.singleOccurrence(cmd, e)
	if !single.IsZero() {
		e.Schedule, e.occurrence = &Schedule{First: DateOf(single), Time: e.Schedule.Time}, occurrence{Due: wallDeadline(single)}
	}
	if cmd.movesIt() && !t.move(&e, cmd) {
		return t.askFor(cmd, series, NeedWhen, InThePast)
	}
	e.reword(cmd)
	t.changeAsking(&e, cmd)
	what := Changed
	if !single.IsZero() {
		t.leaveOut(&series, single)
		t.commit(cmd, Changed, series)
		e.ID, e.Serial = t.newID()
		what = Created
	}
	t.commit(cmd, what, e)
	result := t.planned(e)
	result.At = single
	return result
}

// singleOccurrence is the one occurrence of a series that a move is about, as in "move tomorrow's alarm to 8",
// or the zero time if it is about the rule. That occurrence becomes an item of its own.
func (t *turn) singleOccurrence(cmd Command, e entry) time.Time {
	if e.Kind == Loop || !e.Schedule.Repeats() || !cmd.movesIt() || cmd.Repeat != (Repeat{}) {
		return time.Time{}
	}
	toOneDay := cmd.When.In != 0 || !cmd.When.Day.IsZero() && e.Schedule.Repeat.manyDaysAWeek()
	switch {
	case !cmd.Target.When.Day.IsZero() || cmd.Target.Next:
		return t.occurrenceOn(e, cmd.Target)
	case toOneDay:
		// "Change my alarm to 8 on Friday" is about Friday's, if there is one.
		return cmp.Or(t.occurrenceOn(e, Target{When: When{Day: cmd.When.Day}}), t.local(e.Due))
	}
	return time.Time{}
}

func (e *entry) reword(cmd Command) {
	if cmd.Text != "" {
		e.Text, e.Lead = cmd.Text, cmd.Lead
	}
	e.Phrase = cmp.Or(cmd.Phrase, e.Phrase)
	if cmd.Marks.Important != Unchanged {
		e.Important = cmd.Marks.Important == On
		e.Raised.HeldBy = "" // the next tick looks at it afresh
	}
}

// changeAsking changes whether and how often an item asks again. A new interval starts a new grid.
func (t *turn) changeAsking(e *entry, cmd Command) {
	if !cmd.changesAsking() {
		return
	}
	was := e.Interval
	e.Interval = cmp.Or(cmd.Interval, e.Interval, defaultInterval)
	e.limit(cmd)
	if cmd.Marks.Persistent == Off {
		e.Interval, e.Cap, e.LouderAfter = 0, 0, 0
	}
	if e.Interval == was || e.Raised.Prompts == 0 && (e.Kind != Loop || !e.isRaised()) {
		return
	}
	open := raised{Stage: prompting, Again: t.in(e.Interval), Due: e.Raised.Due, Said: e.Raised.Said, Prompts: e.Raised.Prompts, Heard: true}
	if e.Interval == 0 {
		open.Stage, open.Again = waiting, t.in(answerWindow)
	}
	e.Raised = open
}

// move changes when an entry is due, keeps what the command does not name, and reports whether it is
// still to come.
func (t *turn) move(e *entry, cmd Command) bool {
	var old Schedule
	if e.Schedule != nil {
		old = *e.Schedule
	}
	if e.Kind == Loop && cmd.Repeat.Period == Once && cmd.When.IsZero() {
		e.Schedule, e.Due = nil, deadline{}
		return true
	}
	repeat := old.Repeat.edited(cmd.Repeat, cmd.When.Day)
	when := t.movedWhen(*e, cmd, repeat)
	e.Paused, e.Left = false, 0
	if !repeat.repeats() {
		e.Last, e.PausedUntil = time.Time{}, time.Time{}
		if e.Kind != Loop {
			e.Raised = raised{}
		}
	}
	if !repeat.repeats() || cmd.Repeat.Period != "" || !cmd.When.Day.IsZero() || when.Day != DateOf(t.standsAt(*e)) {
		return when.In >= 0 && t.schedule(e, when, repeat)
	}
	// The same series at another hour, or with another end: its count, its rhythm and its skipped days stay.
	old.Time, old.Repeat = *when.Time, repeat
	e.Schedule = &old
	// A new hour does not bring back a day that has had its turn.
	if last := DateOf(t.local(wallDeadline(e.Last))); !e.Last.IsZero() && !e.isRaised() && last.At(old.Time, t.Wall.Location()).After(e.Last) {
		e.Last = last.At(old.Time, t.Wall.Location()).UTC()
	}
	t.plan(e)
	return !e.Due.IsZero()
}

// standsAt is the moment that an edit starts from.
func (t *turn) standsAt(e entry) time.Time {
	switch {
	case !e.Due.IsZero():
		return t.local(e.Due)
	case e.Schedule.Repeats():
		return cmp.Or(e.Schedule.after(t.Wall), t.Wall)
	case e.Paused && e.Schedule != nil:
		return e.Schedule.First.At(e.Schedule.Time, t.Wall.Location())
	}
	return cmp.Or(t.local(e.next()), t.Wall.Add(e.Left))
}

// movedWhen is the command's moment in full, with what it leaves out taken from the entry.
func (t *turn) movedWhen(e entry, cmd Command, repeat Repeat) When {
	stands := t.standsAt(e)
	day, clock := DateOf(stands), TimeOfDayOf(stands)
	if e.Schedule != nil {
		clock = e.Schedule.Time
	}
	when := cmd.When
	switch {
	case when.In != 0 && !repeat.repeats(), e.Kind == Loop && e.Schedule == nil && when.In == 0:
		return when
	case when.In != 0:
		day, clock = DateOf(t.Wall.Add(when.In)), TimeOfDayOf(t.Wall.Add(when.In))
	case cmd.Shift != 0 && e.Schedule == nil && !repeat.repeats():
		return When{In: cmp.Or(stands.Add(cmd.Shift).Sub(t.Wall), -1)}
	case cmd.Shift != 0:
		shifted := day.utc().Add(clock.sinceMidnight() + cmd.Shift)
		day, clock = DateOf(shifted), TimeOfDayOf(shifted)
	case when.Time != nil:
		day = cmp.Or(when.Day, day)
		return t.nearestReading(when, day, clock, repeat)
	}
	if cmd.Repeat.repeats() && when.Day.IsZero() && (repeat.Days != 0 || repeat.MonthDay != 0) {
		day = Date{} // the new rule names its own days
	}
	return When{Day: cmp.Or(when.Day, day), Time: &clock}
}

// nearestReading keeps the day and takes the half of it that is nearer to the old time, if that is still to come.
func (t *turn) nearestReading(when When, day Date, old TimeOfDay, repeat Repeat) When {
	readings := when.readings()
	distance := func(c TimeOfDay) time.Duration { return (c.sinceMidnight() - old.sinceMidnight()).Abs() }
	if last := len(readings) - 1; distance(readings[last]) < distance(readings[0]) {
		readings[0], readings[last] = readings[last], readings[0]
	}
	for _, clock := range readings {
		if repeat.repeats() || day.At(clock, t.Wall.Location()).After(t.Wall) {
			return When{Day: day, Time: &clock}
		}
	}
	return When{Day: day, Time: &readings[0]}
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

func (t *turn) setSound(cmd Command) Result {
	e, result := t.chooseOne(cmd, nil)
	if e == nil {
		return result
	}
	e.Sound = cmd.Sound
	t.commit(cmd, Changed, *e)
	return t.about(Done, *e)
}

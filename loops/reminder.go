package loops

import (
	"cmp"
	"strings"
	"time"
)

const (
	// How often a reminder that keeps asking does so, unless it was told.
	defaultInterval = 5 * time.Minute
	// What ends "remind me every hour to stretch", which names no phrase.
	defaultPhrase = "done"
)

// setScheduled makes an alarm or a reminder.
func (t *turn) setScheduled(cmd Command) Result {
	kind := cmd.Intent.Kind()
	persistent := kind == Reminder && cmd.Marks.Persistent == On
	timed := cmd.When.In != 0 || cmd.When.Time != nil
	key := t.setup.Language.Key
	ownPhrase := cmd.Phrase != "" && key(cmd.Phrase) != key(defaultPhrase)
	if ownPhrase || !persistent && (cmd.Interval != 0 || cmd.Phrase != "") {
		return t.loopInstead(cmd)
	}
	if persistent && !cmd.namesAMoment() {
		cmd.When.In = cmp.Or(cmd.Interval, defaultInterval)
	}
	switch {
	case t.isFull():
		return Result{Outcome: TooMany}
	case kind == Reminder && strings.TrimSpace(cmd.Text) == "":
		return t.ask(cmd, NeedText)
	case !cmd.namesAMoment(), kind == Alarm && !timed:
		return t.ask(cmd, NeedWhen)
	}
	var planned entry
	if !t.schedule(&planned, cmd.When, cmd.Repeat) {
		if !timed && cmd.When.Day == DateOf(t.Wall) {
			return t.ask(cmd, NeedWhen) // "today" is not past, only its usual hour
		}
		return t.askAgain(cmd, NeedWhen, InThePast)
	}
	if twin := t.twinOf(cmd, planned); twin != nil {
		return t.about(Already, *twin)
	}
	e := t.newEntry(kind, cmd)
	e.Schedule, e.Due = planned.Schedule, planned.Due
	if persistent {
		e.Interval = cmp.Or(cmd.Interval, defaultInterval)
		e.limit(cmd)
	}
	t.commit(cmd, Created, e)
	return t.planned(e)
}

// loopInstead serves an alarm or a reminder with an interval or a stop phrase, which only a loop has.
func (t *turn) loopInstead(cmd Command) Result {
	if cmd.Intent == AlarmSet {
		cmd.Text, cmd.Marks.Important = cmp.Or(cmd.Text, string(Alarm)), On // like any alarm, it is not held back
	}
	cmd.Intent, cmd.Interval = LoopCreate, cmp.Or(cmd.Interval, defaultInterval)
	if _, taken := t.Phrase(t.setup.Language.Key(defaultPhrase)); !taken {
		cmd.Phrase = cmp.Or(cmd.Phrase, defaultPhrase)
	}
	result := t.createLoop(cmd)
	result.Command = cmd
	return result
}

// schedule gives an entry a new rule for when it is due, and reports whether that is still to come.
func (t *turn) schedule(e *entry, when When, repeat Repeat) bool {
	if when.In != 0 && !repeat.repeats() {
		e.Schedule, e.Due = nil, t.in(when.In)
		return true
	}
	if e.Schedule = scheduleFor(when, repeat, t.Wall); !repeat.repeats() {
		e.Last = time.Time{} // a moment that was named anew happens, whatever a clock has shown before
	}
	t.plan(e)
	return !e.Due.IsZero()
}

// twinOf is an item that already does just what the command asks for.
func (t *turn) twinOf(cmd Command, planned entry) *entry {
	if planned.Schedule == nil || cmd.Marks != (Marks{}) {
		return nil
	}
	kind, key := cmd.Intent.Kind(), t.setup.Language.Key(cmd.Text)
	tags := []tag{timeTag(kind, &planned.Schedule.Time)}
	for _, word := range t.setup.Language.Terms(cmd.Text) {
		tags = append(tags, wordTag(kind, word))
	}
	for _, e := range t.filed(t.rarest(tags)) {
		if e.Schedule != nil && e.Due.Wall.Equal(planned.Due.Wall) &&
			e.Schedule.Repeat == planned.Schedule.Repeat && t.setup.Language.Key(e.Text) == key {
			return &e
		}
	}
	return nil
}

package loops

import (
	"cmp"
	"slices"
	"time"
)

const defaultSnooze = 10 * time.Minute

// silence ends the rings that fit the target. With none ringing, it takes the latest prompt as heard.
// What still waits for its turn to sound is not what the person means, unless nothing else rings.
func (t *turn) silence(cmd Command) Result {
	rings := t.ringsMeant(cmd)
	if slices.ContainsFunc(rings, entry.hasSounded) && !cmd.Target.All {
		rings = slices.DeleteFunc(rings, func(e entry) bool { return !e.hasSounded() })
	}
	if rings != nil {
		return t.each(cmd, rings, t.stopRing)
	}
	for _, e := range t.latestPrompted(entry.hasSounded) {
		e.Raised.Heard = true
		t.save(e)
	}
	return Result{Outcome: Already}
}

func (t *turn) ringsMeant(cmd Command) []entry {
	if cmd.continues != 0 {
		return entriesOf(t, cmd.Among)
	}
	return t.ringingThatFit("", cmd.Target)
}

func (t *turn) stopRing(_ Command, e entry) Result {
	result := t.about(Done, e)
	t.note(t.eventOf(Stopped, e), nil)
	e.Raised = raised{}
	t.save(e)
	return result
}

func (e entry) hasSounded() bool { return e.Raised.Unspoken == 0 }

// latestPrompted is the open occurrences that spoke last, together, of those that suit; suits may be nil.
func (t *turn) latestPrompted(suits func(entry) bool) []entry {
	var latest []entry
	for _, e := range entriesOf(t, ids(t.index.descending(prompted), batch)) {
		if (suits == nil || suits(e)) && (latest == nil || e.Raised.Said.Equal(latest[0].Raised.Said)) {
			latest = append(latest, e)
		}
	}
	slices.SortFunc(latest, oldestFirst)
	return latest
}

func (t *turn) snooze(cmd Command) Result {
	if rings := t.ringingThatFit("", cmd.Target); rings != nil && cmd.Among == nil {
		return t.each(cmd, rings, t.snoozeOne)
	}
	if cmd.Target.describes() || cmd.Among != nil {
		return t.toChosen(cmd, asking, t.snoozeOne)
	}
	if latest := t.latestPrompted(nil); latest != nil {
		return t.each(cmd, latest, t.snoozeOne)
	}
	return Result{Outcome: NotFound}
}

// snoozeOne puts off the open occurrence or, with none open, the next one.
func (t *turn) snoozeOne(cmd Command, e entry) Result {
	length := cmp.Or(cmd.Length, cmd.When.In, defaultSnooze)
	again := t.in(length)
	if !e.isRaised() {
		if e.Due.IsZero() {
			return t.about(NotPossible, e)
		}
		again = e.Due.add(length)
	}
	if cmd.When.Time != nil || !cmd.When.Day.IsZero() {
		again = t.deadlineOf(cmd.When)
	}
	if !t.ahead(again) {
		return t.askFor(cmd, e, NeedWhen, InThePast)
	}
	open := e.Raised.putOff(again)
	open.Snoozed = true
	if e.Cap > 0 {
		open.Prompts = min(open.Prompts, e.Cap-1) // a prompt that was asked for is given, even past the cap
	}
	switch {
	case !e.isRaised():
		open.Due = e.Due.Wall
		t.leaveOut(&e, t.local(e.Due))
	case e.Kind == Loop:
		grid := t.until(e.Raised.Again) - e.Raised.OffGrid
		open.OffGrid = ((t.until(again)-grid)%e.Interval + e.Interval) % e.Interval
	}
	e.Raised = open
	t.commit(cmd, Snoozed, e)
	result := t.about(Done, e)
	result.At = t.local(again)
	return result
}

// putOff is the occurrence after someone has reacted to it, with its next prompt at again.
func (r raised) putOff(again deadline) raised {
	return raised{Stage: prompting, Again: again, Due: r.Due, Said: r.Said, Prompts: r.Prompts, Heard: true}
}

// answerDone is a bare "done". It is for what last spoke, but a loop ends only on its own phrase.
func (t *turn) answerDone(cmd Command) Result {
	if cmd.Among != nil {
		return t.complete(cmd)
	}
	if rings := t.ringingThatFit("", Target{}); rings != nil {
		return t.each(cmd, rings, t.completeOne)
	}
	if open := t.latestPrompted(func(e entry) bool { return e.Kind != Loop }); open != nil {
		cmd.Among = idsOf(open)
		return t.complete(cmd)
	}
	if loops := t.latestPrompted(nil); loops != nil {
		return t.about(NotPossible, loops...)
	}
	return Result{Outcome: NotFound}
}

// complete finishes one occurrence: the open one or, with none open, the last or the next.
func (t *turn) complete(cmd Command) Result { return t.toChosen(cmd, asking, t.completeOne) }

func (t *turn) completeOne(cmd Command, e entry) Result {
	var early time.Time
	switch {
	case e.isRaised():
		e.Raised = raised{}
	case t.meansTheLast(e):
	case e.Paused && !e.Schedule.Repeats():
		e.dropPause()
	case !e.Due.IsZero():
		early = t.local(e.Due)
		t.leaveOut(&e, early)
	}
	t.commit(cmd, Completed, e)
	result := t.about(Done, e)
	result.At = early
	return result
}

// meansTheLast reports whether "done" is about the series' occurrence that is past, so that the next must stay.
func (t *turn) meansTheLast(e entry) bool {
	today := DateOf(t.Wall)
	wasToday := DateOf(e.Last.In(t.Wall.Location())) == today && DateOf(t.local(e.Due)) != today
	return e.Schedule.Repeats() && (wasToday || t.Wall.Sub(e.Last) < t.until(e.Due))
}

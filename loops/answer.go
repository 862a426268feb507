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
	rings := t.ringingThatFit("", cmd.Target)
	if slices.ContainsFunc(rings, entry.hasSounded) && !cmd.Target.All {
		rings = slices.DeleteFunc(rings, func(e entry) bool { return !e.hasSounded() })
	}
	for _, e := range rings {
		t.note(t.eventOf(Stopped, e), nil)
		e.Raised = raised{}
		t.save(e)
	}
	if rings != nil {
		return t.about(Done, rings...)
	}
	for _, e := range t.latestPrompted(entry.hasSounded) {
		e.Raised.Heard = true
		t.save(e)
	}
	return Result{Outcome: Already}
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
	slices.SortFunc(latest, func(a, b entry) int { return cmp.Compare(a.Serial, b.Serial) })
	return latest
}

func (t *turn) snooze(cmd Command) Result {
	entries := t.ringingThatFit("", cmd.Target)
	switch {
	case entries != nil:
	case cmd.Target.describes() || cmd.Among != nil:
		var result Result
		if entries, result = t.choose(cmd, entry.isRaised); entries == nil {
			return result
		}
	default:
		if entries = t.latestPrompted(nil); entries == nil {
			return Result{Outcome: NotFound}
		}
	}
	return t.each(cmd, entries, func(e entry) Result { return t.snoozeOne(cmd, e) })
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
		e.Raised.Due = e.Due.Wall
		t.leaveOut(&e, t.local(e.Due))
	}
	if cmd.When.Time != nil || !cmd.When.Day.IsZero() {
		again = t.deadlineOf(cmd.When)
	}
	if !t.ahead(again) {
		return t.askFor(cmd, e, NeedWhen, InThePast)
	}
	open := raised{Stage: prompting, Again: again, Due: e.Raised.Due, Said: e.Raised.Said, Prompts: e.Raised.Prompts, Heard: true}
	if e.Kind == Loop && e.isRaised() {
		grid := t.until(e.Raised.Again) - e.Raised.OffGrid
		open.OffGrid = ((t.until(again)-grid)%e.Interval + e.Interval) % e.Interval
	}
	e.Raised = open
	t.commit(cmd, Snoozed, e)
	result := t.about(Done, e)
	result.At = t.local(again)
	return result
}

// answerDone is a bare "done". It is for what last spoke, but a loop ends only on its own phrase.
func (t *turn) answerDone(cmd Command) Result {
	if cmd.Among != nil {
		return t.complete(cmd)
	}
	if rings := t.ringingThatFit("", Target{}); rings != nil {
		return t.each(cmd, rings, func(e entry) Result { return t.completeOne(cmd, e) })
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

// complete finishes one occurrence: the open one or, with none open, the next.
func (t *turn) complete(cmd Command) Result {
	entries, result := t.choose(cmd, entry.isRaised)
	if entries == nil {
		return result
	}
	return t.each(cmd, entries, func(e entry) Result { return t.completeOne(cmd, e) })
}

func (t *turn) completeOne(cmd Command, e entry) Result {
	var early time.Time
	switch {
	case e.isRaised():
		e.Raised = raised{}
	case t.wasMissed(e.ID) && t.Wall.Sub(e.Last) < t.until(e.Due):
		// It is the one that was missed that is done, not the one to come.
	case e.Paused && !e.Schedule.Repeats():
		e.Paused = false
	case !e.Due.IsZero():
		early = t.local(e.Due)
		t.leaveOut(&e, early)
	}
	t.commit(cmd, Completed, e)
	result := t.about(Done, e)
	result.At = early
	return result
}

// report takes "I took my tablets". It finishes the reminder that it is about, if one is open or near,
// and is remembered either way.
func (t *turn) report(cmd Command) Result {
	said := t.setup.Language.Terms(cmd.Target.Name)
	if said == nil {
		return Result{Outcome: NotUnderstood}
	}
	if about := t.reportedReminders(said); about != nil {
		return t.completeOne(cmd, slices.MinFunc(about, func(a, b entry) int {
			return cmp.Compare(t.distance(a), t.distance(b))
		}))
	}
	t.note(Event{What: Completed, Intent: Report, Text: cmd.Target.Name, Said: cmd.Text}, &undoStep{})
	// A loop ends only on its phrase, so name those that the person may think they have just ended.
	asking := entriesOf(t, ids(t.index.descending(runningLoop), batch))
	return t.about(Noted, slices.DeleteFunc(asking, func(e entry) bool {
		return !sameDeed(said, t.setup.Language.Terms(e.Text))
	})...)
}

// reportedReminders are those that a report settles an occurrence of.
func (t *turn) reportedReminders(said []string) []entry {
	var about []entry
	for _, word := range said {
		// A word that many reminders have, such as "call", finds nothing that a rarer one would not.
		if under := wordTag(Reminder, word); t.index.counts[under] <= batch {
			about = append(about, t.filed(under)...)
		}
	}
	about = slices.DeleteFunc(about, func(e entry) bool {
		return !sameDeed(said, t.setup.Language.Terms(e.Text)) || !t.isNear(e)
	})
	if len(about) == 0 {
		return nil
	}
	return about
}

// sameDeed reports whether one wording holds all of the other: "tablets" and "take my tablets" do,
// "feed the cat" and "feed the dog" do not.
func sameDeed(a, b []string) bool {
	return len(a) > 0 && len(b) > 0 && (shared(a, b) == len(a) || shared(b, a) == len(b))
}

// isNear reports whether doing the thing now settles one of the entry's occurrences. For a series the next
// must be within a quarter of its rhythm, so that the morning's tablets never cancel the evening's.
func (t *turn) isNear(e entry) bool {
	if e.isRaised() || !e.Schedule.Repeats() || t.wasMissed(e.ID) && t.Wall.Sub(e.Last) < t.until(e.Due) {
		return true
	}
	due := t.local(e.Due)
	if due.IsZero() {
		return false
	}
	rhythm := 24 * time.Hour
	if !e.Schedule.Repeat.manyDaysAWeek() {
		rhythm = max(rhythm, e.Schedule.after(due).Sub(due))
	}
	return t.until(e.Due) <= rhythm/4
}

// distance is how far the entry's nearest occurrence is from now.
func (t *turn) distance(e entry) time.Duration {
	if e.isRaised() {
		return 0
	}
	return min(t.Wall.Sub(e.Last).Abs(), t.until(e.Due).Abs())
}

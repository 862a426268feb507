package loops

import (
	"cmp"
	"slices"
	"time"
)

// report takes "I took my tablets". It finishes the reminder that it is about, if one is open or near,
// and is remembered either way.
func (t *turn) report(cmd Command) Result {
	said := t.setup.Language.Terms(cmd.Target.Name)
	if len(said) == 0 {
		return Result{Outcome: NotUnderstood}
	}
	if about := t.reportedReminders(said); len(about) > 0 {
		nearest := slices.MinFunc(about, func(a, b entry) int { return cmp.Compare(t.distance(a), t.distance(b)) })
		if t.isNear(nearest) {
			return t.completeOne(cmd, nearest)
		}
	}
	t.note(Event{What: Completed, Intent: Report, Text: cmd.Target.Name, Said: cmd.Text}, &undoStep{})
	// A loop ends only on its phrase, so name those that the person may think they have just ended.
	running := entriesOf(t, ids(t.index.descending(runningLoop), batch))
	return t.about(Noted, slices.DeleteFunc(running, func(e entry) bool {
		return !sameDeed(said, t.setup.Language.Terms(e.Text))
	})...)
}

// reportedReminders are those that a report is about.
func (t *turn) reportedReminders(said []string) []entry {
	var about []entry
	for _, word := range said {
		// A word that many reminders have, such as "call", finds nothing that a rarer one would not.
		if under := wordTag(Reminder, word); t.index.count(under) <= batch {
			about = append(about, t.filed(under)...)
		}
	}
	return slices.DeleteFunc(about, func(e entry) bool { return !sameDeed(said, t.setup.Language.Terms(e.Text)) })
}

// sameDeed reports whether one wording holds all of the other: "tablets" and "take my tablets" do,
// "feed the cat" and "feed the dog" do not.
func sameDeed(a, b []string) bool {
	return min(len(a), len(b)) > 0 && (shared(a, b) == len(a) || shared(b, a) == len(b))
}

// isNear reports whether doing the thing now settles one of the entry's occurrences. For a series the next
// must be within a quarter of its rhythm, so that the morning's tablets never cancel the evening's.
func (t *turn) isNear(e entry) bool {
	if e.isRaised() || !e.Schedule.Repeats() || t.wasMissed(e.ID) && t.meansTheLast(e) {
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

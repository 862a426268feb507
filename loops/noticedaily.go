package loops

import "time"

// dailyMessage counts the reminders and alarms that went unanswered in the last day, or since the last such
// message if that is longer ago. It names none of them. What has only just spoken is left for the next one.
func (t *turn) dailyMessage(n noticeRecord) Message {
	from := t.Wall.AddDate(0, 0, -1)
	if !n.Since.IsZero() && n.Since.Before(from) {
		from = n.Since
	}
	recent := t.Wall.Add(-defaultPatience)
	unanswered := t.unansweredBetween(from.Add(-defaultPatience), recent)
	// What was held back, or fell due in a power cut, or has been asking for days, is not in that history.
	for _, kind := range []Kind{Loop, Alarm, Reminder} {
		for _, e := range t.filed(standingTag(kind, asking)) {
			if open := e.Raised; open.wantsAnswer() && !open.Due.After(recent) {
				unanswered[e.ID] = true
			}
		}
	}
	return Message{Kind: DailyMessage, Contact: n.Contact, Unanswered: len(unanswered), LastUsed: t.lastUsed()}
}

// unansweredBetween is the items that first spoke in that time, and have not been answered since. A snooze is no answer.
func (t *turn) unansweredBetween(from, until time.Time) map[ID]bool {
	unanswered, answered := map[ID]bool{}, map[ID]bool{}
	for p := range t.index.descending(everyEvent) {
		event := t.pastEvent(p.id)
		if event.What != Missed && !event.At.After(from) { // a miss is dated when it was due
			break
		}
		if event.What == Fired && event.Kind != Timer && !event.At.After(until) && !answered[event.Item] {
			unanswered[event.Item] = true
		}
		// An answer is for one occurrence, and not for the one before it too.
		answered[event.Item] = event.isAnswer() || answered[event.Item] && event.What != Fired
	}
	return unanswered
}

// lastUsed is when someone last changed or answered something, by a clock that can still be believed.
func (t *turn) lastUsed() time.Time {
	for p := range t.index.descending(everyEvent) {
		if event := t.pastEvent(p.id); (event.Intent != "" || event.What == Stopped) && !event.At.After(t.Wall) {
			return event.At
		}
	}
	return time.Time{}
}

package loops

import "time"

// Errands are what the outbox and the standing notices have to do by themselves.

// nextErrand is the soonest errand's deadline, or the zero one, and the way to run it.
func (s *State) nextErrand(r reader) (due deadline, run func(*turn)) {
	for _, id := range ids(s.index.ascending(messagesDue), 1) {
		message, _ := read[messageRecord](r, keyOf(messageTable, id))
		due, run = message.Due, func(t *turn) { t.attendMessage(id) }
	}
	for _, id := range ids(s.index.ascending(noticesDue), 1) {
		if notice, _ := read[noticeRecord](r, keyOf(noticeTable, id)); due.IsZero() || notice.Due.Wall.Before(due.Wall) {
			due, run = notice.Due, func(t *turn) { t.attendNotice(id) }
		}
	}
	return due, run
}

// runErrand does one errand if one is due, and reports whether it did.
func (t *turn) runErrand() bool {
	due, run := t.nextErrand(t)
	if t.passed(due) {
		run(t)
	}
	return t.passed(due)
}

// realignErrands follows a change of the clock. There are few enough for one transaction.
func (t *turn) realignErrands(setBack time.Duration) {
	for _, message := range recordsUnder[messageRecord](t, t.index, messageTable, messagesDue) {
		if message.Due = t.rebase(message.Due, setBack); message.Status != Queued {
			message.Due = t.in(0) // whether it may be told yet is worked out afresh
		}
		t.write(keyOf(messageTable, message.ID), &message)
	}
	for _, notice := range recordsUnder[noticeRecord](t, t.index, noticeTable, noticesDue) {
		if notice.Due = t.rebase(notice.Due, setBack); t.ahead(notice.Due) {
			t.planNotice(&notice)
		}
		t.write(keyOf(noticeTable, notice.ID), &notice)
	}
}

package loops

import "time"

// UndoAge is how long a command can be undone.
const UndoAge = 24 * time.Hour

// undoStep is how things stood before an event. With no Item, the event made its item, if it has one.
type undoStep struct {
	Item     *Item      `json:"item,omitzero"`
	Next     occurrence `json:"next,omitzero"`
	Last     time.Time  `json:"last,omitzero"` // the occurrence's Last just after the event
	Removed  bool       `json:"removed,omitzero"`
	Moved    bool       `json:"moved,omitzero"`    // the event changed when it is due
	Answered bool       `json:"answered,omitzero"` // the event changed its open occurrence

	Preferences *preferences `json:"preferences,omitzero"`
	List        *listUndo    `json:"list,omitzero"`
}

// undo takes back the last command that changed something. Said again, it goes further back,
// but never past a command that it is too late to take back.
func (t *turn) undo(cmd Command) Result {
	result := Result{Outcome: NotFound}
	turn := cmd.continues
	for p := range t.index.descending(undoable) {
		event := t.pastEvent(p.id)
		if turn == 0 && t.Wall.Sub(event.At).Abs() <= UndoAge {
			turn = event.Turn
			result = Result{Outcome: TooLate, Events: []Event{t.told(event.Event)}}
		}
		switch {
		case event.Turn != turn:
			return result
		case t.isLoaded():
			t.work.Rest = &Command{Intent: Undo, continues: turn}
			result.Count++
		case t.reverse(event):
			result.Outcome, result.Events = Done, []Event{t.told(event.Event)}
			result.Count++
			result.Items = t.about(Done, entriesOf(t, []ID{event.Item})...).Items
			event.What, event.Undo = Undone, nil
			t.write(keyOf(historyTable, p.id), &event)
		}
	}
	return result
}

// reverse reports false where time has moved on so that there is nothing to go back to.
func (t *turn) reverse(event pastEvent) bool {
	step := *event.Undo
	live, exists := entryOf(t, event.Item)
	switch {
	case step.Preferences != nil:
		prefs := *step.Preferences
		prefs.rebase(t.moment, 0)
		t.write(prefsKey, &prefs)
		return true
	case step.List != nil:
		return t.reverseList(*step.List)
	case event.Item == "":
		return true
	case step.Item == nil:
		t.remove(event.Item)
		return exists
	case !exists && !step.Removed:
		return false
	}
	restored, possible := t.restored(step, live, exists)
	if possible {
		t.save(restored)
	}
	return possible
}

// restored is the old rule, with as much of the old occurrence as neither repeats nor revives one that is past.
func (t *turn) restored(step undoStep, live entry, exists bool) (entry, bool) {
	e := entry{*step.Item, step.Next}
	e.Due, e.Raised.Again = t.rebase(e.Due, 0), t.rebase(e.Raised.Again, 0)
	firedSince := exists && !live.Last.Equal(step.Last)
	if firedSince {
		e.Last = live.Last
	}
	pausedAgain := e.Paused || e.PausedUntil.After(t.Wall)
	if firedSince && !pausedAgain || exists && !firedSince && !step.Answered {
		e.Raised = live.Raised
		t.regrid(&e, live.Interval)
	} else {
		e.Raised = t.reopened(e.Item, e.Raised)
	}
	switch {
	case e.Schedule.Repeats():
		t.plan(&e)
	case exists && !step.Moved:
		e.Due = live.Due
	case t.passed(e.Due) && e.Kind == Loop:
		e.Due = deadline{}
	case t.passed(e.Due):
		return e, false
	case firedSince && e.Kind != Loop:
		e.Raised = raised{} // it is to come again
	}
	return e, !e.finished()
}

// reopened is an open occurrence as it would stand had it never been closed, but with nothing to catch up on.
func (t *turn) reopened(item Item, open raised) raised {
	open.Unspoken = 0
	switch {
	case open.Stage == ringing && t.ahead(open.Again):
		open.Stage, open.Again = prompting, t.in(0)
	case open.Stage == prompting && item.KeepsAsking() && t.passed(open.Again) && open.HeldBy == "":
		open.Again, open.OffGrid, open.Snoozed = t.nextOnGrid(open.Again.add(-open.OffGrid), item.Interval), 0, false
	}
	return open
}

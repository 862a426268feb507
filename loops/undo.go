package loops

import "time"

// UndoAge is how long a command can be undone.
const UndoAge = 24 * time.Hour

// undoStep is how things stood before an event. With no Item, the event made its item, if it has one.
type undoStep struct {
	Item     *Item      `json:"item,omitzero"`
	Next     occurrence `json:"next,omitzero"`
	Removed  bool       `json:"removed,omitzero"`
	Moved    bool       `json:"moved,omitzero"`    // the event changed when it is due
	Answered bool       `json:"answered,omitzero"` // the event changed its open occurrence

	Preferences *preferences `json:"preferences,omitzero"`
	List        *listUndo    `json:"list,omitzero"`
}

// undo takes back the last command that changed something. Said again, it goes further back.
func (t *turn) undo(cmd Command) Result {
	result := Result{Outcome: NotFound}
	turn, steps := cmd.continues, 0
	for p := range t.index.descending(undoable) {
		event := t.pastEvent(p.id)
		if turn == 0 && t.Wall.Sub(event.At) <= UndoAge {
			turn = event.Turn
			result = Result{Outcome: TooLate}
		}
		if event.Turn != turn {
			break
		}
		if steps++; steps > batch {
			t.work.Rest = &Command{Intent: Undo, continues: turn}
			result.Count++
			continue
		}
		result.Events = []Event{t.told(event.Event)}
		if t.reverse(event) {
			result.Outcome, event.What = Done, Undone
			result.Count++
			result.Items = t.about(Done, entriesOf(t, []ID{event.Item})...).Items
		}
		if list := event.Undo.List; list != nil {
			steps += len(list.Entries) + len(list.Added)
		}
		event.Undo = nil
		t.write(keyOf(historyTable, p.id), &event)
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
	old := step.Next
	old.Due, old.Raised.Again = t.rebase(old.Due, 0), t.rebase(old.Raised.Again, 0)
	e := entry{*step.Item, old}
	if exists {
		e.occurrence = live.occurrence
	}
	firedSince := e.Last.After(old.Last)
	switch {
	case e.Schedule.Repeats():
		t.plan(&e)
	case exists && !step.Moved && !firedSince:
	case t.passed(old.Due) && e.Kind != Loop && (step.Moved || !exists):
		return e, false
	case t.passed(old.Due) || firedSince && !step.Moved:
		e.Due = deadline{}
	default:
		e.Due, e.Last = old.Due, old.Last
		if e.Kind != Loop {
			e.Raised = old.Raised
		}
	}
	if !exists || step.Answered && !firedSince {
		e.Raised = t.reopened(e.Item, old.Raised)
	}
	return e, !e.finished()
}

// reopened is an open occurrence as it would stand had it never been closed, but with nothing to catch up on.
func (t *turn) reopened(item Item, open raised) raised {
	open.Unspoken, open.HeldBy = 0, ""
	switch {
	case open.Stage == ringing:
		open.Stage, open.Again = prompting, t.in(0)
	case open.Stage == prompting && item.KeepsAsking() && t.passed(open.Again):
		open.Again, open.OffGrid = t.nextOnGrid(open.Again.add(-open.OffGrid), item.Interval), 0
	}
	return open
}

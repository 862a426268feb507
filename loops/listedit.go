package loops

import (
	"encoding/json"
	"slices"
	"time"
)

// How is what became of one thing that a command named.
type How string

// What can become of it.
const (
	Added      How = "added"
	WasThere   How = "already there"
	AddedUp    How = "added up"
	Reopened   How = "reopened"
	Corrected  How = "corrected"
	Reduced    How = "reduced"
	Removed    How = "removed"
	TickedOff  How = "ticked off"
	WasMissing How = "not there"
)

// EntryChange is an entry as it now stands, and how it came to.
type EntryChange struct {
	ListEntry
	How How `json:"how"`
}

// ListResult is the part of a Result that is about lists.
type ListResult struct {
	List    List          `json:"list,omitzero"`
	Changes []EntryChange `json:"changes,omitzero"`
	Entries []ListEntry   `json:"entries,omitzero"` // the first few that are read out, or those to choose from
	Lists   []ListView    `json:"lists,omitzero"`
	Created bool          `json:"created,omitzero"`
	Voided  bool          `json:"voided,omitzero"` // a draft of the list is no longer valid
}

// listUndo is how a list stood before an edit.
type listUndo struct {
	ID      ID          `json:"id"`
	Before  *listRecord `json:"before,omitzero"` // nil if the edit made it
	Entries []ListEntry `json:"entries,omitzero"`
	Added   []ID        `json:"added,omitzero"`
}

// listEdit gathers a command's changes to one list, with the way back.
type listEdit struct {
	*turn
	list    listRecord
	undo    listUndo
	changes []EntryChange
	size    int // of what it has written and of the way back
}

func (t *turn) editList(list listRecord) *listEdit {
	edit := &listEdit{turn: t, list: list, undo: listUndo{ID: list.ID}}
	if before, existed := read[listRecord](t, keyOf(listTable, list.ID)); existed {
		edit.undo.Before = &before
	}
	return edit
}

// alike is the entries that name the same thing, those made earlier in this edit among them.
func (l *listEdit) alike(name string) []ListEntry {
	key := l.noun(name)
	found := slices.Collect(l.entriesUnder(l, l.list, thingTag(l.list.ID, key)))
	for _, id := range l.undo.Added {
		if e, _ := read[ListEntry](l, keyOf(entryTable, id)); l.noun(e.Name) == key {
			found = append(found, e)
		}
	}
	return found
}

// weigh is about what a record takes of a transaction.
func weigh(record any) int {
	body, _ := json.Marshal(record) // one that cannot be written fails in the store
	return changeBytes + len(body)
}

func (l *listEdit) isFull() bool { return l.size >= listBytes }

func (l *listEdit) tell(e ListEntry, how How) { l.changes = append(l.changes, EntryChange{e, how}) }

// set keeps an entry, and tells how it came to be so.
func (l *listEdit) set(e ListEntry, how How) {
	l.tell(e, how)
	if was, _ := read[ListEntry](l, keyOf(entryTable, e.ID)); was != e {
		l.replace(e.ID, &e)
	}
}

// replace is write with the way back.
func (l *listEdit) replace(id ID, after any) {
	key := keyOf(entryTable, id)
	switch before, existed := read[ListEntry](l, key); {
	case !existed:
		l.undo.Added = append(l.undo.Added, id)
	case l.record(key) == l.records[key]: // or an earlier change in this edit has kept it
		l.undo.Entries = append(l.undo.Entries, before)
		l.size += weigh(before)
	}
	l.size += weigh(after)
	l.write(key, after)
}

// close saves the edit. One that changed nothing leaves no history, and no draft void.
func (l *listEdit) close(cmd Command, what Happening) Result {
	result := Result{Outcome: Already, Count: len(l.changes), List: &ListResult{List: l.list.List, Changes: l.changes}}
	if stored, _ := read[listRecord](l, keyOf(listTable, l.list.ID)); l.list.ID != "" && (l.size > 0 || l.list != stored) {
		l.write(keyOf(listTable, l.list.ID), &l.list)
		l.note(Event{What: what, Intent: cmd.Intent, Item: l.list.ID, Text: l.list.Name}, &undoStep{List: &l.undo})
		result.Outcome, result.List.Created, result.List.Voided = Done, l.undo.Before == nil, l.voidDrafts(l.list.ID)
	} else if l.changes != nil && !slices.ContainsFunc(l.changes, func(c EntryChange) bool { return c.How != WasMissing }) {
		result.Outcome = NotFound
	}
	return result
}

// reverseList leaves alone what has happened to the list since without an edit: being sent, and being purged.
func (t *turn) reverseList(step listUndo) bool {
	key := keyOf(listTable, step.ID)
	switch list, exists := read[listRecord](t, key); {
	case step.Before == nil:
		t.write(key, nil)
	case !exists || step.Before.Cleared < list.Purged:
		return false
	default:
		list.Name, list.Cleared, list.Deleted = step.Before.Name, step.Before.Cleared, step.Before.Deleted
		list.Purge = min(list.Purge, list.Cleared)
		t.write(key, &list)
	}
	for _, id := range step.Added {
		t.write(keyOf(entryTable, id), nil)
	}
	for _, e := range step.Entries {
		t.write(keyOf(entryTable, e.ID), &e)
	}
	t.voidDrafts(step.ID)
	return true
}

// With more entries stored than this, those that a clear has hidden go at once.
const mostStored = 2 * MaxEntries

// purgeCleared deletes as many as fit of the entries that a clear has hidden for good.
func (t *turn) purgeCleared() {
	for _, id := range ids(t.index.ascending(listsToTidy), 1) {
		list, exists := read[listRecord](t, keyOf(listTable, id))
		if exists && (list.PurgeAfter.Before(t.Wall) || t.index.count(everyEntry) > mostStored) {
			t.purge(list)
		}
	}
}

func (t *turn) purge(list listRecord) {
	list.Purged = list.Purge
	t.write(keyOf(listTable, list.ID), &list)
	for p := range t.index.upTo(entriesTag(list.ID), list.Purge) {
		if t.isLoaded() {
			return
		}
		t.write(keyOf(entryTable, p.id), nil)
	}
	list.PurgeAfter = time.Time{}
	if list.Cleared > list.Purge {
		t.planPurge(&list)
	} else if list.Deleted {
		t.write(keyOf(listTable, list.ID), nil)
	}
}

// planPurge lets one that is planned stand, or a list that is cleared every day would never be purged.
func (t *turn) planPurge(list *listRecord) {
	if list.PurgeAfter.IsZero() {
		list.Purge, list.PurgeAfter = list.Cleared, t.Wall.Add(UndoAge).UTC()
	}
}

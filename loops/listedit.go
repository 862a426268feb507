package loops

import "slices"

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
	key := l.setup.Language.Noun(name)
	found := slices.Collect(l.entriesUnder(l, l.list, thingTag(l.list.ID, key)))
	for _, id := range l.undo.Added {
		if e, _ := read[ListEntry](l, keyOf(entryTable, id)); l.setup.Language.Noun(e.Name) == key {
			found = append(found, e)
		}
	}
	return found
}

// set keeps an entry, or with Removed deletes it.
func (l *listEdit) set(e ListEntry, how How) {
	key := keyOf(entryTable, e.ID)
	l.changes = append(l.changes, EntryChange{e, how})
	if how == WasThere || how == WasMissing {
		return
	}
	if _, touched := l.changed[key]; !touched {
		if before, existed := read[ListEntry](l, key); existed {
			l.undo.Entries = append(l.undo.Entries, before)
		} else {
			l.undo.Added = append(l.undo.Added, e.ID)
		}
	}
	if how == Removed {
		l.write(key, nil)
	} else {
		l.write(key, &e)
	}
}

// close saves the edit. One that changed nothing leaves no history, and no draft void.
func (l *listEdit) close(cmd Command, what Happening) Result {
	result := Result{Outcome: Done, Count: len(l.changes), List: &ListResult{List: l.list.List, Changes: l.changes}}
	if l.undo.Before != nil && *l.undo.Before == l.list && l.undo.Entries == nil && l.undo.Added == nil || l.list.ID == "" {
		result.Outcome = Already
		if !slices.ContainsFunc(l.changes, func(c EntryChange) bool { return c.How != WasMissing }) && l.changes != nil {
			result.Outcome = NotFound
		}
		return result
	}
	l.write(keyOf(listTable, l.list.ID), &l.list)
	l.note(Event{What: what, Intent: cmd.Intent, Item: l.list.ID, Text: l.list.Name}, &undoStep{List: &l.undo})
	result.List.Created, result.List.Voided = l.undo.Before == nil, l.voidDrafts(l.list.ID)
	return result
}

// inBatches keeps a batch of the command's entries, and leaves the others as the Work's Rest.
func (l *listEdit) inBatches(cmd Command) []Entry {
	if len(cmd.Entries) <= batch {
		return cmd.Entries
	}
	rest := cmd
	rest.Entries, rest.Target, rest.continues = cmd.Entries[batch:], Target{ID: l.list.ID}, l.id
	l.work.Rest = &rest
	return cmd.Entries[:batch]
}

func (t *turn) reverseList(step listUndo) bool {
	if _, exists := read[listRecord](t, keyOf(listTable, step.ID)); !exists {
		return false
	}
	for _, id := range step.Added {
		t.write(keyOf(entryTable, id), nil)
	}
	for _, e := range step.Entries {
		t.write(keyOf(entryTable, e.ID), &e)
	}
	if step.Before == nil {
		t.write(keyOf(listTable, step.ID), nil)
	} else {
		t.write(keyOf(listTable, step.ID), step.Before)
	}
	t.voidDrafts(step.ID)
	return true
}

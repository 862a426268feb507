package loops

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxQuantity keeps sums far from where they would stop being exact, or sayable.
const maxQuantity = 1e9

func (e Entry) isMalformed() bool {
	longest := max(utf8.RuneCountInString(e.Name), utf8.RuneCountInString(e.Said), utf8.RuneCountInString(e.Unit))
	inRange := e.Quantity >= 0 && e.Quantity <= maxQuantity
	return !inRange || longest > MaxText || strings.TrimSpace(e.Name) == ""
}

// plus is the entry with more of it, or less. It rounds, so that 0.1 and 0.2 make 0.3.
func (e Entry) plus(amount float64) Entry {
	const parts = 1e9
	return Entry{Name: e.Name, Quantity: min(math.Round((e.Quantity+amount)*parts)/parts, maxQuantity), Unit: e.Unit}
}

// measureAlike reports whether two amounts can stand as one: "two cases" and "a pound" cannot.
func (s *State) measureAlike(a, b Entry) bool {
	return a.Quantity == 0 || b.Quantity == 0 || s.noun(a.Unit) == s.noun(b.Unit)
}

func (t *turn) addEntries(cmd Command) Result {
	if len(cmd.Entries) == 0 {
		return t.ask(cmd, NeedEntries)
	}
	list, result := t.chooseList(cmd, true)
	if list == nil {
		return result
	}
	return t.editList(*list).addAll(cmd, Changed)
}

// addAll adds as many of the command's entries as fit, and leaves the others as the Work's Rest.
func (l *listEdit) addAll(cmd Command, what Happening) Result {
	count := len(cmd.Entries)
	for _, list := range l.allLists() {
		count += l.countUnder(list, entriesTag(list.ID))
	}
	switch {
	case count > MaxEntries:
		return Result{Outcome: TooMany}
	case slices.ContainsFunc(cmd.Entries, Entry.isMalformed):
		return Result{Outcome: NotUnderstood}
	}
	for i, entry := range cmd.Entries {
		if l.isFull() {
			rest := cmd
			rest.Entries, rest.Target, rest.continues = cmd.Entries[i:], Target{ID: l.list.ID}, l.id
			l.work.Rest = &rest
			break
		}
		l.add(entry, cmd.Intent != ListAgain)
	}
	result := l.close(cmd, what)
	result.Count = len(cmd.Entries)
	return result
}

// add merges an entry with one that is still to get or, failing that, with one that is ticked off.
func (l *listEdit) add(entry Entry, sum bool) {
	e := ListEntry{Entry: entry, List: l.list.ID}
	if twin, found := l.twinOf(e); found {
		l.merge(twin, entry, sum)
		return
	}
	for _, old := range l.alike(entry.Name) {
		if old.Ticked {
			e.ID, e.Serial = old.ID, old.Serial
			l.set(e, Reopened)
			return
		}
	}
	e.ID, e.Serial = l.newID()
	l.set(e, Added)
}

// twinOf is another entry that is still to get, and that can stand as one with e.
func (l *listEdit) twinOf(e ListEntry) (ListEntry, bool) {
	for _, other := range l.alike(e.Name) {
		if other.ID != e.ID && !other.Ticked && l.measureAlike(other.Entry, e.Entry) {
			return other, true
		}
	}
	return ListEntry{}, false
}

// merge joins an entry to its twin. With sum their amounts add up; without, the new amount stands.
func (l *listEdit) merge(twin ListEntry, entry Entry, sum bool) {
	switch {
	case entry.Quantity == 0 || !sum && entry.Quantity == twin.Quantity:
		l.tell(twin, WasThere)
		return
	case sum && twin.Quantity != 0:
		if len(entry.Name) > len(twin.Name) { // of "one lemon" and "two lemons", the plural
			twin.Name = entry.Name
		}
		twin.Entry = twin.plus(entry.Quantity)
	default:
		twin.Entry = entry
	}
	l.set(twin, AddedUp)
}

// revise keeps a changed entry, or merges it if it has come to have a twin.
func (l *listEdit) revise(e ListEntry, how How) {
	if twin, found := l.twinOf(e); found && !e.Ticked {
		l.replace(e.ID, nil)
		l.merge(twin, e.Entry, true)
	} else {
		l.set(e, how)
	}
}

func (t *turn) removeEntries(cmd Command) Result {
	if cmd.continues == 0 && slices.ContainsFunc(cmd.Entries, Entry.isMalformed) {
		return Result{Outcome: NotUnderstood}
	}
	list, result := t.chooseList(t.holderOf(cmd, cmd.Entries...), false)
	if list == nil {
		return result
	}
	edit, removal := t.editList(*list), Command{Intent: cmd.Intent, Tick: cmd.Tick}
	switch _, pointed := read[ListEntry](t, keyOf(entryTable, cmd.Target.ID)); {
	case cmd.continues != 0:
		return edit.removeAll(cmd)
	case pointed:
		removal.Among, removal.Entries = []ID{cmd.Target.ID}, []Entry{{}}
		return edit.removeAll(removal)
	case len(cmd.Entries) == 0:
		return t.ask(cmd, NeedEntries)
	}
	named := t.narrowed(cmd)
	for i, entry := range named {
		found := edit.meant(entry, false)
		if t.areDifferentThings(found) {
			cmd.Entries = slices.Concat(named[:i], named[i+1:])
			return edit.askWhichEntry(cmd, entry, found)
		}
		if found == nil {
			found = []ListEntry{{}}
		}
		for _, e := range found {
			removal.Among, removal.Entries = append(removal.Among, e.ID), append(removal.Entries, entry)
		}
	}
	return edit.removeAll(removal)
}

// removeAll takes off the entries in Among, each as it is named in Entries. What does not fit is the Work's Rest.
func (l *listEdit) removeAll(cmd Command) Result {
	for i, id := range cmd.Among {
		if l.isFull() {
			l.work.Rest = &Command{
				Intent: ListRemove, Tick: cmd.Tick, Target: Target{ID: l.list.ID},
				Among: cmd.Among[i:], Entries: cmd.Entries[i:], continues: l.id,
			}
			break
		}
		l.remove(id, cmd.Entries[i], cmd.Tick)
	}
	result := l.close(cmd, Changed)
	result.Count = len(cmd.Among)
	return result
}

// remove takes an entry off, or only the amount that was named if there is more.
func (l *listEdit) remove(id ID, named Entry, tick bool) {
	e, exists := read[ListEntry](l, keyOf(entryTable, id))
	switch left := e.plus(-named.Quantity); {
	case !exists:
		l.tell(ListEntry{Entry: named}, WasMissing)
	case tick && e.Ticked:
		l.tell(e, WasThere)
	case named.Quantity != 0 && left.Quantity > 0 && l.measureAlike(e.Entry, named):
		e.Entry = left
		l.set(e, Reduced)
	case tick:
		e.Ticked = true
		l.set(e, TickedOff)
	default:
		l.tell(e, Removed)
		l.replace(id, nil)
	}
}

func (t *turn) reopenEntry(cmd Command) Result {
	return t.changeEntry(cmd, nil, func(edit *listEdit, e ListEntry) {
		if !e.Ticked {
			edit.tell(e, WasThere)
			return
		}
		e.Ticked = false
		edit.revise(e, Reopened)
	})
}

// correctEntry is "make that five": what the correction leaves out stays as it was.
func (t *turn) correctEntry(cmd Command) Result {
	if len(cmd.Entries) == 0 {
		return Result{Outcome: NotUnderstood}
	}
	corrected := func(old Entry) Entry {
		to := cmd.Entries[0]
		if cmd.Restart {
			return to
		}
		return Entry{Name: cmp.Or(to.Name, old.Name), Quantity: cmp.Or(to.Quantity, old.Quantity), Unit: cmp.Or(to.Unit, old.Unit)}
	}
	if corrected(Entry{Name: "anything"}).isMalformed() {
		return Result{Outcome: NotUnderstood}
	}
	return t.changeEntry(cmd, cmd.Entries[:1], func(edit *listEdit, e ListEntry) {
		e.Entry = corrected(e.Entry)
		edit.revise(e, Corrected)
	})
}

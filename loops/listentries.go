package loops

import (
	"cmp"
	"slices"
	"strings"
)

// maxQuantity keeps sums far from where they would stop being exact, or sayable.
const maxQuantity = 1e9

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

func (l *listEdit) addAll(cmd Command, what Happening) Result {
	if l.index.count(everyEntry)+len(cmd.Entries) > MaxEntries {
		return Result{Outcome: TooMany}
	}
	if slices.ContainsFunc(cmd.Entries, func(e Entry) bool { return !e.isValid() }) {
		return Result{Outcome: NotUnderstood}
	}
	for _, entry := range l.inBatches(cmd) {
		l.add(entry, cmd.Intent != ListAgain)
	}
	result := l.close(cmd, what)
	result.Count = len(cmd.Entries)
	return result
}

func (e Entry) isValid() bool {
	return strings.TrimSpace(e.Name) != "" && e.Quantity >= 0 && e.Quantity <= maxQuantity
}

// add merges an entry with what is there. With sum, like units add up; without, the new amount stands.
func (l *listEdit) add(entry Entry, sum bool) {
	alike := l.alike(entry.Name)
	// One that is still to get comes before one that is ticked off.
	at := slices.IndexFunc(alike, func(e ListEntry) bool { return !e.Ticked && e.measuresLike(entry) })
	if at < 0 {
		at = slices.IndexFunc(alike, func(e ListEntry) bool { return e.Ticked })
	}
	if at < 0 {
		id, serial := l.newID()
		l.set(ListEntry{Entry: entry, ID: id, List: l.list.ID, Serial: serial}, Added)
		return
	}
	switch e := alike[at]; {
	case e.Ticked:
		e.Entry, e.Ticked = entry, false
		l.set(e, Reopened)
	case entry.Quantity == 0 || !sum && entry.Quantity == e.Quantity:
		l.set(e, WasThere)
	case sum && e.Quantity != 0:
		// Of "one lemon" and "two lemons" the plural is the longer.
		name := slices.MaxFunc([]string{e.Name, entry.Name}, func(a, b string) int { return len(a) - len(b) })
		e.Entry = Entry{Name: name, Quantity: min(e.Quantity+entry.Quantity, maxQuantity), Unit: e.Unit}
		l.set(e, AddedUp)
	default:
		e.Entry = entry
		l.set(e, AddedUp)
	}
}

// measuresLike reports whether two amounts can stand as one: "two cases" and "a pound" cannot.
func (e Entry) measuresLike(other Entry) bool {
	return e.Quantity == 0 || other.Quantity == 0 || strings.EqualFold(e.Unit, other.Unit)
}

// meant is the entries that a name may mean: those of just that name or, with none, those that have its words.
func (l *listEdit) meant(entry Entry) []ListEntry {
	found := l.alike(entry.Name)
	if words := l.setup.Language.Terms(entry.Name); found == nil && len(words) > 0 {
		for e := range l.entriesUnder(l, l.list, entriesTag(l.list.ID)) {
			if shared(words, l.setup.Language.Terms(e.Name)) == len(words) {
				found = append(found, e)
			}
		}
	}
	for _, unlikely := range []func(ListEntry) bool{
		func(e ListEntry) bool { return e.Ticked },
		func(e ListEntry) bool { return !e.measuresLike(entry) },
	} {
		if likely := slices.DeleteFunc(slices.Clone(found), unlikely); len(likely) > 0 {
			found = likely
		}
	}
	return found
}

// pointedAt is the entry that a command gives the id of.
func (l *listEdit) pointedAt(id ID) (ListEntry, bool) {
	e, found := read[ListEntry](l, keyOf(entryTable, id))
	return e, found && e.List == l.list.ID && e.Serial > l.list.Cleared
}

// holderOf points a command that names no list at the one list that has its entry, unless the conversation's has.
func (t *turn) holderOf(cmd Command, entry Entry) Command {
	if cmd.List != "" || cmd.Target.ID != "" {
		return cmd
	}
	holders := slices.DeleteFunc(t.allLists(), func(list listRecord) bool { return t.editList(list).alike(entry.Name) == nil })
	if len(holders) == 1 {
		cmd.CurrentList = holders[0].ID
	}
	return cmd
}

func (t *turn) removeEntries(cmd Command) Result {
	if len(cmd.Entries) > 0 {
		cmd = t.holderOf(cmd, cmd.Entries[0])
	}
	list, result := t.chooseList(cmd, false)
	if list == nil {
		return result
	}
	edit := t.editList(*list)
	if e, found := edit.pointedAt(cmd.Target.ID); found {
		edit.remove(e, Entry{}, cmd.Tick)
		return edit.close(cmd, Changed)
	}
	if len(cmd.Entries) == 0 {
		return t.ask(cmd, NeedEntries)
	}
	for at, entry := range cmd.Entries {
		if choices := edit.meant(entry); edit.areDifferentThings(choices) {
			cmd.Entries = slices.Delete(slices.Clone(cmd.Entries), at, at+1)
			return edit.askWhichEntry(cmd, choices)
		}
	}
	for _, entry := range edit.inBatches(cmd) {
		found := edit.meant(entry)
		for _, e := range found {
			edit.remove(e, entry, cmd.Tick)
		}
		if found == nil {
			edit.set(ListEntry{Entry: entry}, WasMissing)
		}
	}
	return edit.close(cmd, Changed)
}

func (l *listEdit) areDifferentThings(entries []ListEntry) bool {
	return slices.ContainsFunc(entries, func(e ListEntry) bool {
		return l.setup.Language.Noun(e.Name) != l.setup.Language.Noun(entries[0].Name)
	})
}

func (l *listEdit) askWhichEntry(cmd Command, choices []ListEntry) Result {
	cmd.Target = Target{ID: l.list.ID}
	result := l.askAgain(cmd, NeedEntries, NearMatch)
	result.Count, result.List = len(choices), &ListResult{List: l.list.List, Entries: choices[:min(len(choices), spokenItems)]}
	return result
}

// remove takes an entry off, or only the amount that was named if there is more.
func (l *listEdit) remove(e ListEntry, named Entry, tick bool) {
	switch {
	case named.Quantity != 0 && named.Quantity < e.Quantity && e.measuresLike(named):
		e.Entry = Entry{Name: e.Name, Quantity: e.Quantity - named.Quantity, Unit: e.Unit}
		l.set(e, Reduced)
	case tick && e.Ticked:
		l.set(e, WasThere)
	case tick:
		e.Ticked = true
		l.set(e, TickedOff)
	default:
		l.set(e, Removed)
	}
}

func (t *turn) reopenEntry(cmd Command) Result {
	return t.changeEntry(cmd, func(edit *listEdit, e ListEntry) {
		if !e.Ticked {
			edit.set(e, WasThere)
			return
		}
		e.Ticked = false
		edit.set(e, Reopened)
	})
}

// correctEntry is "make that five": what the correction leaves out stays as it was.
func (t *turn) correctEntry(cmd Command) Result {
	if len(cmd.Entries) != 1 {
		return Result{Outcome: NotUnderstood}
	}
	to := cmd.Entries[0]
	if checked := (Entry{Name: cmp.Or(to.Name, "-"), Quantity: to.Quantity}); !checked.isValid() {
		return Result{Outcome: NotUnderstood}
	}
	return t.changeEntry(cmd, func(edit *listEdit, e ListEntry) {
		if !cmd.Restart {
			to = Entry{Name: cmp.Or(to.Name, e.Name), Quantity: cmp.Or(to.Quantity, e.Quantity), Unit: cmp.Or(to.Unit, e.Unit)}
		}
		e.Entry = to
		edit.set(e, Corrected)
	})
}

// changeEntry acts on the one entry that the command points at or names.
func (t *turn) changeEntry(cmd Command, change func(*listEdit, ListEntry)) Result {
	if cmd.Target.ID == "" && cmd.Target.Name == "" {
		return Result{Outcome: NotFound}
	}
	named := Entry{Name: cmd.Target.Name}
	list, result := t.chooseList(t.holderOf(cmd, named), false)
	if list == nil {
		return result
	}
	edit := t.editList(*list)
	e, found := edit.pointedAt(cmd.Target.ID)
	if choices := edit.meant(named); !found && len(choices) == 1 {
		e, found = choices[0], true
	}
	if !found {
		edit.set(ListEntry{Entry: named}, WasMissing)
	} else {
		change(edit, e)
	}
	return edit.close(cmd, Changed)
}

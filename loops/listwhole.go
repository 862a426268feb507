package loops

import (
	"cmp"
	"slices"
	"strings"
)

// spokenEntries is the most entries that are read out at once.
const spokenEntries = 25

func (t *turn) createList(cmd Command) Result {
	name := cmp.Or(strings.TrimSpace(cmd.Text), cmd.List)
	if t.listKey(name) == "" {
		return t.ask(cmd, NeedList)
	}
	for _, id := range ids(t.index.ascending(listNameTag(t.listKey(name))), 1) {
		list, _ := listOf(t, id)
		if len(cmd.Entries) > 0 {
			return t.editList(list).addAll(cmd, Changed)
		}
		return t.aboutList(Already, list)
	}
	list, result := t.newList(name)
	if list == nil {
		return result
	}
	edit := t.editList(*list)
	result = edit.addAll(cmd, Created)
	if t.work.Rest != nil {
		t.work.Rest.Intent = ListAdd
	}
	return result
}

func (t *turn) renameList(cmd Command) Result {
	list, result := t.chooseList(cmd, false)
	name := strings.TrimSpace(cmd.Text)
	switch {
	case list == nil:
		return result
	case t.listKey(name) == "":
		return Result{Outcome: NotUnderstood}
	}
	for _, id := range ids(t.index.ascending(listNameTag(t.listKey(name))), 1) {
		if other, _ := listOf(t, id); id != list.ID {
			return t.aboutList(NotPossible, other)
		}
	}
	edit := t.editList(*list)
	edit.list.Name = name
	return edit.close(cmd, Changed)
}

func (t *turn) aboutList(outcome Outcome, list listRecord) Result {
	return Result{Outcome: outcome, Count: t.listView(list).Open, List: &ListResult{List: list.List}}
}

// openList begins an order, which adds whatever is said to one list.
func (t *turn) openList(cmd Command) Result {
	list, result := t.chooseList(cmd, true)
	if list == nil {
		return result
	}
	result = t.editList(*list).close(cmd, Created)
	result.Outcome = Done
	return result
}

func (t *turn) readList(cmd Command) Result {
	if cmd.Target.All && cmd.List == "" {
		lists := t.Lists()
		return Result{Outcome: Done, Count: len(lists), List: &ListResult{Lists: lists}}
	}
	if len(cmd.Entries) > 0 {
		cmd = t.holderOf(cmd, cmd.Entries[0])
	}
	list, result := t.chooseList(cmd, false)
	if list == nil {
		return result
	}
	result = t.aboutList(Done, *list)
	look := t.editList(*list)
	for _, entry := range cmd.Entries[:min(len(cmd.Entries), batch)] {
		change := EntryChange{ListEntry{Entry: entry}, WasMissing}
		if found := look.meant(entry); found != nil {
			change = EntryChange{found[0], WasThere}
		}
		result.List.Changes = append(result.List.Changes, change)
	}
	for e := range t.entriesUnder(t, *list, openTag(list.ID)) {
		if len(cmd.Entries) > 0 || len(result.List.Entries) == spokenEntries {
			break
		}
		result.List.Entries = append(result.List.Entries, e)
	}
	return result
}

// emptyLists clears or deletes a list, or all of them. It asks first if more than one thing would go.
func (t *turn) emptyLists(cmd Command) Result {
	lists := t.allLists()
	if !cmd.Target.All || cmd.List != "" {
		list, result := t.chooseList(cmd, false)
		if list == nil {
			return result
		}
		if cmd.Tick {
			return t.clearTicked(cmd, *list)
		}
		lists, cmd.Target = []listRecord{*list}, Target{ID: list.ID}
	}
	if len(lists) == 0 {
		return Result{Outcome: NotFound}
	}
	result := t.aboutList(Done, lists[0])
	if len(lists) > 1 {
		result.Count, result.List = len(lists), &ListResult{Lists: t.Lists()}
	}
	if result.Count > 1 && !cmd.Confirmed {
		asked := t.ask(cmd, NeedYes)
		asked.Count, asked.List = result.Count, result.List
		return asked
	}
	for _, list := range lists {
		emptied := t.editList(list).empty(cmd)
		result.List.Voided = result.List.Voided || emptied.List.Voided
		if len(lists) == 1 {
			result.Outcome = emptied.Outcome
		}
	}
	return result
}

func (l *listEdit) empty(cmd Command) Result {
	what := Changed
	if l.list.Deleted = cmd.Intent == ListDelete; l.list.Deleted {
		what = Deleted
	}
	if l.list.Deleted || ids(l.index.from(entriesTag(l.list.ID), l.list.Cleared+1), 1) != nil {
		l.list.Cleared = l.ledger.Serial
		if l.list.PurgeAfter.IsZero() {
			l.list.Purge, l.list.PurgeAfter = l.list.Cleared, l.Wall.Add(UndoAge).UTC()
		}
	}
	return l.close(cmd, what)
}

// clearTicked removes what is ticked off and leaves the rest.
func (t *turn) clearTicked(cmd Command, list listRecord) Result {
	edit := t.editList(list)
	ticked := slices.DeleteFunc(slices.Collect(t.entriesUnder(t, list, entriesTag(list.ID))), func(e ListEntry) bool { return !e.Ticked })
	for _, e := range ticked[:min(len(ticked), batch)] {
		edit.set(e, Removed)
	}
	if len(ticked) > batch {
		t.work.Rest = &Command{Intent: ListClear, Tick: true, Target: Target{ID: list.ID}, continues: t.id}
	}
	result := edit.close(cmd, Changed)
	result.Count = len(ticked)
	return result
}

// repeatOrder puts on a list what was sent on the day in When.Day, or as near to it as any; with no day, last time.
func (t *turn) repeatOrder(cmd Command) Result {
	var order *Message
	if cmd.continues == 0 {
		if order = t.pastOrder(cmd); order == nil {
			return Result{Outcome: NotFound}
		}
		cmd.Entries = order.Entries
		if _, open := listOf(t, cmd.CurrentList); cmd.List == "" && cmd.Target.ID == "" && !open {
			cmd.List, cmd.Confirmed = order.List.Name, true
		}
	}
	result := t.addEntries(cmd)
	result.Message = order
	return result
}

// pastOrder prefers those of the list that is named or being spoken of.
func (t *turn) pastOrder(cmd Command) *Message {
	orders := slices.DeleteFunc(t.Messages(), func(m Message) bool { return m.Kind != ListMessage })
	list, found := t.listNamed(cmd.List)
	if !found {
		list, _ = listOf(t, cmp.Or(cmd.Target.ID, cmd.CurrentList))
	}
	if own := slices.DeleteFunc(slices.Clone(orders), func(m Message) bool { return m.List.ID != list.ID }); len(own) > 0 {
		orders = own
	}
	if len(orders) == 0 {
		return nil
	}
	day := cmp.Or(cmd.When.Day, DateOf(t.Wall))
	distance := func(m Message) int {
		days := DateOf(m.At.In(t.Wall.Location())).DaysSince(day)
		return max(days, -days)
	}
	order := slices.MinFunc(orders, func(a, b Message) int { return cmp.Compare(distance(a), distance(b)) })
	return &order
}

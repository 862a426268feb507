package loops

import (
	"iter"
	"math"
	"slices"
	"strings"
	"time"
)

// Limits of lists.
const (
	MaxLists   = 100
	MaxEntries = 20_000 // on all lists together
)

const (
	listTable  = "list"
	entryTable = "entry"
)

// standingLists come into being when first named, by any of their names.
var standingLists = map[string][]string{"shopping": {"shopping", "grocery"}, "to do": {"to do", "todo"}}

// List is a named list. Its entries are records of their own, so that two hands can add to it at once.
type List struct {
	ID      ID     `json:"id"`
	Serial  int64  `json:"serial"`
	Name    string `json:"name"`
	Contact string `json:"contact,omitzero"` // whom it was last sent to
}

// listRecord empties a list of any length with one stamp. The hidden entries are deleted later, a few at a
// time, once an undo can no longer want them.
type listRecord struct {
	List
	Cleared    int64     `json:"cleared,omitzero"` // entries up to this serial are gone
	Deleted    bool      `json:"deleted,omitzero"`
	Purge      int64     `json:"purge,omitzero"` // those up to this one can be deleted
	PurgeAfter time.Time `json:"purgeAfter,omitzero"`
}

// ListEntry is one line of a list.
type ListEntry struct {
	Entry
	ID     ID    `json:"id"`
	List   ID    `json:"list"`
	Serial int64 `json:"serial"`
	Ticked bool  `json:"ticked,omitzero"`
}

// ListView is a list with the number of its entries that are not ticked off.
type ListView struct {
	List
	Open int `json:"open"`
}

var (
	everyList   = tag{name: "list"}
	everyEntry  = tag{name: "entry"}
	listsToTidy = tag{name: "purge"} // in order of PurgeAfter
)

func listNameTag(key string) tag { return tag{name: "list name", value: key} }
func entriesTag(list ID) tag     { return tag{name: "entries", value: string(list)} }
func openTag(list ID) tag        { return tag{name: "open entries", value: string(list)} }
func thingTag(list ID, key string) tag {
	return tag{name: "thing", value: string(list) + " " + key}
}

func (l *listRecord) postings(s *State) []posting {
	var postings []posting
	if !l.Deleted {
		postings = append(postings, posting{everyList, l.Serial, l.ID}, posting{listNameTag(s.listKey(l.Name)), l.Serial, l.ID})
	}
	if !l.PurgeAfter.IsZero() {
		postings = append(postings, posting{listsToTidy, wallRank(l.PurgeAfter), l.ID})
	}
	return postings
}

func (e *ListEntry) postings(s *State) []posting {
	postings := []posting{
		{everyEntry, e.Serial, e.ID}, {entriesTag(e.List), e.Serial, e.ID},
		{thingTag(e.List, s.setup.Language.Noun(e.Name)), e.Serial, e.ID},
	}
	if !e.Ticked {
		postings = append(postings, posting{openTag(e.List), e.Serial, e.ID})
	}
	return postings
}

func (s *State) listKey(name string) string {
	key := s.setup.Language.Noun(name)
	for standing, names := range standingLists {
		if slices.ContainsFunc(names, func(other string) bool { return s.setup.Language.Noun(other) == key }) {
			return standing
		}
	}
	return key
}

func (s *State) isStanding(name string) bool { return standingLists[s.listKey(name)] != nil }

func listOf(r reader, id ID) (listRecord, bool) {
	list, found := read[listRecord](r, keyOf(listTable, id))
	return list, found && !list.Deleted
}

// entriesUnder walks a list's entries that are filed under a tag, oldest first, less those that were cleared.
func (s *State) entriesUnder(r reader, list listRecord, under tag) iter.Seq[ListEntry] {
	return func(yield func(ListEntry) bool) {
		for p := range s.index.from(under, list.Cleared+1) {
			if e, found := read[ListEntry](r, keyOf(entryTable, p.id)); found && !yield(e) {
				return
			}
		}
	}
}

func (s *State) listView(list listRecord) ListView {
	view := ListView{List: list.List, Open: s.index.count(openTag(list.ID))}
	for p := range s.index.ascending(openTag(list.ID)) {
		if p.rank > list.Cleared {
			break
		}
		view.Open--
	}
	return view
}

func (s *State) allLists() []listRecord {
	var lists []listRecord
	for _, id := range ids(s.index.ascending(everyList), math.MaxInt) {
		list, _ := listOf(s, id)
		lists = append(lists, list)
	}
	return lists
}

// Lists is all lists, oldest first.
func (s *State) Lists() []ListView {
	var views []ListView
	for _, list := range s.allLists() {
		views = append(views, s.listView(list))
	}
	return views
}

// Entries walks a list's entries, ticked off or not, oldest first.
func (s *State) Entries(list ID) iter.Seq[ListEntry] {
	record, found := listOf(s, list)
	if !found {
		return slices.Values([]ListEntry(nil))
	}
	return s.entriesUnder(s, record, entriesTag(list))
}

// listNamed finds a list by its name or, failing that, the only one whose name has those words.
func (s *State) listNamed(name string) (listRecord, bool) {
	for _, id := range ids(s.index.ascending(listNameTag(s.listKey(name))), 1) {
		return listOf(s, id)
	}
	words := s.setup.Language.Terms(name)
	fitting := slices.DeleteFunc(s.allLists(), func(list listRecord) bool {
		return len(words) == 0 || shared(words, s.setup.Language.Terms(list.Name)) < len(words)
	})
	if len(fitting) != 1 || s.isStanding(name) {
		return listRecord{}, false
	}
	return fitting[0], true
}

// HasList reports whether a name is that of a list, or of one that comes into being when it is named.
func (s *State) HasList(name string) bool {
	_, found := s.listNamed(name)
	return found || s.isStanding(name)
}

// chooseList finds the list that a command is about: the one that it points at or names, the conversation's,
// or the only one. If there is none it returns nil and the Result to end with. With adding, it may make the list.
func (t *turn) chooseList(cmd Command, adding bool) (*listRecord, Result) {
	if cmd.Target.ID != "" {
		id := cmd.Target.ID
		if e, found := read[ListEntry](t, keyOf(entryTable, id)); found {
			id = e.List
		}
		if list, found := listOf(t, id); found {
			return &list, Result{}
		}
		return nil, Result{Outcome: NotFound}
	}
	if cmd.List != "" {
		return t.namedList(cmd, adding)
	}
	if list, found := listOf(t, cmd.CurrentList); found {
		return &list, Result{}
	}
	switch lists := t.allLists(); {
	case len(lists) == 1:
		return &lists[0], Result{}
	case len(lists) > 1:
		return nil, t.ask(cmd, NeedList)
	case adding:
		return t.newList("shopping")
	}
	return nil, Result{Outcome: NotFound}
}

func (t *turn) namedList(cmd Command, adding bool) (*listRecord, Result) {
	if list, found := t.listNamed(cmd.List); found {
		return &list, Result{}
	}
	standing := t.isStanding(cmd.List)
	switch {
	case adding && (standing || cmd.Confirmed):
		return t.newList(cmd.List)
	case adding:
		return nil, t.askAgain(cmd, NeedYes, NoSuchList)
	case standing:
		return &listRecord{List: List{Name: cmd.List}}, Result{} // as good as empty
	}
	return nil, Result{Outcome: NotFound}
}

// newList is not saved yet.
func (t *turn) newList(name string) (*listRecord, Result) {
	if t.index.count(everyList) >= MaxLists {
		return nil, Result{Outcome: TooMany}
	}
	id, serial := t.newID()
	return &listRecord{List: List{ID: id, Serial: serial, Name: strings.TrimSpace(name)}}, Result{}
}

// purgeLists deletes some of the entries that a clear has hidden for good.
func (t *turn) purgeLists() {
	for p := range t.index.ascending(listsToTidy) {
		if list, _ := read[listRecord](t, keyOf(listTable, p.id)); !list.PurgeAfter.IsZero() && list.PurgeAfter.Before(t.Wall) {
			t.purge(list)
		}
		return
	}
}

func (t *turn) purge(list listRecord) {
	deleted := 0
	for p := range t.index.ascending(entriesTag(list.ID)) {
		if p.rank > min(list.Purge, list.Cleared) {
			break
		}
		if deleted++; deleted > 2*batch {
			return
		}
		t.write(keyOf(entryTable, p.id), nil)
	}
	switch {
	case list.Cleared > list.Purge:
		list.Purge, list.PurgeAfter = list.Cleared, t.Wall.Add(UndoAge).UTC()
	case list.Deleted:
		t.write(keyOf(listTable, list.ID), nil)
		return
	default:
		list.Purge, list.PurgeAfter = 0, time.Time{}
	}
	t.write(keyOf(listTable, list.ID), &list)
}

package web

import (
	"fmt"
	"reflect"
	"time"

	"github.com/go-json-experiment/json"

	"mynah/loops"
)

// shownMessages is how many of the latest messages a page is sent.
const shownMessages = 30

// picture is all that a page shows, as records in tables. Entries can be thousands, so they are kept unboxed.
type picture struct {
	now     time.Time
	tables  tables
	entries []loops.ListEntry
}

// tables are records by their table and id. In a patch, nil is one that has gone.
type tables map[string]map[string]any

func (t tables) put(table, id string, record any) {
	if t[table] == nil {
		t[table] = map[string]any{}
	}
	t[table][id] = record
}

// take runs on the goroutine that owns the state, so it only copies.
func (p *picture) take(s Scene) {
	p.now, _ = s.State.Time(s.Now)
	p.tables.put("speaker", "here", speakerOf(s))
	for item := range s.State.Items(s.Now) {
		if !item.Next.IsZero() { // pages count down by themselves
			item.Left, item.Next = 0, item.Next.Round(100*time.Millisecond)
		}
		p.tables.put("items", string(item.ID), item)
	}
	for _, list := range s.State.Lists() {
		p.tables.put("lists", string(list.ID), list)
		for entry := range s.State.Entries(list.ID) {
			p.entries = append(p.entries, entry)
		}
	}
	for _, draft := range draftsOf(s) {
		p.tables.put("drafts", string(draft.ID), draft)
	}
	messages := s.State.Messages()
	for _, message := range messages[:min(len(messages), shownMessages)] {
		p.tables.put("messages", string(message.ID), message)
	}
	for _, notice := range noticesOf(s) {
		p.tables.put("notices", string(notice.ID), notice)
	}
	for _, contact := range s.Contacts {
		p.tables.put("contacts", contact.Name, contact)
	}
	for _, event := range first(s.State.History(s.Now), usualEvents) {
		p.tables.put("history", fmt.Sprint(event.At.UnixNano(), " ", event.What, " ", event.Item), event)
	}
}

// since is what has changed from an earlier picture.
func (p *picture) since(old *picture) tables {
	patch := tables{}
	for table, records := range p.tables {
		for id, record := range records {
			if !reflect.DeepEqual(record, old.tables[table][id]) {
				patch.put(table, id, record)
			}
		}
	}
	for table, records := range old.tables {
		for id := range records {
			if p.tables[table][id] == nil {
				patch.put(table, id, nil)
			}
		}
	}
	// Entries keep their order, so what is the same at both ends needs no looking up.
	before, after := old.entries, p.entries
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	gone := make(map[loops.ID]*loops.ListEntry, len(before))
	for i := range before {
		gone[before[i].ID] = &before[i]
	}
	for _, entry := range after {
		if was := gone[entry.ID]; was == nil || *was != entry {
			patch.put("entries", string(entry.ID), entry)
		}
		delete(gone, entry.ID)
	}
	for id := range gone {
		patch.put("entries", string(id), nil)
	}
	return patch
}

// event is a server-sent event with the speaker's time and those records.
func (p *picture) event(name string, records tables) ([]byte, error) {
	data, err := json.Marshal(map[string]any{"now": p.now, "tables": records}, wire)
	return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", name, data), err
}

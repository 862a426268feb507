package loops

import (
	"cmp"
	"slices"
	"time"
)

const (
	noticeTable = "notice"

	// MaxNotices is the most standing notices.
	MaxNotices = 20
	// How long a reminder may go unanswered before its contact is told, unless the notice says.
	defaultPatience = 30 * time.Minute
)

var defaultDailyNotice = TimeOfDay{Hour: 18}

// Notice is a standing permission to tell a contact something: that an item went unanswered or,
// with no Item, once a day how things are.
type Notice struct {
	ID      ID     `json:"id,omitzero"`
	Serial  int64  `json:"serial,omitzero"`
	Contact string `json:"contact"`

	Item  Event         `json:"item,omitzero"` // names the item that is watched
	After time.Duration `json:"after,omitzero"`
	Daily *TimeOfDay    `json:"daily,omitzero"`
}

type noticeRecord struct {
	Notice
	Due      deadline  `json:"due,omitzero"`
	Since    time.Time `json:"since,omitzero"`    // when the watched item first spoke unanswered; or the last daily notice
	Reported bool      `json:"reported,omitzero"` // the contact was told that it is unanswered
}

var (
	everyNotice = tag{name: "notice"}
	noticesDue  = tag{name: "notice due"} // in order of deadline
)

func watchedTag(item ID) tag { return tag{name: "watched", value: string(item)} }

func (n *noticeRecord) postings(*State) []posting {
	postings := []posting{{everyNotice, n.Serial, n.ID}, {watchedTag(n.Item.Item), n.Serial, n.ID}}
	if !n.Due.IsZero() {
		postings = append(postings, posting{noticesDue, wallRank(n.Due.Wall), n.ID})
	}
	return postings
}

// Notices is the standing notices, oldest first.
func (s *State) Notices() []Notice {
	var notices []Notice
	for _, record := range recordsUnder[noticeRecord](s, s.index, noticeTable, everyNotice) {
		if e, exists := entryOf(s, record.Item.Item); exists {
			record.Item.Text, record.Item.Lead = e.Text, e.Lead
		} else if record.Daily == nil && record.Due.IsZero() {
			continue // its item is gone, unless an undo brings it back
		}
		notices = append(notices, record.Notice)
	}
	return notices
}

// draftNotice makes a notice for each item that the command describes, to be approved together.
func (t *turn) draftNotice(cmd Command) Result {
	contact, result := t.chooseContact(cmd)
	if contact == "" {
		return result
	}
	cmd.Contact = contact
	if cmd.Repeat.Period == Daily {
		daily := defaultDailyNotice
		if cmd.When.Time != nil {
			daily = scheduleFor(cmd.When, cmd.Repeat, t.Wall).Time
		}
		return t.offer(Draft{Notices: []Notice{{Contact: contact, Daily: &daily}}})
	}
	// "The tablets" are the morning's and the evening's.
	cmd.Target.All = cmd.Target.All || cmd.Target.Name != ""
	entries, result := t.choose(cmd, listed)
	if entries == nil {
		return result
	}
	if len(entries) > MaxNotices {
		return Result{Outcome: TooMany}
	}
	var notices []Notice
	for _, e := range entries {
		notices = append(notices, Notice{Contact: contact, Item: t.eventOf("", e), After: cmp.Or(cmd.Length, defaultPatience)})
	}
	return t.offer(Draft{Notices: notices})
}

// keepNotices replaces any that tell the same contact of the same thing.
func (t *turn) keepNotices(notices []Notice) Result {
	standing := t.Notices()
	replaced := func(old Notice) bool {
		return slices.ContainsFunc(notices, func(n Notice) bool { return n.Contact == old.Contact && n.Item.Item == old.Item.Item })
	}
	kept := slices.DeleteFunc(standing, replaced)
	if len(kept)+len(notices) > MaxNotices {
		return Result{Outcome: TooMany, Notices: notices}
	}
	for _, old := range recordsUnder[noticeRecord](t, t.index, noticeTable, everyNotice) {
		if !slices.ContainsFunc(kept, func(n Notice) bool { return n.ID == old.ID }) {
			t.write(keyOf(noticeTable, old.ID), nil)
		}
	}
	for _, notice := range notices {
		record := noticeRecord{Notice: notice}
		record.ID, record.Serial = t.newID()
		t.planNotice(&record)
		t.write(keyOf(noticeTable, record.ID), &record)
	}
	return Result{Outcome: Done, Notices: notices}
}

// planNotice sets a daily notice's next time. A clock that goes back by hours does not send a day's twice.
func (t *turn) planNotice(n *noticeRecord) {
	if n.Daily == nil {
		return
	}
	from := t.Wall
	if ahead := n.Since.Sub(from); ahead > 0 && !wasWrong(ahead) {
		from = from.Add(ahead)
	}
	n.Due = wallDeadline(When{Time: n.Daily}.Resolve(from))
}

func (t *turn) fittingNotices(cmd Command) []Notice {
	language := t.setup.Language
	contact, item := language.Terms(cmd.Contact), language.Terms(cmd.Target.Name)
	return slices.DeleteFunc(t.Notices(), func(n Notice) bool {
		return cmd.Target.ID != "" && n.ID != cmd.Target.ID || cmd.Repeat.Period == Daily && n.Daily == nil ||
			shared(contact, language.Terms(n.Contact)) < len(contact) || shared(item, language.Terms(n.Item.Text)) < len(item)
	})
}

func (t *turn) listNotices(cmd Command) Result {
	if notices := t.fittingNotices(cmd); len(notices) > 0 {
		return Result{Outcome: Done, Notices: notices}
	}
	return Result{Outcome: NotFound}
}

// cancelNotices asks first unless it is pointed at one, since a carer relies on them and would not know.
func (t *turn) cancelNotices(cmd Command) Result {
	result := t.listNotices(cmd)
	if result.Outcome == Done && !cmd.Confirmed && cmd.Target.ID == "" {
		asked := t.ask(cmd, NeedYes)
		asked.Notices = result.Notices
		return asked
	}
	for _, notice := range result.Notices {
		t.write(keyOf(noticeTable, notice.ID), nil)
	}
	return result
}

// watch follows what has just happened to the items that notices watch.
func (t *turn) watch(event Event) {
	if event.Item == "" {
		return
	}
	for _, n := range recordsUnder[noticeRecord](t, t.index, noticeTable, watchedTag(event.Item)) {
		switch event.What {
		case Fired:
			if n.Due.IsZero() {
				n.Item, n.Due, n.Since = event, t.in(n.After), event.At
			}
		case Snoozed:
			if e, _ := entryOf(t, event.Item); !n.Due.IsZero() {
				n.Due = t.in(t.until(e.Raised.Again) + n.After)
			}
		case Completed, Stopped, Deleted, Paused:
			// Silencing a reminder is not an answer, and makes no event; stopping a loop or a ring is.
			if n.Reported {
				t.queue(Message{Kind: AnsweredMessage, Contact: n.Contact, About: event})
			}
			n.Due, n.Reported = deadline{}, false
		}
		t.write(keyOf(noticeTable, n.ID), &n)
	}
}

func (t *turn) attendNotice(id ID) {
	n, _ := read[noticeRecord](t, keyOf(noticeTable, id))
	if n.Daily == nil {
		about := n.Item
		about.At = n.Since
		_, n.Reported = t.queue(Message{Kind: UnansweredMessage, Contact: n.Contact, About: about})
		n.Due = deadline{}
	} else {
		// An empty house is not one where all is well, or where anything is wrong.
		if !t.ahead(preferencesOf(t).Away.Until) {
			t.queue(t.dailyMessage(n.Contact))
		}
		n.Since = t.Wall.UTC()
		t.planNotice(&n)
	}
	t.write(keyOf(noticeTable, id), &n)
}

// dailyMessage counts the items that went unanswered in the last day and still are. It names none of them.
func (t *turn) dailyMessage(contact string) Message {
	message := Message{Kind: DailyMessage, Contact: contact}
	answered := map[ID]bool{}
	for p := range t.index.descending(everyEvent) {
		event := t.pastEvent(p.id)
		if event.Intent != "" || event.What == Stopped {
			message.LastUsed = cmp.Or(message.LastUsed, event.At)
		}
		if event.What != Missed && t.Wall.Sub(event.At) > 24*time.Hour {
			break
		}
		_, decided := answered[event.Item]
		switch {
		case decided:
		case event.What == Fired && event.Kind != Timer:
			answered[event.Item] = false
			message.Unanswered++
		case slices.Contains([]Happening{Completed, Stopped, Deleted, Snoozed}, event.What):
			answered[event.Item] = true
		}
	}
	return message
}

package loops

import (
	"slices"
	"time"
)

const (
	messageTable = "outbox"

	// MessageLife is how long a message is tried for. After that it would be of no use.
	MessageLife = 12 * time.Hour
	// The most that waits at once, about 200 short messages: a change of the clock rewrites it in one transaction.
	outboxBytes = 160_000
	// How many that are sent or have failed are kept.
	keptMessages = 200
	// Someone who has only just said yes hears the outcome at any hour.
	stillListening = 2 * time.Minute
)

// MessageKind says what a message is about.
type MessageKind string

// The kinds of message.
const (
	ListMessage       MessageKind = "list"
	UnansweredMessage MessageKind = "unanswered" // About is the item, and when it was due
	AnsweredMessage   MessageKind = "answered"   // follows an UnansweredMessage
	DailyMessage      MessageKind = "daily"
)

// Delivery is how far a message has got.
type Delivery string

// A message is queued until its contact's server has taken it, has refused it, or it is too old.
const (
	Queued  Delivery = "queued"
	Sent    Delivery = "sent"
	Refused Delivery = "refused"
	Expired Delivery = "expired"
)

// Message is something that leaves the house. It holds facts, which are put into words when it is sent.
type Message struct {
	ID      ID          `json:"id,omitzero"`
	Serial  int64       `json:"serial,omitzero"`
	Kind    MessageKind `json:"kind"`
	Contact string      `json:"contact"`
	At      time.Time   `json:"at,omitzero"` // when it was queued
	Status  Delivery    `json:"status,omitzero"`
	Settled time.Time   `json:"settled,omitzero"`

	List    List    `json:"list,omitzero"`
	Entries []Entry `json:"entries,omitzero"`

	About      Event     `json:"about,omitzero"`
	Unanswered int       `json:"unanswered,omitzero"` // in the day before
	LastUsed   time.Time `json:"lastUsed,omitzero"`
}

// size is roughly that of its record.
func (m Message) size() int {
	size := 700 + len(m.About.Text) + len(m.About.Said) + len(m.List.Name)
	for _, entry := range m.Entries {
		size += 50 + len(entry.Said) + len(entry.Name) + len(entry.Unit)
	}
	return size
}

type messageRecord struct {
	Message
	// While it is queued, when it expires; after that, when the household is told of it, until it has been.
	Due deadline `json:"due,omitzero"`
}

var (
	everyMessage   = tag{name: "message"}
	queuedMessages = tag{name: "queued"}
	messagesDue    = tag{name: "message due"} // in order of deadline
)

func (m *messageRecord) postings(*State) []posting {
	postings := []posting{{everyMessage, m.Serial, m.ID}}
	if m.Status == Queued {
		postings = append(postings, posting{queuedMessages, m.Serial, m.ID})
	}
	if !m.Due.IsZero() {
		postings = append(postings, posting{messagesDue, wallRank(m.Due.Wall), m.ID})
	}
	return postings
}

// Messages is those that are queued and the latest that are not, newest first.
func (s *State) Messages() []Message {
	messages := recordsUnder[messageRecord](s, s.index, messageTable, everyMessage)
	slices.Reverse(messages)
	return messagesOf(messages)
}

// Outbox is the messages that wait to be delivered, oldest first.
func (s *State) Outbox() []Message {
	return messagesOf(recordsUnder[messageRecord](s, s.index, messageTable, queuedMessages))
}

func messagesOf(records []messageRecord) []Message {
	messages := make([]Message, len(records))
	for i, record := range records {
		messages[i] = record.Message
	}
	return messages
}

// queue is false if the outbox is full.
func (t *turn) queue(message Message) (Message, bool) {
	var settled []messageRecord
	size := message.size()
	for _, old := range recordsUnder[messageRecord](t, t.index, messageTable, everyMessage) {
		if old.Due.IsZero() {
			settled = append(settled, old)
		} else {
			size += old.size()
		}
	}
	if size > outboxBytes {
		return message, false
	}
	for _, old := range settled[:max(0, len(settled)-keptMessages)] {
		t.write(keyOf(messageTable, old.ID), nil)
	}
	message.ID, message.Serial = t.newID()
	message.At, message.Status = t.Wall.UTC(), Queued
	t.write(keyOf(messageTable, message.ID), &messageRecord{message, t.in(MessageLife)})
	return message, true
}

// Settle records that a message was Sent or Refused. An attempt that may be made again is no news.
func (s *State) Settle(now Now, id ID, status Delivery) Work {
	t := s.begin(now)
	// It may have expired while the attempt was under way; then the truth is still that it arrived.
	if message, found := read[messageRecord](t, keyOf(messageTable, id)); found && (message.Status == Queued || status == Sent) {
		t.settle(message, status)
	}
	return t.finish()
}

func (t *turn) settle(message messageRecord, status Delivery) {
	message.Status, message.Settled, message.Due = status, t.Wall.UTC(), t.in(0)
	if status == Sent && message.Kind != ListMessage {
		message.Due = deadline{} // a standing notice goes out without a word
	}
	t.write(keyOf(messageTable, message.ID), &message)
}

// attendMessage expires a message, or tells the household how it ended, once that disturbs nobody.
func (t *turn) attendMessage(id ID) {
	message, _ := read[messageRecord](t, keyOf(messageTable, id))
	if message.Status == Queued {
		t.settle(message, Expired)
		return
	}
	message.Due = deadline{}
	if calm := t.calmUntil(); t.ahead(calm) && t.Wall.Sub(message.At) > stillListening {
		message.Due = calm
	} else {
		t.work.Alerts = append(t.work.Alerts, Alert{Message: &message.Message})
	}
	t.write(keyOf(messageTable, id), &message)
}

// tellLastMessage answers "was the list sent?".
func (t *turn) tellLastMessage(cmd Command) Result {
	for _, message := range t.Messages() {
		if message.Kind == ListMessage && (cmd.List == "" || t.listKey(cmd.List) == t.listKey(message.List.Name)) {
			return Result{Outcome: Done, Message: &message}
		}
	}
	return Result{Outcome: NotFound}
}

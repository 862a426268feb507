package voice

import (
	"time"

	"mynah/loops"
	"mynah/voice/internal/reply"
)

// EntryText is a list's entry as it is read out: "three cases of onions".
func EntryText(entry loops.Entry) string { return reply.Entry(entry) }

// Letter is a message in words. It is written for someone who is not in the room, at the time of sending.
type Letter = reply.Letter

// Compose words a message from the speaker in that room. Its times are in now's zone.
func Compose(message loops.Message, room string, now time.Time) Letter {
	return reply.Compose(message, room, now)
}

// DraftText says what a draft would do, as a question.
func DraftText(draft loops.Draft, now time.Time) string { return reply.Draft(draft, now) }

// NoticeText says what a standing notice does.
func NoticeText(notice loops.Notice) string { return reply.Notice(notice) }

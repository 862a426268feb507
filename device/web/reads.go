package web

import (
	"iter"
	"net/http"
	"slices"
	"strconv"
	"time"

	"mynah/loops"
	"mynah/voice"
	"mynah/voice/sound"
)

const usualEvents, mostEvents = 100, 2000

// read serves what a function copies out of the state. It returns nil for what is not there.
func (h *handler) read(action loops.Intent, look func(*http.Request, Scene) any) route {
	return h.guarded(func(w http.ResponseWriter, r *http.Request) error {
		var data any
		if err := h.device.Look(r.Context(), func(s Scene) { data = look(r, s) }); err != nil {
			return err
		}
		if data == nil {
			return notFound
		}
		return show(w, string(action), data)
	})
}

func readItems(r *http.Request, s Scene) any {
	kind := loops.Kind(r.URL.Query().Get("kind"))
	return slices.DeleteFunc(slices.Collect(s.State.Items(s.Now)), func(item loops.View) bool { return kind != "" && item.Kind != kind })
}

func readItem(r *http.Request, s Scene) any {
	for item := range s.State.Items(s.Now) {
		if item.ID == loops.ID(r.PathValue("id")) {
			return item
		}
	}
	return nil
}

func readList(r *http.Request, s Scene) any {
	for _, list := range s.State.Lists() {
		if list.ID == loops.ID(r.PathValue("id")) {
			return struct {
				loops.ListView
				Items []loops.ListEntry `json:"items"`
			}{list, slices.Collect(s.State.Entries(list.ID))}
		}
	}
	return nil
}

func readHistory(r *http.Request, s Scene) any {
	limit, err := strconv.Atoi(r.URL.Query().Get("limit"))
	if err != nil || limit < 1 {
		limit = usualEvents
	}
	return first(s.State.History(s.Now), min(limit, mostEvents))
}

func first[T any](all iter.Seq[T], limit int) (some []T) {
	for one := range all {
		if some = append(some, one); len(some) == limit {
			break
		}
	}
	return some
}

func readLists(_ *http.Request, s Scene) any    { return s.State.Lists() }
func readDrafts(_ *http.Request, s Scene) any   { return draftsOf(s) }
func readMessages(_ *http.Request, s Scene) any { return s.State.Messages() }
func readNotices(_ *http.Request, s Scene) any  { return noticesOf(s) }
func readContacts(_ *http.Request, s Scene) any { return s.Contacts }
func readOptions(_ *http.Request, s Scene) any  { return s.State.Options() }
func readSpeaker(_ *http.Request, s Scene) any  { return speakerOf(s) }

type wordedDraft struct {
	loops.Draft
	Text string `json:"text"`
}

func draftsOf(s Scene) (drafts []wordedDraft) {
	now, _ := s.State.Time(s.Now)
	for _, draft := range s.State.Drafts(s.Now) {
		drafts = append(drafts, wordedDraft{draft, voice.DraftText(draft, now)})
	}
	return drafts
}

type wordedNotice struct {
	loops.Notice
	Text string `json:"text"`
}

func noticesOf(s Scene) (notices []wordedNotice) {
	for _, notice := range s.State.Notices() {
		notices = append(notices, wordedNotice{notice, voice.NoticeText(notice)})
	}
	return notices
}

// speaker is how the speaker as a whole stands.
type speaker struct {
	Status
	Zone       string          `json:"zone"`
	Unsure     bool            `json:"unsure,omitzero"` // of the time
	Volume     int             `json:"volume"`
	Options    loops.Options   `json:"options"`
	QuietUntil time.Time       `json:"quietUntil,omitzero"`
	AwayUntil  time.Time       `json:"awayUntil,omitzero"`
	Unanswered []loops.ID      `json:"unanswered"`
	Chimes     map[string]bool `json:"chimes"` // whether each has the household's own sound
}

func speakerOf(s Scene) speaker {
	_, sure := s.State.Time(s.Now)
	now := speaker{
		Status: s.Status, Zone: s.Now.Wall.Location().String(), Unsure: !sure,
		Volume: s.State.Volume(), Options: s.State.Options(), Chimes: map[string]bool{},
	}
	now.QuietUntil, now.AwayUntil = s.State.Holds(s.Now)
	for _, item := range s.State.Prompted(20) {
		now.Unanswered = append(now.Unanswered, item.ID)
	}
	for _, name := range sound.ChimeNames() {
		now.Chimes[name] = s.State.Chime(name) != ""
	}
	return now
}

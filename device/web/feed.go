package web

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"mynah/loops"
)

const (
	maxPages = 100
	// A page that falls this many events behind is cut off. It comes back by itself, to a fresh picture.
	pageBacklog = 32
	// Changes that come faster than this share an event.
	feedPause = 100 * time.Millisecond
	// An event at least this often shows that the speaker is there, and catches what only time changes.
	heartbeat = 15 * time.Second
)

// feed keeps open pages up to date. Each change is looked at and encoded once, however many they are, and with
// none it does nothing.
type feed struct {
	device Device
	phones *phoneBook
	joined chan struct{}

	mu    sync.Mutex           // guards pages and ended
	pages map[chan []byte]bool // whether each has had the whole picture
	ended bool
}

func newFeed(device Device, phones *phoneBook) *feed {
	return &feed{device: device, phones: phones, joined: make(chan struct{}, 1), pages: map[chan []byte]bool{}}
}

func nudge(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// join gives a page its events, which end when it is cut off; or nil if there is no room.
func (f *feed) join() chan []byte {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ended || len(f.pages) >= maxPages {
		return nil
	}
	page := make(chan []byte, pageBacklog)
	f.pages[page] = false
	nudge(f.joined)
	return page
}

func (f *feed) leave(page chan []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.pages, page)
}

func (f *feed) run(ctx context.Context) {
	defer f.end()
	last := &picture{}
	for {
		beat := false
		select {
		case <-ctx.Done():
			return
		case <-f.device.Changed():
		case <-f.phones.changed:
		case <-f.joined:
		case <-time.After(heartbeat):
			beat = true
		}
		var err error
		if last, err = f.update(ctx, last, beat); err != nil && ctx.Err() == nil {
			slog.Error("the pages could not be updated", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(feedPause):
		}
	}
}

func (f *feed) update(ctx context.Context, last *picture, beat bool) (*picture, error) {
	f.mu.Lock()
	unwatched := len(f.pages) == 0
	f.mu.Unlock()
	if unwatched {
		return &picture{}, nil
	}
	next := &picture{tables: tables{}, entries: make([]loops.ListEntry, 0, len(last.entries)+16)}
	if err := f.device.Look(ctx, next.take); err != nil {
		return last, err
	}
	for _, phone := range f.phones.list() {
		next.tables.put("phones", phone.ID, phone)
	}
	whole := sync.OnceValues(func() ([]byte, error) { return next.event("state", next.since(&picture{})) })
	patch := sync.OnceValues(func() ([]byte, error) {
		if changes := next.since(last); len(changes) > 0 || beat || next.now.Sub(last.now).Abs() > heartbeat {
			return next.event("change", changes)
		}
		return nil, nil
	})
	return next, f.send(whole, patch)
}

func (f *feed) send(whole, patch func() ([]byte, error)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	for page, current := range f.pages {
		render := whole
		if f.pages[page] = true; current {
			render = patch
		}
		event, err := render()
		if err != nil {
			return err
		}
		if event == nil {
			continue
		}
		select {
		case page <- event:
		default:
			delete(f.pages, page)
			close(page)
		}
	}
	return nil
}

func (f *feed) end() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for page := range f.pages {
		close(page)
	}
	f.pages, f.ended = nil, true
}

func (h *handler) events(w http.ResponseWriter, r *http.Request) error {
	page := h.feed.join()
	if page == nil {
		return notReady
	}
	defer h.feed.leave(page)
	who := clientOf(r)
	if who.phone != "" {
		cookie, _ := r.Cookie(cookieName) // it is what let the phone in
		setCookie(w, r, cookie.Value)     // a phone that is in use never has to pair again
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	stream := http.NewResponseController(w)
	_ = stream.SetReadDeadline(time.Time{}) // a connection that has no deadlines needs none lifted
	for event, open := fmt.Appendf(nil, "retry: 1000\nevent: hello\ndata: {\"phone\":%q}\n\n", who.phone), true; open && r.Context().Err() == nil; {
		_ = stream.SetWriteDeadline(time.Now().Add(2 * heartbeat))
		_, err := w.Write(event)
		if open = err == nil && stream.Flush() == nil; open {
			select {
			case event, open = <-page:
			case <-r.Context().Done():
			}
		}
	}
	return nil
}

package device_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"mynah/device"
	"mynah/device/settings"
	"mynah/hal"
	"mynah/hal/haltest"
	"mynah/sync/delivery"
)

// printer hands over each line that the speaker prints.
type printer chan string

func (p printer) Write(line []byte) (int, error) {
	p <- string(line)
	return len(line), nil
}

func (p printer) await(want string) {
	for !strings.Contains(<-p, want) {
	}
}

// runWithContact needs no models, and runs outside a synctest bubble since it uses real sockets.
func runWithContact(t *testing.T, data, webhook string) (typed func(...string), printed printer, stop func()) {
	lines, printed := make(chan hal.Line), make(printer, 100)
	speaker, err := device.Open(device.Config{
		Settings: settings.Settings{
			Name: "kitchen", Wake: "hey jarvis", Data: data, Cache: t.TempDir(), Location: time.UTC,
			Contacts: []delivery.Contact{{Name: "manager", Webhook: webhook}},
		},
		Speech: t.TempDir(), Out: printed, Transcript: true,
		Parts: device.Parts{
			Clock: haltest.NewClock(time.Date(2027, 1, 12, 10, 0, 0, 0, time.UTC)), Microphone: haltest.NewMicrophone(),
			Speaker: &haltest.Speaker{}, Button: haltest.NewButton(), Light: &haltest.Light{}, Typed: lines,
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- speaker.Run(ctx) }()
	typed = func(texts ...string) {
		for _, text := range texts {
			lines <- hal.Line{Text: text}
		}
	}
	return typed, printed, func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

func TestAMessageOutlivesARestartAndIsSaidToBeSentOnlyOnceItIs(t *testing.T) {
	arrived, statuses := make(chan delivery.Message), make(chan int)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var message delivery.Message
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil {
			t.Error(err)
		}
		arrived <- message
		w.WriteHeader(<-statuses)
	}))
	defer server.Close()
	data := t.TempDir()

	typed, printed, stop := runWithContact(t, data, server.URL)
	typed("add three cases of onions and basil to the shopping list", "send the list to the manager", "yes")
	first := <-arrived
	statuses <- http.StatusServiceUnavailable
	typed("was the list sent")
	printed.await("still queued for the manager")
	stop()

	typed, printed, stop = runWithContact(t, data, server.URL)
	defer stop()
	second := <-arrived
	statuses <- http.StatusOK
	printed.await("Sent the list to the manager")
	if second.ID != first.ID || second.Subject != "Shopping list" || strings.Join(second.Lines, "; ") != "three cases of onions; basil" {
		t.Errorf("got %+v, then %+v", first, second)
	}

	typed("send the shopping list", "yes")
	<-arrived
	statuses <- http.StatusNotFound
	printed.await("Sending the shopping list to the manager failed. It was refused")
}

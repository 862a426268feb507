package device_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mynah/device/settings"
	"mynah/sync/delivery"
)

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
	set := settings.Settings{Data: t.TempDir(), Contacts: []delivery.Contact{{Name: "manager", Webhook: server.URL}}}

	speaker := runOnline(t, set, t.TempDir())
	speaker.enter("add three cases of onions and basil to the shopping list", "send the list to the manager", "yes")
	first := <-arrived
	statuses <- http.StatusServiceUnavailable
	speaker.enter("was the list sent")
	speaker.await("still queued for the manager")
	speaker.stop()

	speaker = runOnline(t, set, t.TempDir())
	defer speaker.stop()
	second := <-arrived
	statuses <- http.StatusOK
	speaker.await("Sent the list to the manager")
	if second.ID != first.ID || second.Subject != "Shopping list" || strings.Join(second.Lines, "; ") != "three cases of onions; basil" {
		t.Errorf("got %+v, then %+v", first, second)
	}

	speaker.enter("send the shopping list", "yes")
	<-arrived
	statuses <- http.StatusNotFound
	speaker.await("Sending the shopping list to the manager failed. It was refused")
}

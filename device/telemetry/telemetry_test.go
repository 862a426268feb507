package telemetry

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"mynah/loops"
)

func TestTheSummaryAndTheMetricsAgree(t *testing.T) {
	r := New()
	add := loops.Command{Intent: loops.ListAdd, Text: "insulin"}
	r.Began(Room)
	r.Finished(Room, loops.Result{Outcome: loops.Done, Command: add}, time.Second)
	r.Finished(Text, loops.Result{Outcome: loops.NotSaved, Command: add}, 2*time.Second)
	r.Stage(RemoteChat, time.Second/2, false)
	r.SessionEnded(time.Minute)

	got := r.Summary()
	want := Summary{
		Since: got.Since, Commands: 2, Succeeded: 1, Intents: map[string]int{"list.add": 2}, Errors: map[string]int{"not_saved": 1},
		Stages: map[Stage]Timing{Total: {2, 1, 3}, RemoteChat: {1, 1, 0.5}}, Sessions: Timing{1, 0, 60},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	served := httptest.NewRecorder()
	r.Handler().ServeHTTP(served, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, line := range []string{
		`mynah_commands_begun_total{source="room"} 1`, `mynah_errors_total{kind="not_saved"} 1`,
		`mynah_stage_seconds_sum{result="failure",stage="remote_chat"} 0.5`,
	} {
		if text := served.Body.String(); !strings.Contains(text, line) || strings.Contains(text, "insulin") {
			t.Errorf("want %s, and no words, in\n%s", line, text)
		}
	}
}

package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const key = "hunter2"

// script is a transport on the fake clock. Its steps are "STATUS RETRY-AFTER", "hang" or "drop", and the last repeats.
type script struct {
	steps []string
	start time.Time
	asked []time.Duration
}

func (s *script) RoundTrip(r *http.Request) (*http.Response, error) {
	step := s.steps[min(len(s.asked), len(s.steps)-1)]
	s.asked = append(s.asked, time.Since(s.start))
	status, retryAfter, _ := strings.Cut(step, " ")
	code, err := strconv.Atoi(status)
	if step == "hang" {
		<-r.Context().Done()
	}
	if err != nil {
		return nil, errors.New("lost " + key)
	}
	w := httptest.NewRecorder()
	w.Header().Set("Retry-After", retryAfter)
	w.WriteHeader(code)
	fmt.Fprintf(w, `{"text": %q}`, key)
	return w.Result(), nil
}

func scripted(steps ...string) (*Transcriber, *script) {
	client := NewTranscriber(Config{URL: "http://127.0.0.1/" + key, Model: "m", Key: key})
	server := &script{steps: steps, start: time.Now()}
	client.transport = server
	return client, server
}

func TestRetriesKeepToRetryAfterAndTheDeadline(t *testing.T) {
	for _, c := range []struct {
		steps []string
		want  string // when it asked, when it returned, and whether it succeeded
	}{
		{[]string{"drop", "500", "200"}, "[0s 200ms 600ms] 600ms true"},
		{[]string{"503"}, "[0s 200ms 600ms 1.4s] 1.4s false"},
		{[]string{"429 2", "200"}, "[0s 2s] 2s true"},
		{[]string{"429 Sat, 01 Jan 2000 00:00:03 GMT", "200"}, "[0s 3s] 3s true"},
		{[]string{"429 3"}, "[0s 3s] 3s false"},
		{[]string{"429 60"}, "[0s] 0s false"},
		{[]string{"500", "hang"}, "[0s 200ms] 4s false"},
		{[]string{"401"}, "[0s] 0s false"},
	} {
		synctest.Test(t, func(t *testing.T) {
			client, server := scripted(c.steps...)
			_, err := client.Transcribe(t.Context(), nil)
			if got := fmt.Sprint(server.asked, time.Since(server.start), err == nil); got != c.want || strings.Contains(fmt.Sprint(err), key) {
				t.Errorf("%q: got %s, %v; want %s", c.steps, got, err, c.want)
			}
		})
	}
}

func TestAServiceRestsAfterAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := scripted("hang")
		for _, c := range []struct {
			step    string
			minutes time.Duration
		}{{"hang", 1}, {"drop", 2}, {"500", 4}, {"500", 8}, {"500", 10}, {"200", 0}, {"hang", 1}, {"400", 0}, {"429 1800", 30}} {
			server.steps = []string{c.step}
			if _, err := client.Transcribe(t.Context(), nil); errors.Is(err, ErrResting) {
				t.Fatalf("%v: it was still resting", c)
			}
			if c.minutes == 0 {
				continue
			}
			asked := len(server.asked)
			time.Sleep(c.minutes*time.Minute - time.Second)
			if _, err := client.Transcribe(t.Context(), nil); !errors.Is(err, ErrResting) || len(server.asked) != asked {
				t.Fatalf("%v: got %v", c, err)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestAnInterruptionIsNoOutage(t *testing.T) {
	for _, step := range []string{"hang", "429 3"} {
		synctest.Test(t, func(t *testing.T) {
			client, server := scripted(step, "200")
			ctx, cancel := context.WithCancel(t.Context())
			time.AfterFunc(time.Second, cancel)
			_, interrupted := client.Transcribe(ctx, nil)
			if _, err := client.Transcribe(t.Context(), nil); !errors.Is(interrupted, context.Canceled) || err != nil || time.Since(server.start) != time.Second {
				t.Errorf("%s: got %v, then %v", step, interrupted, err)
			}
		})
	}
}

func TestAddressesAsPeoplePasteThem(t *testing.T) {
	for _, address := range []string{"http://hub:8080", "http://hub:8080/", "http://hub:8080/v1/", "http://hub:8080/v1/chat/completions"} {
		if got := NewChat(Config{URL: address}).url; got != "http://hub:8080/v1/chat/completions" {
			t.Errorf("%s: got %s", address, got)
		}
	}
}

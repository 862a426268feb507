package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"mynah/device/telemetry"
	"mynah/voice"
)

const token = "0123456789abcdef"

// echoDevice answers with what it was given.
type echoDevice struct {
	Device
	starting bool
}

func (d echoDevice) Ready() bool                { return !d.starting }
func (echoDevice) Silences(r Request) bool      { return r.Utterance.Text == "stop" }
func (echoDevice) Changed() <-chan struct{}     { return nil }
func (echoDevice) Paired(context.Context) error { return nil }

func (echoDevice) Act(_ context.Context, r Request) (Answer, error) {
	transcript := r.Utterance.Text
	if transcript == "fail" {
		return Answer{}, errors.New("disk on fire")
	}
	return Answer{Success: transcript != "gibberish", Action: "echo", Text: transcript}, nil
}

func (echoDevice) SetSound(_ context.Context, target string, data []byte) (Answer, error) {
	return Answer{Success: target != "nothing", Action: "sound", Text: fmt.Sprintf("%s: %d bytes, remove %v", target, len(data), data == nil)}, nil
}

type rig struct {
	handler *handler
	log     bytes.Buffer
}

func newRig(device Device, token string) *rig {
	r := &rig{}
	config := Config{Token: token, Hosts: []string{"Kitchen.lan"}, PerMinute: 30, PerDay: 1000, Telemetry: telemetry.New()}
	r.handler = newHandler(config, &phoneBook{}, device, slog.New(slog.NewTextHandler(&r.log, nil)))
	return r
}

// do sends a body of unknown length from loopback. The header "Peer" replaces that address.
func (r *rig) do(route, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, "http://127.0.0.1:7425"+path, io.MultiReader(strings.NewReader(body)))
	request.RemoteAddr = "127.0.0.1:5000"
	for _, header := range headers {
		switch name, value, _ := strings.Cut(header, ": "); name {
		case "Peer":
			request.RemoteAddr = value
		case "Host":
			request.Host = value
		default:
			request.Header.Set(name, value)
		}
	}
	response := httptest.NewRecorder()
	r.handler.ServeHTTP(response, request)
	return response
}

const (
	post     = "POST " + commandsPath
	stranger = "Peer: 192.0.2.7:5000"
	bearer   = "Authorization: Bearer " + token
)

func saying(text string) string { return `{"transcript":"` + text + `"}` }

func TestWhatIsAnswered(t *testing.T) {
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"GET /healthz", "", 200, "Ready"},
		{post, saying("hello"), 200, `{"success":true,"action":"echo","data":null,"ttsText":"hello"}`},
		{post, saying("gibberish"), 200, `"success":false`},
		{post, "\ufeff" + saying(` a\r\nb\u001b <i>`), 200, `"a b \u003ci\u003e"`},
		{post, saying(strings.Repeat(`\ud83d\ude00`, 500)), 200, "😀"},
		{post, saying(strings.Repeat("a", 501)), 413, "500 characters"},
		{post, saying("a") + strings.Repeat(" ", maxFormBytes), 413, "8 kB"},
		{post, saying(" "), 400, "no words"},
		{post, "transcript=hello", 400, "Send JSON"},
		{post, saying("a") + saying("b"), 400, "Send JSON"},
		{post, saying("fail"), 500, "Something went wrong"},
		{"GET " + commandsPath, "", 405, ""},
		{"PUT /api/v1/sounds/loop%201", strings.Repeat("x", MaxSoundBytes), 200, "loop 1: 5242880 bytes, remove false"},
		{"PUT /api/v1/sounds/wake", strings.Repeat("x", MaxSoundBytes+1), 413, "5 MB"},
		{"PUT /api/v1/sounds/wake", "", 400, "empty"},
		{"PUT /api/v1/sounds/nothing", "x", 422, `"success":false`},
		{"DELETE /api/v1/sounds/wake", "x", 200, "wake: 0 bytes, remove true"},
	} {
		if got := newRig(echoDevice{}, "").do(c.route, c.body); got.Code != c.status || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s %.40q: got %d %.200s", c.route, c.body, got.Code, got.Body)
		}
	}
	for _, route := range []string{"GET /healthz", post} {
		if got := newRig(echoDevice{starting: true}, "").do(route, saying("a")); got.Code != 503 {
			t.Errorf("%s while starting: got %d", route, got.Code)
		}
	}
}

func TestWhoIsServed(t *testing.T) {
	for _, c := range []struct {
		status  int
		headers []string
	}{
		{200, []string{"Peer: [::1]:5000", "Host: [::1]:7425"}},
		{200, []string{"Host: localhost:7425", "Origin: http://localhost:7425"}},
		{200, []string{stranger, bearer, "Host: KITCHEN.lan.:7425"}},
		{200, []string{stranger, bearer, "Host: 192.0.2.1"}},
		{401, []string{stranger}},
		{401, []string{stranger, bearer + "0"}},
		{401, []string{stranger, "Authorization: Basic " + token}},
		{401, []string{stranger, "X-Forwarded-For: 127.0.0.1"}},
		{401, []string{"X-Forwarded-For: 192.0.2.7"}},
		{403, []string{"Host: rebound.example:7425", "Origin: http://rebound.example:7425"}},
		{403, []string{"Host: localhost.example"}},
		{403, []string{"Origin: http://other.example"}},
		{403, []string{"Origin: http://127.0.0.1:8000"}},
		{403, []string{"Origin: null"}},
		{403, []string{"Sec-Fetch-Site: cross-site"}},
	} {
		for _, route := range []string{post, "PUT /api/v1/sounds/wake", "DELETE /api/v1/sounds/wake"} {
			if got := newRig(echoDevice{}, token).do(route, saying("a"), c.headers...); got.Code != c.status {
				t.Errorf("%s %q: got %d, want %d", route, c.headers, got.Code, c.status)
			}
		}
	}
	if got := newRig(echoDevice{}, "").do(post, saying("a"), stranger, "Authorization: Bearer "); got.Code != 401 {
		t.Errorf("with no token set, an empty one got %d", got.Code)
	}
}

func TestDetailsGoToTheLogAndSecretsNowhere(t *testing.T) {
	r := newRig(echoDevice{}, token)
	if got := r.do(post, saying("fail")); strings.Contains(got.Body.String(), "fire") {
		t.Errorf("the client was told %s", got.Body)
	}
	for range 500 {
		r.do(post, saying("my tablets"), stranger, bearer)
		r.do("PUT /api/v1/sounds/tablets", "x", stranger, bearer+"0")
	}
	log := r.log.String()
	if !strings.Contains(log, "disk on fire") || !strings.Contains(log, "192.0.2.7") ||
		strings.Contains(log, token) || strings.Contains(log, "tablets") || strings.Count(log, "\n") > 12 {
		t.Errorf("the log holds:\n%s", log)
	}
}

func TestRateLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(echoDevice{}, token)
		want := func(status int, retryAfter, text string, headers ...string) {
			t.Helper()
			if got := r.do(post, saying(text), headers...); got.Code != status || got.Header().Get("Retry-After") != retryAfter {
				t.Fatalf("got %d, Retry-After %q; want %d, %q", got.Code, got.Header().Get("Retry-After"), status, retryAfter)
			}
		}
		for range 30 {
			want(200, "", "a")
			time.Sleep(time.Second)
		}
		want(429, "30", "a")
		want(200, "", "stop")
		want(200, "", "a", stranger, bearer)
		time.Sleep(30 * time.Second)
		for range 970 {
			want(200, "", "a")
			time.Sleep(2 * time.Second)
		}
		want(429, "84400", "a")
		time.Sleep(84400 * time.Second)
		want(200, "", "a")
		want(429, "1", "a")
	})
}

func TestTheLimiterIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, client := newLimiter(30, 1000), netip.MustParseAddr("2001:db8::")
		for range 2 * maxClients {
			client = client.Next()
			l.take(client.String())
		}
		for range 1000 {
			time.Sleep(time.Hour)
			l.take(client.String())
		}
		if len(l.accepted) > maxClients || len(l.accepted[client.String()]) > 25 {
			t.Errorf("it holds %d clients, and %d times of one", len(l.accepted), len(l.accepted[client.String()]))
		}
	})
}

func FuzzHandler(f *testing.F) {
	f.Add(saying("hello"), "Host: localhost", true)
	f.Add(saying(`\u0000\ud800`), "Origin: http://127.0.0.1:7425", true)
	f.Add(strings.Repeat("[", 9000), "Host: [::1", true)
	f.Add(saying("a"), "Authorization: Bearer", false)
	f.Fuzz(func(t *testing.T, body, header string, local bool) {
		headers := []string{header}
		if !local {
			headers = append(headers, stranger)
		}
		got := newRig(echoDevice{}, "").do(post, body, headers...)
		var answer Answer
		if err := json.Unmarshal(got.Body.Bytes(), &answer); err != nil || answer.Text == "" {
			t.Fatalf("got %d %s", got.Code, got.Body)
		}
		if reached := answer.Action == "echo"; reached != (got.Code == 200) || reached && !local {
			t.Errorf("got %d %s", got.Code, got.Body)
		}
		if utf8.RuneCountInString(answer.Text) > voice.MaxLength || strings.ContainsFunc(answer.Text, unicode.IsControl) {
			t.Errorf("the device was given %q", answer.Text)
		}
	})
}

package remote

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"mynah/sync/internal/post"
)

// serve answers one route, if the request keeps to the service's contract.
func serve(t *testing.T, route string, valid func(*http.Request) bool, contentType, answer string) Config {
	routes := http.NewServeMux()
	routes.HandleFunc("POST "+route, func(w http.ResponseWriter, r *http.Request) {
		if !valid(r) {
			w.WriteHeader(http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, answer)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return Config{URL: server.URL + "/v1", Model: "model", Key: key, Deadline: time.Minute}
}

func TestTranscription(t *testing.T) {
	valid := func(r *http.Request) bool {
		file, header, err := r.FormFile("file")
		if err != nil {
			return false
		}
		wav, _ := io.ReadAll(file)
		return string(wav) == "RIFF\x00\xff" && strings.HasSuffix(header.Filename, ".wav") && r.FormValue("model") == "model" &&
			r.FormValue("response_format") == "json" && r.Header.Get("Authorization") == "Bearer "+key
	}
	for _, c := range []struct {
		answer, want string
		err          error
	}{
		{answer: `{"text": " Add crème\nfraîche.", "usage": {"type": "duration", "seconds": 2}}`, want: "Add crème fraîche."},
		{answer: `{"text": ""}`},
		{answer: `{"error": "no"}`, err: ErrBadAnswer},
		{answer: `<html>`, err: ErrBadAnswer},
		{answer: strings.Repeat(" ", maxJSONBytes+1), err: post.ErrTooLarge},
	} {
		client := NewTranscriber(serve(t, "/v1/audio/transcriptions", valid, "application/json", c.answer))
		if got, err := client.Transcribe(t.Context(), []byte("RIFF\x00\xff")); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%.30s: got %q, %v", c.answer, got, err)
		}
	}
	client, server := scripted("200")
	if _, err := client.Transcribe(t.Context(), make([]byte, maxWAVBytes+1)); err == nil || len(server.asked) != 0 {
		t.Error("a recording over the limit was sent")
	}
}

func TestSpeech(t *testing.T) {
	valid := func(r *http.Request) bool {
		var body struct {
			Text     string
			Model    string                  `json:"model_id"`
			Settings struct{ Speed float64 } `json:"voice_settings"`
		}
		return json.NewDecoder(r.Body).Decode(&body) == nil && body.Text == `Say "café"` && body.Model == "model" && body.Settings.Speed == 0.7 &&
			r.URL.Query().Get("output_format") == "pcm_22050" && r.Header.Get("xi-api-key") == key
	}
	for _, c := range []struct {
		contentType, answer string
		want                []int16
		err                 error
	}{
		{"audio/pcm", "\x01\x00\xff\xff\x00\x80", []int16{1, -1, -32768}, nil},
		{"audio/pcm", "", nil, ErrBadAnswer},
		{"audio/pcm", "odd", nil, ErrBadAnswer},
		{"audio/mpeg", "\xff\xfb\x90\x00", nil, ErrBadAnswer},
		{"application/octet-stream", "ID3\x04", nil, ErrBadAnswer},
		{"text/html", "<html>", nil, ErrBadAnswer},
		{"audio/pcm", string(make([]byte, maxSpeechBytes+2)), nil, post.ErrTooLarge},
	} {
		client := NewSpeech(SpeechConfig{serve(t, "/v1/text-to-speech/abc123", valid, c.contentType, c.answer), "abc123", 0.5})
		if got, err := client.Say(t.Context(), `Say "café"`); !slices.Equal(got, c.want) || !errors.Is(err, c.err) {
			t.Errorf("%s %.10q: got %v, %v", c.contentType, c.answer, got, err)
		}
	}
}

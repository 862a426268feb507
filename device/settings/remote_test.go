package settings

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestRemoteServicesAreOffUnlessSet(t *testing.T) {
	_, config := atHome(t)
	put(t, config, fileName, "remote:\n  chat:\n")
	got, err := Load(Flags{})
	must(t, err)
	if clients, err := got.Clients(); err != nil || clients.Transcriber != nil || clients.Chat != nil || clients.Speech.Say != nil {
		t.Errorf("got %+v, %v", clients, err)
	}
}

func TestKeysReachTheirServicesAndOneMayBeMissing(t *testing.T) {
	_, config := atHome(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"text": %q}`, r.URL.Path+" "+r.Header.Get("Authorization"))
	}))
	defer server.Close()
	t.Setenv("SPEECH_KEY", "hunter2")
	put(t, config, "key", "hunter2\n")
	put(t, config, fileName, fmt.Sprintf(`remote:
  transcribe: {url: %[1]q, model: whisper-1, key_file: key, deadline_seconds: 30}
  chat: {url: %[1]q, model: gemma, key_file: hunter2}
  speech: {url: %[1]q, voice: abc123, key_env: SPEECH_KEY}`, server.URL))
	got, err := Load(Flags{})
	must(t, err)
	clients, err := got.Clients()
	shown := fmt.Sprintf("%v %+v %+v", err, clients, clients.Transcriber)
	if !strings.Contains(shown, "remote.chat: the file") || strings.Contains(shown, "hunter2") || clients.Chat != nil || clients.Speech.Say == nil {
		t.Fatal(shown)
	}
	if text, err := clients.Transcriber.Transcribe(t.Context(), nil); text != "/v1/audio/transcriptions Bearer hunter2" {
		t.Errorf("got %q, %v", text, err)
	}
}

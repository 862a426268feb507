package device_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"mynah/device/settings"
	"mynah/hal"
	"mynah/voice/models/modelstest"
	"mynah/voice/speaking/speakingtest"
)

func serviceAt(t *testing.T, handle http.HandlerFunc) *settings.Service {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return &settings.Service{URL: server.URL, Model: "any", Voice: "anyone", DeadlineSeconds: 60}
}

func TestTheChatModelIsAskedOnlyWhenTheParserGivesUpAndMakesOnlyADraft(t *testing.T) {
	t.Parallel()
	asked := make(chan string, 10)
	chat := serviceAt(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		asked <- string(body)
		content, _ := json.Marshal(`{"command":{"intent":"timer.start","length":{"amount":3,"unit":"minutes"},"text":"egg"}}`)
		fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","content":%s},"finish_reason":"stop"}]}`, content)
	})
	speaker := runOnline(t, settings.Settings{Data: t.TempDir(), Remote: settings.Remote{Chat: chat}}, t.TempDir())
	defer speaker.stop()

	speaker.enter("create list Produce", "soft egg, the usual")
	speaker.await("Shall I set a timer 'egg' for 3 minutes?")
	speaker.enter("hmm, parsnips", "no", "what timers do I have")
	speaker.await("You have no timers.")
	speaker.enter("soft egg, the usual")
	speaker.await("Shall I")
	speaker.enter("yes")
	speaker.await("Egg timer set for 3 minutes.")
	if first := <-asked; len(asked) != 1 || !strings.Contains(first, "create list Produce") {
		t.Errorf("asked %d times, first with %s", len(asked)+1, first)
	}
}

func TestRemoteEarsAndVoiceGiveWayToTheSpeakersOwnWhenTheyFail(t *testing.T) {
	t.Parallel()
	var down atomic.Bool
	unlessDown := func(answer string) *settings.Service {
		return serviceAt(t, func(w http.ResponseWriter, _ *http.Request) {
			if down.Load() {
				w.WriteHeader(http.StatusUnauthorized)
			}
			_, _ = io.WriteString(w, answer)
		})
	}
	speaker := runOnline(t, settings.Settings{Data: t.TempDir(), Remote: settings.Remote{
		Transcribe: unlessDown(`{"text":"Hey Jarvis, add quinoa to the shopping list."}`),
		Speech:     unlessDown(strings.Repeat("\x10\x20", hal.SpeakerRate)),
	}}, modelstest.Dir(t))
	defer speaker.stop()
	command := slices.Concat(speakingtest.Say(t, "Hey Jarvis, set a timer for ten minutes."), make([]int16, 2*hal.MicrophoneRate))
	isRemote := func(text string) bool {
		clip, err := speaker.Speak(t.Context(), text)
		if err != nil || len(clip.Samples) == 0 {
			t.Fatalf("%d samples, %v", len(clip.Samples), err)
		}
		return clip.Samples[len(clip.Samples)/2] == 0x2010
	}

	speaker.microphone.Hear(slices.Concat(make([]int16, 2*hal.MicrophoneRate), command))
	speaker.await("Added quinoa to the list")
	if !isRemote("Is it you?") {
		t.Error("the remote voice was not used")
	}
	down.Store(true)
	speaker.microphone.Hear(slices.Concat(make([]int16, 2*hal.MicrophoneRate), command))
	speaker.await("Timer set for 10 minutes.")
	if isRemote("And now?") || !isRemote("Is it you?") {
		t.Error("want the speaker's own voice for new words, and the cache for old")
	}
}

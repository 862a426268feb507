package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mynah/voice/sound"
	"mynah/voice/speaking/speakingtest"
)

func TestRecordings(t *testing.T) {
	t.Parallel()
	h := newHouse(t, withModels)
	spoken := func(rate int, parts ...[]int16) string {
		return wav(sound.Resample(sound.Clip{Rate: speakingtest.Rate, Samples: slices.Concat(parts...)}, rate))
	}
	quiet := func(seconds int) []int16 { return make([]int16, seconds*speakingtest.Rate) }
	timer := speakingtest.Say(t, "Set a timer for ten minutes.")
	const hear, started = "POST voice/command", `"action":"timer.start"`

	h.want(200, started, hear, spoken(44100, quiet(1), timer, quiet(1)), "Content-Type: audio/wav")
	h.want(200, `"transcript":"Set a timer`, hear, fmt.Sprintf(`{"audioBlob": "data:audio/wav;base64,%s"}`, blob(spoken(16000, quiet(1), timer, quiet(1)))))
	// The sentence lies across the 20 s that the recogniser takes at once.
	h.want(200, `"length":600`, hear, spoken(16000, quiet(19), timer, quiet(8)))
	if got := h.want(200, `"success":false`, hear+"?overheard=true", spoken(16000, quiet(1), timer, quiet(1))); got.at("transcript") != "" {
		t.Errorf("talk that was only overheard came back: %s", got.body)
	}
	if got := h.try("GET items", ""); got.at("data.2.id") == "" || got.at("data.3.id") != "" || len(h.speaker.Sounds()) > 0 {
		t.Errorf("want three timers and a silent room; got %d sounds and %s", len(h.speaker.Sounds()), got.body)
	}

	h.want(422, "30", hear, spoken(8000, quiet(31)))
	h.want(422, "MP3", hear, "OggS\x00\x02"+strings.Repeat("\x00", 100))
	h.want(400, "base64", hear, `{"audioBlob": "%%%"}`)
	h.want(400, "audioBlob", hear, `{}`)
}

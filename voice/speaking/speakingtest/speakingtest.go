// Package speakingtest gives tests a person to talk to the speaker.
package speakingtest

import (
	"sync"
	"testing"

	"mynah/voice/models"
	"mynah/voice/models/modelstest"
	"mynah/voice/sound"
	"mynah/voice/speaking"
)

// Rate is the rate of what Say returns, the microphone's.
const Rate = 16000

var person struct {
	once  sync.Once
	voice *speaking.Voice
	err   error
}

// Say speaks the text in a voice that is not the speaker's, the same way every time, with no silence before it.
func Say(t testing.TB, text string) []int16 {
	t.Helper()
	dir := modelstest.Dir(t)
	person.once.Do(func() {
		person.voice, person.err = speaking.Open(speaking.Config{Dir: dir, Voice: models.TestVoice, Steady: true})
	})
	if person.err != nil {
		t.Fatalf("this test needs the second voice: run `make test-tools` (%v)", person.err)
	}
	clip := sound.Clip{Rate: speaking.SampleRate}
	err := person.voice.Speak(t.Context(), text, func(chunk []int16) error {
		clip.Samples = append(clip.Samples, chunk...)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return sound.Resample(clip, Rate).Samples
}

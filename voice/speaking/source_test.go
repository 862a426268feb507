package speaking

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

var sourced = []int16{1, 2, 3}

// withSource gives a voice a source that counts how often it is asked.
func withSource(t *testing.T, failure error) (v *Voice, asked *int) {
	v, asked = steadyVoice(t), new(int)
	v.source = Source{"test", func(context.Context, string) ([]int16, error) {
		*asked++
		return sourced, failure
	}}
	return v, asked
}

func hearRemote(t *testing.T, v *Voice, text string) (samples []int16) {
	t.Helper()
	must(t, v.SpeakRemote(t.Context(), text, func(chunk []int16) error {
		samples = append(samples, chunk...)
		return nil
	}))
	return samples
}

func TestTheSourceIsAskedOnceAndCachedApart(t *testing.T) {
	v, asked := withSource(t, nil)
	must(t, v.Prepare(t.Context(), "Yes."))
	pipers := hear(t, v, "Yes.")
	if *asked != 0 {
		t.Error("Speak or Prepare asked the source")
	}
	for range 2 {
		must(t, v.PrepareRemote(t.Context(), prompt))
		if !slices.Equal(hearRemote(t, v, "Yes."), sourced) || !slices.Equal(hear(t, v, prompt), sourced) || *asked != 2 {
			t.Errorf("the source was not heard, or was asked %d times", *asked)
		}
	}
	v.source.Name = "another voice"
	if !slices.Equal(hear(t, v, "Yes."), pipers) {
		t.Error("Piper's entry was lost, or another source's was played")
	}
}

func TestPiperAnswersWhenTheSourceFails(t *testing.T) {
	v, _ := withSource(t, errors.New("down"))
	pipers := hear(t, v, "Yes.")
	if !slices.Equal(hearRemote(t, v, "Yes."), pipers) {
		t.Error("Piper did not speak")
	}
	must(t, v.PrepareRemote(t.Context(), "Yes."))
	if cached, _ := v.cache.load("Yes."); !slices.Equal(cached, pipers) {
		t.Error("Piper's sound was not cached")
	}
}

func TestAnAlertDoesNotWaitForAStalledSource(t *testing.T) {
	v, stalled, prepared := steadyVoice(t), make(chan struct{}), make(chan error)
	v.source = Source{"test", func(ctx context.Context, _ string) ([]int16, error) {
		close(stalled)
		<-ctx.Done()
		return nil, ctx.Err()
	}}
	ctx, cancel := context.WithCancel(t.Context())
	go func() { prepared <- v.PrepareRemote(ctx, "Yes.") }()
	<-stalled
	if len(hear(t, v, "Yes.")) == 0 {
		t.Error("nothing was said")
	}
	cancel()
	wantError(t, <-prepared, "canceled")
}

func TestEmptyAndLongTextsAreNotSent(t *testing.T) {
	v, asked := withSource(t, nil)
	hearRemote(t, v, " ")
	wantError(t, v.PrepareRemote(t.Context(), strings.Repeat("a ", maxPreparedBytes)), "too long")
	if *asked != 0 {
		t.Errorf("the source was asked %d times", *asked)
	}
}

func TestRepliesDoNotPushOutAKeptPrompt(t *testing.T) {
	v, _ := withSource(t, nil)
	v.cache.capacity = 25 // two entries
	v.Keep([]string{prompt})
	for _, text := range []string{prompt, "One.", "Two.", "Three."} {
		hearRemote(t, v, text)
	}
	if v.loadSourced(prompt) == nil || v.loadSourced("One.") != nil {
		t.Error("the wrong entry was dropped")
	}
}

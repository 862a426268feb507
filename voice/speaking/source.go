package speaking

import (
	"context"
)

// A Source makes speech somewhere else. The zero Source is none.
type Source struct {
	Name string // all but the text that decides how it sounds
	// Say returns the whole text at SampleRate. It keeps its own deadline and reports its own failures.
	Say func(ctx context.Context, text string) ([]int16, error)
}

// key is what the source's sound for a text is cached under, apart from Piper's.
func (s Source) key(text string) string { return "\x00" + s.Name + "\x00" + text }

// SpeakRemote is Speak for a text that may leave the house and can wait for the source's deadline, so not for
// an alert. What the source says is cached, as it may be paid for. If it fails, Piper speaks.
func (v *Voice) SpeakRemote(ctx context.Context, text string, play func(chunk []int16) error) error {
	if cached := v.loadSourced(text); cached != nil {
		return playWhole(ctx, cached, play)
	}
	samples := v.askSource(ctx, text)
	if samples == nil {
		return v.Speak(ctx, text, play)
	}
	err := playWhole(ctx, samples, play)
	_ = v.cache.store(v.source.key(text), samples) // the text was spoken, whatever the disk thinks
	return err
}

// PrepareRemote is Prepare for a text that may leave the house. If the source fails, Piper's sound is cached.
func (v *Voice) PrepareRemote(ctx context.Context, text string) error {
	if v.loadSourced(text) != nil {
		return nil
	}
	if samples := v.askSource(ctx, text); samples != nil {
		return v.cache.store(v.source.key(text), samples)
	}
	return v.Prepare(ctx, text)
}

func (v *Voice) loadSourced(text string) []int16 {
	if v.source.Say == nil {
		return nil
	}
	samples, _ := v.cache.load(v.source.key(text))
	return samples
}

func (v *Voice) askSource(ctx context.Context, text string) []int16 {
	if v.source.Say == nil || len(text) > maxPreparedBytes || len(phrases(text)) == 0 {
		return nil
	}
	if samples, err := v.source.Say(ctx, text); err == nil && len(samples) > 0 {
		return samples
	}
	return nil
}

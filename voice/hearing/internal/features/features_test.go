package features

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"
)

// sound is hiss, with a louder rising tone in every other quarter of a second.
func sound() []int16 {
	samples, seed := make([]int16, 24000), uint32(1)
	for i := range samples {
		seed = seed*1664525 + 1013904223
		loud := i / 4000 % 2
		tone := 4000 * float64(loud) * math.Sin(float64(i*i)/20000)
		samples[i] = int16(int(tone) + (int(seed>>24)-128)*(1+7*loud))
	}
	return samples
}

func extract(e *Extractor, chunk int) (frames []Frame) {
	for samples := range slices.Chunk(sound(), chunk) {
		e.Feed(samples, func(f Frame) { frames = append(frames, f) })
	}
	return frames
}

func TestFramesMatchTheOriginalFrontEnd(t *testing.T) {
	data, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var reference []Frame
	if err := json.Unmarshal(data, &reference); err != nil {
		t.Fatal(err)
	}
	frames := extract(New(), 160)
	if len(frames) != 148 || len(reference) != 15 {
		t.Fatalf("%d frames and %d in the reference, want 148 and 15", len(frames), len(reference))
	}
	total := 0.0
	for i, want := range reference {
		for band := range want {
			total += math.Abs(float64(frames[10*i][band] - want[band]))
		}
	}
	// The wake models round their input to steps of 0.1.
	if mean := total / float64(len(reference)*Bands); mean > 0.1 {
		t.Errorf("features differ from the original's by %.3f on average", mean)
	}
}

func TestChunkSizeAndEarlierSoundMakeNoDifferenceAfterReset(t *testing.T) {
	e := New()
	want := extract(e, 160)
	for _, chunk := range []int{1, 511, 24000} {
		if e.Reset(); !slices.Equal(extract(e, chunk), want) {
			t.Errorf("chunks of %d give other frames", chunk)
		}
	}
}

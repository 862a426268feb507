package sound

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func sampled(signal func(float64) float64, rate int) Clip {
	samples := make([]int16, rate/2)
	for i := range samples {
		samples[i] = toSample(32768 * signal(float64(i)/float64(rate)))
	}
	return Clip{rate, samples}
}

func TestResampleKeepsTheSound(t *testing.T) {
	for _, rates := range [][2]int{{22050, 16000}, {16000, 22050}, {44100, 22050}, {8000, 48000}, {96000, 16000}, {44101, 16000}} {
		clip := Resample(sampled(tones, rates[0]), rates[1])
		if got := fidelity(clip, tones); got < 70 || clip.Duration().Round(time.Millisecond) != time.Second/2 {
			t.Errorf("%v: %v at %.0f dB", rates, clip.Duration(), got)
		}
	}
}

func TestResampleDropsWhatTheNewRateCannotCarry(t *testing.T) {
	withWhistle := func(second float64) float64 { return tones(second) + 0.4*math.Sin(2*math.Pi*8300*second) }
	if got := fidelity(Resample(sampled(withWhistle, 44100), 16000), tones); got < 65 {
		t.Errorf("the whistle folded back: %.0f dB", got)
	}
}

func TestChimesAreAudibleAndDoNotClickOrClip(t *testing.T) {
	longest := map[string]time.Duration{"wake": 150, "prompt": 1000, "error": 1000, "timer": 2000, "alarm": 2000}
	for name, milliseconds := range longest {
		clip, err := Chime(name, 22050)
		if err != nil {
			t.Fatal(err)
		}
		peak, first, last := slices.Max(clip.Samples), clip.Samples[0], clip.Samples[len(clip.Samples)-1]
		if peak < 3000 || peak > 30000 || first != 0 || max(last, -last) > 5 || clip.Duration() > milliseconds*time.Millisecond {
			t.Errorf("%s: %v, peak %d, ends %d and %d", name, clip.Duration(), peak, first, last)
		}
	}
	if _, err := Chime("gong", 22050); err == nil || !strings.Contains(err.Error(), "alarm, error, prompt") {
		t.Errorf("an unknown chime gave %v", err)
	}
}

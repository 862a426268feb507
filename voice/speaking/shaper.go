package speaking

import (
	"cmp"
	"math"
	"slices"

	"mynah/voice/models"
)

const (
	audible = 0.01             // of full scale
	lead    = SampleRate / 100 // samples kept before the first audible one, for a soft consonant
	knee    = 0.7              // peaks above it are rounded off, not clipped
)

// gainOf brings a voice's speech to about -18 dBFS. A voice keeps its own level well,
// so one gain serves every sentence and no chunk has to wait for the next.
func gainOf(voice string) float64 {
	return cmp.Or(map[string]float64{models.DefaultVoice: 1.9, models.TestVoice: 3.2}[voice], 1)
}

// A shaper turns the model's waves into samples, and puts a set pause in place of the silence that opens each phrase.
type shaper struct {
	gain     float64
	emit     func([]int16)
	sounding bool // the present phrase has begun
	gap      int  // samples of silence owed before the next phrase
}

func (s *shaper) write(wave []float32) {
	if !s.sounding {
		onset := slices.IndexFunc(wave, func(value float32) bool { return math.Abs(float64(value))*s.gain > audible })
		if onset < 0 {
			return
		}
		wave = wave[max(onset-lead, 0):]
	}
	samples := make([]int16, s.gap, s.gap+len(wave))
	for _, value := range wave {
		samples = append(samples, int16(math.Round(limit(float64(value)*s.gain)*math.MaxInt16)))
	}
	s.sounding, s.gap = true, 0
	s.emit(samples)
}

func (s *shaper) pause(seconds float64) {
	if s.sounding {
		s.sounding, s.gap = false, int(seconds*SampleRate)
	}
}

func limit(value float64) float64 {
	if over := math.Abs(value) - knee; over > 0 {
		return math.Copysign(knee+(1-knee)*math.Tanh(over/(1-knee)), value)
	}
	return value
}

// pauseAfter is the seconds of silence that follow a phrase's last mark.
func pauseAfter(mark string) float64 {
	switch {
	case endsSentence(mark):
		return 0.25
	case mark == "":
		return 0.02
	}
	return 0.1
}

package hearing

import (
	"math"
	"slices"
	"time"

	"mynah/voice/sound"
)

// Rate is the number of samples in a second of the sound that a Listener takes.
const Rate = 16000

const sampleTime = time.Second / Rate

// A tape holds the most recent sound. Places on it are times since the Listener began.
type tape struct {
	samples []int16
	end     time.Duration
}

func (t *tape) start() time.Duration { return t.end - time.Duration(len(t.samples))*sampleTime }

func (t *tape) record(samples []int16) {
	t.samples = append(t.samples, samples...)
	t.end += time.Duration(len(samples)) * sampleTime
}

// cut copies as much of that stretch as is on the tape.
func (t *tape) cut(from, to time.Duration) []float32 {
	return floats(t.samples[t.index(from):t.index(to)])
}

// hurried is a cut that is played faster, so that it lasts that many hundredths as long.
func (t *tape) hurried(from, to time.Duration, hundredths int) []float32 {
	clip := sound.Clip{Rate: Rate, Samples: t.samples[t.index(from):t.index(to)]}
	return floats(sound.Resample(clip, Rate*hundredths/100).Samples)
}

// erase drops the sound before a time.
func (t *tape) erase(before time.Duration) {
	kept := copy(t.samples, t.samples[t.index(before):])
	clear(t.samples[kept:])
	t.samples = t.samples[:kept]
}

func (t *tape) index(at time.Duration) int {
	return int((min(max(at, t.start()), t.end) - t.start()) / sampleTime)
}

// contrast is the loudest tenth of what is on the tape over the quietest tenth, in dB.
func (t *tape) contrast() float64 {
	var powers []float64
	for block := range slices.Chunk(t.samples, Rate/50) {
		power := 0.0
		for _, sample := range block {
			power += float64(sample) * float64(sample)
		}
		powers = append(powers, 1+power/float64(len(block)))
	}
	slices.Sort(powers)
	return 10 * math.Log10(powers[len(powers)*9/10]/powers[len(powers)/10])
}

func floats(samples []int16) []float32 {
	values := make([]float32, len(samples))
	for i, sample := range samples {
		values[i] = float32(sample) / (1 << 15)
	}
	return values
}

package hal

import (
	"math"

	"mynah/hal/internal/pcm"
)

// resampler converts an endless sound, a period at a time. ALSA's own converter, unless a plug-in is installed,
// is linear, and folds all that lies above 8 kHz into the speech.
type resampler struct {
	weights [][]float32 // for each sample of a period; nil if the rates are the same
	in      []float32   // the end of the period before, and then this one
	out     []int16
}

// newResampler takes rates that give a period a whole number of samples. It delays sound by 2 ms at most.
func newResampler(from, to int) *resampler {
	if from == to {
		return &resampler{}
	}
	const lobes = 16
	band := 0.9 * min(1, float64(to)/float64(from))
	taps := 2 * int(math.Ceil(lobes/band))
	r := &resampler{in: make([]float32, taps+from/periodsPerSecond), out: make([]int16, to/periodsPerSecond)}
	byPhase := map[int][]float32{}
	for i := range r.out {
		phase := i * from % to
		if byPhase[phase] == nil {
			byPhase[phase] = lowPass(taps, band, float64(phase)/float64(to))
		}
		r.weights = append(r.weights, byPhase[phase])
	}
	return r
}

// lowPass is a sinc under a Hann window, centred late by a part of a sample.
func lowPass(taps int, band, late float64) []float32 {
	weights := make([]float32, taps)
	for i := range weights {
		x := math.Pi*(float64(i+1-taps/2)-late) + 1e-9 // never quite 0
		weights[i] = float32(math.Sin(band*x) / x * math.Pow(math.Cos(x/float64(taps)), 2))
	}
	return weights
}

// next converts one period. The result is good until the next call.
func (r *resampler) next(period []int16) []int16 {
	if r.weights == nil {
		return period
	}
	if isSilent(period) && isSilent(r.in) {
		clear(r.out)
		return r.out
	}
	kept := copy(r.in, r.in[len(period):])
	for i, sample := range period {
		r.in[kept+i] = float32(sample)
	}
	for i, weights := range r.weights {
		var sum float32
		for k, sample := range r.in[i*len(period)/len(r.out):][:len(weights)] {
			sum += weights[k] * sample
		}
		r.out[i] = pcm.Clipped(float64(sum))
	}
	return r.out
}

func isSilent[Sample int16 | float32](samples []Sample) bool {
	for _, sample := range samples {
		if sample != 0 {
			return false
		}
	}
	return true
}

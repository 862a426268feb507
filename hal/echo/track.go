package echo

import (
	"math"

	"mynah/hal/internal/pcm"
)

// A track is the latest part of an endless sound. Places on it count samples from the very start.
type track struct {
	ring []int16
	end  int64
}

func newTrack(frames int) track { return track{ring: make([]int16, frames*frame)} }

func (t *track) record(samples []int16) {
	for len(samples) > 0 {
		n := copy(t.ring[t.end%int64(len(t.ring)):], samples)
		samples, t.end = samples[n:], t.end+int64(n)
	}
}

// cut copies n samples, with silence for those that are gone or yet to come.
func (t *track) cut(from int64, n int) []int16 {
	samples, size := make([]int16, n), int64(len(t.ring))
	for at, to := max(from, t.end-size, 0), min(from+int64(n), t.end); at < to; {
		at += int64(copy(samples[at-from:to-from], t.ring[at%size:]))
	}
	return samples
}

// frameAt is the frame that begins at a place, which may lie between two samples.
func (t *track) frameAt(place float64) []int16 {
	const reach = 12
	whole, part := math.Modf(place)
	var weights [2 * reach]float64
	for i := range weights {
		x := math.Pi*(float64(i+1-reach)-part) + 1e-9 // never quite 0
		weights[i] = math.Sin(x) / x * math.Pow(math.Cos(x/(2*reach)), 2)
	}
	around, samples := t.cut(int64(whole)+1-reach, frame+len(weights)), make([]int16, frame)
	for i := range samples {
		sum := 0.0
		for k, weight := range &weights {
			sum += weight * float64(around[i+k])
		}
		samples[i] = pcm.Clipped(sum)
	}
	return samples
}

func power(samples []int16) (sum float64) {
	for _, sample := range samples {
		sum += float64(sample) * float64(sample)
	}
	return sum
}

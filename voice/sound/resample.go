package sound

import "math"

const (
	zeroCrossings = 32   // of the filter, on each side
	passband      = 0.92 // share of the lower rate's bandwidth at which the filter is half way down
	maxPhases     = 1024 // bounds the table for odd pairs of rates
)

// Resample returns the clip at another rate, through a windowed sinc filter.
// At the same rate it returns the clip itself.
func Resample(c Clip, rate int) Clip {
	if c.Rate == rate || len(c.Samples) == 0 {
		return Clip{rate, c.Samples}
	}
	from, to := int64(c.Rate), int64(rate)
	cutoff := passband * min(1, float64(to)/float64(from))
	reach := int(math.Ceil(zeroCrossings / cutoff))
	filters := make([][]float32, min(to/gcd(from, to), maxPhases))
	for phase := range filters {
		filters[phase] = sincFilter(float64(phase)/float64(len(filters)), cutoff, reach)
	}

	out := make([]int16, int64(len(c.Samples))*to/from)
	for i := range out {
		position := int64(i) * from
		filter := filters[position%to*int64(len(filters))/to]
		first := int(position/to) - reach + 1
		window := c.Samples[max(first, 0):min(first+len(filter), len(c.Samples))]
		filter = filter[max(-first, 0):][:len(window)]
		var sum float32
		for k, sample := range window {
			sum += filter[k] * float32(sample)
		}
		out[i] = toSample(float64(sum))
	}
	return Clip{rate, out}
}

// sincFilter gives the weights of the 2×reach samples around a point that lies offset past a sample.
func sincFilter(offset, cutoff float64, reach int) []float32 {
	filter := make([]float32, 2*reach)
	for k := range filter {
		angle := math.Pi * (float64(k-reach+1) - offset)
		sinc := cutoff
		if angle != 0 {
			sinc = math.Sin(angle*cutoff) / angle
		}
		blackman := 0.42 + 0.5*math.Cos(angle/float64(reach)) + 0.08*math.Cos(2*angle/float64(reach))
		filter[k] = float32(sinc * blackman)
	}
	return filter
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

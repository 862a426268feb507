package hearing

import "time"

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

// erase drops the sound before a time.
func (t *tape) erase(before time.Duration) {
	kept := copy(t.samples, t.samples[t.index(before):])
	clear(t.samples[kept:])
	t.samples = t.samples[:kept]
}

func (t *tape) index(at time.Duration) int {
	return int((min(max(at, t.start()), t.end) - t.start()) / sampleTime)
}

func floats(samples []int16) []float32 {
	values := make([]float32, len(samples))
	for i, sample := range samples {
		values[i] = float32(sample) / (1 << 15)
	}
	return values
}

// Package pcm makes 16-bit samples.
package pcm

import "math"

// Clipped is the nearest sample to a value, which may be too loud for one.
func Clipped(value float64) int16 {
	return int16(math.Round(min(max(value, math.MinInt16), math.MaxInt16)))
}

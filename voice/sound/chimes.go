package sound

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// A partial is one overtone of a struck bar or bell; the higher ones die sooner.
type partial struct{ ratio, level, life float64 }

var (
	pure    = []partial{{1, 1, 1}}
	marimba = []partial{{1, 1, 1}, {4, 0.22, 0.3}}
	bell    = []partial{{1, 1, 1}, {2, 0.35, 0.6}, {3, 0.12, 0.4}, {4.2, 0.05, 0.2}}
)

// Pitches in Hz, high enough for a small loudspeaker and low enough for older ears.
const e4, g4, c5, e5, g5, a5, c6, e6 = 329.63, 392.00, 523.25, 659.26, 783.99, 880.00, 1046.50, 1318.51

type note struct{ at, pitch float64 }

type tune struct {
	timbre        []partial
	seconds, ring float64 // ring is the time in which a note falls by 9 dB
	peak          float64
	notes         []note
}

var chimes = map[string]tune{
	"wake":   {pure, 0.12, 0.03, 0.18, []note{{0, e6}}},
	"prompt": {bell, 0.75, 0.16, 0.45, []note{{0, g5}, {0.16, c6}}},
	"error":  {marimba, 0.55, 0.11, 0.4, []note{{0, g4}, {0.17, e4}}},
	"timer":  {bell, 2, 0.14, 0.8, []note{{0, a5}, {0.15, a5}, {0.3, e6}, {0.8, a5}, {0.95, a5}, {1.1, e6}}},
	"alarm": {marimba, 2, 0.17, 0.85, []note{
		{0, c5}, {0.14, e5}, {0.28, g5}, {0.42, c6}, {0.7, e5}, {0.84, g5}, {0.98, c6}, {1.12, e6},
	}},
}

// ChimeNames lists the chimes in alphabetical order.
func ChimeNames() []string { return slices.Sorted(maps.Keys(chimes)) }

// Chime synthesises a chime at a rate of 16 kHz or more: "wake", "prompt" (before a reminder), "error",
// or one burst of "timer" or "alarm", which can be repeated without a gap.
func Chime(name string, rate int) (Clip, error) {
	t, ok := chimes[name]
	if !ok {
		return Clip{}, fmt.Errorf("there is no chime called %q: choose one of %s", name, strings.Join(ChimeNames(), ", "))
	}
	wave := make([]float64, int(t.seconds*float64(rate)))
	var peak float64
	for i := range wave {
		wave[i] = t.at(float64(i) / float64(rate))
		peak = max(peak, math.Abs(wave[i]))
	}
	samples := make([]int16, len(wave))
	for i, value := range wave {
		samples[i] = toSample(value / peak * t.peak * math.MaxInt16)
	}
	return Clip{rate, samples}, nil
}

func (t tune) at(second float64) (value float64) {
	const attack, release = 0.006, 0.05 // neither end may click
	for _, n := range t.notes {
		age := second - n.at
		if age < 0 {
			break
		}
		for _, p := range t.timbre {
			value += min(1, age/attack) * p.level * math.Exp(-age/(t.ring*p.life)) * math.Sin(2*math.Pi*n.pitch*p.ratio*age)
		}
	}
	return value * min(1, (t.seconds-second)/release)
}

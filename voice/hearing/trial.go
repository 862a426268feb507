package hearing

import (
	"math"
	"slices"
	"time"

	"mynah/voice/hearing/internal/moonshine"
)

// A margin is the recogniser's score less a phrase's bar. Any below this one count as this.
const noTrace = -7.0

// A target is a phrase, and the score that it must reach.
type target struct {
	text     string
	writings []string
	bar      float64
}

// A find is the phrase that came nearest its bar in some clips.
type find struct {
	text   string
	margin float64
	from   time.Duration // where its clip starts
}

var nothingFound = find{margin: math.Inf(-1)}

func (f find) or(other find) find {
	if other.margin > f.margin {
		return other
	}
	return f
}

// A trial asks whether one sound is any of some phrases.
type trial struct {
	targets    []target
	views      []view
	leastViews int     // after so many with no trace of a phrase, the rest are skipped
	prominence float64 // of the sound, in dB
}

// A view is one way to cut and prepare the sound.
type view struct {
	from time.Duration
	clip func() []float32
}

// try improves on a find, if the trial does. It stops at a wake, so the clearest sayings take one view.
func (g *gate) try(best find, t trial) (find, error) {
	sought, margins := make([]moonshine.Target, len(t.targets)), make([][]float64, len(t.targets))
	for i, target := range t.targets {
		sought[i] = moonshine.Target{Writings: target.writings, Floor: target.bar + noTrace}
		margins[i] = slices.Repeat([]float64{noTrace}, len(t.views))
	}
	traced := false
	for n, v := range t.views {
		if g.wakes(best.margin) || n >= t.leastViews && !traced {
			break
		}
		scores, err := g.recogniser.Spot(v.clip(), sought...)
		if err != nil {
			return best, err
		}
		for i, target := range t.targets {
			margins[i][n] = max(scores[i]-target.bar, noTrace)
			traced = traced || margins[i][n] > noTrace
			clearest := t.views[slices.Index(margins[i], slices.Max(margins[i]))]
			best = best.or(find{target.text, agreed(margins[i]) + leeway(t.prominence), clearest.from})
		}
	}
	return best, nil
}

// agreed lies between the best of the margins and their mean: other words often fool one view, but seldom several.
func agreed(margins []float64) float64 {
	sum := 0.0
	for _, margin := range margins {
		sum += margin
	}
	return (slices.Max(margins) + sum/float64(len(margins))) / 2
}

// leeway favours a voice that rises above other sound, which hides some of it. Talk that goes on at one level gets
// none, nor does a voice in silence, and a fainter one counts against it.
func leeway(prominence float64) float64 {
	const most, least, fullFrom, fullTo = 2.0, -1.0, 6.0, 20.0
	if prominence < 0 {
		return max(least, -least*prominence/fullFrom)
	}
	return most * max(0, min(1, prominence/fullFrom, (inSilence-prominence)/(inSilence-fullTo)))
}

package hearing

import (
	"math"
	"slices"
	"time"
)

// A voice begins where the sound's power, over a third of a second, is well above that of the third before.
const (
	riseFrames = 10
	leastRise  = 2.5 // 4 dB
	riseApart  = 6   // frames on each side in which no rise is steeper

	peakFrames = 16      // after an onset, in which its loudest moment is sought
	loudShare  = 1.0 / 6 // of that moment's power, which the same voice keeps to
	faintest   = 1e-9    // added to each power, so that a dead microphone has no onsets

	steadyFrames, mostSteady = 64, 1.8 // times the mean

	keptFrames = 128
)

// The band of the voice's power, which leaves out hum and clatter, as the steps of one-pole filters.
var rumbleStep, clatterStep = 1 - math.Exp(-2*math.Pi*200/Rate), 1 - math.Exp(-2*math.Pi*1500/Rate)

// onsets finds where someone may have begun to speak: after a pause, or over whatever else is sounding. That is
// about once a second in talk and never in a quiet room, and nowhere else is worth the recogniser's time.
type onsets struct {
	rumble, dull, duller float64

	powers  []float64       // of the latest frames
	end     time.Duration   // of the last of them
	waiting []time.Duration // onsets whose sound has not all come yet
}

// A burst is the loud part of the sound after an onset.
type burst struct{ from, to time.Duration }

func (o *onsets) feed(frame []int16, now time.Duration) {
	power := 0.0
	for _, sample := range frame {
		x := float64(sample)/(1<<15) + faintest // or silence would decay into denormal numbers, which are slow
		o.rumble += rumbleStep * (x - o.rumble)
		o.dull += clatterStep * (x - o.rumble + faintest - o.dull)
		o.duller += clatterStep * (o.dull - o.duller)
		power += o.duller * o.duller
	}
	if len(o.powers) == 0 { // a phrase may begin with the very first frame
		o.powers = slices.Repeat([]float64{faintest}, keptFrames)
	}
	o.powers, o.end = append(o.powers[:0], o.powers[1:]...), now
	o.powers = append(o.powers, faintest+power/float64(len(frame)))

	at := keptFrames - riseFrames - riseApart
	rise := o.rise(at)
	if rise < leastRise {
		return
	}
	for other := at - riseApart; other <= at+riseApart; other++ {
		if o.rise(other) > rise {
			return
		}
	}
	o.waiting = append(o.waiting, o.timeOf(at))
}

// steady reports whether the last two seconds held no moment that stood out from the rest.
func (o *onsets) steady() bool {
	latest, sum := o.powers[keptFrames-steadyFrames:], 0.0
	for _, power := range latest {
		sum += power
	}
	return slices.Max(latest) < mostSteady*sum/steadyFrames && len(o.waiting) == 0
}

// prominence is by how many dB the loudest sound since then stands above that of the second and a half before.
func (o *onsets) prominence(since time.Duration) float64 {
	const before, loudest = 48, 6 // frames
	peak := func(powers []float64) (sum float64) {
		for _, power := range slices.Sorted(slices.Values(powers))[len(powers)-loudest:] {
			sum += power
		}
		return sum
	}
	at := max(before, keptFrames-int((o.end-since)/frameTime))
	return 10 * math.Log10(peak(o.powers[at:])/peak(o.powers[at-before:at]))
}

func (o *onsets) rise(at int) float64 {
	var before, after float64
	for i := range riseFrames {
		before, after = before+o.powers[at-1-i], after+o.powers[at+i]
	}
	return after / before
}

func (o *onsets) timeOf(frame int) time.Duration {
	return o.end - time.Duration(keptFrames-frame)*frameTime
}

// next takes the oldest onset, once a phrase that lasts up to span has had time to end.
func (o *onsets) next(span time.Duration) (b burst, ready bool) {
	if len(o.waiting) == 0 {
		return burst{}, false
	}
	at := keptFrames - int((o.end-o.waiting[0])/frameTime)
	powers := o.powers[at:min(at+int(span/frameTime), keptFrames)]
	loud := slices.Max(powers[:peakFrames]) * loudShare
	for i, power := range slices.Backward(powers) {
		if power >= loud {
			b.from, b.to = o.timeOf(at+i), max(b.to, o.timeOf(at+i+1))
		}
	}
	if o.end < max(b.to+burstTail, b.from+span-wideShort) {
		return burst{}, false
	}
	o.waiting = slices.Delete(o.waiting, 0, 1)
	return b, true
}

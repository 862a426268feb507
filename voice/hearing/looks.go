package hearing

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"mynah/voice/hearing/internal/dry"
)

const (
	closeLead = 150 * time.Millisecond
	burstTail = 300 * time.Millisecond // a phrase's last consonants are faint
	wideLead  = 200 * time.Millisecond
	wideShort = 100 * time.Millisecond // than the span
	roomLead  = 400 * time.Millisecond // before a clip, from which the room's noise is learnt
)

// A look prepares a burst for the recogniser. Each errs on different sounds, so they are weighed together.
type look func(sound *tape, b burst, span time.Duration) []float32

var looks = []look{closeLook(90, 0), dryLook, closeLook(100, 0.016), closeLook(82, 0.008)}

// closeLook leaves out another talker's words, which the recogniser would otherwise write first. It shortens the sound
// to that many hundredths, since people draw a wake phrase out, and adds a rumble that masks a fainter voice.
func closeLook(hundredths int, rumble float64) look {
	return func(sound *tape, b burst, _ time.Duration) []float32 {
		return masked(framed(sound.hurried(b.from-closeLead, b.to+burstTail, hundredths), Rate/20), rumble)
	}
}

func masked(clip []float32, level float64) []float32 {
	const kept = 0.9
	random, rumble := rand.New(rand.NewPCG(1, 2)), 0.0
	for i := range clip {
		rumble = kept*rumble + math.Sqrt(1-kept*kept)*random.NormFloat64()
		clip[i] += float32(level * rumble)
	}
	return clip
}

// dryLook is for a voice from across the room.
func dryLook(sound *tape, b burst, span time.Duration) []float32 {
	from := b.from - wideLead
	room := sound.cut(from-roomLead, from)
	clip := sound.cut(from, b.from+span-wideShort)
	return framed(dry.Subtracted(slices.Concat(room, clip), len(room))[len(room):], Rate/10)
}

// framed makes a clip like those that the recogniser learnt from: at a usual level, and fading from and to silence.
func framed(clip []float32, fade int) []float32 {
	const level, before, after = 0.06, Rate / 10, Rate / 5
	power := faintest
	for i := range clip {
		clip[i] *= min(1, float32(min(i, len(clip)-1-i))/float32(fade))
		power += float64(clip[i] * clip[i])
	}
	gain := float32(level * math.Sqrt(float64(len(clip))/power))
	whole := make([]float32, before+len(clip)+after)
	for i, sample := range clip {
		whole[before+i] = gain * sample
	}
	return whole
}

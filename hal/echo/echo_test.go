package echo

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mynah/hal/halroom"
	"mynah/hal/internal/pcm"
)

// A room carries what is played to a Canceller, late and with an echo.
type room struct {
	*Canceller
	walls  *halroom.Echo
	air    []int16
	random *rand.Rand
	played track
	place  float64
	speed  float64 // of the loudspeaker's clock
	deaf   bool    // to the loudspeaker
}

func newRoom(t *testing.T, told, delay time.Duration) *room {
	t.Helper()
	c, err := New(told)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return &room{
		Canceller: c, walls: halroom.NewEcho(halroom.Walls(1)), air: make([]int16, delay*rate/time.Second),
		random: rand.New(rand.NewPCG(1, 1)), played: newTrack(second), place: -frame, speed: 1,
	}
}

// voice is a dull noise that swells four times a second.
func (r *room) voice(seconds float64) []int16 {
	samples, dull := make([]int16, int(seconds*second)*frame), 0.0
	for i := range samples {
		dull += (r.random.NormFloat64() - dull) / 3
		samples[i] = pcm.Clipped(6000 * dull * (1.2 - math.Cos(2*math.Pi*4*float64(i)/rate)) / 2)
	}
	return samples
}

// play returns the share of the frames in each state, and what part of the microphone's power came through.
func (r *room) play(own, person []int16) (shares map[State]float64, through float64) {
	shares, before, after := map[State]float64{}, 0.0, 0.0
	for at := 0; at < len(own); at += frame {
		r.played.record(own[at:][:frame])
		r.air = append(r.air, r.walls.Next(r.played.frameAt(r.place))...)
		heard := r.air[:frame:frame]
		if r.air, r.place = r.air[frame:], r.place+frame*r.speed; r.deaf {
			clear(heard)
		}
		for i := range heard {
			if heard[i] += int16(r.random.IntN(21) - 10); person != nil {
				heard[i] += person[at+i]
			}
		}
		cleaned, state := r.Clean(heard, own[at:][:frame])
		shares[state] += frame / float64(len(own))
		before, after = before+power(heard), after+power(cleaned)
	}
	return shares, after / before
}

func (r *room) wantCancelled(t *testing.T) {
	t.Helper()
	if shares, through := r.play(r.voice(2), nil); shares[Cleaned] < 0.95 || through > 0.01 {
		t.Errorf("alone: the states were %v, and %.3f of the echo came through", shares, through)
	}
	if shares, through := r.play(r.voice(0.6), r.voice(0.6)); shares[Interrupted] < 0.8 || through < 0.3 {
		t.Errorf("with a person as loud: the states were %v, and %.2f of the two came through", shares, through)
	}
}

func TestTheEchoGoesAndAPersonStays(t *testing.T) {
	for name, c := range map[string]struct {
		told, delay time.Duration
		speed       float64
	}{
		"one card":                    {0, 120 * time.Millisecond, 1},
		"a delay that nobody told of": {0, 400 * time.Millisecond, 1},
		"Bluetooth":                   {1500 * time.Millisecond, 1700 * time.Millisecond, 1},
		"two cards' clocks":           {0, 120 * time.Millisecond, 1 + 80e-6},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, c.told, c.delay)
			r.speed = c.speed
			r.play(make([]int16, 2*rate), nil)
			if _, through := r.play(r.voice(8), nil); through > 0.05 {
				t.Errorf("%.2f of the echo came through while it was learnt", through)
			}
			r.wantCancelled(t)
		})
	}
}

func TestTheEchoIsFoundAgainAfterACardLosesItsPlace(t *testing.T) {
	r := newRoom(t, 0, 120*time.Millisecond)
	r.play(r.voice(5), nil)
	r.play(make([]int16, 6*rate), nil)
	r.air = append(r.air, make([]int16, 2345)...)
	if _, through := r.play(r.voice(6), nil); through > 0.05 {
		t.Errorf("%.2f of the echo came through meanwhile", through)
	}
	r.wantCancelled(t)
}

func TestOneCardStaysAlignedThroughHoursOfSilence(t *testing.T) {
	r := newRoom(t, 0, 120*time.Millisecond)
	r.play(r.voice(8), nil)
	r.play(make([]int16, rate), nil)
	before, silence := r.offset, make([]int16, frame)
	for range 3 * 3600 * second {
		r.Clean(silence, silence)
	}
	if r.offset != before {
		t.Errorf("the offset went from %.1f to %.1f", before, r.offset)
	}
	r.play(r.voice(1), nil)
	r.wantCancelled(t)
}

func TestWithNothingPlayedTheSoundIsUntouched(t *testing.T) {
	r := newRoom(t, 0, 120*time.Millisecond)
	r.play(r.voice(3), nil)
	r.play(make([]int16, rate), nil)
	heard := r.voice(0.02)
	if cleaned, state := r.Clean(heard, make([]int16, frame)); state != Quiet || !slices.Equal(cleaned, heard) {
		t.Errorf("got state %d", state)
	}
}

func TestWithNoEchoToFindItListensEvenSo(t *testing.T) {
	r := newRoom(t, 0, 120*time.Millisecond)
	r.deaf = true
	r.play(r.voice(7), nil)
	if shares, through := r.play(r.voice(1), r.voice(1)); shares[Interrupted] < 0.99 || through != 1 {
		t.Errorf("the states were %v, and %.2f of the person came through", shares, through)
	}
}

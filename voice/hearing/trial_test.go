package hearing

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mynah/voice/speaking/speakingtest"
)

func TestSeveralViewsThatAgreeBeatOneThatStandsAlone(t *testing.T) {
	alone, together := agreed([]float64{2, noTrace, noTrace, noTrace}), agreed([]float64{0.5, 0, 0, 0})
	if alone >= 0 || together <= 0 {
		t.Errorf("one view gives %v, and four give %v", alone, together)
	}
}

func TestOnlyAVoiceThatRisesAboveOtherSoundGetsLeeway(t *testing.T) {
	for prominence, want := range map[float64]float64{-20: -1, -3: -0.5, 0: 0, 3: 1, 10: 2, 26: 1, 60: 0} {
		if got := leeway(prominence); math.Abs(got-want) > 1e-9 {
			t.Errorf("at %v dB: got %v, want %v", prominence, got, want)
		}
	}
}

func TestProminenceComparesASoundWithWhatCameBefore(t *testing.T) {
	const rise, end = 100 * frameTime, 130 * frameTime
	var o onsets
	random, frame := rand.New(rand.NewPCG(5, 6)), make([]int16, frameTime/sampleTime)
	for now := frameTime; now <= end; now += frameTime {
		level := 300.0
		if now > rise {
			level *= 10
		}
		for i := range frame {
			frame[i] = int16(level * random.NormFloat64())
		}
		o.feed(frame, now)
	}
	if got := o.prominence(rise); math.Abs(got-20) > 2 {
		t.Errorf("a sound ten times as loud stands out by %.1f dB", got)
	}
	if got := o.prominence(end - 10*frameTime); math.Abs(got) > 2 {
		t.Errorf("a sound that goes on stands out by %.1f dB", got)
	}
}

func TestOtherNamesDoNotWakeIt(t *testing.T) {
	r := newRoom(t, DefaultWakePhrase)
	for _, name := range []string{"Travis", "Harvey", "Jarrod", "Janice"} {
		r.say("Hey " + name + ".")
	}
	r.want()
}

func TestATrainedPhraseIsHeardOverAFainterTalker(t *testing.T) {
	talk := speakingtest.Say(t, "We went down to the harbour after lunch and the boats were all coming in at once so we stayed to watch them.")
	for said, phrase := range map[string]string{"Hey Jarvis.": DefaultWakePhrase, "Alexa.": "alexa"} {
		both, call := slices.Clone(talk), speakingtest.Say(t, said)
		for i := range both {
			both[i] /= 6
		}
		for i, sample := range call {
			both[2*Rate+i] += sample / 2
		}
		r := newRoom(t, phrase)
		r.play(both[:2*Rate])
		r.want()
		r.play(both[2*Rate : 2*Rate+len(call)+int(time.Second/2/sampleTime)])
		if !r.Listening() {
			t.Errorf("%q was missed", said)
		}
	}
}

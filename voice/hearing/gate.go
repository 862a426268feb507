package hearing

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/voice/hearing/internal/moonshine"
	"mynah/voice/hearing/internal/wakeword"
)

const (
	suspicion    = 0.02                   // the wake model's probability at which the recogniser is asked
	modelWeight  = 0.5                    // how much the wake model's doubt counts against the recogniser's score
	confirmDelay = 150 * time.Millisecond // lets the phrase finish first
	confirmEvery = 200 * time.Millisecond
	wakeRest     = 1200 * time.Millisecond // one saying of the phrase wakes once
	gateMemory   = 1500 * time.Millisecond
)

// The recogniser scores the phrase at the start of a clip, so clips of several lengths are tried.
var confirmSpans = []time.Duration{1000 * time.Millisecond, 1400 * time.Millisecond, 750 * time.Millisecond}

// A gate hears the wake phrase in two stages. A tiny model that always runs is made suspicious on purpose, and the
// recogniser then scores the phrase, without transcribing anything.
type gate struct {
	phrase     trainedPhrase
	model      *wakeword.Model
	recogniser *moonshine.Model

	off      bool
	leniency float64 // how far the bars are lowered, in the recogniser's scores

	recent [12]float64   // the wake model's probabilities over the last 0.4 s
	due    time.Duration // when to ask the recogniser, or zero
	rest   time.Duration // no suspicion counts before this
}

func openGate(dir string, phrase trainedPhrase, recogniser *moonshine.Model) (*gate, error) {
	model, err := wakeword.Open(
		filepath.Join(dir, "lib", "libtensorflowlite_c.so"),
		filepath.Join(dir, "wake", strings.ReplaceAll(phrase.text, " ", "_")+".tflite"))
	if err != nil {
		return nil, err
	}
	return &gate{phrase: phrase, model: model, recogniser: recogniser}, nil
}

// SetWake turns the wake phrase on or off, and sets how readily it is heard, from 0 to 100. A Listener starts
// on, at 50. Listen opens the microphone either way.
func (l *Listener) SetWake(on bool, sensitivity int) {
	const mostLeniency = 2
	if l.gate != nil {
		l.gate.off, l.gate.leniency = !on, mostLeniency*float64(sensitivity-50)/50
	}
}

// suspects takes the frame that ends now, and says whether it is time to call confirm.
func (g *gate) suspects(frame []int16, now time.Duration) (bool, error) {
	if g.off {
		return false, nil
	}
	probability, err := g.model.Feed(frame)
	copy(g.recent[1:], g.recent[:])
	g.recent[0] = probability
	if probability >= suspicion && g.due == 0 && now >= g.rest {
		g.due = now + confirmDelay
	}
	if g.due == 0 || now < g.due {
		return false, err
	}
	g.due, g.rest = 0, now+confirmEvery-confirmDelay
	return true, err
}

// confirm says whether the tape ends with the phrase, and a time shortly before it began.
func (g *gate) confirm(sound *tape) (heard bool, from time.Duration, err error) {
	probability := slices.Max(g.recent[:])
	needed := g.phrase.confirm - g.leniency - modelWeight*math.Log(probability)
	span := slices.Max(confirmSpans)
	heard = probability >= math.Pow(g.phrase.sure, math.Exp(g.leniency/2))
	for i := 0; i < len(confirmSpans) && !heard; i++ {
		span = confirmSpans[i]
		// The ways of writing the phrase add up, so each may be below what is needed.
		score, err := g.recogniser.Opens(sound.cut(sound.end-span, sound.end), g.phrase.text, needed-2)
		if err != nil {
			return false, 0, err
		}
		heard = score > needed
	}
	if heard {
		g.rest = sound.end + wakeRest
	}
	return heard, max(sound.end-span, sound.start()), nil
}

func (g *gate) forget() {
	clear(g.recent[:])
	g.due, g.rest = 0, 0
}

package hearing

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"mynah/voice/hearing/internal/moonshine"
	"mynah/voice/hearing/internal/wakeword"
)

// DefaultWakePhrase wakes a speaker whose household has not chosen another.
const DefaultWakePhrase = "hey jarvis"

// ErrNoWakeModel is why a wake phrase is refused.
var ErrNoWakeModel = errors.New("no trained model")

var wakePhrases = []string{DefaultWakePhrase, "alexa", "okay nabu", "hey mycroft"}

// WakePhrase returns the trained phrase that text names, whatever its case and punctuation.
func WakePhrase(text string) (string, error) {
	spelling := moonshine.Spelling(text)
	for _, phrase := range wakePhrases {
		if spelling == moonshine.Spelling(phrase) || spelling == moonshine.Spelling(strings.Replace(phrase, "okay", "ok", 1)) {
			return phrase, nil
		}
	}
	return "", fmt.Errorf(`the wake phrase %q has %w; these have one: "%s"`, text, ErrNoWakeModel, strings.Join(wakePhrases, `", "`))
}

const (
	suspicion    = 0.03                   // the wake model's probability at which the recogniser is asked
	confirmDelay = 150 * time.Millisecond // lets the phrase finish first
	confirmEvery = 200 * time.Millisecond
	confirmScore = -6.0
	wakeRest     = 1200 * time.Millisecond // one saying of the phrase wakes once
	gateMemory   = 2 * time.Second
)

// The recogniser scores the phrase at the start of a clip, so clips of several lengths are tried.
var confirmSpans = []time.Duration{1000 * time.Millisecond, 1400 * time.Millisecond}

// A gate hears the wake phrase in two stages. A tiny model that always runs is made suspicious on purpose, and the
// recogniser then scores the phrase, without transcribing anything.
type gate struct {
	phrase     string
	model      *wakeword.Model
	recogniser *moonshine.Model

	due  time.Duration // when to ask the recogniser, or zero
	rest time.Duration // no suspicion counts before this
}

func openGate(dir, phrase string, recogniser *moonshine.Model) (*gate, error) {
	model, err := wakeword.Open(
		filepath.Join(dir, "lib", "libtensorflowlite_c.so"),
		filepath.Join(dir, "wake", strings.ReplaceAll(phrase, " ", "_")+".tflite"))
	if err != nil {
		return nil, err
	}
	return &gate{phrase: phrase, model: model, recogniser: recogniser}, nil
}

// suspects takes the frame that ends now, and says whether it is time to call confirm.
func (g *gate) suspects(frame []int16, now time.Duration) (bool, error) {
	probability, err := g.model.Feed(frame)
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
	for _, span := range confirmSpans {
		from = max(sound.end-span, sound.start())
		score, err := g.recogniser.Opens(sound.cut(from, sound.end), g.phrase, confirmScore-2)
		if err != nil {
			return false, 0, err
		}
		if score > confirmScore {
			g.rest = sound.end + wakeRest
			return true, from, nil
		}
	}
	return false, 0, nil
}

func (g *gate) forget() { g.due, g.rest = 0, 0 }

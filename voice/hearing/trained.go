package hearing

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mynah/voice/hearing/internal/wakeword"
)

const (
	suspicion    = 0.02                   // the wake model's probability at which the recogniser is asked
	stirring     = 0.002                  // or is asked once, if a voice has just begun as well
	confirmDelay = 150 * time.Millisecond // lets the phrase finish first
	confirmEvery = 200 * time.Millisecond
	confirmReach = 12 * frameTime // how far back the wake model's probability counts
)

// The recogniser scores the phrase at the start of a clip, so clips of several lengths are tried.
var confirmSpans = []time.Duration{1000 * time.Millisecond, 1400 * time.Millisecond, 750 * time.Millisecond}

// A trainedPhrase has a wake model. The recogniser knows some names better than others, so each has its own bars.
type trainedPhrase struct {
	text    string
	confirm float64 // the recogniser's score that opens the gate
	doubt   float64 // how much the wake model's doubt counts against that score
	sure    float64 // the wake model's probability that opens it alone
}

var never = math.Inf(1)

var trainedPhrases = []trainedPhrase{
	{DefaultWakePhrase, -12, 0.3, never},
	{"alexa", -6.9, 0.15, never},
	// The recogniser can hardly spell these two, so the threshold of their models' makers counts as well.
	{"okay nabu", -16, 0.5, 0.85},
	{"hey mycroft", -15, 0.5, 0.95},
}

// TrainedPhrases lists the phrases that have a wake model.
func TrainedPhrases() (texts []string) {
	for _, phrase := range trainedPhrases {
		texts = append(texts, phrase.text)
	}
	return texts
}

func modelOf(text string) (trainedPhrase, bool) {
	at := slices.IndexFunc(trainedPhrases, func(phrase trainedPhrase) bool { return soundsAs(phrase.text, text) })
	return trainedPhrases[max(at, 0)], at >= 0
}

// A sentry is a tiny wake model that always runs, and is made suspicious on purpose.
type sentry struct {
	trainedPhrase
	model *wakeword.Model

	recent [64]float64   // its probabilities at the latest frames, newest first
	due    time.Duration // when to ask the recogniser, or zero
	rest   time.Duration // no suspicion counts before this
	asking bool          // at this frame
}

func openSentry(dir string, phrase trainedPhrase) (*sentry, error) {
	model, err := wakeword.Open(
		filepath.Join(dir, "lib", "libtensorflowlite_c.so"),
		filepath.Join(dir, "wake", strings.ReplaceAll(phrase.text, " ", "_")+".tflite"))
	if err != nil {
		return nil, err
	}
	return &sentry{trainedPhrase: phrase, model: model}, nil
}

// feed takes the frame that ends now. No suspicion counts before rest.
func (s *sentry) feed(frame []int16, now, rest time.Duration) error {
	probability, err := s.model.Feed(frame)
	copy(s.recent[1:], s.recent[:])
	s.recent[0] = probability
	if probability >= suspicion && s.due == 0 && now >= max(rest, s.rest) {
		s.due = now + confirmDelay
	}
	if s.asking = s.due != 0 && now >= s.due; s.asking {
		s.due, s.rest = 0, now+confirmEvery-confirmDelay
	}
	return err
}

// peak is the highest probability that far back.
func (s *sentry) peak(reach time.Duration) float64 {
	return slices.Max(s.recent[:min(int(reach/frameTime), len(s.recent))])
}

// target has the bar that goes with the model's probability.
func (s *sentry) target(probability float64) target {
	const faith, beyondSure = 0.5, 1.02 // a model that is sure lowers the bar by 2
	return target{s.text, []string{s.text}, s.confirm - s.doubt*math.Log(probability) + faith*math.Log(beyondSure-probability)}
}

// ownMargin is how far the model's probability alone passes its bar, on the scale of the recogniser's scores.
func (s *sentry) ownMargin(probability float64) float64 {
	if s.sure == never {
		return math.Inf(-1)
	}
	return mostLeniency * math.Log(math.Log(s.sure)/math.Log(probability))
}

func (s *sentry) forget() { s.recent, s.due, s.rest = [len(s.recent)]float64{}, 0, 0 }

package hearing

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"mynah/voice/hearing/internal/moonshine"
)

// DefaultWakePhrase wakes a speaker whose household has not chosen another.
const DefaultWakePhrase = "hey jarvis"

// A trainedPhrase has a wake model. The recogniser knows some names better than others, so each has its own bars.
type trainedPhrase struct {
	text    string
	confirm float64 // the recogniser's score that opens the gate
	sure    float64 // the wake model's probability that opens it alone
}

var never = math.Inf(1)

var trainedPhrases = []trainedPhrase{
	{DefaultWakePhrase, -10, never},
	{"alexa", -5.7, never},
	// The recogniser can hardly spell these two, so the threshold of their models' makers counts as well.
	{"okay nabu", -14, 0.85},
	{"hey mycroft", -14, 0.95},
}

// WakePhrase returns the trained phrase that text names, whatever its case and punctuation. If there is none, its
// error names those that there are.
func WakePhrase(text string) (string, error) {
	phrase, err := findPhrase(text)
	return phrase.text, err
}

func findPhrase(text string) (trainedPhrase, error) {
	spell := func(s string) string { return strings.Replace(moonshine.Spelling(s), "okay", "ok", 1) }
	var names []string
	for _, phrase := range trainedPhrases {
		if spell(text) == spell(phrase.text) {
			return phrase, nil
		}
		names = append(names, strconv.Quote(phrase.text))
	}
	return trainedPhrase{}, fmt.Errorf("the wake phrase %q has no trained model: choose one of %s", text, strings.Join(names, ", "))
}

package hearing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"mynah/voice/hearing/internal/moonshine"
	"mynah/voice/internal/onnx"
)

const (
	// LongestUtterance is the most speech that is recognised at once. Live speech is cut off there.
	LongestUtterance = 20 * time.Second

	phraseFloor  = -8.0 // an expected phrase must score this
	phraseMargin = 5.0  // and may be this far behind the free reading
)

// Transcribe recognises a whole clip of 16 kHz sound, of up to LongestUtterance, as one utterance. It scores the
// phrases in expect and those given to Expect, and does not disturb what Feed is hearing. Text is empty if the clip
// holds no words.
func (l *Listener) Transcribe(samples []int16, expect []string) (Transcript, error) {
	if length := time.Duration(len(samples)) * sampleTime; length > LongestUtterance {
		return Transcript{}, fmt.Errorf("the sound lasts %.1f seconds, and the limit is %.0f", length.Seconds(), LongestUtterance.Seconds())
	}
	return l.recognise(floats(samples), "", expect)
}

// recognise reads a clip that opens with lead, if that is not empty.
func (l *Listener) recognise(clip []float32, lead string, expect []string) (Transcript, error) {
	began := time.Now()
	defer onnx.Trim()
	reading, err := l.recogniser.Read(clip, moonshine.Hints{Lead: lead, Expect: slices.Concat(expect, l.expect), Floor: phraseFloor - 2})
	if err != nil {
		return Transcript{}, err
	}
	transcript := Transcript{Text: reading.Text, Took: time.Since(began)}
	if meansPhrase(reading) {
		transcript.Text, transcript.Expected = reading.Phrase, true
	}
	return transcript, nil
}

var negation = regexp.MustCompile(`(?i)\b(not|never|cannot)\b|n['’]t\b`)

// meansPhrase weighs the best expected phrase against the free reading.
func meansPhrase(r moonshine.Reading) bool {
	if r.Phrase == "" {
		return false
	}
	text, phrase := moonshine.Spelling(r.Text), moonshine.Spelling(r.Phrase)
	if text != "" && strings.ReplaceAll(text, phrase, "") == "" {
		return true // the phrase, perhaps repeated
	}
	if len(strings.Fields(r.Text)) > 1 {
		if strings.Contains(text, phrase) || negation.MatchString(r.Text) != negation.MatchString(r.Phrase) {
			return false // the other words may reverse or narrow it, and weighing them is the parser's job
		}
	}
	return r.PhraseScore > phraseFloor && r.PhraseScore > r.Score-phraseMargin
}

package hearing

import (
	"time"

	"mynah/voice/hearing/internal/vad"
)

const (
	frameTime = vad.Frame * sampleTime

	// The voice detector's probabilities that begin an utterance, keep it going, and leave no doubt that it is speech.
	speechStarts, speechLasts, speechClear = 0.35, 0.2, 0.6

	leadIn  = 300 * time.Millisecond // sound kept before the speech
	leadOut = 250 * time.Millisecond // and after it

	// The silence that ends a word or two, and a sentence, in which people pause for longer.
	wordSilence, sentenceSilence = 540 * time.Millisecond, 700 * time.Millisecond
	longestWord                  = time.Second
)

// speech is a stretch of a tape in which the voice detector heard someone.
type speech struct {
	from, last time.Duration // where its clip starts, and where its latest frame of speech ends
	clear      bool          // otherwise it may be a clatter or a chime
	lead       string        // the wake phrase, if it opens with that
	mayBeBare  time.Duration // if it ends before this, it may be the wake phrase alone

	transcript Transcript // of the speech up to readTo
	readTo     time.Duration
}

func (s *speech) length() time.Duration { return s.last - s.from - leadIn }

func (s *speech) endSilence() time.Duration {
	if s.length() <= longestWord {
		return wordSilence
	}
	return sentenceSilence
}

// follow adds the frame that ends then, given its probability of being speech. Before any speech, s is nil.
func (s *speech) follow(end time.Duration, probability float32) *speech {
	if s == nil && probability >= speechStarts {
		s = &speech{from: end - frameTime - leadIn}
	}
	if s != nil && probability >= speechLasts {
		s.last, s.clear = max(s.last, end), s.clear || probability >= speechClear
	}
	return s
}

package moonshine

import (
	"math"
	"strings"
)

const (
	leadFloor = -40 // low, because the lead is known to have been said
	mostDoubt = 2   // how much of its doubt that anyone spoke Opens may forgive
)

// Hints are what is known of a clip before it is read.
type Hints struct {
	Lead   string   // words that open the clip, and are left out of the reading
	Expect []string // phrases that may be all the rest of it
	Frames []string // runs of words that the free reading should lean towards
	Floor  float64  // a phrase that scores less is given up
}

// A Reading is what a clip may say.
type Reading struct {
	Text    string // the likeliest words, or none
	Score   float64
	Silence float64 // the score of its holding no words

	Phrase      string // the likeliest expected phrase, if any reached the floor
	PhraseScore float64
}

// Read recognises a clip of 16 kHz sound.
func (m *Model) Read(samples []float32, hints Hints) (Reading, error) {
	c, err := m.encode(samples)
	if err != nil {
		return Reading{}, err
	}
	defer c.close()
	if hints.Lead != "" {
		if err := c.skip(hints.Lead); err != nil {
			return Reading{}, err
		}
	}
	s := search{clip: c, free: true, floor: hints.Floor, phrases: spellings(hints.Expect), frames: spellings(hints.Frames)}
	if err := s.run(c.start); err != nil {
		return Reading{}, err
	}
	reading := Reading{Score: s.reading.score, Silence: s.silence, PhraseScore: impossible}
	if s.reading.spelling != "" {
		reading.Text = strings.TrimLeft(m.vocabulary.text(s.reading.tokens), " .,!?:;-")
	}
	for _, phrase := range hints.Expect {
		if score, ok := s.spelled[Spelling(phrase)]; ok && score > reading.PhraseScore {
			reading.Phrase, reading.PhraseScore = phrase, score
		}
	}
	return reading, nil
}

func spellings(phrases []string) (all []string) {
	for _, phrase := range phrases {
		if spelling := Spelling(phrase); spelling != "" {
			all = append(all, spelling)
		}
	}
	return all
}

// Opens scores the clip's opening with the phrase, and is minus infinity below the floor. It transcribes nothing.
func (m *Model) Opens(samples []float32, phrase string, floor float64) (float64, error) {
	c, err := m.encode(samples)
	if err != nil {
		return 0, err
	}
	defer c.close()
	// In a noisy room the model half believes that nothing was said, which is no evidence against this phrase.
	spoken := max(math.Log1p(-math.Exp(c.start.next(0, len(m.vocabulary.texts)).score(endToken))), -mostDoubt)
	s, err := c.opening(phrase, floor+spoken)
	if score, ok := s.spelled[Spelling(phrase)]; ok {
		return score - spoken, err
	}
	return impossible, err
}

func (c *clip) opening(phrase string, floor float64) (*search, error) {
	s := &search{clip: c, phrases: []string{Spelling(phrase)}, floor: floor, opening: true}
	return s, s.run(c.start)
}

// skip moves the start past the likeliest way of writing the lead.
func (c *clip) skip(lead string) error {
	s, err := c.opening(lead, leadFloor)
	if err != nil {
		return err
	}
	for _, t := range s.best.tokens {
		next, err := c.advance(c.start, []int{0}, []token{t})
		if err != nil {
			return err
		}
		c.start.close()
		c.start = next
	}
	return nil
}

package hearing

import (
	"fmt"
	"slices"
	"time"

	"mynah/voice"
	"mynah/voice/hearing/internal/dry"
	"mynah/voice/hearing/internal/moonshine"
	"mynah/voice/hearing/internal/vad"
	"mynah/voice/internal/onnx"
)

// LongestUtterance is the most speech that is recognised at once. Live speech is cut off there.
const LongestUtterance = 20 * time.Second

// A reading is what some speech says, and how likely it is to go on.
type reading struct {
	Transcript
	ending voice.Ending
}

// Transcribe recognises a whole clip of 16 kHz sound, of up to LongestUtterance, as one utterance. It scores the
// phrases in expect and those given to Expect, and does not disturb what Feed is hearing. Text is empty if the clip
// holds no words.
func (l *Listener) Transcribe(samples []int16, expect []string) (Transcript, error) {
	var sound tape
	if sound.record(samples); sound.end > LongestUtterance {
		return Transcript{}, fmt.Errorf("the sound lasts %.1f seconds, and the limit is %.0f", sound.end.Seconds(), LongestUtterance.Seconds())
	}
	var stream vad.Stream
	var spoken *speech
	for end := frameTime; end <= sound.end; end += frameTime {
		probability, err := l.detector.Speech(&stream, sound.cut(end-frameTime, end))
		if err != nil {
			return Transcript{}, err
		}
		spoken = spoken.follow(end, probability)
	}
	if spoken == nil {
		return Transcript{}, nil
	}
	read, err := l.recognise(&sound, &window{addressed: true, expect: expect, speech: spoken})
	return read.Transcript, err
}

// Steer sets what every utterance from now on is steered by, beside the commands that every speaker knows.
func (l *Listener) Steer(guide voice.Guide) { l.guide = guide }

// recognise reads a window's speech.
func (l *Listener) recognise(sound *tape, w *window) (read reading, _ error) {
	s := w.speech
	overOwn := !w.addressed && l.own.overlaps(s)
	phrasesOnly := w.interruptions || overOwn && l.own.covers(s)
	if l.recognising != nil && !phrasesOnly {
		l.recognising()
	}
	began := time.Now()
	defer onnx.Trim()
	clip := s.clip(sound)
	noisy := overOwn || isNoisy(clip) // cancelling leaves its marks on a voice
	hints := moonshine.Hints{
		Lead: s.lead, Expect: slices.Concat(w.expect, l.expect), Favour: favours(s, noisy), Floor: searchFloor,
		Language: l.guide.Language(), OnlyIfExpected: phrasesOnly,
	}
	if overOwn {
		hints.Expect = slices.Concat(stops, l.own.answers, hints.Expect)
	}
	if !phrasesOnly {
		clip, hints.Partner = dry.Unechoed(clip), l.larger
	}
	heard, err := l.recogniser.Read(s.closed(clip, sound.end), hints)
	if err != nil {
		return reading{}, err
	}
	read.Transcript, read.ending = weigh(heard, s, hints.Expect, noisy, w.addressed), voice.Open
	if overOwn {
		read.Transcript = l.own.sift(heard, read.Transcript, l.expect)
	}
	switch {
	case phrasesOnly && !read.Expected:
		read.Transcript = Transcript{}
	case read.Text == "":
	case !read.Expected:
		readings := l.readings(heard)
		read.Text, read.Rival = l.guide.Choose(readings, !w.addressed)
		if read.ending = l.guide.Ending(read.Text, readings); !w.addressed && l.guide.Need == "" {
			read.ending = min(read.ending, voice.Talk) // nobody waits for mere talk
		}
	case slices.Contains(l.expect, read.Text) || read.Text == StopWord:
		read.ending = voice.Whole
	}
	read.Took = time.Since(began)
	return read, nil
}

// readings are the recogniser's candidates, without a wake phrase that the gate did not account for.
func (l *Listener) readings(r moonshine.Reading) (readings []voice.Reading) {
	for _, candidate := range r.Candidates {
		if l.gate != nil {
			candidate.Text = l.gate.phrases.Without(candidate.Text)
		}
		readings = append(readings, voice.Reading(candidate))
	}
	return readings
}

package hearing

import (
	"time"

	"mynah/voice/hearing/internal/vad"
)

const (
	frameTime = vad.Frame * sampleTime
	usualWait = 8 * time.Second

	speechStarts = 0.35 // the voice detector's probability that begins an utterance
	speechLasts  = 0.25 // and the one that keeps it going

	leadIn     = 300 * time.Millisecond // sound kept before the speech
	leadOut    = 250 * time.Millisecond // and after it
	endSilence = 550 * time.Millisecond // ends an utterance
	wakePause  = 280 * time.Millisecond // after the wake phrase, shows that the person is waiting

	// The wake phrase may end this long after the gate opens. Speech that goes on for longer is a command.
	wakeTail = 800 * time.Millisecond
	// In a command, the wake phrase counts only this near the start: "remind me to call Alexa" is one sentence.
	wakeReach = 2 * time.Second
)

// A window is the open microphone.
type window struct {
	addressed bool
	expect    []string
	deadline  time.Duration // for speech to begin
	from      time.Duration // sound before this is not part of any utterance
	speech    *speech       // nil until someone speaks
}

// speech is an utterance that has not yet ended.
type speech struct {
	from, last time.Duration // where its clip starts, and where its latest frame of speech ends
	lead       string        // the wake phrase, if it opens with that
	mayBeBare  time.Duration // if it ends before this, it may be the wake phrase alone
}

func (w *window) restart(now time.Duration) { w.speech, w.from = nil, now }

// watchGate opens the microphone if the frame completes the wake phrase.
func (l *Listener) watchGate(frame []int16) (woke bool, err error) {
	if l.gate == nil {
		return false, nil
	}
	now := l.tape.end
	suspected, err := l.gate.suspects(frame, now)
	if !suspected || err != nil || l.MidUtterance() && l.window.addressed && now-l.window.speech.from > wakeReach {
		return false, err
	}
	heard, from, err := l.gate.confirm(&l.tape)
	if !heard {
		return false, err
	}
	l.report(Event{Kind: Wake})
	opened := &window{addressed: true, deadline: now + usualWait}
	opened.speech = &speech{from: from, last: now - wakePause, lead: l.gate.phrase, mayBeBare: now + wakeTail}
	if l.window != nil {
		opened.expect = l.window.expect
	}
	l.window = opened

	// The detector does not run while the microphone is closed, so it catches up.
	l.detector.Reset()
	for end := now - (now-from-frameTime)/frameTime*frameTime; end <= now; end += frameTime {
		if err := l.detect(end); err != nil {
			return true, err
		}
	}
	return true, nil
}

// detect notes whether the frame that ends then is speech.
func (l *Listener) detect(end time.Duration) error {
	probability, err := l.detector.Speech(l.tape.cut(end-frameTime, end))
	switch w := l.window; {
	case w.speech == nil && probability >= speechStarts:
		w.speech = &speech{from: max(w.from, end-frameTime-leadIn), last: end}
	case w.speech != nil && probability >= speechLasts:
		w.speech.last = max(w.speech.last, end)
	}
	return err
}

// watchWindow ends an utterance, or the window, when its time has come.
func (l *Listener) watchWindow() error {
	now, s := l.tape.end, l.window.speech
	switch {
	case s == nil:
		if now >= l.window.deadline {
			l.window = nil
			l.report(Event{Kind: Closed})
		}
	case now-s.last >= endSilence || now-s.from >= LongestUtterance:
		return l.endUtterance()
	case now-s.last >= wakePause && s.last < s.mayBeBare:
		// "Alexa" drawn out lasts as long as a brisk "Alexa, stop": only the recogniser can tell them apart.
		s.mayBeBare = 0
		transcript, err := l.recogniseSpeech()
		if err == nil && transcript.Text == "" {
			l.awaitCommand()
		}
		return err
	}
	return nil
}

func (l *Listener) recogniseSpeech() (Transcript, error) {
	s := l.window.speech
	return l.recognise(l.tape.cut(s.from, s.last+leadOut), s.lead, l.window.expect)
}

func (l *Listener) awaitCommand() {
	l.window.restart(l.window.speech.last)
	l.report(Event{Kind: Waiting})
}

func (l *Listener) endUtterance() error {
	w := l.window
	transcript, err := l.recogniseSpeech()
	switch {
	case err != nil:
		return err
	case transcript.Text != "":
		l.report(Event{Kind: Utterance, Transcript: transcript, Addressed: w.addressed, Ended: w.speech.last})
		w.restart(l.tape.end)
		if w.addressed || transcript.Expected {
			l.window = nil
		}
	case w.speech.lead != "":
		l.awaitCommand()
	default: // a chime or a cough uses up no window
		w.restart(l.tape.end - leadIn)
	}
	return nil
}

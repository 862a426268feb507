package device

import (
	"slices"
	"time"

	"mynah/device/internal/core"
	"mynah/loops"
	"mynah/voice"
	"mynah/voice/hearing"
)

// source is the way that an utterance came.
type source int

const (
	fromRoom source = iota
	fromKeyboard
	fromAfar
)

func (l *runLoop) onHeard(h heard) {
	f := &l.floor
	if h.talking && !f.talking {
		f.talkingSince = time.Now()
	}
	f.listening, f.talking = h.listening, h.talking
	for _, event := range h.events {
		switch event.Kind {
		case hearing.Wake:
			l.transcribe("", "(listening)")
			f.addressedAt = time.Now()
		case hearing.Waiting:
			l.invite()
		case hearing.Closed:
			f.addressedAt = time.Time{}
		case hearing.Utterance:
			f.addressedAt = time.Time{}
			l.hear(voice.Utterance{Text: event.Text, Overheard: !event.Addressed}, fromRoom)
		}
	}
}

// invite sounds the wake chime, to say that the speaker is listening.
func (l *runLoop) invite() {
	l.floor.queue = slices.Insert(l.floor.queue, 0, speech{chime: l.chime(wakeChime), gain: 1})
}

// onPress silences an alert if there is one, and otherwise listens.
func (l *runLoop) onPress() {
	playing := l.floor.playing
	alerting := playing != nil && (playing.alert != nil || playing.ring)
	l.hush()
	if alerting || len(l.core.State().Ringing()) > 0 {
		l.transcribe("", "(silenced)")
		l.enqueue(l.core.Do(loops.Command{Intent: loops.AlertStop}).Alerts)
		l.openWindow()
		return
	}
	if l.listener == nil || l.absent["microphone"] {
		l.print("I can't listen, so please type your command.")
		return
	}
	l.transcribe("", "(listening)")
	l.floor.addressedAt = time.Now()
	answers := l.core.Expected().Answers
	l.ears.tell(func(listener *hearing.Listener) { listener.Listen(hearing.Window{Expect: answers, Addressed: true}) })
	l.invite()
}

// hush stops what is playing, and drops the replies that wait. An alert that is cut off on purpose was heard.
func (l *runLoop) hush() {
	f := &l.floor
	f.queue = slices.DeleteFunc(f.queue, func(s speech) bool { return s.alert == nil })
	if f.playing != nil && f.playing.alert != nil {
		l.core.Spoken(*f.playing.alert)
	}
	f.cut()
}

// openWindow listens for an answer, with no wake word, if there is anything to answer.
func (l *runLoop) openWindow() {
	if answers := l.core.Expected().Answers; answers != nil {
		l.ears.tell(func(listener *hearing.Listener) { listener.Listen(hearing.Window{Expect: answers}) })
	}
}

func (l *runLoop) hear(utterance voice.Utterance, from source) core.Turn {
	l.enqueue(l.core.Tick())
	cmd, counts := l.core.Understand(utterance)
	if !counts {
		return core.Turn{}
	}
	if from != fromKeyboard {
		l.transcribe("You:", utterance.Text)
	}
	// Silence comes first; it does not wait for the disk.
	if playing := l.floor.playing; playing != nil && playing.isSilencedBy(cmd) {
		l.hush()
	}
	turn := l.core.Do(cmd)
	if from == fromRoom {
		l.ears.tell((*hearing.Listener).StopListening)
	}
	l.reply(turn, from)
	l.enqueue(turn.Alerts)
	return turn
}

func (s speech) isSilencedBy(cmd loops.Command) bool {
	switch {
	case s.alert == nil && !s.ring:
		return cmd.Intent == loops.AlertStop
	case cmd.Intent == loops.LoopStop:
		return s.alert != nil && slices.Equal(s.alert.Items, cmd.Among)
	}
	return core.Silences(cmd)
}

func (l *runLoop) reply(turn core.Turn, from source) {
	l.transcribe("Mynah:", turn.Reply)
	if from == fromKeyboard && !l.config.Transcript {
		l.print("%s", turn.Reply)
	}
	result := turn.Result
	if result.Command.Intent == loops.AlertStop && result.Outcome == loops.Already {
		return // being quiet is the answer
	}
	// A question that came by text is answered by text: the room has not been asked to speak.
	l.floor.addReply(speech{parts: []voice.Part{{Text: turn.Reply}}, gain: 1, listen: from == fromRoom && result.AwaitsAnswer()})
}

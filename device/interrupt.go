package device

import (
	"slices"
	"strings"

	"mynah/device/internal/core"
	"mynah/loops"
	"mynah/voice/hearing"
)

// forewarn tells the listener what the speaker is about to say, and what people may answer before it has finished.
func (l *runLoop) forewarn(s speech) {
	expected := l.expected()
	var words, answers []string
	for _, part := range s.parts {
		if words = append(words, part.Text); part.Sound != "" { // a recording may say anything
			words = append(words, expected.Phrases...)
		}
	}
	if s.ring || s.alert != nil && !s.alert.News {
		answers = expected.Answers
	}
	l.ears.saying.Store(&saying{strings.Join(words, " "), answers})
}

// giveWay falls silent for the wake phrase. The person may not have taken in an alert, so it is given again
// afterwards, unless their command silences it.
func (l *runLoop) giveWay() {
	f := &l.floor
	f.dropReplies()
	if s := f.playing; s != nil && s.alert != nil && !f.wasCut {
		f.queue = slices.Insert(f.queue, 0, speech{alert: s.alert, parts: s.parts, interrupted: true})
	}
	f.cut()
}

// hushFor falls silent for a bare "stop", and ends a reply for a stop phrase, whatever else the words then do.
func (l *runLoop) hushFor(heard hearing.Transcript) {
	if s := l.floor.playing; s != nil && heard.Expected && (heard.Text == hearing.StopWord || s.isReply()) {
		l.hush()
	}
}

// obeySilence ends the sounds that a command is meant to end.
func (l *runLoop) obeySilence(cmd loops.Command) {
	f := &l.floor
	f.queue = slices.DeleteFunc(f.queue, func(s speech) bool {
		silenced := s.interrupted && s.isSilencedBy(cmd)
		if silenced {
			l.core.Spoken(*s.alert)
		}
		return silenced
	})
	if f.playing != nil && f.playing.isSilencedBy(cmd) {
		l.hush()
	}
}

// hush stops what is playing, and drops the replies that wait. An alert that is cut off on purpose was heard.
func (l *runLoop) hush() {
	f := &l.floor
	f.dropReplies()
	if f.playing != nil && f.playing.alert != nil && !f.wasCut && !l.absent["speaker"] {
		l.core.Spoken(*f.playing.alert)
	}
	f.cut()
}

func (f *floor) dropReplies() {
	f.queue = slices.DeleteFunc(f.queue, func(s speech) bool { return s.alert == nil })
}

func (s speech) isReply() bool { return s.alert == nil && !s.ring }

func (s speech) isSilencedBy(cmd loops.Command) bool {
	switch {
	case s.isReply():
		return cmd.Intent == loops.AlertStop
	case cmd.Intent == loops.LoopStop:
		return s.alert != nil && slices.Equal(s.alert.Items, cmd.Among)
	}
	return core.Silences(cmd)
}

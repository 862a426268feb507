package grammar

import (
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const (
	// briefly makes a stop a pause.
	briefly phrases = "for now, for a|one moment|bit|while|sec|second|minute|break, a moment, temporarily|momentarily|briefly, until"
	more    phrases = "more|extra|another|additional|longer"
	less    phrases = "less|fewer|shorter"
	// notTimers take time, and name no timer.
	notTimers phrases = "trip|drive|flight|commute|route|card|song|journey|battery|stay|rental|timesheet|shift"
)

func (p parser) timer(s sentence, noun words.Span) loops.Command {
	if command := p.adjustTimer(s.Left(), noun); command.Intent != "" {
		return command
	}
	act := p.actionOn(s, noun)
	switch {
	case act == stop && s.Has(briefly):
		act = pause
	case (act == create || act == restart) && s.Has("paused|stopped, from pause"), s.Has("left off") && !s.Starts(asks):
		s.Take("pick|up, from pause")
		act = resume
	}
	switch act {
	case create, noAction:
		return p.startTimer(s, noun, act)
	case stop, cancel, finish:
		return loops.Command{Intent: loops.TimerCancel, Target: p.target(s, noun)}
	case pause:
		s.Take(briefly)
		return loops.Command{Intent: loops.TimerPause, Target: p.target(s, noun)}
	case resume, query:
		return p.manage(loops.Timer, act, s, noun)
	case restart, change, rename, lengthen, shorten:
		return p.resetTimer(s, noun, act)
	case snooze:
		return p.snoozeItem(s, noun)
	}
	return refused
}

func (p parser) startTimer(s sentence, noun words.Span, act action) loops.Command {
	s.Use(noun)
	s.Take("to? go|goes|going|ring|rings off?, and? tell|notify|alert me when its done|up|over, and? let me know when its done|up|over")
	command := loops.Command{Intent: loops.TimerStart}
	var lengths []times.Phrase
	for _, phrase := range times.Scan(s, p.now) {
		switch {
		case phrase.Duration() != 0:
			lengths = append(lengths, phrase)
		case phrase.HasTime() && !phrase.When(p.now).Bare && !phrase.Weak && !phrase.Unclear && !phrase.Repeats() && len(lengths) == 0 && !s.Has(timeUnits):
			// "A timer for 5 pm" runs until then.
			command.Length = max(0, phrase.When(p.now).Resolve(p.now).Sub(p.now)).Round(time.Second)
			s.Use(phrase.Span)
		}
	}
	if whole := p.use(s, lengths); len(lengths) == 1 && !whole.Unclear && wholeLength(s, lengths[0]) {
		command.Length = whole.Duration()
	}
	if act == noAction && len(lengths) == 0 && command.Length == 0 {
		switch {
		case s.Has("my|the|current") || s.Fresh().Has(pluralNouns):
			return p.manage(loops.Timer, query, s, noun)
		case len(s.Without(smallWords)) > 2:
			return refused
		}
	}
	command.Text = itemName(s, noun)
	return command
}

// wholeLength reports whether no number beside a length was left unread, as in "5 or 10 minutes".
func wholeLength(s sentence, length times.Phrase) bool {
	before, after := s[:length.From], s[length.To:]
	if length.Lead == "" && before.HasNumber() {
		return false
	}
	return !endsWithNumber(before) && !before.Ends("point|or|half|quarter") && !after.TrimStart("and|or|plus").Numeric()
}

// itemName is the name of a new timer or alarm: "the egg timer", "a timer called egg", "a timer for the eggs".
func itemName(s sentence, noun words.Span) string {
	const plain = smallWords + `, new|another|second|quick|one|set|start|started|running|going|repeating|recurring|clock|wake|long,
		minutes|seconds|hours|minute|off|end|stop|sure|same|loud|lasting|lasts|last|duration|length|named|called|up`
	name := s[:noun.From].Without(plain)
	if _, label, ok := s.Cut(naming); ok {
		name = label.Trim("for|and|please")
	} else if _, purpose, ok := s[noun.To:].Cut(describing); ok && !purpose.Only(plain) {
		purpose, _, _ = purpose.Cut(aside)
		name = purpose.TrimStart(smallWords).TrimEnd(smallWords)
	}
	if len(name) > 0 && name[:1].Numeric() {
		return ""
	}
	return strings.TrimSuffix(name.Said(), " timer")
}

// unnamedTimer reads the ways to ask for a timer, or about one, that never say "timer".
func (p parser) unnamedTimer(s sentence) loops.Command {
	const (
		starts phrases = `set|start|time|count|give|put|begin|timing|counting|track, keep time|track, know when, make a sound|noise,
			tell|alert|notify|warn|ping|buzz|call me when|after|once?, let me know when|after|once?, beep|ring|buzz|chime, countdown, then beep|ring|buzz|chime`
		around = smallWords + ", " + starts + ", passed|over|elapsed|gone|by|done|clock|from|down|after"
		shifts = smallWords + ", time|more|clock|by|remaining|off|away|from|extra|additional|another"
	)
	if command := timeLeft(s); command.Intent != "" {
		return command
	}
	if s.Is(adds + " some|more|extra? more? time, extend|increase|decrease|reduce the|my? time") {
		return loops.Command{Intent: loops.TimerAdjust}
	}
	if s.Is("pause|resume|unpause|cancel|stop|continue|restart|delete the|my? paused|current|running? cook|cooking|workout? time|times|timing|clock|count|counting down?") {
		s = s.TrimEnd("down")
		return p.timer(s, words.Span{From: len(s) - 1, To: len(s)})
	}
	if s.Starts("set the|my clock for|at") && s.Has("am|pm") {
		return p.setAlarm(s[2:], words.Span{To: 1}, create, false)
	}
	if s.Is("start|begin timing|counting me|this|it?, time me|this|it|something") {
		return loops.Command{Intent: loops.TimerStart}
	}
	found := times.Scan(s, p.now)
	if len(found) != 1 || found[0].Duration() == 0 || found[0].Unclear {
		return loops.Command{}
	}
	length, again := found[0].Duration(), s.Has(more)
	s.Use(found[0].Span)
	asking, purpose, _ := s.Cut("for")
	switch {
	case s.Starts("is|are|has|have") && s.Has("up|over|passed|done|elapsed") && s.Only(around+", yet|already"):
		return loops.Command{Intent: loops.TimerQuery, Target: loops.Target{Length: length}}
	case s.Has(adds) && s.Only(shifts+","+adds), again && s.Has("clock|put, give it") && s.Only(shifts+", put|give"):
		return loops.Command{Intent: loops.TimerAdjust, Shift: length}
	case s.Starts(subtracts+"|take|remove") && s.Only(shifts+", take|remove,"+subtracts):
		return loops.Command{Intent: loops.TimerAdjust, Shift: -length}
	case s.Starts("add") && s[found[0].To:].Starts("to|on the|my") && len(s.Without(shifts+", add")) == 1 && !s.Has(foreignThings+","+notTimers):
		return loops.Command{Intent: loops.TimerAdjust, Shift: length, Target: loops.Target{Name: s.Without(shifts + ", add").Said()}}
	case again:
	case s.TrimStart("and").Starts(starts) && s.Only(around):
		return loops.Command{Intent: loops.TimerStart, Length: length}
	case s.Starts("set|start") && asking.Only(around):
		return loops.Command{Intent: loops.TimerStart, Length: length, Text: purpose.Trim(smallWords).Said()}
	case s.Starts("time") && len(s.Without(around)) <= 2:
		return loops.Command{Intent: loops.TimerStart, Length: length, Text: s.Without(around).Said()}
	}
	return loops.Command{}
}

// timeLeft reads "how much time is left" and "how much longer on the pizza".
func timeLeft(s sentence) loops.Command {
	const (
		remains  phrases = "left|remaining|remains|remain|longer|elapsed, much|many more, time do i|we have, to go, is|are done|ready, how long on, on the clock"
		question         = "how|what|whats|much|many|long|left|remaining|remains|remain|longer|time|more|go|still|until|before|done|ready|clock|elapsed, " + timeUnits
	)
	if s.Is("is the|my? time up|over yet?") {
		return loops.Command{Intent: loops.TimerQuery}
	}
	s = s.TrimStart("tell|show|give me, let me know, know|check|see|show|display|the")
	if !s.Starts("how much|many|long, what|whats, time|minutes|seconds, remaining time, is there much|any? time") || !s.Has(remains) || !s.Has("how|time|minutes|seconds") {
		return loops.Command{}
	}
	name := s.Without(smallWords + ", " + question)
	if len(name) > 1 || len(name) == 1 && (!s.Has("on|for|until|before the|my") || name.Has(notTimers)) {
		return loops.Command{}
	}
	return loops.Command{Intent: loops.TimerQuery, Target: loops.Target{Name: name.Said()}}
}

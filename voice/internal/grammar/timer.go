package grammar

import (
	"slices"
	"strings"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const (
	// briefly makes a stop a pause.
	briefly phrases = "for now, for a|one moment|bit|while|sec|second|minute|break, temporarily|momentarily|briefly, until"
	more    phrases = "more|extra|another|additional|longer"
	less    phrases = "less|fewer|shorter"
)

func (p parser) timer(s sentence, noun words.Span) loops.Command {
	if command := p.adjustTimer(s.Left(), noun); command.Intent != "" {
		return command
	}
	act := p.actionOn(s, noun)
	switch {
	case act == stop && s.Has(briefly):
		act = pause
	case (act == create || act == restart) && s.Has("paused|stopped, left off"):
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
	if whole := p.use(s, lengths); len(lengths) == 1 && !whole.Unclear {
		command.Length = whole.Duration()
		if before := s[:lengths[0].From]; len(before) > 0 && before[len(before)-1:].Numeric() || before.Ends("point|or|half|quarter") ||
			lengths[0].Lead == "" && before.TrimEnd("to|and").HasNumber() || s[lengths[0].To:].TrimStart("and|or|plus").Numeric() {
			command.Length = 0
		}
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

// adjustTimer reads "add five minutes to the timer" and "shorten the ten minute timer by a minute".
func (p parser) adjustTimer(s sentence, noun words.Span) loops.Command {
	if _, verb, _ := verbs.Find(s[:noun.From]); isQuestion(s[:noun.From], verb) || s.Starts(negates) || s.Has("how") {
		return loops.Command{}
	}
	if s.Starts("set|start|create|begin") && !s[:noun.From].Has("the|my|this|that") {
		return loops.Command{}
	}
	if verb, ok := s[:noun.From].FindLast(adds + "," + subtracts + "," + removes); ok && verb.From > 0 && (s[verb.From-1].Pause() || s[:verb.From].Ends("so|please")) {
		s.Use(words.Span{To: verb.From}) // "it's been five minutes, add two more"
	}
	lengths := slices.DeleteFunc(times.Scan(s, p.now), func(phrase times.Phrase) bool { return phrase.Duration() == 0 })
	sign := shiftSign(s, noun, lengths)
	if sign == 0 {
		return loops.Command{}
	}
	command := loops.Command{Intent: loops.TimerAdjust}
	if i := shiftAmong(s, noun, lengths); i >= 0 {
		shift := lengths[i]
		if s[:shift.From].Ends("to") && shift.From > noun.From && !s[:shift.From].Ends("add to") {
			command.Length = shift.Duration()
		} else if !s[:shift.From].TrimEnd("to|or|and").HasNumber() || shift.From > noun.From {
			command.Shift = sign * shift.Duration()
		}
		s.Use(shift.Span)
	}
	s.Take(adds + "," + subtracts + "," + more + "," + less + "," + removes + ", make|put|give|back|set|change|adjust|onto|into|few|some")
	if add, ok := s.Fresh().Find(adds); ok && len(lengths) == 0 {
		itemNumber(s[add.To:]) // "add five to the timer" names no unit, and no timer either
	}
	command.Target = p.target(s, noun)
	return command
}

const (
	adds      phrases = "add|adding|added|extend|extended|increase|increased|lengthen|prolong|plus|tack|bump|raise|boost|delay|push"
	removes   phrases = "take|taken|remove|removed|cut|delete|drop|erase|clear|cancel, get rid of"
	subtracts phrases = "subtract|subtracted|deduct|decrease|decreased|reduce|reduced|shorten|shortened|minus|shave|knock|trim|lower|lessen"
)

// shiftSign is 1 if the sentence gives an existing timer more time, -1 if less, and otherwise 0.
func shiftSign(s sentence, noun words.Span, lengths []times.Phrase) time.Duration {
	before, after := s[:noun.From], s[noun.To:]
	// The time stands apart from the noun in "take a minute off the timer", and not in "take off the one minute timer".
	between := sentence{}
	if unit, ok := before.Find(timeUnits + "|min|mins|sec|secs|hr|hrs|time"); ok {
		between = before[unit.To:]
	}
	existing := before.Has("my|the|this|that|current|our") || !before.Has("a|an|new|another")
	switch {
	case s.Has(subtracts), between.Has("from|off|out|on") && s.Has(removes) && (len(lengths) > 0 || !between.Has("on")) || between.Starts("off"),
		s.Has(less), before.Has("cut|take|drop|bring|turn") && after.Has("by|down") && len(lengths) > 0,
		after.Has("remove|take|cut") && len(lengths) > 0 && lengths[len(lengths)-1].From > noun.To && existing && !after.Has("to"):
		return -1
	case s.Has(adds) && !s.Has("add|adding|added"), s.Has("add|adding|added") && (between.Has("to|on|onto|in|into") || after.Has("add|added") || before.Has("add to")),
		before.Has("add") && len(lengths) > 0 && (before.Has("more|extra|additional") || between.Starts("for my|the")),
		before.Has("add") && before.Ends("to the|my"), between.Starts("back"), after.Has("longer"), between.Has("on|to|onto|for") && before.Has(more),
		existing && after.Has(more) && !before.Has("another"), existing && before.Has("up") && after.Has("by"):
		return 1
	}
	return 0
}

// shiftAmong picks the length that is added or taken off, from those that may also say which timer.
func shiftAmong(s sentence, noun words.Span, lengths []times.Phrase) int {
	for _, fits := range []func(times.Phrase) bool{
		func(l times.Phrase) bool { return s[l.From:].Starts("by") || s[:l.From].Ends("by") },
		func(l times.Phrase) bool {
			return l.To < noun.From && s[l.To:noun.From].Has("to|on|onto|from|off|in|into|for|more")
		},
		func(l times.Phrase) bool { return l.From >= noun.To },
		func(l times.Phrase) bool { return !s[:l.From].Ends("my|the") },
	} {
		if i := slices.IndexFunc(lengths, fits); i >= 0 {
			return i
		}
	}
	return -1
}

// resetTimer reads "restart the timer", "change the timer to ten minutes" and "rename the timer to pasta".
func (p parser) resetTimer(s sentence, noun words.Span, act action) loops.Command {
	command := loops.Command{Intent: loops.TimerAdjust, Restart: act == restart}
	after := s[noun.To:]
	lengths := times.Scan(after, p.now)
	if last := len(lengths) - 1; last >= 0 && lengths[last].Length != 0 && act != rename {
		if after[lengths[last].From:].Starts("by") {
			lengths[last].Length = 0
		}
		command.Length, command.Restart = lengths[last].Length, false
		after.Use(words.Span{From: lengths[last].From, To: len(after)})
	} else if _, name, ok := after.Cut("to|as"); ok && (act == rename || s.Take("the? name of?")) {
		command.Text = name.Said()
		name.Use(words.Span{To: len(name)})
	}
	command.Target = p.target(s, noun)
	return command
}

// unnamedTimer reads the ways to ask for a timer, or about one, that never say "timer".
func (p parser) unnamedTimer(s sentence) loops.Command {
	const (
		starts phrases = `set|start|time|count|give|put|begin|timing|counting|track, keep time|track, know when, make a sound|noise, tell|alert|notify|warn|ping|buzz|call me when|after|once?, let me know when|after|once?,
			beep|ring|buzz|chime, count down`
		around = smallWords + ", " + starts + ", passed|over|elapsed|gone|by|done|clock|from|down|after"
	)
	if s.Starts("how much|many|long, what|whats, time") && s.Has("left|remaining|remains|longer, to go, is|are done|ready") && !s.Is("whats left, what is left") && !s.Has("to do") {
		const question = "how|what|whats|much|many|long|left|remaining|remains|longer|time|more|go|still|until|done|ready|clock, " + timeUnits
		name := s.Without(smallWords + ", " + question)
		if len(name) == 0 || len(name) == 1 && s.Has("on|for|until the|my") && s.Starts("how") && !name.Has("trip|drive|flight|commute|route|card|song|journey|battery") {
			return loops.Command{Intent: loops.TimerQuery, Target: loops.Target{Name: name.Said()}}
		}
	}
	if at, ok := s.Find("time|times|clock|count"); ok && at.To == len(s) && len(s) <= 4 && s.Starts("pause|resume|unpause|cancel|stop|continue|restart|delete") {
		return p.timer(s, at)
	}
	if s.Is("start|begin timing|counting me|this|it?, time me|this|it") {
		return loops.Command{Intent: loops.TimerStart}
	}
	found := times.Scan(s, p.now)
	if len(found) != 1 || found[0].Duration() == 0 || found[0].Unclear {
		return loops.Command{}
	}
	length := found[0].Duration()
	s.Use(found[0].Span)
	_, purpose, _ := s.Cut("for")
	switch {
	case s.Starts(adds) && s.Only(smallWords+", time|more|clock|by|remaining,"+adds), s.Left().Is("give me|it") && s.Unquoted()[found[0].From].Word == "another":
		return loops.Command{Intent: loops.TimerAdjust, Shift: length}
	case s.Starts(subtracts+"|take|remove") && s.Only(smallWords+", time|off|away|from|clock|take|remove|by,"+subtracts):
		return loops.Command{Intent: loops.TimerAdjust, Shift: -length}
	case s.Starts(starts) && s.Only(around):
		return loops.Command{Intent: loops.TimerStart, Length: length}
	case s.Starts("set|start") && s[:len(s)-len(purpose)].Only(around):
		return loops.Command{Intent: loops.TimerStart, Length: length, Text: purpose.Trim(smallWords).Said()}
	case s.Starts("time") && len(s.Without(around)) <= 2:
		return loops.Command{Intent: loops.TimerStart, Length: length, Text: s.Without(around).Said()}
	}
	return loops.Command{}
}

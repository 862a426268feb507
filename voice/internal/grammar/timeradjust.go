package grammar

import (
	"slices"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// adjustTimer reads "add five minutes to the timer" and "shorten the ten minute timer by a minute".
func (p parser) adjustTimer(s sentence, noun words.Span) loops.Command {
	if _, verb, _ := verbs.Find(s[:noun.From]); isQuestion(s[:noun.From], verb) || s.Starts(negates) || s.Has("how") {
		return loops.Command{}
	}
	if s.Starts("set|start|create|begin") && !s[:noun.From].Has("the|my|this|that") {
		return loops.Command{}
	}
	if verb, ok := s[:noun.From].FindLast(adds + "," + subtracts + "," + removes); ok && startsClause(s, verb.From) && verb.From > 1 {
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
	const add phrases = "add|adding|added"
	before, after := s[:noun.From], s[noun.To:]
	// The time stands apart from the noun in "take a minute off the timer", and not in "take off the one minute timer".
	_, between, _ := before.Cut(timeUnits + "|min|mins|sec|secs|hr|hrs|time")
	existing := before.Has("my|the|this|that|current|our") || !before.Has("a|an|new|another")
	counted := len(lengths) > 0
	countedAfter := counted && lengths[len(lengths)-1].From > noun.To
	switch {
	case s.Has(subtracts + "," + less), between.Starts("off"),
		s.Has(removes) && (between.Has("from|off|out") || counted && between.Has("on")), // "remove a minute from the timer"
		counted && before.Has("cut|take|drop|bring|turn") && after.Has("by|down"),       // "cut the timer by a minute"
		countedAfter && existing && after.Has("remove|take|cut") && !after.Has("to"):    // "timer, remove a minute"
		return -1
	case s.Has(adds) && !s.Has(add), between.Starts("back"), after.Has("longer"), after.Has(add),
		s.Has(add) && between.Has("to|on|onto|in|into"), before.Has("add to"), before.Has(add) && before.Ends("to the|my"),
		counted && before.Has(add) && (before.Has("more|extra|additional") || between.Starts("for my|the")),
		before.Has(more) && between.Has("on|to|onto|for"),                    // "another minute on the timer"
		existing && (after.Has(more) || before.Has("up") && after.Has("by")): // "give the timer another minute"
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

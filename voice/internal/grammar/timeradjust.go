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
	if verb, ok := s[:noun.From].FindLast(adds + "," + subtracts + "," + removes); ok && startsClause(s, verb.From) && verb.From > 1 && !s[verb.To:].Starts("that|it|them|those to|on") {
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
	s.Take(adds + "," + subtracts + "," + more + "," + less + "," + removes + ", make|put|give|back|set|change|adjust|move|include|onto|into|few|some")
	if add, ok := s.Fresh().Find(adds + "|put"); ok && len(lengths) == 0 {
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
	t := timerSentence{all: s, before: s[:noun.From], after: s[noun.To:], counted: len(lengths) > 0}
	t.countedAfter = t.counted && lengths[len(lengths)-1].From > noun.To
	t.existing = t.before.Has("my|the|this|that|current|our") || !t.before.Has("a|an|new|another")
	_, t.between, _ = t.before.Cut(timeUnits + "|min|mins|sec|secs|hr|hrs|time")
	switch {
	case t.shortens():
		return -1
	case t.lengthens():
		return 1
	}
	return 0
}

// timerSentence is a sentence, parted at the word "timer".
type timerSentence struct {
	all, before, after sentence
	// between parts a length from the noun, as in "take a minute off the timer" and not "take off the one minute timer".
	between               sentence
	existing              bool // "the timer", not "a timer"
	counted, countedAfter bool // it has a length, and has one after the noun
}

func (t timerSentence) shortens() bool {
	switch {
	case t.all.Has(subtracts + "," + less), t.between.Starts("off"):
	case t.all.Has(removes) && (t.between.Has("from|off|out") || t.counted && t.between.Has("on")): // "remove a minute from the timer"
	case t.counted && t.before.Has("cut|take|drop|bring|turn|move") && t.after.Has("by|down") && !t.after.Has("up"): // "cut the timer by a minute"
	case t.countedAfter && t.existing && t.after.Has("remove|take|cut") && !t.after.Has("to"): // "timer, remove a minute"
	default:
		return false
	}
	return true
}

func (t timerSentence) lengthens() bool {
	// "Add" alone may ask for a new timer.
	const add phrases = "add|adding|added"
	switch {
	case t.all.Has(adds) && !t.all.Has(add), t.between.Starts("back"), t.after.Has(add + "|longer"):
	case t.all.Has(add) && t.between.Has("to|on|onto|in|into|my|the|this"): // "add a minute to the timer"
	case t.before.Has("add to"), t.before.Has(add) && t.before.Ends("to the|my"): // "add five to the timer"
	case t.counted && t.before.Has(add) && (t.before.Has("more|extra|additional") || t.between.Starts("for my|the")):
	case t.before.Has(more) && t.between.Has("on|to|onto|for|in"), t.before.Has("more on|to the|my"): // "another minute on the timer"
	case t.existing && (t.after.Has(more+", up by") || t.before.Has("up") && t.after.Has("by")): // "give the timer another minute"
	default:
		return false
	}
	return true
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

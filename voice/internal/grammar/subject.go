package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/words"
)

// subject is the thing that a sentence is about.
type subject int

const (
	aTimer subject = iota + 1
	anAlarm
	aReminder
	aLoop
	aList
	waking    // "wake me", which needs no noun
	reminding // "remind me"
	foreign   // someone else's alarm or list
)

const listOf phrases = "list of all|every? of? my|the|our? current|active|upcoming? "

var subjects = words.NewTable(map[phrases]subject{
	"timer|timers list?, countdown|countdowns|stopwatch timer?," + listOf + "timers":                                              aTimer,
	"alarm|alarms clock|clocks|list?, wake up call|calls|time, wakeup call|calls|time, reminder alarm," + listOf + "alarms|alarm": anAlarm,
	"reminder|reminders list|lists?," + listOf + "reminders":                                                                      aReminder,
	"loop|loops, looping reminder|reminders," + listOf + "loops":                                                                  aLoop,
	listNouns:  aList,
	wakeCues:   waking,
	remindCues: reminding,
	`fire|smoke|car|house|home|door|burglar|security|false|monoxide|intruder|theft alarm|alarms, alarm system|systems|company|code|bells, new alarm clock,
		on|in|a|the|fruit|froot|feedback|for|while loop of|around|road|trail, on|in a? loop, fruit|froot loops`: foreign,
})

var kinds = map[subject]loops.Kind{aTimer: loops.Timer, anAlarm: loops.Alarm, aReminder: loops.Reminder, aLoop: loops.Loop}

// forOthers refuses what is to be played or passed on to someone, whatever words of ours it holds.
func (parser) forOthers(s sentence) loops.Command {
	const (
		passesOn phrases = "text|message|email|tweet|reply|whatsapp|post, send a|an? text|message|email, write an? email|message"
		ourOwn   phrases = `me|us|again|my|the|what|how|if|when|whether|time|date|today|tomorrow|current|all|about,
			alarm|alarms|timer|reminder|reminders|list|lists`
	)
	switch {
	case s.Starts(passesOn) && !s.Starts("text me"), s.Starts("loop this|that|the|my|it"),
		s.Starts("tell|ask") && len(s) > 2 && !s[1:].Starts(ourOwn), s.Starts("tell|ask my") && s.Has("to|that"),
		s.Starts("play") && !s.Ends("timer|loop") && !s.Has("loop "+numberish):
		return refused
	}
	return loops.Command{}
}

// named reads a sentence that names its subject. The first one named decides, since the rest may be
// free text, unless the whole is something to put on a list.
func (p parser) named(s sentence) loops.Command {
	what, at, ok := subjects.Find(s)
	if !ok {
		return loops.Command{}
	}
	if what == foreign && s[at.From:].Starts("on|in loop") && s[at.To:].Numeric() {
		what, at.From = aLoop, at.To-1
	}
	if what == aList && s[at.To:].Starts("reminder|reminders") {
		what, at = aReminder, words.Span{From: at.To, To: at.To + 1}
	}
	if what != aLoop && listIsDestination(s, what, at) {
		what = aList
	}
	switch what {
	case aTimer:
		return p.timer(s, at)
	case anAlarm:
		return p.alarm(s, at)
	case waking:
		return p.wake(s, at)
	case aReminder:
		return p.reminder(s, at)
	case reminding:
		return p.remind(s, at)
	case aLoop:
		return p.loop(s, at)
	case aList:
		return p.list(s)
	}
	return refused
}

// listIsDestination tells "add a kitchen timer to my shopping list" from "remind me to check my list".
func listIsDestination(s sentence, first subject, at words.Span) bool {
	ref, ok := findList(s)
	switch {
	case !ok, first != reminding && ref.From < at.To:
		return false
	case s[at.From:].Starts("make a note"):
		return true
	case first == aReminder && s[:at.From].Ends("a|new"), ref.named.Has("reminder|reminders"):
		return false
	case first == reminding && s[:at.From].Ends("add|put|write|include"): // "put remember the milk on my list"
		return ref.preposition != ""
	case first == reminding:
		after := s[at.To:]
		courtesy := !s[at.From:].Starts("remind") && after.Starts("to add|put|remove|take|include") // "don't forget to add"
		asked := after.Starts("what|whats|if|whether, of what|whats|my") || after.Starts("of") && !ref.topic || !after.Has("to|about|that")
		return courtesy || asked || after.Has("by putting|adding|placing, put|add it|that|this")
	}
	return ref.preposition != "" && ref.To == len(s) && !s[at.To:ref.From].Has("to|about|for|that")
}

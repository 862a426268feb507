package grammar

import (
	"cmp"
	"slices"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const (
	remindCues phrases = `remind|reminding me|us?, be|get? reminded, dont|never let|allow me|us? to? forget, do not let me|us forget, keep|stop me from forgetting, dont let me|us miss, jog my memory, wanted to recall, not want to forget, make a note, dont forget, do not forget,
		make sure that? i|we dont forget, make sure that? i|we remember, not to? forget, not to let me forget, i cant|mustnt forget, am i forgetting, i forgot|forgetting something|anything, something i forgot, i dont|didnt want|wanna to? forget, remember|remembering,
		nag|nagging|bug|bugging|pester|pestering|nudge|prompt me, notify|alert|ping|warn me, be notified|alerted, be told, note to self, a heads up, tell me to, keep asking|telling me,
		send|give me a|an? alert|alerts|notification|notifications|nudge, set|create|add|make|schedule|new up? me? a|an? new? notification|alert|notice,
		need|want|like|get a|an notification|alert`
	// onlyWithTime are cues that other talk has too; they need a time, or a plain "to" or "about".
	onlyWithTime phrases = "notify|alert|alerts|ping|warn|notified|alerted|notice|notification|notifications|prompt|nudge|bug"
	// feeds are what other services notify people of.
	feeds phrases = "news|email|emails|weather|traffic|rain|stock|stocks|price|prices|updates|balance|bank|card|fraud|any|new|travel|traveling|travelling"
	// persists asks for a reminder that goes on until it is answered.
	persists phrases = `and? keep on? reminding|asking|nagging|bugging|telling|pestering me|us?, and? dont stop, persistent|nagging,
		until i|we answer|respond|reply|confirm, until i|we do it|so|that, until its|thats done|finished, until it is done|finished,
		until ive|weve done it, until i have done it, until im done|finished, until i am done|finished, until done`
	// recalled are the words of "what was I meant to remember".
	recalled phrases = "remember|remembered|reminder|reminders|forget|forgot|forgetting|remind|reminded"
)

var marks = words.NewTable(map[phrases]loops.Marks{
	persists: {Persistent: loops.On},
	"and? its|thats very? important|urgent, and? it|this is very? important|urgent, and? mark|make it as? important|urgent, as important|urgent": {Important: loops.On},
	"as? not|un important|urgent, as? unimportant, no longer important":                                                                          {Important: loops.Off},
	"only ask|remind me? once, stop nagging me?, not persistent":                                                                                 {Persistent: loops.Off},
})

func takeMarks(s sentence) (all loops.Marks) {
	for found, ok := marks.Take(s); ok; found, ok = marks.Take(s) {
		all = loops.Marks{Important: cmp.Or(found.Important, all.Important), Persistent: cmp.Or(found.Persistent, all.Persistent)}
	}
	// Elsewhere the word may belong to the text, as in "the important papers".
	if at, ok := s.Find("important|urgent"); ok && (at.From == 0 || at.To == len(s) || len(s[at.To:].Left()) == 0 ||
		s[at.To].Word == "reminder" || s[at.To].Word == "alarm" || s[at.To].Word == "looping") && !s[:at.From].Ends("something|is|very") {
		all.Important = loops.On
		s.Use(at)
	}
	return all
}

// reminder reads a sentence with the noun "reminder".
func (p parser) reminder(s sentence, noun words.Span) loops.Command {
	plural := s[noun.From:noun.To].Has(pluralNouns)
	if before := s[:noun.From]; before.Starts("add|put|save|write|place|include|note") && before.Ends("to|on|in|into|as|onto my|the|a? list? of?") {
		// "Add the dentist at 4 to my reminders."
		text := before[1:].TrimEnd("to|on|in|into|as|onto my|the|a? list? of?")
		s.Use(words.Span{From: len(text) + 1, To: noun.To})
		s[noun.To:].Take("list")
		return p.newReminder(s[1:], words.Span{})
	}
	if before := s[:noun.From]; before.Starts("remove|delete|take|clear|erase") && before.Ends("from|off of? my|the? list? of?") && len(before) > 3 {
		s[0].Used = true
		target := p.target(s, noun)
		target.All = target.All && target.Name == ""
		return loops.Command{Intent: loops.ReminderCancel, Target: target}
	}
	const choreVerbs phrases = "take|bring|turn|change|move|finish|play|mark|clear|close|drop|cut"
	if noun.From == 0 && !plural && len(s) > 3 && s[noun.To:].Starts(choreVerbs) {
		return p.newReminder(s, noun) // "reminder: take the bins out"
	}
	switch act := p.actionOn(s, noun); {
	case s[:noun.From].Starts("have|get the|my|that") && s[noun.To:].Take("to? go off, to? ring, from now on"):
		return p.manage(loops.Reminder, change, s, noun)
	case act == noAction && (plural || namesExisting(s, noun)):
		return p.manage(loops.Reminder, query, s, noun)
	case act == create, act == noAction, act == finish && s[:noun.From].Has("a"):
		return p.newReminder(s, noun)
	default:
		return p.manage(loops.Reminder, act, s, noun)
	}
}

// namesExisting is "my reminder" and "the dentist reminder", with no time for a new one.
func namesExisting(s sentence, noun words.Span) bool {
	before := s[:noun.From]
	return before.Has("my|next") || before.Has("the") && noun.To == len(s) && !s.HasNumber()
}

// remind reads a sentence with a verb such as "remind me".
func (p parser) remind(s sentence, at words.Span) loops.Command {
	before, cue, after := s[:at.From], s[at.From:at.To], s[at.To:]
	timed := slices.ContainsFunc(times.Scan(s, p.now), func(t times.Phrase) bool { return !t.Weak })
	switch {
	case asksBack(before, cue, after):
		if cue.Has(onlyWithTime) || before.Has("do|did you") && cue.Has("remember") {
			return refused
		}
		return loops.Command{Intent: loops.ReminderQuery}
	case before.Ends("stop|quit|cancel|delete|remove|dont|not|never|longer, dont|not|no|longer need|have|want you? to") && !cue.Has("forget"):
		if !cue.Has("remind|reminding|reminded|nagging|bugging") {
			return refused
		}
		return p.stopReminding(s, at)
	case wantsRecalled(after, timed):
		return p.recall(s, at)
	case after.Starts("again|later") && (len(after) == 1 || after[1:].Starts("in|at|tomorrow|later|tonight")) && !after.Has("to|about|that|of"):
		return p.snoozeItem(s, words.Span{To: at.To + 1})
	case cue.Has("told|heads") && !timed && !after.Starts("to"):
		return loops.Command{}
	case cue.Has(onlyWithTime) && !notifiesOfOwnThing(cue, after, timed):
		return loops.Command{}
	case !timed && reminisces(before, cue, after):
		return refused
	case before.Ends("keep on?") || cue.Starts("keep asking|telling, nag|pester"):
		return p.keepReminding(s, at)
	}
	return p.newReminder(s, at)
}

// wantsRecalled reports whether what follows "remind me" is something to be told now.
func wantsRecalled(s sentence, timed bool) bool {
	const now phrases = `of|about? what|whats|which|who|where|how|why|if|whether, when is|did|was,
		of|about? all? my|the|any? alarms|timers, of|about? the|my|all things|items|stuff i|to|that|on`
	if s.Starts("not? to") {
		return false
	}
	if timed && s.Has("to") && !s.Has("i|we|reminders") {
		return false // "what to bring, at five"
	}
	asksWhen := s.Starts("when") && s.Ends("is|was|are set? for?")
	return s.Starts(now) || asksWhen || s.Has("reminders") || !timed && s.Has(recalled+", what was|is it|that")
}

// notifiesOfOwnThing tells "alert me about the meeting" from "alert me if it rains" and from the timer in "alert me in a minute".
func notifiesOfOwnThing(cue, after sentence, timed bool) bool {
	switch {
	case after.Has(feeds), after.Starts("if|whenever"):
		return false
	case after.Starts("when|after|in|once"):
		return timed && after.Has("to|about|that")
	}
	return timed || after.Starts("to|about") || cue.Has("notification") && after.Starts("for")
}

// reminisces reports whether the cue is only talk: "that reminds me of a song", "I remember my first bike".
func reminisces(before, cue, after sentence) bool {
	if cue.Is("remember|remembering") {
		return !after.Starts("to, that? i|we have|need to") || !before.Only(smallWords+", must|gotta|help")
	}
	return after.Starts("of") && before.Ends("you|songs|they|that|it") && !before.Has("can|could|would|will")
}

// asksBack reports whether the cue stands inside a question, as in "what did I want to remember".
func asksBack(before, cue, after sentence) bool {
	if cue.Is("remind me|us") && !before.Ends("to|you") || before.Ends("can|could|would|will you please?") {
		return false
	}
	return before.Starts(asks) || !after.Starts("to") && before.Has("what|which|everything|things|anything|something|wanted|needed|supposed|meant|trying")
}

// callAt reads "let me know at five to start dinner". With nothing to say, it is an alarm.
func (p parser) callAt(s sentence) loops.Command {
	cue := words.Span{To: s.Match("tell|ask|ring|call|buzz|alert|notify|ping me|us, let me|us know, give me a shout|buzz, give me a heads up")}
	rest := s[cue.To:]
	if cue.To == 0 {
		cue.To = s.Match("ring|buzz|beep|chime, go off, make sure that? i|we")
		rest = s[cue.To:]
	}
	if request, _, _ := rest.Cut("to"); cue.To == 0 || request.Has(feeds) {
		return loops.Command{}
	}
	found := times.Scan(rest, p.now)
	switch {
	case len(found) > 0 && found[0].From == 0 && found[0].Ahead() > 0: // "an hour before the match"
		return p.newReminder(s, cue)
	case rest.Starts("later to"):
		return p.newReminder(s, cue)
	case s.Starts("make sure") && len(found) > 0 && found[0].HasTime() && !found[0].Weak && !s.Has(wakeCues+", have|dont|am|remember|alarm"):
		return p.newReminder(s, cue)
	case len(found) == 0 || found[0].From > 0:
	case found[0].Interval != 0 && found[0].To < len(rest):
		return p.newReminder(s, cue)
	case found[0].HasDay() && rest[found[0].To:].Starts("to"):
		return p.newReminder(s, cue)
	case !found[0].HasTime() || found[0].Lead == "":
	case found[0].To == len(rest) && found[0].Duration() == 0:
		return p.setAlarm(s, cue, create, false)
	case rest[found[0].To:].Starts("to|about|that"):
		return p.newReminder(s, cue)
	}
	return loops.Command{}
}

// recall reads "remind me what ...", which is a question.
func (p parser) recall(s sentence, cue words.Span) loops.Command {
	question := s[cue.To:]
	if what, at, ok := subjects.Find(question); ok && (what == anAlarm || what == aTimer) {
		return loops.Command{Intent: intentFor(kinds[what], query), Target: p.target(question, at)}
	}
	if command := p.clock(question.Left()); command.Intent != "" {
		return command
	}
	if s[cue.From:cue.To].Has(onlyWithTime) || !question.Has(recalled) && !s.Has("i|we|my") {
		return refused
	}
	return loops.Command{Intent: loops.ReminderQuery}
}

// stopReminding reads "stop reminding me about the bins" and "don't remind me tomorrow".
func (p parser) stopReminding(s sentence, cue words.Span) loops.Command {
	nagging := s[cue.From:cue.To].Has("nagging|bugging")
	s.Use(words.Span{To: cue.From})
	command := loops.Command{Intent: loops.ReminderCancel, Target: p.target(s, cue)}
	if nagging {
		command.Intent, command.Marks.Persistent = loops.ItemChange, loops.Off
	}
	return command
}

// keepReminding reads "keep reminding me", which is about an existing item unless it says what to do.
func (p parser) keepReminding(s sentence, cue words.Span) loops.Command {
	s[:cue.From].Take("keep on?")
	command := p.newReminder(s, cue)
	if command.Intent != loops.ReminderSet {
		return command
	}
	command.Marks.Persistent = loops.On
	if command.When.IsZero() && command.Repeat.Period == "" && command.Lead != "to" {
		command.Intent, command.Target.Name, command.Text, command.Lead = loops.ItemChange, split(command.Text).Trim(smallWords).Said(), "", ""
	}
	return command
}

package grammar

import (
	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

const wakeCues phrases = `wake|waking|awaken|rouse me|us up?, let me sleep in? until, wake the kids|children up?, wake everyone|everybody up?, get|have me|us up, get me|us out of bed, be woken|awakened|awoken|waken up?,
	wake|waking up, need|want? waking, get up, be up|awake, make sure that? im up|awake, make sure that? i am up|awake, see that i am up|awake,
	dont let me sleep past|after|beyond?`

func (p parser) alarm(s sentence, noun words.Span) loops.Command {
	wakes := s.Has(wakeCues + ", wakeup")
	switch act := p.actionOn(s, noun); {
	case act != query && s[noun.To:].Has("instead of"):
		return p.alarmInstead(s, noun)
	case act == restart && !s.Has("to|for|at"):
		return refused // "reset my alarms" may mean to clear them or to set them again
	case act == create, act == noAction, act == restart && (s[0].Word == "repeat" || !s.Has("to")):
		return p.setAlarm(s, noun, act, wakes)
	default:
		return p.manage(loops.Alarm, act, s, noun)
	}
}

// alarmInstead reads "I want my alarm at 6 instead of 7".
func (p parser) alarmInstead(s sentence, noun words.Span) loops.Command {
	wanted, old, _ := s[noun.To:].Cut("instead of")
	command := loops.Command{Intent: loops.AlarmChange}
	p.setTime(&command, p.schedule(wanted.TrimStart("to")))
	command.Target.When, _ = p.schedule(old).Stated(p.now)
	if command.When.IsZero() || command.Target.When.IsZero() {
		return refused
	}
	return command
}

// wake reads "wake me at seven" and "I have to be up by six".
func (p parser) wake(s sentence, cue words.Span) loops.Command {
	if at, ok := s.Find("alarm|alarms"); ok {
		return p.alarm(s, at)
	}
	before, personal := s[:cue.From], s[cue.From:cue.To].Has("me|us|woken|awakened|awoken")
	switch {
	case before.Starts(asks):
		if !personal && !before.Has("am|are i|we") {
			return refused
		}
		return loops.Command{Intent: loops.AlarmQuery}
	case before.Starts("cancel|delete|remove") && before.Only(determiners+", cancel|delete|remove") && s[cue.To:].Only(smallWords):
		return loops.Command{Intent: loops.AlarmCancel}
	case before.Ends(negates + ", stop, dont|not need|have|want you? to"):
		if !personal {
			return refused
		}
		before.Use(words.Span{To: len(before)})
		command := loops.Command{Intent: loops.AlarmCancel, Target: p.target(s, cue)}
		if command.Target.When.Day.IsZero() {
			command.Intent = loops.AlarmSkip // with a day, cancelling leaves the other days alone too
		}
		return command
	case !personal && !before.Only(smallWords+", make|sure|must|gotta|set|schedule|create|new") && len(times.Scan(before, p.now)) == 0, before.Has(recounts):
		return loops.Command{}
	}
	p.passOver(s, cue.From)
	command := p.setAlarm(s, cue, create, true)
	vague := s.Only(smallWords+", early|later|when|morning") || s.Fresh().HasNumber()
	if command.When.IsZero() && (!personal || !vague) {
		return refused
	}
	return command
}

func (p parser) setAlarm(s sentence, noun words.Span, act action, wakes bool) loops.Command {
	plural := s[noun.From:noun.To].Has(pluralNouns)
	s.Use(noun)
	s.Take("to|that? go|goes|going|ring|rings|sound off?, to|and? wake me|us up?, wakeup, to? repeat|repeats")
	command := loops.Command{Intent: loops.AlarmSet, Marks: takeMarks(s)}
	found := times.Scan(s, p.now)
	if len(found) > 1 && found[0].Weak && found[0].Lead == "" && found[0].To <= noun.From {
		found = found[1:] // "two alarms"
	}
	// A later time may only be the reason: "for 2 pm for my 3 pm meeting".
	if len(found) > 1 && found[0].HasTime() && found[1].HasTime() && s[found[0].To:found[1].From].Has("my|the|i|we|because|so") && !s.Has("and|or") {
		found = found[:1]
	}
	schedule := p.use(s, found)
	if act == noAction && !schedule.HasTime() && schedule.Length == 0 {
		switch {
		case plural || s.Fresh()[:noun.From].Has("my|the|next|current") || s.Has("my|the|next|current|times|details|settings"):
			return p.manage(loops.Alarm, query, s.Fresh(), noun)
		case len(s.Without(smallWords)) > 1:
			return refused
		}
	}
	if !schedule.Repeats() && s.Has("recurring|repeating") {
		schedule.Repeat.Period = loops.Daily
	}
	for _, phrase := range found {
		schedule.Unclear = schedule.Unclear || unreadBeside(s, phrase)
	}
	unnamed, _, _ := s[noun.To:].Cut(naming + ", to|for|so|because")
	schedule.Unclear = schedule.Unclear || times.Unread(unnamed)
	p.setTime(&command, schedule)
	command.Text = itemName(s, noun)
	switch {
	case schedule.Length != 0 && !schedule.Unclear && command.When.IsZero():
		command.When.In = schedule.Length
	case !schedule.HasTime():
		command.When.Time = nil // "tomorrow morning" is no time to be woken at
	case command.When.Bare:
		planned := schedule.Repeats() || schedule.HasDay() && command.When.Day != loops.DateOf(p.now)
		command.When.Bare = !p.meansMorning(command.When.Time.Hour, wakes, planned)
	}
	return command
}

// meansMorning reports whether an alarm's bare hour is before noon. It is planned if it repeats or is on another day.
func (p parser) meansMorning(hour int, wakes, planned bool) bool {
	if !wakes {
		return planned && 4 <= hour && hour <= 11
	}
	return hour%12 != 0 && (planned || !napping(p.now.Hour(), hour))
}

// napping reports whether "wake me at 3", said at that hour, is the end of an afternoon nap.
func napping(now, hour int) bool { return 11 <= now && now < hour+12 && hour <= 3 }

// unreadBeside reports whether a phrase is the understood part of something longer, as in "7 or 8 pm".
func unreadBeside(s sentence, phrase times.Phrase) bool {
	const (
		leadsOn  phrases = "past|after|before|half|quarter|every|last|second|third"
		followOn phrases = "am|pm|oclock|ago|except|eastern|pacific|central|mountain|seconds|minutes|hours"
	)
	before, after := s[:phrase.From], s[phrase.To:]
	switch {
	case phrase.Lead == "" && before.Ends(leadsOn) && !phrase.Repeats(), after.Starts(followOn):
		return true
	case !phrase.HasTime():
		return after.Eat("at") && after.Numeric()
	case after.Starts("and|or then|again|also? at|after|before|with? " + meals), before.Ends(meals + " and|or then|again|also?"):
		return true
	case phrase.Lead == "" && endsWithNumber(before.TrimEnd("or|and|to")):
		return true
	}
	after.Eat("and|or|to|through|past")
	return after.Numeric() && !after.Starts("one") && len(after) <= 2
}

func endsWithNumber(s sentence) bool { return len(s) > 0 && s[len(s)-1:].Numeric() }

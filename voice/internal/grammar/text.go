package grammar

import (
	"cmp"
	"slices"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// leads open a reminder's text, and give the word to read it back with.
var leads = words.NewTable(map[phrases]string{
	"to, that? i|we need|have|want|ought to, to remind me|us to, reminding|telling me to, so that? i remember|can to?, so i dont forget to, not to forget to": "to",
	"about|of|for|regarding|concerning|re|on, to remind me|us about|of, called|named|titled, so i dont forget about?, not to forget":                          "about",
	"that, saying, that says, to remind me|us that": "that",
})

const (
	// beforeText may stand between the cue and the text.
	beforeText phrases = "please|again|later|also|set|made|created|added|up|and|sometime, for me|us|myself, to? be set|made, to go off, to? my phone, to|on|in my|the calendar|list"
	// opensMoment starts words about when, though they may not be understood: "after lunch", "when I get home".
	opensMoment phrases = "after|before|when|whenever|once|at|in|next|every|during|while|by|around|this|as|first|early|if|half"
	// vagueText stands where a person has not said what yet.
	vagueText phrases = "something|it|this|that|things|thing|stuff|later|me|do|a|of|about|to|i|need|have|set|new|please"
)

// newReminder reads the text and the time of a reminder that is asked for with the words at cue.
func (p parser) newReminder(s sentence, cue words.Span) loops.Command {
	s.Use(cue)
	command := loops.Command{Intent: loops.ReminderSet, Marks: takeMarks(s)}
	command.Phrase = takeStopPhrase(s, &command)
	found := times.Scan(s, p.now)
	start, lead, unread := textStart(s, cue.To, found)
	chosen := p.whenPhrases(s, found, start, lead)
	schedule := p.use(s, chosen)
	schedule.Unclear = schedule.Unclear || givesTwoTimes(chosen)
	for _, phrase := range chosen {
		schedule.Unclear = schedule.Unclear || unreadBeside(s, phrase)
	}
	text := withoutClosings(s[start:].TrimStart("please")).TrimEnd("so? remind me, and|at|on|for|by|starting|from, and then|again|also|too, as well as")
	if text.Only(vagueText) {
		// "A dentist reminder", "I have a class at six, remind me".
		text, lead = s[:cue.From].Trim(smallWords+", "+openings+", new|another|quick|event|recurring|repeating|set|make|create|must|one|two|2"), "about"
	}
	hingesOnEvent := len(unread) > 0 || text.Has("after|before|when|once") // "tomorrow after lunch" is not 08:00
	// In "before my 3 pm class", 3 pm is too late.
	timeIsEvents := text.Starts("before|after") && len(chosen) > 0 && chosen[0].From > start && s[:chosen[0].From].Ends("my|the|our")
	if times.Unread(unread) || timeIsEvents || hingesOnEvent && !schedule.HasTime() || text.Has("every|each day|week|month|year|other") {
		schedule.Unclear = true
	}
	p.setTime(&command, schedule)
	if schedule.Length != 0 && !schedule.Unclear && command.When.IsZero() && !schedule.Repeats() {
		command.When.In = schedule.Length
	}
	if command.Text = text.Said(); command.Text != "" {
		command.Lead = lead
	}
	if command.Phrase != "" && command.Repeat.Period == "" && (command.Interval != 0 || command.When.IsZero()) {
		command.Intent, command.Lead, command.Marks.Persistent = loops.LoopCreate, "", loops.Unchanged
	} else if command.Phrase != "" {
		command.Marks.Persistent = loops.On
	}
	if command.Interval != 0 && !schedule.Unclear {
		command.Cap = max(command.Cap, schedule.Repeat.Times, int(schedule.Length/command.Interval))
	}
	return command
}

// textStart passes over what stands between the cue and the text. It gives where the text starts, its
// lead, and any words on the way that seem to say when and were not understood.
func textStart(s sentence, at int, found []times.Phrase) (start int, lead string, unread sentence) {
	for at < len(s) {
		rest := s[at:]
		i := slices.IndexFunc(found, func(p times.Phrase) bool {
			strayLead := rest.Starts("to|for") && p.Lead != "" || rest.Starts("about") && p.HasTime() && s[p.To:].Starts("to")
			return p.From == at || p.From == at+1 && strayLead
		})
		switch {
		case i >= 0 && !describes(s, found[i]):
			if found[i].From > at && rest.Starts("to") && !s[found[i].To:].Starts("to") {
				return at + 1, "to", unread
			}
			at = found[i].To
		case s[at].Used:
			at++
		case rest.Eat(beforeText):
			at = len(s) - len(rest)
		default:
			if moment := unreadMoment(rest); len(moment) > 0 {
				unread, at = moment, at+len(moment)
				continue
			}
			lead, ok := leads.Eat(&rest)
			if !ok && rest.Starts("i|im|we|my|its|ive|there") {
				lead = "that"
			}
			return len(s) - len(rest), lead, unread
		}
	}
	return len(s), "", unread
}

// unreadMoment is the start of s up to a text's lead, if it seems to say when.
func unreadMoment(s sentence) sentence {
	moment, _, ok := s.Cut("to|about|that")
	if !ok || moment.Ends("is|are") {
		return nil
	}
	if moment.Starts(opensMoment) || moment.TrimStart("for").Numeric() || moment.Starts("on|the") && times.Unread(moment) {
		return moment
	}
	return nil
}

// describes reports whether a phrase only describes the word after it, as in "for tomorrow's meeting".
func describes(s sentence, phrase times.Phrase) bool {
	return phrase.Lead == "for" && !phrase.HasTime() && phrase.Length == 0 && s.Word(phrase.To) != "" &&
		!s[phrase.To:].Starts("to|about|that|for|of|at|regarding|saying|please|and|so|i")
}

// whenPhrases picks the phrases that say when to remind, and leaves to the text those that belong to it,
// as in "at five to book a table for seven". What stands before the text always counts.
func (p parser) whenPhrases(s sentence, found []times.Phrase, start int, lead string) []times.Phrase {
	var chosen, inText []times.Phrase
	for _, phrase := range found {
		switch {
		case phrase.From < start && phrase.Length != 0 && phrase.Lead == "" && len(found) > 1: // "a ten minute reminder for the call at 3"
		case phrase.Weak && phrase.Lead == "" && s[phrase.To:].Fresh().Starts("more|new? reminder|reminders"): // "two reminders"
		case phrase.From < start:
			chosen = append(chosen, phrase)
		case saysWhen(s, phrase):
			inText = append(inText, phrase)
		}
	}
	head := times.Merge(chosen, p.now)
	// Of several times in the text, the one with "at" or "in" is the likeliest.
	slices.SortStableFunc(inText, func(a, b times.Phrase) int { return textRank(a) - textRank(b) })
	for _, phrase := range inText {
		// Once the time has been given before the text, only a plain last word such as "tomorrow" adds to it.
		trails := lead == "to" && phrase.Lead != "for" && phrase.To >= len(s.TrimEnd(closings))
		if completes(times.Merge(chosen, p.now), phrase, !head.HasTime() || trails) {
			chosen = append(chosen, phrase)
		}
	}
	for _, phrase := range severalTimes(s, found) {
		if !slices.ContainsFunc(chosen, func(c times.Phrase) bool { return c.Span == phrase.Span }) {
			chosen = append(chosen, phrase)
		}
	}
	return chosen
}

// completes reports whether a phrase in the text gives what the schedule lacks so far. It may give a day or a time only if open.
func completes(schedule, phrase times.Phrase, open bool) bool {
	switch {
	case phrase.Repeats():
		return true
	case phrase.Length != 0: // "for two weeks" ends a repeat, and "for 30 minutes" is how long to walk
		return schedule.Repeats() && phrase.Length >= cmp.Or(schedule.Interval, 48*time.Hour)
	case phrase.Lead == "until", phrase.Repeat.Times != 0:
		return schedule.Repeats()
	case schedule.HasTime() && phrase.HasTime(), schedule.HasDay() && phrase.HasDay():
		return false
	case schedule.Repeats():
		return open && (!phrase.HasDay() || phrase.Lead != "for")
	}
	return open && schedule.Duration() == 0
}

func textRank(phrase times.Phrase) int {
	switch {
	case phrase.Repeats():
		return 0
	case phrase.Lead == "for" || phrase.Lead == "until" || phrase.Lead == "of":
		return 3
	case phrase.HasTime() && phrase.Lead != "":
		return 1
	}
	return 2
}

// saysWhen reports whether a phrase inside a text may be the reminder's time.
func saysWhen(s sentence, phrase times.Phrase) bool {
	const nextClause phrases = "at|on|in|and|so|because|every|until|for|starting|to|with|after|before|when"
	before, own, after := s[:phrase.From], s[phrase.From:], s[phrase.To:]
	last := len(after.TrimEnd(closings)) == 0 || s[phrase.To-1].Pause() || after.Starts(nextClause)
	switch {
	case phrase.Weak && !phrase.HasDay() && !phrase.HasPart() && !phrase.Repeats(), // "a table for 7"
		phrase.Lead == "before", before.Has("because|since"):
		return false
	case phrase.HasTime():
		return true
	case own.Starts("from"): // "the notes from Monday"
		return s.Has("every|daily")
	case phrase.Lead != "":
		return last || phrase.Lead != "of"
	case phrase.Repeats(): // not "the weekly report"
		return last || own.Starts("every|each")
	case phrase.HasDay(): // not "the Monday meeting"
		return own.Starts("today|tomorrow") || !before.Ends("the|my|a|our|last|about")
	}
	return last && own.Starts("the|early|late|first") || phrase.Ahead() != 0 || phrase.Repeat.Times != 0
}

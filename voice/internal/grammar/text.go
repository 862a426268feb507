package grammar

import (
	"slices"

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
	opensMoment phrases = "after|before|when|whenever|once|at|in|next|every|during|while|by|around|this|as|first|early|on|if|half|the"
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
	for _, phrase := range chosen {
		schedule.Unclear = schedule.Unclear || unreadBeside(s, phrase)
	}
	text := withoutClosings(s[start:].TrimStart("please")).TrimEnd("so? remind me, and|at|on|for|by|starting|from")
	if text.Only(vagueText) {
		// "A dentist reminder", "I have a class at six, remind me".
		text, lead = s[:cue.From].Trim(smallWords+", "+openings+", new|another|quick|event|recurring|repeating|set|make|create|must|one|two|2"), "about"
	}
	if times.Unread(unread) || !schedule.HasTime() && (len(unread) > 0 || text.Has("after|before|when|once")) || text.Has("every|each day|week|month|year|other") {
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
			later, ok := rest.Find("to|about|that")
			ok = ok && !rest[:later.From].Ends("is|are")
			if (rest.Starts(opensMoment) && !rest.Starts("the|on") || rest.Numeric() || rest.Starts("on|the") && times.Unread(rest[:later.From]) ||
				rest.Starts("for") && rest[1:].Numeric()) && ok && later.From > 0 {
				unread, at = rest[:later.From], at+later.From
				continue
			}
			lead, ok = leads.Eat(&rest)
			if !ok && rest.Starts("i|im|we|my|its|ive|there") {
				lead = "that"
			}
			return len(s) - len(rest), lead, unread
		}
	}
	return len(s), "", unread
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
		so := times.Merge(chosen, p.now)
		switch {
		case phrase.Lead == "until" || phrase.Length != 0 || phrase.Repeat.Times != 0 && !phrase.Repeats():
			if !so.Repeats() || phrase.Length != 0 && phrase.Length < so.Interval || phrase.Length != 0 && so.Interval == 0 && phrase.Length.Hours() < 48 {
				continue
			}
		case phrase.Repeats():
		case so.HasTime() && phrase.HasTime() && s[:phrase.From].Ends("and|or again?"):
		case head.Ahead() != 0 && !head.HasTime():
		case so.HasTime() && phrase.HasTime(), so.HasDay() && phrase.HasDay(), so.Duration() != 0 && !so.Repeats(), so.Repeats() && phrase.HasDay() && phrase.Lead == "for",
			head.HasTime() && (lead != "to" || phrase.Lead == "for" || phrase.To < len(s.TrimEnd(closings))):
			continue
		}
		chosen = append(chosen, phrase)
	}
	return chosen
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
	before, after := s[:phrase.From], s[phrase.To:]
	last := len(after.TrimEnd(closings)) == 0 || s[phrase.To-1].Pause() || after.Starts("at|on|in|and|so|because|every|until|for|starting|to|with|after|before|when")
	switch {
	case phrase.Weak && !phrase.HasDay() && !phrase.HasPart() && !phrase.Repeats(), phrase.Lead == "before", phrase.Lead == "of" && !phrase.HasTime() && !last,
		phrase.Lead == "from" && !phrase.HasTime() && s.Word(phrase.From) == "from" && !s.Has("every|daily"), before.Has("because|since"):
		return false
	case phrase.HasTime() || phrase.Lead != "":
		return true
	case phrase.Repeats():
		return last || s[phrase.From:].Starts("every|each")
	case phrase.HasDay():
		return !before.Ends("the|my|a|our|good|last|about") || s.Word(phrase.From) == "tomorrow" || s.Word(phrase.From) == "today"
	}
	return last && s[phrase.From:].Starts("the|early|late|first") || phrase.Ahead() != 0 || phrase.Repeat.Times != 0
}

package grammar

import (
	"slices"
	"time"

	"mynah/loops"
	"mynah/voice/internal/times"
	"mynah/voice/internal/words"
)

// manage reads anything that is done to an existing alarm or reminder; with no kind, to "it".
func (p parser) manage(kind loops.Kind, act action, s sentence, noun words.Span) loops.Command {
	command := loops.Command{Intent: intentFor(kind, act)}
	if at, ok := s.Fresh().Find("stop repeating"); ok {
		s.Use(at)
		return loops.Command{Intent: intentFor(kind, change), Repeat: loops.Repeat{Period: loops.Once}, Target: p.target(s, noun)}
	}
	switch act {
	case silence:
		if command.Target = p.target(s, noun); command.Target.When.Day.IsZero() {
			return refused // it is for whatever is ringing
		}
		command.Intent = intentFor(kind, cancel)
		return command
	case stop, cancel:
		if s[noun.To:].Has("until") && act == stop {
			return p.manage(kind, pause, s, noun)
		}
		command.Intent = intentFor(kind, cancel)
		if s.Take("just|only this once|time, this once") {
			command.Intent = intentFor(kind, skip)
		}
	case pause:
		command.When = p.returnTime(s[noun.To:])
	case finish:
		if s.Has("important|urgent|unimportant") {
			return p.edit(kind, change, s, noun)
		}
		if kind == loops.Alarm {
			return refused
		}
		s.Take("as? done|complete|completed|finished")
	case query:
		s[noun.To:].Take("almost|nearly|gone|doing|times|say|says|ready|working|settings|exist|available")
	case skip, resume:
	case create, change, rename, restart, lengthen, shorten:
		return p.edit(kind, act, s, noun)
	case snooze:
		return p.snoozeItem(s, noun)
	default:
		return refused
	}
	command.Target = p.target(s, noun)
	if act == query && !command.Target.All || act == resume && command.Target.Paused == loops.Off {
		command.Target.Paused = loops.Unchanged // "is it paused?" and "continue running it" do not choose
	}
	return command
}

// returnTime reads and marks the "until Thursday" or "for a week" of something that is put off.
func (p parser) returnTime(s sentence) loops.When {
	for _, phrase := range times.Scan(s, p.now) {
		if phrase.Lead != "until" && phrase.Length == 0 {
			continue
		}
		s.Use(phrase.Span)
		switch day := 24 * time.Hour; {
		case phrase.Length%day == 0 && phrase.Length != 0:
			return loops.When{Day: loops.DateOf(p.now).AddDays(int(phrase.Length / day))}
		case phrase.Length != 0:
			return loops.When{In: phrase.Length}
		}
		if first, last := phrase.Stated(p.now); !last.IsZero() {
			return first
		}
		return phrase.When(p.now)
	}
	return loops.When{}
}

const (
	sooner phrases = "earlier|sooner|forward|forwards|up|ahead"
	later  phrases = "later|back"
	// rewords marks an edit of the text, whatever the new words are.
	rewords phrases = "to say|read|ask, so it says, the? text|wording|message|name|label|title of|on|for?"
)

// edit reads "move the plumber reminder to 7", "push it back an hour" and "change it to say call Sam".
func (p parser) edit(kind loops.Kind, act action, s sentence, noun words.Span) loops.Command {
	command := loops.Command{Intent: intentFor(kind, change), Marks: takeMarks(s)}
	after := s[noun.To:]
	if after.Take("not|stop repeat|repeating, just|only once, one off|time, not? to not? repeat anymore") {
		command.Repeat.Period = loops.Once
	}
	if _, text, ok := after.Cut("to say|read|ask, so it says"); ok {
		command.Text = newText(text)
	} else if worded := s.Take(rewords); act == rename || worded || !p.newTime(&command, act, after) {
		if text := replacement(s, noun); act == rename || worded || kind == loops.Reminder && !times.Unread(text) {
			command.Text = newText(text)
		}
	}
	s.Take(rewords + ", instead, the? time|date|day of|on|for")
	command.Target = p.target(s, noun)
	return command
}

// replacement is the new words in "the plumber reminder to call Sam" and "the reminder to call Jo to call Sam".
func replacement(s sentence, noun words.Span) sentence {
	after := s[noun.To:]
	if after.Starts("to") && s[:noun.From].Only(idle) && after[1:].Has("to|as|with") {
		after = after[1:]
	}
	at, _ := after.Find("to|as|with")
	return after[at.From:]
}

// newText takes all of s as an item's new words.
func newText(s sentence) string {
	rest := s
	rest.Eat("to|as|with")
	text := rest.Said()
	s.Use(words.Span{To: len(s)})
	return text
}

// newTime reads and marks the time that an item is moved to, or by. It reports whether there was one.
func (p parser) newTime(command *loops.Command, act action, s sentence) bool {
	// The new time is all that follows a "to", so "from 7 to 8" and "at ten to seven" come apart rightly.
	const mostWords = 20
	for i := max(0, len(s)-mostWords); i < len(s); i++ {
		rest := s[i:]
		if !rest.Eat("to|until be|repeat|ring? at?, to go off") {
			continue
		}
		found := times.Scan(rest, p.now)
		trial := slices.Clone(rest)
		if schedule := p.use(trial, found); len(found) > 0 && trial.Only("instead|and|only|repeat|on|at") {
			s.Use(words.Span{From: i, To: len(s)})
			s.Take(sooner + "," + later)
			p.setTime(command, schedule)
			command.When.In += schedule.Length
			return true
		}
	}
	found := times.Scan(s, p.now)
	if len(found) == 0 {
		return false
	}
	last := found[len(found)-1]
	if shift := max(last.Duration(), last.Ahead()); shift != 0 && last.Lead != "in" {
		switch {
		case s.Has(sooner), act == shorten && !s.Has(later), last.Ahead() != 0:
			command.Shift = -shift
		case s.Has(later), act == lengthen:
			command.Shift = shift
		}
		s.Use(last.Span)
		s.Take(sooner + "," + later)
		return true
	}
	if s.Has("to") || last.Lead == "from" {
		return false
	}
	p.setTime(command, p.use(s, found[len(found)-1:]))
	s.Take("repeat|ring|repeating")
	return true
}

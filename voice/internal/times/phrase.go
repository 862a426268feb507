// Package times finds the lengths, times of day, dates and repeats in a sentence.
//
// Its parsers drop what they read from the start of a sentence. [Scan] runs them at every word,
// [Merge] puts together what was found in several places, and [Phrase.When] gives the moment meant.
package times

import (
	"cmp"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// Phrase is a run of words about time, such as "every Friday at 6".
type Phrase struct {
	words.Span
	Lead     string        // the kind of preposition that opens it: one of the values of leads, or ""
	Length   time.Duration // "for ten minutes"
	Interval time.Duration // "every ten minutes"
	Repeat   loops.Repeat
	Unclear  bool // it is impossible, vague, or at odds with itself
	Spans    bool // its time is the start of a span: "from 5 to 6"
	Several  bool // it asks for more than one time in a period, and so is Unclear: "twice a day"
	Weak     bool // its time is a number that could be something else: "for 7", not "at 7" or "7 pm"

	in     time.Duration // from now
	before time.Duration // ahead of the moment: "ten minutes before"
	day    day
	clock  clock
	part   dayPart
}

var leads = words.NewTable(map[words.Phrases]string{
	"at|by|around, at|by around|about|approximately|exactly|roughly|like, when its, when it is|gets|turns|hits to?": "at",
	"for around|about|approximately|exactly|roughly|like?, for the next":                                            "for",
	"in|within around|about|approximately|exactly|roughly|like|just|another?, in the next, after another":           "in",
	"on": "on", "of": "of", "after": "after", "before|between": "before",
	"from, starting|beginning|commencing from|on|at|in?, as of": "from",
	"up? until|through, ending on?":                             "until",
})

const fromNow words.Phrases = "from right? now on?, later, hence, from the current time, time from now"

// reader holds what the words to come are read against.
type reader struct {
	now   time.Time
	today loops.Date
	lead  string
}

// Scan finds the phrases about time among the unused words of s. It marks nothing.
func Scan(s words.Sentence, now time.Time) []Phrase {
	r := reader{now: now, today: loops.DateOf(now)}
	var found []Phrase
	for at := 0; at < len(s); {
		rest := s[at:]
		p, ok := r.readPhrase(&rest)
		if !ok {
			// Past the whole of a number, so that the end of one is never read by itself, and past a greeting.
			if _, ok := words.Amount(&rest); !ok && !rest.Eat("good morning|afternoon|evening|night") {
				rest = rest[1:]
			}
		} else {
			p.Span = words.Span{From: at, To: len(s) - len(rest)}
			found = append(found, p)
		}
		at = len(s) - len(rest)
	}
	return found
}

// readPhrase reads pieces for as long as each adds something new.
func (r reader) readPhrase(s *words.Sentence) (whole Phrase, found bool) {
	for {
		rest := *s
		piece, ok := r.readPiece(&rest)
		if !ok || found && !whole.continuesWith(piece) {
			return whole, found
		}
		if !found {
			whole.Lead = piece.Lead
		}
		whole, found, *s = whole.with(piece), true, rest
	}
}

func (p Phrase) continuesWith(next Phrase) bool {
	apart := p.Length != 0 || next.Length != 0 || next.Lead == "until" || next.Lead == "before"
	return !apart && !p.clashes(next) && (p.Lead != "until" || !next.Repeats())
}

// readPiece reads one fact, with the preposition before it.
func (r reader) readPiece(s *words.Sentence) (Phrase, bool) {
	rest := *s
	if r.lead, _ = leads.Eat(&rest); r.lead != "" {
		if p, ok := r.readFact(&rest); ok {
			*s, p.Lead = rest, r.lead
			p.Unclear = p.Unclear || r.lead == "before"
			return p, true
		}
		r.lead = ""
	}
	return r.readFact(s)
}

// readFact takes whichever kind of fact reads furthest; of equals, the first.
func (r reader) readFact(s *words.Sentence) (best Phrase, found bool) {
	start := *s
	if start.Word(0) == "" {
		return best, false
	}
	for _, kind := range []func(*words.Sentence) (Phrase, bool){r.readRepeat, r.dayFact, r.lengthFact, r.clockFact, r.partFact, timesFact} {
		rest := start
		if p, ok := kind(&rest); ok && len(rest) < len(*s) {
			best, found, *s = p, true, rest
		}
	}
	return best, found
}

func (r reader) dayFact(s *words.Sentence) (Phrase, bool) {
	d, ok := r.readDay(s)
	return Phrase{day: d, Unclear: d.invalid}, ok
}

func (r reader) lengthFact(s *words.Sentence) (Phrase, bool) {
	if s.Eat("the? day|night before") {
		return Phrase{before: oneDay}, true
	}
	military := len(s.Word(0)) == 4 && s.Word(0)[0] == '0' && s.Word(0)[1] != '.'
	length, ok := readLength(s)
	switch {
	case !ok && r.lead == "in":
		n, ok := words.SmallNumber(s)
		return Phrase{in: time.Duration(n) * time.Minute, Weak: true}, ok && n > 1 && (len(*s) == 0 || s.Starts("to"))
	case !ok, military, r.lead == "at" && !s.Starts(fromNow+",before"):
		return Phrase{}, false
	case s.Eat("before|prior|ahead|beforehand, in advance"):
		return Phrase{before: length}, true
	case s.Eat(fromNow), r.lead == "in", r.lead == "after":
		s.Eat("time")
		return Phrase{in: length, Unclear: length == 0}, true
	}
	if s.Eat("after") {
		return Phrase{before: -length}, true
	}
	return Phrase{Length: length, Unclear: length == 0 || s.Starts("ago")}, true
}

func (r reader) clockFact(s *words.Sentence) (Phrase, bool) {
	if s.Eat("this|the same|current time, this time, same time") {
		return Phrase{clock: clock{TimeOfDay: loops.TimeOfDayOf(r.now), said: true}}, r.lead != "" || s.Starts("tomorrow|next|on|every")
	}
	start := *s
	c, ok := readClock(s, r.lead)
	pronoun := r.lead == "" && start[:len(start)-len(*s)].Is("one") && !s.Starts("in the, today|tonight|tomorrow")
	if !ok || c.plain && (pronoun || r.lead == "in" || r.lead == "on" || r.lead == "of") {
		return Phrase{}, false
	}
	if rest := *s; (r.lead == "from" || r.lead == "before") && rest.Eat("to|and|until") {
		if end, ok := readClock(&rest, ""); ok {
			*s = rest
			return Phrase{clock: c.startOf(end), Spans: true, Unclear: !c.valid()}, true
		}
	}
	weak := c.plain && r.lead != "at"
	return Phrase{clock: c, Weak: weak, Unclear: !c.valid()}, c.valid() || !weak
}

func (r reader) partFact(s *words.Sentence) (Phrase, bool) {
	today := day{date: r.today}
	switch {
	case s.Eat("later|late? tonight"):
		return Phrase{day: today, part: night}, true
	case s.Eat("tomorrow am"):
		return Phrase{day: day{date: r.today.AddDays(1)}, part: morning}, true
	case s.Eat("tomorrow pm"):
		return Phrase{day: day{date: r.today.AddDays(1)}, part: afternoon}, true
	case s.Eat("last night"):
		return Phrase{day: day{date: r.today.AddDays(-1)}, part: night}, true
	case s.Eat("later|early|late? this"):
		part, ok := dayParts.Eat(s)
		return Phrase{day: today, part: part}, ok
	}
	part, ok := dayParts.Eat(s)
	return Phrase{part: part}, ok
}

func timesFact(s *words.Sentence) (Phrase, bool) {
	n, ok := words.Number(s)
	if ok && s.Eat("times a|per|every|each day|week|month, times daily") {
		return Phrase{Unclear: true, Several: true}, true
	}
	return Phrase{Repeat: loops.Repeat{Times: n}}, ok && n > 0 && s.Eat("times")
}

// clashes reports whether the two give the same fact differently.
func (p Phrase) clashes(q Phrase) bool {
	narrows := !p.day.last.IsZero() && q.day.weekdays != 0 || !q.day.last.IsZero() && p.day.weekdays != 0
	refines := p.Repeat.Period == q.Repeat.Period && (p.Repeat.Days == 0 || q.Repeat.Days == 0) ||
		p.Repeat == loops.Repeat{Period: loops.Daily} || q.Repeat == loops.Repeat{Period: loops.Daily}
	return differ(p.clock, q.clock) || differ(p.day.date, q.day.date) && !narrows || differ(p.part, q.part) && min(p.part, q.part) < evening ||
		differ(p.in, q.in) || differ(p.Length, q.Length) || differ(p.Interval, q.Interval) ||
		p.Repeat.Period != "" && q.Repeat.Period != "" && !refines ||
		p.in != 0 && (q.clock.said || q.HasDay() && !q.day.sameTime && q.Lead != "") && p.in < oneDay || q.in != 0 && p.clock.said
}

func differ[T comparable](a, b T) bool {
	var unsaid T
	return a != unsaid && b != unsaid && a != b
}

// with adds the facts of q to those of p.
func (p Phrase) with(q Phrase) Phrase {
	p.Unclear = p.Unclear || q.Unclear || p.clashes(q)
	switch {
	case !p.day.last.IsZero() && q.day.weekdays != 0:
		p.day = day{date: onOrAfter(p.day.date, q.day.date.Weekday())}
	case !q.day.last.IsZero() && p.day.weekdays != 0:
		p.day = day{date: onOrAfter(q.day.date, p.day.date.Weekday())}
	}
	if q.Lead == "from" {
		q.day.weekdays, q.day.monthDay = 0, 0
	}
	p.day, p.clock, p.part = cmp.Or(p.day, q.day), cmp.Or(p.clock, q.clock), cmp.Or(p.part, q.part)
	p.in, p.before = cmp.Or(p.in, q.in), cmp.Or(p.before, q.before)
	p.Length, p.Interval = cmp.Or(p.Length, q.Length), cmp.Or(p.Interval, q.Interval)
	p.Weak, p.Spans, p.Several = p.Weak || q.Weak, p.Spans || q.Spans, p.Several || q.Several
	a, b := p.Repeat, q.Repeat
	if a.Period == loops.Daily {
		a.Period = cmp.Or(b.Period, a.Period)
	}
	p.Repeat = loops.Repeat{
		Period: cmp.Or(a.Period, b.Period), Every: cmp.Or(a.Every, b.Every), Days: a.Days | b.Days, Nth: cmp.Or(a.Nth, b.Nth),
		MonthDay: cmp.Or(a.MonthDay, b.MonthDay), Until: cmp.Or(a.Until, b.Until), Times: cmp.Or(a.Times, b.Times),
	}
	return p
}

// HasTime reports whether it gives a time of day or a length from now.
func (p Phrase) HasTime() bool { return p.clock.said || p.in != 0 }

// HasDay reports whether it names a day or a range of days.
func (p Phrase) HasDay() bool { return !p.day.date.IsZero() }

// HasPart reports whether it names a part of the day, such as the morning.
func (p Phrase) HasPart() bool { return p.part != 0 }

// Repeats reports whether it says how often.
func (p Phrase) Repeats() bool { return p.Repeat.Period != "" || p.Interval != 0 }

// Ahead is the length in "ten minutes before".
func (p Phrase) Ahead() time.Duration { return p.before }

// Duration is a length given either way: "for ten minutes" or "in ten minutes".
func (p Phrase) Duration() time.Duration { return cmp.Or(p.Length, p.in) }

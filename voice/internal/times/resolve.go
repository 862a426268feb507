package times

import (
	"cmp"
	"math/bits"
	"time"

	"mynah/loops"
	"mynah/voice/internal/words"
)

// Merge puts together phrases from several places in a sentence. Beside a repeat, "until Friday" and
// "for two weeks" are its end. The result is Unclear if they are at odds.
func Merge(phrases []Phrase, now time.Time) Phrase {
	var whole Phrase
	var end loops.Date
	repeats := false
	for _, p := range phrases {
		repeats = repeats || p.Repeat.Period != ""
	}
	for _, p := range phrases {
		switch {
		case repeats && p.Lead == "until" && p.HasDay():
			end, whole.Unclear = cmp.Or(p.day.last, p.day.date), whole.Unclear || p.Unclear
			if p.clock.said {
				whole = whole.with(Phrase{clock: p.clock, part: p.part})
			}
		default:
			whole = whole.with(p)
			whole.Lead = cmp.Or(whole.Lead, p.Lead)
		}
	}
	if !repeats && whole.clock.said && whole.Length > oneDay {
		repeats, whole.Repeat.Period = true, loops.Daily // "at six for the next five days"
	}
	if repeats && whole.Length >= oneDay {
		start := cmp.Or(whole.day.date, loops.DateOf(now))
		if whole.Repeat.Period == loops.Daily && whole.Repeat.Every <= 1 {
			whole.Repeat.Times = int(whole.Length / oneDay)
		} else {
			end = start.AddDays(int(whole.Length/oneDay) - 1)
		}
		whole.Length = 0
	}
	whole.Repeat.Until = end
	return whole.withDaysInRepeat()
}

// withDaysInRepeat moves into the repeat the days that belong there, as in "every week on Friday".
func (p Phrase) withDaysInRepeat() Phrase {
	d, repeat := p.day, &p.Repeat
	several := bits.OnesCount8(uint8(d.weekdays))
	switch {
	case d.weekdays != 0 && repeat.Period == loops.Weekly:
		repeat.Days |= d.weekdays
		p.day = day{}
	case d.monthDay != 0 && repeat.Period == loops.Monthly && repeat.MonthDay == 0:
		repeat.MonthDay = d.monthDay
		p.day = day{}
	case several > 1 && repeat.Period == "":
		*repeat = loops.Repeat{Period: loops.Weekly, Days: d.weekdays, Times: several}
		p.day = day{}
	case several > 1 && repeat.Period == loops.Daily:
		repeat.Period, repeat.Days = loops.Weekly, d.weekdays
		p.day = day{}
	case !d.last.IsZero() && repeat.Period != "":
		if p.Lead != "from" && repeat.Until.IsZero() && repeat.Times == 0 {
			repeat.Until = d.last
		}
		p.day = day{date: d.date}
	}
	return p
}

// When is the moment meant. A part of the day with no time is its usual hour. It is zero if the phrase
// is Unclear, or names a week or a month and no day in it.
func (p Phrase) When(now time.Time) loops.When {
	today := loops.DateOf(now)
	if p.Unclear || !p.day.last.IsZero() && p.day.last.DaysSince(p.day.date) > 1 {
		return loops.When{}
	}
	if p.in != 0 && !p.clock.said {
		if p.before != 0 || p.HasDay() && p.day.date != today {
			return loops.When{}
		}
		return loops.When{In: p.in}
	}
	if p.in != 0 {
		p.day.date = today.AddDays(int(p.in / oneDay))
	}
	when := p.moment(now)
	// A weekday's name means next week's once this week's has gone by.
	if p.day.weekdays != 0 && p.day.date == today && !when.Resolve(now).After(now) {
		p.day.date = today.AddDays(7)
		when = p.moment(now)
	}
	switch {
	case p.before == 0:
		return when
	case p.before%oneDay == 0 && !when.Day.IsZero():
		when.Day = when.Day.AddDays(-int(p.before / oneDay))
		return when
	case !p.clock.said || p.Repeats():
		return loops.When{}
	}
	return exactly(when.Resolve(now).Add(-p.before))
}

func (p Phrase) moment(now time.Time) loops.When {
	when, c := loops.When{Day: p.day.date}, p.clock
	switch {
	case c.said:
	case p.part != 0:
		c = clock{TimeOfDay: loops.TimeOfDay{Hour: int(p.part)}}
		if when.Day == loops.DateOf(now) && now.Hour() >= c.Hour {
			return when
		}
	case p.day.sameTime:
		c = clock{TimeOfDay: loops.TimeOfDayOf(now)}
	default:
		return when
	}
	c, nextDay := c.within(p.part)
	switch {
	case when.Day == loops.DateOf(now) && (nextDay || c.TimeOfDay == loops.TimeOfDay{} && !c.bare):
		when.Day = loops.Date{}
	case nextDay && !when.Day.IsZero():
		when.Day = when.Day.AddDays(1)
	}
	when.Time, when.Bare = &c.TimeOfDay, c.bare
	// People say "EST" all year for their own zone.
	if own, _ := now.Zone(); c.zone != "" && (len(own) != 3 || own[0]|0x20 != c.zone[0] || own[2] != 'T' || c.zone[1] == 'e') {
		there := time.FixedZone(c.zone, zones[c.zone]*3600)
		return exactly(when.Resolve(now.In(there)).In(now.Location()))
	}
	return when
}

func exactly(at time.Time) loops.When {
	clock := loops.TimeOfDayOf(at)
	return loops.When{Day: loops.DateOf(at), Time: &clock}
}

// Stated is the day and time as they were said, with nothing filled in, and the last day of a range.
func (p Phrase) Stated(now time.Time) (when loops.When, last loops.Date) {
	if !p.clock.said {
		p.part, p.day.sameTime = 0, false
	}
	if last = p.day.last; !last.IsZero() || p.day.weekdays != 0 && !p.clock.said {
		return p.moment(now), last
	}
	return p.When(now), last
}

// Past is the day meant when the phrase looks back: "on Monday" is then the one that has been.
func (p Phrase) Past(now time.Time) loops.Date {
	if p.day.weekdays != 0 && p.day.date != loops.DateOf(now) {
		return p.day.date.AddDays(-7)
	}
	return p.day.date
}

// timeWords say something about time, so they must not be passed over.
const timeWords = `am|pm|oclock|noon|midnight|half|quarter|past|before|after|every|except|ago|sunrise|sunset|dawn|dusk,
	seconds|minute|minutes|hour|hours|days|week|weeks|weekend|month|months|year|years|eastern|pacific|central|mountain,
	january|february|april|june|july|august|september|october|november|december|twice|birthday|anniversary,` + weekdayNames

// Unread reports whether the unused words of s still hold a number or a word about time.
func Unread(s words.Sentence) bool { return s.HasNumber() || s.Has(timeWords) }

// HasDate reports whether it names a day by more than its weekday.
func (p Phrase) HasDate() bool { return p.HasDay() && p.day.weekdays == 0 && p.day.last.IsZero() }

// Present is the phrase as a statement of what the time is now. A date with no year
// may be up to a month back, since a clock that is wrong is more often behind than ahead.
func (p Phrase) Present(now time.Time) loops.When {
	var when loops.When
	if p.HasDate() {
		when.Day = p.day.date
		if earlier := addMonths(when.Day, -12); p.day.yearless && loops.DateOf(now).DaysSince(earlier) < 31 {
			when.Day = earlier
		}
	}
	if when.Day == loops.DateOf(now) && p.part != 0 {
		when.Day = loops.Date{} // "this evening" tells nothing about the date
	}
	if p.clock.said {
		c, _ := p.clock.within(p.part)
		when.Time, when.Bare = &c.TimeOfDay, c.bare
	}
	return when
}
